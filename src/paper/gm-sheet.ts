import { oldestFirst, type Encounter, type Icon, type MatrixNode } from '../engine/encounter';
import { neighbours, nodesOf } from '../engine/relations';
import { kindOf, type Glyph, type Monitor, type Ruleset } from '../engine/ruleset';
import { total } from '../engine/terms';
import { statLines, type StatLine } from './stat-lines';

export interface Block {
  id: string;
  name: string;
  glyph: Glyph;
  caption: string;
  lines: StatLine[];
  /** All empty, for a pencil. */
  monitors: Monitor[];
  looks: string;
  notes: string;
}

export interface Chapter {
  title: string;
  blocks: Block[];
}

function blockOf(ruleset: Ruleset, encounter: Encounter, thing: Icon | MatrixNode): Block {
  const { id, name, looks, notes, stats, visibility } = thing;
  const isIcon = 'side' in thing;
  const kind = kindOf(isIcon ? ruleset.iconKinds : ruleset.nodeKinds, stats);
  const { caption } = isIcon ? ruleset.summary(encounter, thing) : ruleset.nodeSummary(encounter, thing);
  const figures = isIcon ? ruleset.figures(encounter, thing) : [];
  const written = statLines(kind.stats, stats);
  const given = new Set(written.flatMap(({ text }) => text.split(', ').map((stat) => `Working ${stat}`)));
  // A meat combatant's only figure is its initiative, which its stats give already. So they do most working ratings.
  const standing = figures
    .filter(({ key }) => key !== 'score' || figures.length > 1)
    .map(({ key, label, terms }) => `${key === 'score' ? 'Initiative' : label} ${total(terms)}`)
    .filter((figure) => !given.has(figure));
  const places = (isIcon ? nodesOf(encounter, id) : neighbours(encounter, id)).map((node) => node.name);
  const lines = [
    ...written,
    { label: 'In play', text: standing.join(', ') },
    { label: isIcon ? 'In' : 'Linked to', text: places.join(', ') },
  ];
  return {
    id,
    name,
    glyph: kind.glyph,
    caption: [caption || kind.stats.label, isIcon && thing.dormant && 'dormant', visibility === 'hidden' && 'hidden']
      .filter(Boolean)
      .join(' · '),
    lines: lines.filter(({ text }) => text),
    monitors: ruleset.monitors(encounter, id).map((monitor) => ({ ...monitor, filled: 0 })),
    looks,
    notes,
  };
}

/** Every stat block, with its numbers as they are before any damage or initiative roll. */
export function gmSheet(ruleset: Ruleset, played: Encounter): Chapter[] {
  const unrolled = Object.values(played.icons).map(
    ({ overrides: { score, ...overrides }, ...icon }): [string, Icon] => [icon.id, { ...icon, overrides }],
  );
  const encounter = {
    ...played,
    icons: Object.fromEntries(unrolled),
    monitors: {},
    order: ruleset.order.state.initial,
  };
  const icons = oldestFirst(encounter.icons);
  const chapters = {
    Nodes: oldestFirst(encounter.nodes),
    Opposition: icons.filter(({ side }) => side === 'enemy'),
    'Runners and allies': icons.filter(({ side }) => side !== 'enemy'),
  };
  return Object.entries(chapters)
    .filter(([, things]) => things.length > 0)
    .map(([title, things]) => ({ title, blocks: things.map((thing) => blockOf(ruleset, encounter, thing)) }));
}
