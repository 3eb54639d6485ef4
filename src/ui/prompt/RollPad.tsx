import { Dices } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { padAccepts, type Pad, type Typed } from '../../dice/dice';
import { askNumber } from '../kit/ask-number';
import { useTypedNumber } from '../kit/use-typed-number';

interface Props {
  pad: Pad;
  /** The words on the button that lets the app roll. */
  appLabel: string;
  onPress(typed: Typed | 'app'): void;
  onRoll(typed: Typed | 'app'): void;
}

export function RollPad({ pad, appLabel, onPress, onRoll }: Props): ReactElement {
  const [flag, setFlag] = useState<string>();
  const flagged = (value: number): Typed => (flag === undefined ? { value } : { value, flag });
  const send = (value: number): void => onRoll(flagged(value));
  const toggle = (wanted: string | undefined): void => setFlag(flag === wanted ? undefined : wanted);
  const numeric = !pad.keys.some(({ label }) => label !== undefined);
  const { max } = pad;
  const { element, typed } = useTypedNumber<HTMLDivElement>({
    accepts: (value) => numeric && padAccepts(pad, { value }),
    onNumber: send,
    letters: { r: () => onRoll('app'), g: () => toggle(pad.flags?.[0]) },
  });
  return (
    <div ref={element} className="flex flex-wrap items-center gap-1">
      <div
        className={pad.columns ? 'grid gap-1' : 'contents'}
        style={{ gridTemplateColumns: `repeat(${pad.columns}, auto)` }}
      >
        {pad.keys.map(({ value, label, hint }) => (
          <button
            key={value}
            className={`key ${label ? 'min-w-11 px-1 text-base' : ''} ${/[♥♦]/.test(label ?? '') ? 'text-danger' : ''}`}
            aria-label={label ?? String(value)}
            data-typed={typed === String(value) || undefined}
            onPointerDown={() => onPress(flagged(value))}
            onClick={() => send(value)}
          >
            {label ?? value}
            {hint && <span className="-mx-1.5 mt-0.5 text-[11px] font-medium whitespace-nowrap text-dim">{hint}</span>}
          </button>
        ))}
      </div>
      {max !== undefined && (
        <button
          className="btn h-12"
          onClick={() => askNumber('Higher result', { min: (pad.keys.at(-1)?.value ?? -1) + 1, max, onPick: send })}
        >
          Higher
        </button>
      )}
      {pad.flags?.map((each) => (
        <button
          key={each}
          className="btn h-12"
          aria-pressed={flag === each}
          title="Set this first, then tap the result"
          onClick={() => toggle(each)}
        >
          {each}
        </button>
      ))}
      <button className="btn h-12" onPointerDown={() => onPress('app')} onClick={() => onRoll('app')}>
        <Dices size={17} aria-hidden /> {appLabel}
      </button>
    </div>
  );
}
