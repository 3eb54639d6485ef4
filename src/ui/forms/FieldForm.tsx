import { Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Path } from '../../engine/commands';
import type { Field } from '../../engine/fields';
import { IconButton } from '../kit/IconButton';
import { Cross } from '../kit/pictures';
import { Switch } from '../kit/Switch';
import { NumberInput, Select, TextInput } from './inputs';

interface Props {
  field: Field;
  value: unknown;
  /** Where the value is, from the form's root. */
  path?: Path;
  onChange(path: Path, value: unknown, label: string): void;
}

const ROW = 'flex min-w-0 items-center justify-between gap-1.5';

const WHOLE_ROW = `${ROW} col-span-full max-w-md break-inside-avoid`;
const CELL = 'flex min-w-0 break-inside-avoid flex-col justify-end gap-0.5 *:w-full';

function ListForm({ field, item, value, path = [], onChange }: Props & { item: Field }): ReactElement {
  const items = value as unknown[];
  return (
    <div role="group" aria-label={field.label} className="col-span-full break-inside-avoid space-y-1">
      <div className={ROW}>
        <span className="heading">{field.label}</span>
        <IconButton
          icon={Plus}
          label={`Add to ${field.label}`}
          onClick={() => onChange(path, [...items, item.initial], field.label)}
        />
      </div>
      {items.map((each, index) => (
        <div key={index} className="flex items-start gap-1 border-b pb-1 last:border-0">
          <div className="flex min-w-0 flex-1 flex-wrap items-center gap-x-1.5 gap-y-1">
            <Control field={item} value={each} path={[...path, index]} onChange={onChange} inList />
          </div>
          <IconButton
            icon={Cross}
            label={`Remove ${item.label} ${index + 1}`}
            onClick={() => onChange(path, items.toSpliced(index, 1), field.label)}
          />
        </div>
      ))}
    </div>
  );
}

/** In a list, a row of few controls goes without their labels. */
function Control({
  field,
  value,
  path = [],
  onChange,
  inList,
  bare,
}: Props & { inList?: boolean; bare?: boolean }): ReactElement | null {
  const { form, label, note } = field;
  const change = (changed: unknown): void => onChange(path, changed, label);
  const labelled = (control: ReactElement, layout: string): ReactElement =>
    bare ? (
      control
    ) : (
      <label className={layout}>
        <span className="text-xs leading-tight break-words text-dim">{label}</span>
        {control}
      </label>
    );
  const withNote = (control: ReactElement): ReactElement => (
    <>
      {control}
      {note && !inList && (
        <p className={`col-span-full mb-1 text-xs text-dim ${form.type === 'flag' ? '-mt-2 pl-9' : ''}`}>{note}</p>
      )}
    </>
  );
  switch (form.type) {
    case 'hidden':
      return null;
    case 'number':
      return withNote(
        labelled(
          <NumberInput label={label} value={value as number} min={form.min} max={form.max} onChange={change} />,
          inList ? ROW : CELL,
        ),
      );
    case 'flag':
      return withNote(
        <div className={inList ? 'text-xs' : 'col-span-full'}>
          <Switch label={label} on={value as boolean} onChange={change} />
        </div>,
      );
    case 'pick': {
      const short = !inList && form.options.every((option) => option.label.length <= 6);
      const size = bare ? 'w-20 flex-1 px-1' : short || inList ? 'px-1' : 'max-w-[70%]';
      return withNote(
        labelled(
          <Select label={label} value={value} options={form.options} onChange={change} className={size} />,
          short ? CELL : WHOLE_ROW,
        ),
      );
    }
    case 'text':
      return withNote(
        labelled(
          <TextInput
            label={label}
            value={value as string}
            long={form.long}
            // One that starts with a text, such as a name, needs one.
            onChange={(text) => (text.trim() || !field.initial) && change(text)}
            className={bare ? 'flex-[1_1_8rem]' : ''}
          />,
          WHOLE_ROW,
        ),
      );
    case 'list':
      return withNote(<ListForm field={field} item={form.item} value={value} path={path} onChange={onChange} />);
    case 'group': {
      const shown = Object.entries(form.fields).filter(([, each]) => each.form.type !== 'hidden' && !each.inOwnPanel);
      // A bare number before a labelled one would seem to have that label.
      const bareCount = shown.length > 2 && shown.slice(1, 3).every(([, each]) => each.form.type === 'number') ? 1 : 2;
      const controls = shown.map(([key, each], place) => (
        <Control
          key={key}
          field={each}
          value={(value as Record<string, unknown>)[key]}
          path={[...path, key]}
          onChange={onChange}
          inList={inList}
          bare={inList && place < bareCount}
        />
      ));
      if (inList || path.length === 0) return <>{controls}</>;
      return (
        <div
          role="group"
          aria-label={label}
          className="col-span-full grid break-inside-avoid grid-cols-subgrid gap-y-1.5"
        >
          <span className="heading col-span-full mt-2">{label}</span>
          {withNote(<>{controls}</>)}
        </div>
      );
    }
  }
}

/** The form for any field that a ruleset describes. */
export function FieldForm(props: Props): ReactElement {
  return (
    <div className="grid grid-cols-[repeat(auto-fill,minmax(4.9rem,1fr))] gap-x-1.5 gap-y-1.5">
      <Control {...props} />
    </div>
  );
}
