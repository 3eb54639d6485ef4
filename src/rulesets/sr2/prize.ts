import { oldestFirst, type Id } from '../../engine/encounter';
import { lookUp } from '../../engine/relations';
import { route } from '../../engine/route';
import { nodeOfIcon } from './condition';
import { hasCopy, hasRoomFor } from './operations';
import { filesIn } from './sensors';
import { isDecker, type DataFile, type DeckerIcon, type Sr2Encounter, type Sr2Node } from './stats';

/** Erased ones too, so that Scramble's work does not leave a run with nothing to do. */
export function filesEverIn({ stats }: Sr2Node): DataFile[] {
  return stats.kind === 'datastore' ? stats.files : [];
}

/** What a run to this node is for: the most valuable file that the decker has or can still get, and paydata if it had any. */
export function prizeIn(node: Sr2Node, decker: DeckerIcon): DataFile | undefined {
  const files = filesEverIn(node);
  const paydata = files.filter(({ value }) => value > 0);
  return (paydata.length > 0 ? paydata : files)
    .filter((file) => hasCopy(decker, file) || (!file.erased && hasRoomFor(decker, file)))
    .sort((first, second) => second.value - first.value)[0];
}

export function successIs({ icons, nodes }: Sr2Encounter, party: readonly Id[], goal: Id): string {
  const node = nodes[goal] as Sr2Node;
  if (filesEverIn(node).length === 0) return `Success is getting into ${node.name}, past any Barrier.`;
  const prizes = new Set(
    lookUp(icons, party)
      .filter(isDecker)
      .flatMap((decker) => prizeIn(node, decker) ?? []),
  );
  return prizes.size > 0
    ? `Success is a download of ${[...prizes].map(({ name, size }) => `${name} (${size} Mp)`).join(' or ')}.`
    : `No run can succeed: what is worth taking from ${node.name} is erased, or does not fit in storage.`;
}

/** The nearest datastore with paydata, none of which the decker has yet. */
export function nearestPaydata(encounter: Sr2Encounter, [id = '']: readonly Id[]): Id | undefined {
  const [decker, start] = [encounter.icons[id], nodeOfIcon(encounter, id)];
  if (!decker || !isDecker(decker) || !start) return undefined;
  const ways = oldestFirst(encounter.nodes).flatMap((node) => {
    const paydata = filesIn(node).filter(({ value }) => value > 0);
    const way =
      paydata.length > 0 && !paydata.some((file) => hasCopy(decker, file)) && route(encounter, start.id, node.id);
    return way ? [{ goal: node.id, links: way.length }] : [];
  });
  return ways.sort((first, second) => first.links - second.links)[0]?.goal;
}
