import { useEffect, useState } from 'react';
import { create } from 'zustand';
import { DEFAULT_STYLE, type Style, type Tactics } from '../../engine/tactics';
import { loadTactics } from '../../rulesets/extras';
import { useRuleset } from '../../store/hooks';

/** How the GM has said that icons play, in a forecast and when an NPC is let play. It is neither saved nor undone. */
export const useStyle = create<Omit<Style, 'goal'>>(() => ({
  targets: DEFAULT_STYLE.targets,
  luck: DEFAULT_STYLE.luck,
  retreat: DEFAULT_STYLE.retreat,
}));

const loaded = new Map<string, Tactics>();

/** The open ruleset's tactics; null while they load. Suspense is not used, since it holds a result back for 300 ms. */
export function useTactics(): Tactics | null {
  const { id } = useRuleset();
  const [, renderAgain] = useState(0);
  useEffect(() => {
    if (loaded.has(id)) return;
    loadTactics(id).then(
      (tactics) => (loaded.set(id, tactics), renderAgain((renders) => renders + 1)),
      // Thrown while rendering, it reaches the panel's guard.
      (error: unknown) =>
        renderAgain(() => {
          throw error;
        }),
    );
  }, [id]);
  return loaded.get(id) ?? null;
}
