import type { ReactElement } from 'react';
import type { Id } from '../../../engine/encounter';
import { responseOf, type Paradigm, type System } from '../../../rulesets/paradigm/stats';
import { useDerived } from '../../../store/hooks';

/** What this system does about a glitched Detection Test, by the chart or by the fields below. */
export function GlitchChart({ id }: { id: Id }): ReactElement | null {
  const system = useDerived<System | undefined, Paradigm>(({ nodes }) => nodes[id]?.stats);
  if (!system) return null;
  return (
    <dl className="grid grid-cols-[auto_1fr] gap-x-3 border-t pt-2 text-xs">
      <dt className="text-dim">Glitch</dt>
      <dd>{responseOf(system, false)}</dd>
      <dt className="text-dim">Critical glitch</dt>
      <dd>{responseOf(system, true)}</dd>
    </dl>
  );
}
