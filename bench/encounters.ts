import { readFileSync } from 'node:fs';
import { oldestFirst, type Encounter, type Id } from '../src/engine/encounter';
import type { Fragment } from '../src/engine/fragment';
import { reduce } from '../src/engine/reducer';
import type { Ruleset } from '../src/engine/ruleset';
import { generation } from '../src/rulesets/sr2/generator/generate';
import { ruleset as sr2 } from '../src/rulesets/sr2/ruleset';
import type { Sr2Encounter } from '../src/rulesets/sr2/stats';

const ICONS_A_NODE = 4;
const NODES_A_ROW = 12;

/** The starter, grown to this many icons in the order with copies of its own opposition in copies of its own nodes. */
export async function generatedEncounter(rulesetId: string, size: number): Promise<string> {
  const { ruleset } = (await import(`../src/rulesets/${rulesetId}/ruleset.ts`)) as { ruleset: Ruleset };
  const file = JSON.parse(readFileSync(`seeds/${rulesetId}.json`, 'utf8')) as { encounter: Encounter };
  const { encounter } = file;
  const [nodes, icons] = [oldestFirst(encounter.nodes), oldestFirst(encounter.icons)];
  const foes = icons.filter(({ side }) => side === 'enemy');
  const wanted = Math.max(0, size - icons.filter(({ dormant }) => !dormant).length);
  const copies = <Item>(items: Item[], count: number): Item[] =>
    Array.from({ length: count }, (_, index) => items[index % items.length] as Item);
  const below = Math.max(...nodes.map(({ y }) => y)) + 260;

  const added = copies(nodes.slice(-2), Math.floor(wanted / ICONS_A_NODE)).map((node, index) => ({
    ...node,
    id: `node${index}`,
    visibility: 'known' as const,
    x: (index % NODES_A_ROW) * 260,
    y: below + Math.floor(index / NODES_A_ROW) * 220,
  }));
  const nodeAt = (index: number): Id => added[index]?.id ?? nodes.at(-1)?.id ?? '';
  const fragment: Fragment = {
    nodes: added,
    links: added.map(({ id }, index) => [id, nodeAt(index % NODES_A_ROW === 0 ? index - NODES_A_ROW : index - 1)]),
    icons: copies(foes, wanted).map((icon, index) => ({
      ...icon,
      id: `icon${index}`,
      dormant: false,
      visibility: index % 5 === 0 ? 'hidden' : 'known',
    })),
    presence: Array.from({ length: wanted }, (_, index) => [`icon${index}`, nodeAt(Math.floor(index / ICONS_A_NODE))]),
  };
  return JSON.stringify({
    ...file,
    encounter: wanted === 0 ? encounter : reduce(ruleset, encounter, { type: 'insert', fragment }).encounter,
  });
}

/** The SR2 starter's party at the door of a generated system, with the fight begun. */
export function generatedSystem(size: number): string {
  const file = JSON.parse(readFileSync('seeds/sr2.json', 'utf8')) as { encounter: Sr2Encounter };
  const order = { track: 'High', owner: 'Corporation', size, seed: 1 } as const;
  const built = reduce(sr2, file.encounter, generation(file.encounter, order, 'Start there')).encounter;
  return JSON.stringify({ ...file, encounter: reduce(sr2, built, { type: 'next' }).encounter });
}
