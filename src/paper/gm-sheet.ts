import { oldestFirst, type Encounter, type Icon, type MatrixNode } from '../engine/encounter';
import type { Handbook } from '../engine/handbook';
import { modifierText } from '../engine/modifiers';
import { iconsIn, neighbours, nodesOf, PRESENCE, targetsOf } from '../engine/relations';
import { kindOf, type Glyph, type Monitor, type Ruleset } from '../engine/ruleset';
import { total, type Figure } from '../engine/terms';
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

/** Whether a figure is named after one of its terms and comes to just that, and the stats give that term already. */
function repeatsStat({ label, terms }: Figure, written: StatLine[]): boolean {
  const stat = terms.find((term) => label.endsWith(` ${term.label}`) && term.value === total(terms));
  return stat !== undefined && written.some(({ text }) => text.split(', ').includes(`${stat.label} ${stat.value}`));
}

const namesOf = (things: { name: string }[]): string => things.map(({ name }) => name).join(', ');

/** An icon's figures count those on its nodes and on everyone too. */
function modifiersOn({ modifierScopes }: Ruleset, encounter: Encounter, thing: Icon | MatrixNode): string {
  const bearers = [thing.id, ...('side' in thing ? [null, ...targetsOf(encounter, PRESENCE, thing.id)] : [])];
  const scopes = new Map(modifierScopes);
  return Object.values(encounter.modifiers)
    .filter(({ on }) => bearers.includes(on))
    .map((modifier) => {
      const scope = modifier.value !== 0 && scopes.get(modifier.scope);
      return modifierText(modifier) + (scope ? ` (${scope})` : '');
    })
    .join(', ');
}

function blockOf(ruleset: Ruleset, handbook: Handbook, encounter: Encounter, thing: Icon | MatrixNode): Block {
  const { id, name, looks, notes, stats, visibility } = thing;
  const isIcon = 'side' in thing;
  const kind = kindOf(isIcon ? ruleset.iconKinds : ruleset.nodeKinds, stats);
  const { caption } = isIcon ? ruleset.summary(encounter, thing) : ruleset.nodeSummary(encounter, thing);
  const figures = isIcon ? handbook.figures(encounter, thing) : [];
  const written = statLines(kind.stats, stats);
  // A meat combatant's only figure is its initiative, which its stats give already.
  const standing = figures
    .filter(({ key }) => key !== 'score' || figures.length > 1)
    .filter((figure) => !repeatsStat(figure, written))
    .map(({ key, label, terms, onPaper }) => onPaper ?? `${key === 'score' ? 'Initiative' : label} ${total(terms)}`);
  const lines = [
    ...written,
    { label: 'In play', text: standing.join(', ') },
    { label: 'Modifiers', text: modifiersOn(ruleset, encounter, thing) },
    { label: 'In', text: namesOf(nodesOf(encounter, id)) },
    { label: 'Holds', text: namesOf(iconsIn(encounter, id)) },
    { label: 'Linked to', text: namesOf(neighbours(encounter, id)) },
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

/** Every stat block, with its numbers as they are before any damage, passing modifier or initiative roll. */
export function gmSheet(ruleset: Ruleset, handbook: Handbook, played: Encounter): Chapter[] {
  const unrolled = Object.values(played.icons).map(
    ({ overrides: { score, ...overrides }, ...icon }): [string, Icon] => [icon.id, { ...icon, overrides }],
  );
  const encounter = {
    ...played,
    icons: Object.fromEntries(unrolled),
    monitors: {},
    modifiers: Object.fromEntries(Object.entries(played.modifiers).filter(([key]) => !played.clocks[key])),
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
    .map(([title, things]) => ({ title, blocks: things.map((thing) => blockOf(ruleset, handbook, encounter, thing)) }));
}
