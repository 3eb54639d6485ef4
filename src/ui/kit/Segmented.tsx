import type { ReactElement } from 'react';

interface Props<Value> {
  label: string;
  value: Value;
  values: readonly { value: Value; label: string }[];
  /** The button for this value has gone down. */
  onPress?(value: Value): void;
  onChange(value: Value): void;
}

/** One of a few values, all in sight. */
export function Segmented<Value>({ label, value, values, onPress, onChange }: Props<Value>): ReactElement {
  return (
    <div role="radiogroup" aria-label={label} className="flex flex-wrap gap-0.5">
      {values.map((each) => (
        <button
          key={each.label}
          type="button"
          role="radio"
          aria-checked={each.value === value}
          className="btn px-2 text-xs"
          onPointerDown={() => onPress?.(each.value)}
          onClick={() => each.value !== value && onChange(each.value)}
        >
          {each.label}
        </button>
      ))}
    </div>
  );
}
