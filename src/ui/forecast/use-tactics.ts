import { useEffect } from 'react';
import type { Tactics } from '../../engine/tactics';
import { useRuleset } from '../../store/hooks';
import { useLoadedTactics, wantTactics } from '../../store/tactics';

/** The open ruleset's tactics; null while they load. Suspense is not used, since it holds a result back for 300 ms. */
export function useTactics(): Tactics | null {
  const { id } = useRuleset();
  const loaded = useLoadedTactics((all) => all[id]);
  useEffect(() => wantTactics(id), [id]);
  if (loaded instanceof Error) throw loaded;
  return loaded ?? null;
}
