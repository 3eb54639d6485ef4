import { dequal } from 'dequal/lite';
import type { Path } from '../engine/commands';
import type { Id, Thing } from '../engine/encounter';
import type { Field } from '../engine/fields';
import { kindOf, type Ruleset } from '../engine/ruleset';

/** One stat of an icon or node, changed. */
export interface RatingChange {
  id: Id;
  path: Path;
  value: unknown;
  /** In the inspector's words: "Attack", "4" and "5". */
  label: string;
  from: string;
  to: string;
}

type Parts = Record<string, unknown>;

function told({ form }: Field, value: unknown): string {
  if (form.type === 'pick') return form.options.find((each) => each.value === value)?.label ?? '';
  return Array.isArray(value) ? String(value.length) : String(value);
}

/** An item of a list goes by its first word, as a program does by its name. */
function nameOf({ form, label }: Field, item: unknown): string {
  const words = Object.entries(form.type === 'group' ? form.fields : {})
    .filter(([, field]) => field.form.type === 'pick' || field.form.type === 'text')
    .map(([key, field]) => told(field, (item as Parts)[key]));
  return words.find(Boolean) ?? label;
}

function differences(
  field: Field,
  label: string,
  path: Path,
  before: unknown,
  after: unknown,
): Omit<RatingChange, 'id'>[] {
  const { form } = field;
  if (dequal(before, after)) return [];
  if (form.type === 'group') {
    const isItem = typeof path.at(-1) === 'number';
    return Object.entries(form.fields).flatMap(([key, part]) => {
      const name = isItem && part.label === 'Rating' ? label : part.label;
      return differences(part, name, [...path, key], (before as Parts)[key], (after as Parts)[key]);
    });
  }
  if (form.type === 'list' && Array.isArray(before) && Array.isArray(after) && before.length === after.length)
    return before.flatMap((item, at) =>
      differences(form.item, nameOf(form.item, item), [...path, at], item, after[at]),
    );
  return [{ path, value: after, label, from: told(field, before), to: told(field, after) }];
}

/** How one version of an icon or node differs from another, in the order of its fields. */
export function ratingChanges(
  ruleset: Ruleset,
  before: Thing<{ kind: string }>,
  after: Thing<unknown>,
): RatingChange[] {
  const field = kindOf('side' in before ? ruleset.iconKinds : ruleset.nodeKinds, before.stats).stats;
  return differences(field, field.label, ['stats'], before.stats, after.stats).map((each) => ({
    ...each,
    id: before.id,
  }));
}
