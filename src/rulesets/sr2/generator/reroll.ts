import type { Edit } from '../../../engine/commands';
import type { Id } from '../../../engine/encounter';
import { iconsIn, lookUp } from '../../../engine/relations';
import { dutyOf } from '../limits';
import { isIc, type Sr2Encounter, type Sr2Node } from '../stats';
import { systemOf } from '../systems';
import { icFor, numbered, type IcSeed } from './arm';
import { Chance } from './chance';
import { furnish, type Brief } from './furnish';

function briefFor(encounter: Sr2Encounter, node: Sr2Node): Brief {
  const { stats } = encounter.nodes[systemOf(encounter, node.id).head] ?? node;
  return stats.kind === 'cpu'
    ? { track: stats.track, owner: stats.owner, cpu: stats }
    : { track: 'Moderate', owner: 'Corporation', cpu: node.stats };
}

/**
 * New names, looks, ratings, files and IC for those of these nodes that are not locked. Each keeps its kind, links
 * and notes, the CPU keeps its rating, and new IC has the points and duties of the old: so no limit can come to be broken.
 */
export function reroll(encounter: Sr2Encounter, ids: Id[], seed: number): Edit {
  const chance = new Chance(seed);
  const taken = new Set(Object.values(encounter.nodes).map(({ name }) => name));
  const nodes = lookUp(encounter.nodes, ids).filter(({ stats }) => !stats.locked);
  const edits: Edit[] = [];
  const icons: IcSeed[] = [];
  const presence: [Id, Id][] = [];
  const gone = new Set<Id>();
  for (const node of nodes) {
    const { id, stats: was } = node;
    const brief = briefFor(encounter, node);
    const { name, looks, stats } = furnish(
      chance,
      was.kind === 'cpu' ? { ...brief, cpu: was } : brief,
      was.kind,
      'highSecurity' in was && was.highSecurity,
      taken,
    );
    const ics = iconsIn(encounter, id)
      .filter(isIc)
      .filter(({ side }) => side === 'enemy');
    if (ics.length > 0 && stats.code === 'Blue') stats.code = was.code;
    edits.push(
      ...Object.entries({ name, looks, stats }).map(([key, value]): Edit => ({
        type: 'set',
        id,
        path: [key],
        value,
        label: 'Reroll',
      })),
    );
    for (const ic of ics) {
      const programs = ic.stats.programs.toSorted(
        (first, second) => Number(second.type === 'Black IC') - Number(first.type === 'Black IC'),
      );
      const [first, ...rest] = programs;
      const ratings = [...(first ? [first] : []), ...rest.filter(({ type }) => type !== 'Black IC')].map(
        ({ rating }) => rating,
      );
      icons.push({
        ...icFor(chance, brief, dutyOf(ic), stats, ratings, first?.type === 'Black IC'),
        id: `new${icons.length}`,
      });
      presence.push([`new${presence.length}`, id]);
      gone.add(ic.id);
    }
  }
  const names = new Set(Object.values(encounter.icons).flatMap(({ id, name }) => (gone.has(id) ? [] : [name])));
  if (gone.size > 0)
    edits.push(
      { type: 'remove', ids: [...gone] },
      { type: 'insert', fragment: { icons: numbered(icons, names), presence } },
    );
  return {
    type: 'batch',
    edits,
    label: nodes.length === 1 ? `Reroll ${nodes[0]?.name}` : `Reroll ${nodes.length} nodes`,
  };
}
