import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Path } from '../../../engine/commands';
import { group, make, type Fields } from '../../../engine/fields';
import { iconsIn } from '../../../engine/relations';
import { nodeOfIcon } from '../../../rulesets/sr2/condition';
import { dutyEdits } from '../../../rulesets/sr2/design';
import { DUTIES, dutyOf, icPoints } from '../../../rulesets/sr2/limits';
import { has, icLoad, isMobile, loadShares, lowest, programLoad } from '../../../rulesets/sr2/programs';
import { filesIn } from '../../../rulesets/sr2/sensors';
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
import { Segmented } from '../../kit/Segmented';
import { useSr2 } from './use-reviews';

const TYPES = IC_TYPES.map((value) => ({ value, label: value }));

function optionsFor({ type }: Program): Fields {
  const { shielding, expert, staging, option, stun } = programFields;
  return { shielding, expert, ...(type === 'Killer' && { staging, option }), ...(type === 'Black IC' && { stun }) };
}

export function ConstructBuilder({ ic }: { ic: IcIcon }): ReactElement {
  const { id, name, stats } = ic;
  const { programs } = stats;
  const { files, others } = useSr2((encounter) => {
    const node = nodeOfIcon(encounter, id);
    const here = node ? iconsIn(encounter, node.id).filter(isIc) : [];
    return {
      files: node ? filesIn(node).map((file) => file.name) : [],
      others: here.filter((other) => other.id !== id),
    };
  });
  const set = (path: Path, value: unknown, label: string): void =>
    void dispatch({ type: 'set', id, path: ['stats', ...path], value, label: `Edit ${name}: ${label}` });
  const absorb = (otherId: string): void => {
    const value = [...programs, ...(others.find((other) => other.id === otherId)?.stats.programs ?? [])];
    const label = `Combine IC into ${name}`;
    dispatch({
      type: 'batch',
      label,
      edits: [
        { type: 'set', id, path: ['stats', 'programs'], value, label },
        { type: 'remove', ids: [otherId] },
      ],
    });
  };
  const shares = loadShares(programs);
  const weakest = lowest(programs);
  const isConstruct = programs.length > 1;
  const guardable = [...new Set(['', ...files, stats.guards])].map((value) => ({
    value,
    label: value || 'Every file',
  }));
  return (
    <section aria-label="Construct builder" className="space-y-1.5 border-t pt-2 text-xs">
      <h3 className="heading">{isConstruct ? 'Construct' : 'Program'}</h3>
      <Segmented
        label="Duty"
        value={dutyOf(ic)}
        values={DUTIES.map((value) => ({ value, label: value }))}
        onChange={(duty) =>
          dispatch({ type: 'batch', edits: dutyEdits(id, duty), label: `Make ${name} ${duty.toLowerCase()} IC` })
        }
      />
      {programs.map((each, place) => (
        <div key={place} role="group" aria-label={`Program ${place + 1}`} className="space-y-1 rounded border p-1.5">
          <div className="flex items-center gap-1">
            <Select
              label="Type"
              value={each.type}
              options={TYPES}
              className="flex-1"
              onChange={(value) => set(['programs', place, 'type'], value, 'type')}
            />
            <NumberInput
              label="Rating"
              value={each.rating}
              min={1}
              max={HIGHEST_RATING}
              onChange={(value) => set(['programs', place, 'rating'], value, 'rating')}
            />
            {isConstruct && (
              <IconButton
                icon={X}
                label={`Remove ${each.type}`}
                onClick={() => set(['programs'], programs.toSpliced(place, 1), 'programs')}
              />
            )}
          </div>
          <details>
            <summary className="min-h-control content-center text-dim">
              Options · load {programLoad(each)}
              {shares[place] !== programLoad(each) && `, adds ${shares[place]}`}
            </summary>
            <FieldForm
              field={group('Options', optionsFor(each))}
              value={each}
              onChange={(path, value, label) => set(['programs', place, ...path], value, label)}
            />
          </details>
        </div>
      ))}
      <div className="flex flex-wrap gap-1">
        <Select
          label="Add a program"
          options={TYPES}
          className="w-32 flex-1"
          onChange={(type) =>
            set(['programs'], [...programs, make(program, { type, rating: weakest?.rating })], 'programs')
          }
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
            value={stats.guards}
            options={guardable}
            onChange={(value) => set(['guards'], value, 'file guarded')}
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
