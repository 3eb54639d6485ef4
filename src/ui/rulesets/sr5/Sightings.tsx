import type { ReactElement } from 'react';
import { areFoes, thingOf, type Id } from '../../../engine/encounter';
import { lookUp, targetsOf } from '../../../engine/relations';
import { ruleSpotting } from '../../../rulesets/sr5/gm-edits';
import { marksOn, owns } from '../../../rulesets/sr5/marks';
import { holderOf, placeOf, together, type Rated } from '../../../rulesets/sr5/ratings';
import { onlineIn, spots } from '../../../rulesets/sr5/spotting';
import { isActor, isHost, isMatrixIcon, RELATION, type Sr5, type Sr5Encounter } from '../../../rulesets/sr5/stats';
import { useDerived } from '../../../store/hooks';
import { dispatch } from '../../../store/session';
import { Switch } from '../../kit/Switch';
import { Marks } from './Marks';
import { hostsOf } from './scene';

const MOST_LISTED = 20;

interface Row {
  id: Id;
  name: string;
  holder: Id;
  marks: number;
  /** Null where spotting does not come into it. */
  spotted: boolean | null;
}

function rowsFor(encounter: Sr5Encounter, id: Id): Row[] {
  const observer = thingOf(encounter, id);
  if (!isActor(observer) && !isHost(observer)) return [];
  const holder = holderOf(encounter, observer);
  const place = placeOf(encounter, id);
  const foes = onlineIn(encounter, place?.id).filter((icon) =>
    areFoes(isHost(observer) ? { side: 'enemy' } : observer, icon),
  );
  const hosts = isHost(observer) ? [] : isHost(place) ? [place] : hostsOf(encounter);
  const marked = lookUp(encounter.icons, targetsOf(encounter, RELATION.mark, holder)).filter(isMatrixIcon);
  return [...new Set<Rated>([...hosts, ...foes, ...marked])]
    .filter((thing) => !owns(encounter, observer, { thing }))
    .slice(0, MOST_LISTED)
    .map((thing) => ({
      id: thing.id,
      name: thing.name,
      holder,
      marks: marksOn(encounter, observer, { thing }),
      spotted:
        isHost(thing) || isHost(observer) || !together(encounter, id, thing.id)
          ? null
          : spots(encounter, observer, thing),
    }));
}

/** What an icon or a host has spotted and marked, for the GM to read and to overrule. */
export function Sightings({ id }: { id: Id }): ReactElement | null {
  const rows = useDerived<Row[], Sr5>((encounter) => rowsFor(encounter, id));
  if (rows.length === 0) return null;
  const setSpotted = ({ id: target, name }: Row, spotted: boolean): void =>
    void dispatch({
      type: 'step',
      name: ruleSpotting.name,
      args: { observer: id, target, spotted },
      label: `${spotted ? 'Spot' : 'Lose'} ${name}`,
    });
  return (
    <div className="space-y-1 text-xs">
      <h3 className="heading flex justify-between">
        <span>Spotted</span> <span>Marks held</span>
      </h3>
      {rows.map((row) => (
        <div key={row.id} className="flex flex-wrap items-center gap-x-1 *:last:ml-auto">
          {row.spotted === null ? (
            row.name
          ) : (
            <Switch label={row.name} on={row.spotted} onChange={(on) => setSpotted(row, on)} />
          )}
          <Marks label={`Marks on ${row.name}`} holder={row.holder} target={row.id} marks={row.marks} />
        </div>
      ))}
    </div>
  );
}
