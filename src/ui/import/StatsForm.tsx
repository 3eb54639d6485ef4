import type { ReactElement } from 'react';
import type { Path } from '../../engine/commands';
import { group, rating, type Field } from '../../engine/fields';
import type { Fitter, Stats } from '../../import/fitting';
import { FieldForm } from '../forms/FieldForm';

interface Props {
  field: Field;
  stats: Stats;
  above: Fitter['above'];
  onChange(path: Path, value: unknown): void;
}

function mapped<From, To>(record: Record<string, From>, change: (value: From) => To): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));
}

const fieldsOf = (field: Field | undefined): Record<string, Field> =>
  field?.form.type === 'group' ? field.form.fields : {};

/** The preview has none of the ruleset's own panels, so its form shows their fields too. */
export function StatsForm({ field, stats, above, onChange }: Props): ReactElement {
  const fields = mapped(fieldsOf(field), (each): Field => ({ ...each, inOwnPanel: false }));
  const values: Record<string, unknown> = { ...stats };
  const totalled = above?.kind === stats.kind ? above : undefined;
  const base = totalled ? (values[totalled.base] as number) : 0;
  if (totalled) {
    const asTotal = (each: Field): Field =>
      each.form.type === 'number'
        ? rating(each.label, base, Math.max(0, base + each.form.min), base + each.form.max)
        : each;
    fields[totalled.group] = group(totalled.label, mapped(fieldsOf(fields[totalled.group]), asTotal));
    values[totalled.group] = mapped(values[totalled.group] as Record<string, number>, (amount) => base + amount);
  }
  return (
    <FieldForm
      field={{ ...field, form: { type: 'group', fields } }}
      value={values}
      onChange={(path, value) => onChange(path, path[0] === totalled?.group ? (value as number) - base : value)}
    />
  );
}
