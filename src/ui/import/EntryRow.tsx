import { ChevronRight, TriangleAlert } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { Path } from '../../engine/commands';
import { kindOf } from '../../engine/ruleset';
import { edited, rechosen } from '../../import/changes';
import type { Choices, Entry, Target } from '../../import/entries';
import { asWritten } from '../../import/fitting';
import { listed } from '../../import/sheet';
import { NumberInput, Select, TextInput } from '../forms/inputs';
import { SIDE_OPTIONS } from '../forms/sides';
import { Glyph } from '../kit/Glyph';
import { Segmented } from '../kit/Segmented';
import { Switch } from '../kit/Switch';
import { sideTone } from '../order/things';
import { StatsForm } from './StatsForm';

const MOST_LINES = 30;
const ROLES = [
  { value: false, label: 'In the Matrix' },
  { value: true, label: 'Meat combatant' },
];

interface Props {
  entry: Entry;
  target: Target;
  onChange(entry: Entry): void;
}

function Lines({ title, tone, lines }: { title: string; tone: string; lines: string[] }): ReactElement | null {
  if (lines.length === 0) return null;
  return (
    <div data-tone={tone} className="border-l-2 border-tone pl-3">
      <p className="heading text-tone">{title}</p>
      <ul aria-label={title} className="text-xs leading-relaxed break-words">
        {lines.slice(0, MOST_LINES).map((line, place) => (
          <li key={place}>{line.slice(0, 500)}</li>
        ))}
        {lines.length > MOST_LINES && <li>And {lines.length - MOST_LINES} more.</li>}
      </ul>
    </div>
  );
}

function Spare({ ratings }: { ratings: Entry['spare'] }): ReactElement | null {
  if (Object.keys(ratings).length === 0) return null;
  return (
    <div>
      <p className="heading pt-2">Also read, and kept in the notes</p>
      {Object.entries(ratings).map(([label, value]) => (
        <label key={label} className="mr-3 inline-flex items-center text-xs text-dim">
          {label}
          <input
            readOnly
            inputMode="none"
            value={Number.isNaN(value) ? '' : value}
            className="input w-14 border-0 bg-transparent px-1 font-display text-sm font-semibold"
          />
        </label>
      ))}
    </div>
  );
}

function EntryForm({ entry, target, onChange }: Props): ReactElement {
  const { sheet, seed, choices } = entry;
  const { iconKinds, nodeKinds } = target.ruleset;
  const set = (path: Path, value: unknown): void => onChange(edited(target, entry, path, value));
  const choose = (some: Partial<Choices>): void => onChange(rechosen(target, entry, { ...choices, ...some }));
  return (
    <div className="space-y-2">
      <div className="flex flex-wrap items-center gap-x-4 gap-y-1">
        <TextInput
          label="Name"
          value={seed.name}
          className="w-56! font-semibold"
          onChange={(name) => name.trim() && set(['name'], name.trim())}
        />
        {!entry.isNode && <Switch label="Dormant" on={seed.dormant ?? false} onChange={(on) => set(['dormant'], on)} />}
        {sheet.kind === 'character' && (
          <Segmented label="Plays" value={choices.meat} values={ROLES} onChange={(meat) => choose({ meat })} />
        )}
      </div>
      {sheet.devices.length > 1 && !choices.meat && (
        <Select
          label="Device in use"
          className="w-full"
          value={choices.device}
          options={sheet.devices.map(({ name, ratings }, value) => ({ value, label: `${name}: ${listed(ratings)}` }))}
          onChange={(device) => choose({ device })}
        />
      )}
      <StatsForm
        field={kindOf(entry.isNode ? nodeKinds : iconKinds, seed.stats).stats}
        stats={seed.stats}
        above={target.fitter.above}
        onChange={(path, value) => set(['stats', ...path], value)}
      />
      {Object.entries(seed.damage).map(([track, boxes]) => {
        const label = `${track.charAt(0).toUpperCase()}${track.slice(1)} ${track === 'edge' ? 'spent' : 'damage'}`;
        return (
          <label key={track} className="mr-4 inline-flex items-center gap-1.5 text-xs text-dim">
            {label}
            <NumberInput
              label={label}
              value={boxes}
              min={0}
              max={50}
              onChange={(value) => set(['damage', track], value)}
            />
          </label>
        );
      })}
      <Spare ratings={entry.spare} />
      <TextInput
        label="Looks"
        placeholder="What it looks like"
        value={seed.looks}
        long
        onChange={(value) => set(['looks'], value)}
      />
      <TextInput
        label="GM notes"
        placeholder="GM notes"
        value={seed.notes}
        long
        className="max-h-48 text-xs"
        onChange={(value) => set(['notes'], value)}
      />
    </div>
  );
}

/** The side, what was guessed and what was not understood stay in sight while the form is closed. */
export function EntryRow({ startsOpen, ...props }: Props & { startsOpen: boolean }): ReactElement {
  const { entry, target, onChange } = props;
  const { sheet, seed, included, doubts, unread, inside } = entry;
  const [open, setOpen] = useState(startsOpen);
  const kind = kindOf(entry.isNode ? target.ruleset.nodeKinds : target.ruleset.iconKinds, seed.stats);
  const tone = entry.isNode ? 'accent' : sideTone({ side: seed.side ?? 'enemy' });
  const { Initiative, Passes } = sheet.ratings;
  const written = sheet.isQuick
    ? [Initiative, Passes ?? []].flat().join('/')
    : listed(asWritten(target.fitter, sheet, sheet.ratings));
  const caption = [
    sheet.mayBeTitle && !included ? 'Only a name, so it was taken for a title or a remark' : kind.stats.label,
    sheet.hidden && 'hidden',
    sheet.within && `in ${sheet.within.name}`,
    sheet.colour,
    !(open && sheet.kind === 'character') && entry.changes.length === 0 && written,
    inside.map(({ name, ratings }) => `${name} ${ratings.Rating ?? ''}`.trim()).join(', '),
  ];
  return (
    <li className="border-b py-1 last:border-0">
      <div className="flex flex-wrap items-center justify-end gap-x-2">
        <button
          aria-expanded={open}
          className="flex min-h-control min-w-0 flex-1 basis-56 items-center gap-2 rounded text-left"
          onClick={() => setOpen(!open)}
        >
          <ChevronRight size={15} aria-hidden className={`shrink-0 text-dim ${open ? 'rotate-90' : ''}`} />
          <Glyph name={kind.glyph} data-tone={included ? tone : 'plain'} className="shrink-0 text-lg text-tone" />
          <span className={`max-w-[50%] shrink-0 truncate font-semibold ${included ? '' : 'text-dim line-through'}`}>
            {seed.name}
          </span>
          <span className="truncate text-xs text-dim">{caption.filter(Boolean).join(' · ')}</span>
          {doubts.length > 0 && <TriangleAlert size={15} aria-hidden className="shrink-0 text-warn" />}
        </button>
        {included && !entry.isNode && (
          <Segmented
            label="Side"
            value={seed.side}
            values={SIDE_OPTIONS}
            onChange={(side) => onChange(edited(target, entry, ['side'], side))}
          />
        )}
        <span className="text-xs">
          <Switch label="Include" on={included} onChange={(on) => onChange({ ...entry, included: on })} />
        </span>
      </div>
      {included && (
        <div className="space-y-2 pb-1.5 pl-6 empty:hidden">
          <Lines title="Guessed, or worth a check" tone="warn" lines={doubts} />
          <Lines title="Not understood, kept as notes" tone="plain" lines={unread} />
          {open && <EntryForm {...props} />}
        </div>
      )}
    </li>
  );
}
