import type { Context } from './context';

/** The values of an option that runs from one number to another. */
export function numberValues(lowest: number, highest: number): { value: number; label: string }[] {
  return Array.from({ length: Math.max(0, highest - lowest + 1) }, (_, index) => ({
    value: lowest + index,
    label: String(lowest + index),
  }));
}

export const NO_OR_YES: { value: boolean; label: string }[] = [
  { value: false, label: 'No' },
  { value: true, label: 'Yes' },
];

/** Asks the GM for a number, such as the size of a pool outside the rules. */
export function chooseNumber(
  ctx: Context,
  key: string,
  title: string,
  lowest: number,
  highest: number,
  noteOf?: (value: number) => string,
): number {
  return Number(
    ctx.choose(key, {
      title,
      choices: () =>
        numberValues(lowest, highest).map(({ value, label }) => ({ value: label, label, note: noteOf?.(value) })),
    }),
  );
}
