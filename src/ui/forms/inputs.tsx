import { useEffect, useState, type FocusEvent, type KeyboardEvent, type ReactElement } from 'react';
import { LONGEST_NAME, LONGEST_TEXT } from '../../engine/fields';
import { saveAtOnce } from '../../store/autosave';
import { notify } from '../../store/notices';
import { askNumber } from '../kit/ask-number';
import { dropClick } from '../kit/drop-click';
import { isByTouch } from '../kit/slips';
import { rangeText } from './ranges';

/** While a field has the focus, it takes the keys that run the fight, and a tablet's keyboard stays up. */
function leaveOn(...keys: string[]): (event: KeyboardEvent<HTMLElement>) => void {
  return ({ key, nativeEvent, currentTarget }) => {
    if (keys.includes(key) && !nativeEvent.isComposing) currentTarget.blur();
  };
}

function keepDraft(): void {
  (document.activeElement as HTMLElement | null)?.blur();
  saveAtOnce();
}

/** A field that is taken off the page reports nothing, so it is left first: on a reload, Back, or a tap beside its dialog. */
function keepDraftUntil(signal: AbortSignal): void {
  const first = { capture: true, signal };
  window.addEventListener('beforeunload', keepDraft, first);
  // An iPad has no beforeunload.
  window.addEventListener('pagehide', keepDraft, first);
  window.addEventListener('popstate', keepDraft, first);
  window.addEventListener('mousedown', ({ target }) => target instanceof HTMLDialogElement && keepDraft(), first);
}

/** What has been typed in a field that has not been left yet. */
function useDraft(): [string | null, (draft: string | null) => void] {
  const [draft, setDraft] = useState<string | null>(null);
  const isTyping = draft !== null;
  useEffect(() => {
    if (!isTyping) return;
    const left = new AbortController();
    keepDraftUntil(left.signal);
    return () => left.abort();
  }, [isTyping]);
  return [draft, setDraft];
}

interface TextProps {
  label: string;
  value: string;
  long?: boolean;
  placeholder?: string;
  className?: string;
  onChange(value: string): void;
}

/** It reports its text as it is left, so that a whole edit is one step of undo. */
export function TextInput({ label, value, long, className = '', placeholder, onChange }: TextProps): ReactElement {
  const [draft, setDraft] = useDraft();
  const shared = {
    'aria-label': label,
    'data-draft': draft !== null || undefined,
    placeholder,
    value: draft ?? value,
    onChange: (event: { target: { value: string } }) => setDraft(event.target.value),
    onBlur(): void {
      if (draft !== null && draft !== value) onChange(draft);
      setDraft(null);
    },
  };
  if (long)
    return (
      <span className={`growing ${className}`} data-text={shared.value || placeholder}>
        <textarea {...shared} maxLength={LONGEST_TEXT} onKeyDown={leaveOn('Escape')} className="input" />
      </span>
    );
  return (
    <input
      {...shared}
      maxLength={LONGEST_NAME}
      className={`input w-full ${className}`}
      onKeyDown={leaveOn('Enter', 'Escape')}
    />
  );
}

interface NumberProps {
  label: string;
  value: number;
  min: number;
  max: number;
  onChange(value: number): void;
}

/** Typed with a keyboard; a finger gets the number pad instead. */
export function NumberInput({ label, value, min, max, onChange }: NumberProps): ReactElement {
  const [draft, setDraft] = useDraft();
  const settle = ({ relatedTarget }: FocusEvent): void => {
    setDraft(null);
    const typed = Number(draft);
    if (!draft || typed === value) return;
    if (Number.isInteger(typed) && typed >= min && typed <= max) return onChange(typed);
    notify({ text: rangeText(label, min, max) });
    // The button that took the focus would go ahead with the old number. Safari focuses the dialog's body instead.
    if (relatedTarget?.matches('dialog :is(button, [tabindex])')) dropClick();
  };
  return (
    <input
      type="number"
      inputMode="none"
      aria-label={label}
      data-draft={draft !== null || undefined}
      min={min}
      max={max}
      value={draft ?? value}
      className={`input ${max > 1000 ? 'w-20' : 'w-12'} shrink-0 [appearance:textfield] px-0 text-center font-display text-base font-semibold [&::-webkit-inner-spin-button]:hidden`}
      onChange={(event) => setDraft(event.target.value)}
      onFocus={(event) => event.target.select()}
      onBlur={settle}
      onKeyDown={leaveOn('Enter', 'Escape')}
      onClick={() => isByTouch() && askNumber(label, { min, max, current: value, onPick: onChange })}
    />
  );
}

interface SelectProps<Value> {
  label: string;
  /** Left out, the control is a menu that shows its label. */
  value?: Value;
  options: readonly { value: Value; label: string }[];
  className?: string;
  onChange(value: Value): void;
}

/** On a closed menu an arrow or a letter would choose at once, and the keys after it would run the fight. */
function onMenuKey(event: KeyboardEvent<HTMLSelectElement>): void {
  const { key, ctrlKey, metaKey, currentTarget: menu } = event;
  leaveOn('Escape')(event);
  if (ctrlKey || metaKey || !/^(\S|Arrow\w+|Page\w+|Home|End)$/.test(key)) return;
  event.preventDefault();
  // Safari has no such call, and opens a menu on Space.
  if ('showPicker' in menu) menu.showPicker();
}

export function Select<Value>({ label, value, options, className = '', onChange }: SelectProps<Value>): ReactElement {
  return (
    <select
      aria-label={label}
      className={`input ${className}`}
      value={String(value ?? '')}
      onKeyDown={value === undefined ? onMenuKey : leaveOn('Escape')}
      onChange={({ target }) => {
        options.forEach((option) => String(option.value) === target.value && onChange(option.value));
        // Or the N meant for Next would choose whatever begins with an N.
        if (value === undefined) target.blur();
      }}
    >
      {value === undefined && <option value="">{label}…</option>}
      {options.map((option) => (
        <option key={String(option.value)} value={String(option.value)}>
          {option.label}
        </option>
      ))}
    </select>
  );
}
