import { useEffectEvent, useLayoutEffect, useRef, useState, type RefObject } from 'react';
import { isShortcutFor } from './shortcut';

interface Keys {
  accepts(value: number): boolean;
  onNumber(value: number): void;
  letters?: Record<string, () => void>;
}

/** Lets the keyboard answer a pad. A number is sent as soon as no longer one could start with it; Enter sends it sooner. */
export function useTypedNumber<Element extends HTMLElement>({
  accepts,
  onNumber,
  letters,
}: Keys): { element: RefObject<Element | null>; typed: string } {
  const element = useRef<Element>(null);
  const [typed, setTyped] = useState('');
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (!isShortcutFor(event, element.current) || event.ctrlKey || event.metaKey) return;
    const isDigit = /^\d$/.test(event.key);
    if (!isDigit && !(event.key === 'Enter' && typed)) {
      const letter = letters?.[event.key.toLowerCase()];
      // Some keyboards need Shift for each digit.
      if (typed && !letter && event.key !== 'Shift') setTyped('');
      return letter?.();
    }
    event.preventDefault();
    const digits = isDigit ? typed + event.key : typed;
    const value = Number(digits);
    const mayGoOn = isDigit && value > 0 && [...'0123456789'].some((digit) => accepts(Number(digits + digit)));
    setTyped(mayGoOn ? digits : '');
    if (!mayGoOn && accepts(value)) onNumber(value);
  });
  // A dialog takes the focus before it is painted, and a key can come as soon.
  useLayoutEffect(() => {
    window.addEventListener('keydown', onKey);
    return () => window.removeEventListener('keydown', onKey);
  }, []);
  return { element, typed };
}
