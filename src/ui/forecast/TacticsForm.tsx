import type { ReactElement, ReactNode } from 'react';
import type { Id, MatrixNode } from '../../engine/encounter';
import type { Style } from '../../engine/tactics';
import { useStyle } from '../../store/tactics';
import { NumberInput } from '../forms/inputs';
import { Segmented } from '../kit/Segmented';

const TARGETS = [
  { value: 'weakest', label: 'Weakest' },
  { value: 'strongest', label: 'Strongest' },
] as const;
const LUCK = [
  { value: 'never', label: 'Keep' },
  { value: 'freely', label: 'Spend' },
] as const;
const RETREAT = [
  { value: 'never', label: 'Never' },
  { value: 'when badly hurt', label: 'When badly hurt' },
] as const;

function Setting({ label, children }: { label: string; children: ReactNode }): ReactElement {
  return (
    <div>
      <p className="text-[11px] text-dim">{label}</p>
      {children}
    </div>
  );
}

interface Props {
  style: Style;
  /** What this ruleset calls Edge. */
  luck: string;
  /** The nodes that a run can be to; none where the ruleset has only fights. */
  goals: MatrixNode[];
  seed: number;
  onGoal(goal: Id | null): void;
  onSeed(seed: number): void;
}

export function TacticsForm({ style, luck, goals, seed, onGoal, onSeed }: Props): ReactElement {
  const set = useStyle.setState;
  return (
    <div role="group" aria-label="Tactics" className="flex flex-wrap gap-x-4 gap-y-1">
      {goals.length > 0 && (
        <Setting label="Goal">
          <select
            aria-label="Goal"
            className="input w-36 truncate text-xs"
            value={style.goal ?? ''}
            onChange={({ target }) => onGoal(target.value || null)}
          >
            <option value="">Win the fight</option>
            {goals.map(({ id, name }) => (
              <option key={id} value={id}>
                Run to {name}
              </option>
            ))}
          </select>
        </Setting>
      )}
      <Setting label="Targets">
        <Segmented label="Targets" value={style.targets} values={TARGETS} onChange={(targets) => set({ targets })} />
      </Setting>
      <Setting label={luck}>
        <Segmented
          label={`${luck} tactic`}
          value={style.luck}
          values={LUCK}
          onChange={(value) => set({ luck: value })}
        />
      </Setting>
      <Setting label="Jack out">
        <Segmented label="Jack out" value={style.retreat} values={RETREAT} onChange={(retreat) => set({ retreat })} />
      </Setting>
      <Setting label="Seed">
        <NumberInput label="Seed" value={seed} min={1} max={99} onChange={onSeed} />
      </Setting>
    </div>
  );
}
