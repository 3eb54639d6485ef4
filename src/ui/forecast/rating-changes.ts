import type { Restat } from '../../analysis/ladder';
import { thingOf, type Encounter } from '../../engine/encounter';
import type { Field } from '../../engine/fields';
import { kindOf, type Ruleset } from '../../engine/ruleset';

type Parts = Record<string, unknown>;

/** An item of a list goes by its first word, as a program does by its name. */
function nameOf({ form, label }: Field, item: unknown): string {
  if (form.type !== 'group') return label;
  for (const [key, field] of Object.entries(form.fields)) {
    const value = (item as Parts)[key];
    if (field.form.type === 'pick') return field.form.options.find((each) => each.value === value)?.label ?? label;
    if (field.form.type === 'text' && value) return String(value);
  }
  return label;
}

function differences({ form }: Field, label: string, before: unknown, after: unknown, inList: boolean): string[] {
  if (form.type === 'group') {
    return Object.entries(form.fields).flatMap(([key, field]) => {
      const own = inList && field.label === 'Rating' ? label : field.label;
      return differences(field, own, (before as Parts)[key], (after as Parts)[key], false);
    });
  }
  if (form.type === 'list') {
    const items = after as unknown[];
    return (before as unknown[])
      .slice(0, items.length)
      .flatMap((item, at) => differences(form.item, nameOf(form.item, item), item, items[at], true));
  }
  return form.type === 'hidden' || before === after ? [] : [`${label} ${String(before)} → ${String(after)}`];
}

/** What an edit changes, in the inspector's words: "Rating 4 → 3, Attack 4 → 3". */
export function ratingChanges(ruleset: Ruleset, encounter: Encounter, { id, value }: Restat): string {
  const stats = thingOf(encounter, id)?.stats;
  if (!stats) return '';
  const field = kindOf(id in encounter.icons ? ruleset.iconKinds : ruleset.nodeKinds, stats).stats;
  return differences(field, field.label, stats, value, false).join(', ');
}
