import type { ReactElement, ReactNode } from 'react';
import type { Edit } from '../../../engine/commands';
import { group, make, type Fields } from '../../../engine/fields';
import { iconsIn } from '../../../engine/relations';
import { nodeOfIcon } from '../../../rulesets/sr2/condition';
import { reprogram } from '../../../rulesets/sr2/construct';
import { dutyEdits } from '../../../rulesets/sr2/design';
import { DUTIES, dutyOf, icPoints } from '../../../rulesets/sr2/limits';
import { has, icLoad, isMobile, loadShares, lowest, programLabel, programLoad } from '../../../rulesets/sr2/programs';

import {
  HIGHEST_RATING,
  IC_TYPES,
  isIc,
  program,
  programFields,
  type IcIcon,
  type Program,
} from '../../../rulesets/sr2/stats';
import { dispatch } from '../../../store/session';
import { FieldForm } from '../../forms/FieldForm';
import { NumberInput, Select } from '../../forms/inputs';
import { IconButton } from '../../kit/IconButton';
import { Cross } from '../../kit/pictures';
import { Segmented } from '../../kit/Segmented';
import { currentEncounter, useSr2 } from './use-reviews';

export const TYPES = IC_TYPES.map((value) => ({ value, label: value }));

function optionsFor({ type }: Program): Fields {
  const { shielding, expert, staging, option, stun } = programFields;
  return { shielding, expert, ...(type === 'Killer' && { staging, option }), ...(type === 'Black IC' && { stun }) };
}

interface Props {
  ic: IcIcon;
  /** Tells it from others beside it. */
  title?: string;
  /** Stands beside its heading. */
  children?: ReactNode;
}

export function ConstructBuilder({ ic, title, children }: Props): ReactElement {
  const { id, name, stats } = ic;
  const { programs } = stats;
  const { files, others } = useSr2((encounter) => {
    const node = nodeOfIcon(encounter, id);
    const here = node ? iconsIn(encounter, node.id).filter(isIc) : [];
    return {
      files: node?.stats.kind === 'datastore' ? node.stats.files.map((file) => file.name) : [],
      others: here.filter((other) => other.id !== id),
    };
  });
  const install = (changed: Program[], label: string = `Edit ${name}: programs`, ...edits: Edit[]): void =>
    void dispatch({ type: 'batch', label, edits: [...reprogram(currentEncounter(), ic, changed), ...edits] });
  const change = (place: number, part: Partial<Program>, label: string): void =>
    install(
      programs.map((each, index) => (index === place ? { ...each, ...part } : each)),
      `Edit ${name}: ${label}`,
    );
  const absorb = (otherId: string): void => {
    const other = others.find((each) => each.id === otherId)?.stats;
    if (!other) return;
    // A construct names one file or none, so two that differ become every file.
    const [guards = '', second] = new Set(
      [stats, other].filter((each) => has(each, 'Scramble')).map((each) => each.guards),
    );
    install(
      [...programs, ...other.programs],
      `Combine IC into ${name}`,
      { type: 'set', id, path: ['stats', 'guards'], value: second === undefined ? guards : '', label: 'File guarded' },
      { type: 'remove', ids: [otherId] },
    );
  };
  const shares = loadShares(programs);
  const weakest = lowest(programs);
  const isConstruct = programs.length > 1;
  const guardable = [...new Set(['', ...files])].map((value) => ({ value, label: value || 'Every file' }));
  return (
    <section aria-label={title ?? 'Construct builder'} className="space-y-1.5 border-t pt-2 text-xs">
      <div className="flex items-center justify-between gap-2">
        <h3 className="heading">{title ?? (isConstruct ? 'Construct' : 'Program')}</h3>
        {children}
      </div>
      <Segmented
        label="Duty"
        value={dutyOf(ic)}
        values={DUTIES.map((value) => ({ value, label: value }))}
        onChange={(duty) =>
          dispatch({ type: 'batch', edits: dutyEdits(id, duty), label: `Make ${name} ${duty.toLowerCase()} IC` })
        }
      />
      {programs.map((each, place) => (
        <div
          key={place}
          role="group"
          aria-label={`Program ${place + 1}`}
          className="break-inside-avoid space-y-1 rounded border p-1.5"
        >
          <div className="flex items-center gap-1">
            <Select
              label="Type"
              value={each.type}
              options={TYPES}
              className="flex-1"
              onChange={(type) => change(place, { type }, 'type')}
            />
            <NumberInput
              label="Rating"
              value={each.rating}
              min={1}
              max={HIGHEST_RATING}
              onChange={(rating) => change(place, { rating }, 'rating')}
            />
            {isConstruct && (
              <IconButton
                icon={Cross}
                label={`Remove ${each.type}`}
                onClick={() => install(programs.toSpliced(place, 1))}
              />
            )}
          </div>
          <details>
            <summary className="min-h-control content-center text-dim">
              Options: {programLabel(each)} · load {programLoad(each)}
              {shares[place] !== programLoad(each) && `, adds ${shares[place]}`}
            </summary>
            <FieldForm
              field={group('Options', optionsFor(each))}
              value={each}
              onChange={([key = ''], value, label) => change(place, { [key]: value }, label)}
            />
          </details>
        </div>
      ))}
      <div className="flex flex-wrap gap-1">
        <Select
          label="Add a program"
          options={TYPES}
          className="w-32 flex-1"
          onChange={(type) => install([...programs, make(program, { type, rating: weakest?.rating })])}
        />
        {others.length > 0 && (
          <Select
            label="Combine with"
            options={others.map((other) => ({ value: other.id, label: other.name }))}
            className="w-32 flex-1"
            onChange={absorb}
          />
        )}
      </div>
      {has(stats, 'Scramble') && (
        <label className="flex items-center justify-between gap-2">
          <span className="text-dim">Scramble guards</span>
          <Select
            label="Scramble guards"
            value={files.includes(stats.guards) ? stats.guards : ''}
            options={guardable}
            onChange={(value) =>
              dispatch({ type: 'set', id, path: ['stats', 'guards'], value, label: `Edit ${name}: file guarded` })
            }
          />
        </label>
      )}
      <p className="text-dim">
        Load {icLoad(programs)}, and {icPoints(programs)} of the IC budget. {isMobile(stats) ? 'Mobile.' : 'Immobile.'}
        {isConstruct &&
          weakest &&
          ` Initiative and resistance go by its lowest rating, ${weakest.rating + weakest.expert}.`}
      </p>
    </section>
  );
}
