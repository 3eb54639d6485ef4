import { useEffect, useRef, useState, type KeyboardEvent, type ReactElement } from 'react';
import { keysFrom } from '../../dice/dice';
import { Dialog } from './Dialog';
import { closeDialog } from './dialogs';
import { useTypedNumber } from './use-typed-number';

export interface NumberAsk {
  min: number;
  max: number;
  current?: number;
  /** What a key says, if not its number. It is typed by the digits in that: 8 for d8. */
  keyText?(value: number): string;
  onPick(value: number): void;
}

const MOST_KEYS = 42;
/** A field that goes higher holds prices or sizes, which are seldom near the present value. */
const MOST_BY_KEYS = 10_000;

/** Digits for a number that is not among the keys. It is made of buttons, so that no soft keyboard opens. */
function Digits({ min, max, onPick }: NumberAsk): ReactElement {
  const [typed, setTyped] = useState('');
  const value = Number(typed);
  const fits = /\d/.test(typed) && value >= min && value <= max;
  const press = (key: string): void =>
    setTyped(key === 'Backspace' ? typed.slice(0, -1) : /^(\d|-)$/.test(key) ? typed + key : typed);
  // The display has the focus while the keyboard types, or Enter would press one of the digits.
  const display = useRef<HTMLOutputElement>(null);
  useEffect(() => display.current?.focus(), []);
  const onKeyDown = (event: KeyboardEvent): void => {
    if (/^\d$/.test(event.key)) display.current?.focus();
    if (event.key !== 'Enter' || event.target !== display.current) return press(event.key);
    event.preventDefault();
    if (fits) onPick(value);
  };
  return (
    <div className="mx-auto grid w-56 grid-cols-3 gap-1.5" onKeyDown={onKeyDown}>
      <output
        ref={display}
        tabIndex={-1}
        className="col-span-3 h-12 rounded border bg-ground px-3 text-right font-display text-2xl leading-[3rem]"
      >
        {typed || <span className="text-sm text-dim">{`${min} to ${max}`}</span>}
      </output>
      {[...'123456789-0', 'Backspace'].map((key) => (
        <button
          key={key}
          className="key"
          aria-label={key}
          disabled={key === '-' && min >= 0}
          onClick={() => press(key)}
        >
          {key === 'Backspace' ? '⌫' : key === '-' && min >= 0 ? '' : key}
        </button>
      ))}
      <button className="btn btn-accent col-span-3 h-12" disabled={!fits} onClick={() => onPick(value)}>
        Set
      </button>
    </div>
  );
}

function Keys({ min, max, current, keyText, onPick, onAnother }: NumberAsk & { onAnother(): void }): ReactElement {
  const lowest = Math.max(min, Math.min(max - MOST_KEYS + 1, (current ?? min) - MOST_KEYS / 2));
  const keys = keysFrom(lowest, Math.min(max, lowest + MOST_KEYS - 1));
  const digitsOn = (value: number): string => keyText?.(value).replace(/\D/g, '') ?? String(value);
  const meant = (number: number): number | undefined => {
    if (keyText) return keys.find(({ value }) => digitsOn(value) === String(number))?.value;
    return number >= min && number <= max ? number : undefined;
  };
  const { element, typed } = useTypedNumber<HTMLDivElement>({
    accepts: (number) => meant(number) !== undefined,
    onNumber: (number) => onPick(meant(number) ?? number),
  });
  return (
    <div ref={element} className="grid grid-cols-7 gap-1">
      {keys.map(({ value }) => (
        <button
          key={value}
          className="key min-w-11"
          data-typed={typed === digitsOn(value) || undefined}
          aria-pressed={value === current}
          data-autofocus={value === (current ?? min) || undefined}
          onClick={() => onPick(value)}
        >
          {keyText?.(value) ?? value}
        </button>
      ))}
      {keys.length <= max - min && (
        <button className="btn col-span-7 mt-1" onClick={onAnother}>
          Another number
        </button>
      )}
    </div>
  );
}

/** One tap for the likely numbers, and digits for the rest. */
export function NumberPad(ask: NumberAsk): ReactElement {
  const [byDigits, setByDigits] = useState(ask.max > MOST_BY_KEYS);
  return byDigits ? <Digits {...ask} /> : <Keys {...ask} onAnother={() => setByDigits(true)} />;
}

export function NumberDialog({ title, ...ask }: NumberAsk & { title: string }): ReactElement {
  return (
    <Dialog title={title} width="narrow">
      <NumberPad {...ask} onPick={(value) => (closeDialog(), ask.onPick(value))} />
    </Dialog>
  );
}
