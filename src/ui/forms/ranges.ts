import type { Field } from '../../engine/fields';

export function rangeText(label: string, min: number, max: number): string {
  return `${label} must be a whole number from ${min} to ${max}.`;
}

/** What to tell the GM of the first number in these stats that is out of its range. */
export function rangeFault({ label, form }: Field, value: unknown): string | undefined {
  if (form.type === 'number' && ((value as number) < form.min || (value as number) > form.max))
    return rangeText(label, form.min, form.max);
  return Object.entries(form.type === 'group' ? form.fields : {})
    .map(([key, field]) => rangeFault(field, (value as Record<string, unknown>)[key]))
    .find(Boolean);
}
