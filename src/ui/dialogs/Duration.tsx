import type { ReactElement } from 'react';
import { turnsIn } from '../../engine/clocks';
import type { Ruleset } from '../../engine/ruleset';
import { useRuleset } from '../../store/hooks';
import { NumberInput } from '../forms/inputs';
import { Segmented } from '../kit/Segmented';

export interface Span {
  amount: number;
  unit: 'turns' | 'minutes' | 'open';
}

export function turnsOf(ruleset: Ruleset, { amount, unit }: Span): number {
  return unit === 'minutes' ? turnsIn(ruleset, amount) : amount;
}

/** With `openEnded`, it can also be "Until lifted". */
export function Duration({
  span,
  openEnded,
  onChange,
}: {
  span: Span;
  openEnded?: boolean;
  onChange(span: Span): void;
}): ReactElement {
  const units: { value: Span['unit']; label: string }[] = [
    { value: 'open', label: 'Until lifted' },
    { value: 'turns', label: `${useRuleset().turnName}s` },
    { value: 'minutes', label: 'Minutes' },
  ];
  const howLong = (
    <NumberInput
      label="How long"
      value={span.amount}
      min={1}
      max={1440}
      onChange={(amount) => onChange({ ...span, amount })}
    />
  );
  return (
    <div className="flex items-center gap-1.5">
      {!openEnded && howLong}
      <Segmented
        label="Unit of time"
        value={span.unit}
        values={units.slice(openEnded ? 0 : 1)}
        onChange={(unit) => onChange({ ...span, unit })}
      />
      {/* It comes and goes, and in front it would push the units from under the finger. */}
      {openEnded && span.unit !== 'open' && howLong}
    </div>
  );
}
