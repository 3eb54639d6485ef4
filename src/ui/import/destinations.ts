import { oldestFirst, type Encounter } from '../../engine/encounter';
import type { Fragment } from '../../engine/fragment';
import type { Ruleset } from '../../engine/ruleset';
import { assemble } from '../../import/assemble';
import type { Batch } from '../../import/batches';
import { encounterOf, templateOf } from '../../saves/keeping';
import { storeEncounter } from '../../saves/collection';
import { newTemplate, shelveWithUndo } from '../../store/library';
import { notify } from '../../store/notices';
import { openAsNew, randomSeed } from '../../store/open-new';
import { dropIn } from '../library/drop-in';
import { addToParty, bringIn, namesOf } from '../library/party-actions';
import { CELL } from '../map/placing';

/** Beyond these, laying out by links takes seconds. */
const MOST_LAID_OUT = { nodes: 150, links: 500 };
/** A node is taller with IC standing in it, and its links must pass its neighbours. */
const STRETCH = 1.4;

/** The batches of one ruleset as one piece, with its map laid out. */
export async function laidOut(batches: Batch[]): Promise<Fragment> {
  const fragment = assemble(batches);
  const { nodes, links } = fragment;
  const across = Math.ceil(Math.sqrt(nodes.length));
  const places =
    nodes.length > 1 && nodes.length <= MOST_LAID_OUT.nodes && links.length <= MOST_LAID_OUT.links
      ? (await import('../map/layout')).layOut(
          nodes.map(({ id = '' }) => id),
          links,
        )
      : {};
  const inRows = (place: number): { x: number; y: number } => ({
    x: (place % across) * CELL.width,
    y: Math.floor(place / across) * CELL.height,
  });
  const roomy = ({ x, y }: { x: number; y: number }): { x: number; y: number } => ({
    x: Math.round(x * STRETCH),
    y: Math.round(y * STRETCH),
  });
  return {
    ...fragment,
    nodes: nodes.map((node, place) => ({ ...node, ...roomy(places[node.id ?? ''] ?? inRows(place)) })),
  };
}

/** One new encounter for each ruleset among the batches. */
async function encountersOf(batches: Batch[]): Promise<{ ruleset: Ruleset; encounter: Encounter }[]> {
  const used = batches.filter(({ entries }) => entries.some(({ included }) => included));
  return Promise.all(
    [...new Set(used.map(({ target }) => target.ruleset))].map(async (ruleset) => {
      const fragment = await laidOut(used.filter(({ target }) => target.ruleset === ruleset));
      // The title is public, so it must not be a hidden node's name.
      return { ruleset, encounter: encounterOf(ruleset, 'New encounter', fragment, randomSeed()) };
    }),
  );
}

export async function toThisEncounter(batches: Batch[]): Promise<boolean> {
  return dropIn(await laidOut(batches), 'Import');
}

export async function toNewEncounter(batches: Batch[]): Promise<boolean> {
  const [first, ...others] = await encountersOf(batches);
  for (const { encounter } of others) await storeEncounter({ encounter, log: [] });
  if (first) await openAsNew({ ...first, log: [] });
  if (others.length > 0) notify({ text: 'Each ruleset has an encounter of its own. The others are on Home.' });
  return true;
}

export async function toParty(batches: Batch[], andHere: boolean): Promise<boolean> {
  const sources = (await encountersOf(batches)).map((each) => ({ ...each, icons: oldestFirst(each.encounter.icons) }));
  const members = await addToParty(...sources);
  if (andHere) await bringIn(members);
  return true;
}

/** Nodes make one template, with what stands in them. Any other icon makes its own. */
export async function toTemplates(batches: Batch[]): Promise<boolean> {
  const templates = (await encountersOf(batches)).flatMap(({ ruleset, encounter }) => {
    const [nodes, icons] = [Object.keys(encounter.nodes), oldestFirst(encounter.icons)];
    const [entrance] = oldestFirst(encounter.nodes);
    const placed = new Set(Object.keys(encounter.relations.presence ?? {}));
    return [
      ...(entrance ? [templateOf(ruleset, encounter, [...nodes, ...placed], entrance.name)] : []),
      ...icons.filter(({ id }) => !placed.has(id)).map((icon) => encounterOf(ruleset, icon.name, { icons: [icon] })),
    ].map((kept) => newTemplate(ruleset, kept));
  });
  await shelveWithUndo(`Kept in the library: ${namesOf(templates)}.`, templates);
  return true;
}
