import type { ReactElement } from 'react';
import type { Id } from '../../../engine/encounter';
import { loadProgram, type Shelf } from '../../../rulesets/paradigm/catalogue';
import { programLimit } from '../../../rulesets/paradigm/programs';
import { isMatrixIcon, type Catalogue, type Paradigm, type ParadigmIcon } from '../../../rulesets/paradigm/stats';
import { useDerived } from '../../../store/hooks';
import { dispatch } from '../../../store/session';
import { Select } from '../../forms/inputs';

const LOADERS: [Shelf, string][] = [
  ['attacks', 'Load attack'],
  ['armors', 'Load armor'],
];

/** Loads programs from the catalogue. The GM may overload an agent, but is told that the extra ones lie idle. */
export function Holster({ id }: { id: Id }): ReactElement | null {
  const icon = useDerived<ParadigmIcon | undefined, Paradigm>(({ icons }) => icons[id]);
  const catalogue = useDerived<Catalogue, Paradigm>(({ world }) => world);
  if (!icon || !isMatrixIcon(icon)) return null;
  const limit = programLimit(icon);
  return (
    <div role="group" aria-label="From the catalogue" className="space-y-1 border-t pt-2 text-xs">
      <h3 className="heading">From the catalogue</h3>
      <div className="flex gap-1">
        {LOADERS.map(([shelf, label]) => (
          <Select
            key={shelf}
            label={label}
            className="w-0 flex-1"
            options={catalogue[shelf].map(({ name, rating }, value) => ({ value, label: `${name} ${rating}` }))}
            onChange={(place) => catalogue[shelf][place] && dispatch(loadProgram(icon, shelf, catalogue[shelf][place]))}
          />
        ))}
      </div>
      {limit < Infinity && (
        <p className="text-dim">
          {icon.stats.attacks.length} of {limit} attack, {icon.stats.armors.length} of {limit} armor. Any beyond that
          lie idle.
        </p>
      )}
    </div>
  );
}
