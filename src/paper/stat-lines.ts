import type { Field, Fields } from '../engine/fields';

export interface StatLine {
  /** Empty for the stats that are in no group. */
  label: string;
  text: string;
}

/** A value in words, or nothing where it says nothing: a switch that is off, or a number left at 0. */
function words({ form, initial, label }: Field, value: unknown, bare: boolean): string {
  const labelled = (said: unknown): string =>
    bare ? String(said) : `${label}${/^d?-?\d/.test(String(said)) ? '' : ':'} ${said}`;
  switch (form.type) {
    case 'hidden':
      return '';
    case 'flag':
      // A program's "Running" is on unless it is said to be off.
      if (bare)
        return value === initial
          ? ''
          : `(${value ? '' : 'not '}${label.replace(/^\p{Lu}(?!\p{Lu})/u, (first) => first.toLowerCase())})`;
      return value ? label : '';
    case 'number':
      return value === 0 && initial === 0 ? '' : labelled(value);
    case 'text':
      return value ? labelled(value) : '';
    case 'pick': {
      const picked = form.options.find((option) => option.value === value)?.label ?? value;
      return picked === 'None' ? '' : labelled(picked);
    }
    case 'list':
      return (value as unknown[]).map((item) => words(form.item, item, true)).join(', ');
    case 'group': {
      // A group that opens with "None", such as a weapon with no die, is not there at all.
      const [key = '', first] = Object.entries(form.fields)[0] ?? [];
      if (!bare && first?.form.type === 'pick' && !words(first, (value as Record<string, unknown>)[key], true))
        return '';
      // Under "Body", "Body Vigor d6" is "Vigor d6".
      const short = (part: string): string =>
        part.startsWith(`${label} `) && /^\p{Lu}/u.test(part.slice(label.length + 1))
          ? part.slice(label.length + 1)
          : part;
      return partsOf(form.fields, value, bare)
        .map(short)
        .join(bare ? ' ' : ', ');
    }
  }
}

/** In a list, an item's first two parts go without their labels, as in "Attack 4". */
function partsOf(fields: Fields, value: unknown, inList: boolean): string[] {
  return Object.entries(fields)
    .filter(([, field]) => field.form.type !== 'hidden')
    .map(([key, field], place) => {
      const bare = inList && (place < 2 || field.form.type === 'flag');
      const part = (value as Record<string, unknown>)[key];
      // An option that is left as it was would only crowd the list.
      const isPlain = part === field.initial || part === (value as { name?: unknown }).name;
      const said = inList && !bare && isPlain ? '' : words(field, part, bare);
      return said && inList && !bare ? `(${said})` : said;
    })
    .filter(Boolean);
}

/** Any ruleset's stats as the lines of a stat block. */
export function statLines({ form }: Field, stats: unknown): StatLine[] {
  if (form.type !== 'group') return [];
  const fields = Object.entries(form.fields);
  const isOwnLine = ([, field]: [string, Field]): boolean => field.form.type === 'group' || field.form.type === 'list';
  const loose = partsOf(Object.fromEntries(fields.filter((entry) => !isOwnLine(entry))), stats, false);
  const grouped = fields.filter(isOwnLine).map(([key, field]) => ({
    label: field.label,
    text: words(field, (stats as Record<string, unknown>)[key], false),
  }));
  return [{ label: '', text: loose.join(', ') }, ...grouped].filter(({ text }) => text);
}
