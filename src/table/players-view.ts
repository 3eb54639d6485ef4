import { soonestFirst } from '../engine/clocks';
import {
  combatTurn,
  oldestFirst,
  publicName,
  thingOf,
  type Encounter,
  type Icon,
  type Id,
  type MatrixNode,
  type News,
} from '../engine/encounter';
import { iconsIn, LINK, targetsOf } from '../engine/relations';
import {
  kindOf,
  type Glyph,
  type Monitor,
  type OrderRow,
  type Ruleset,
  type State,
  type Tone,
} from '../engine/ruleset';
import { isAway } from '../rulesets/common/modes';
import { nearPlayers, spanAround } from './in-sight';
import { orderRows } from './order-rows';
import { statesAlone } from './states';
import { timeLeft } from './time-left';

export interface Badge {
  label: string;
  tone: Tone;
}

export interface PublicIcon {
  name: string;
  glyph: Glyph;
  enemy: boolean;
}

export interface PublicRow extends PublicIcon {
  /** The players' own scores, and anyone's card. */
  badge: string;
  card: boolean;
  place: 'acting' | 'next' | 'waiting' | 'done' | 'out';
  awaited: boolean;
  /** The players' side only. */
  monitors: Monitor[];
  /** An enemy's state in words. */
  condition: string;
  states: Badge[];
}

export interface PublicNode {
  name: string;
  glyph: Glyph;
  tone: Tone;
  x: number;
  y: number;
  states: Badge[];
  icons: (PublicIcon & { out?: boolean; dormant?: boolean })[];
}

/** All that the players may know. It holds no ids, since a gap among them would give a hidden icon away. */
export interface PlayersView {
  ruleset: string;
  title: string;
  /** "Turn 2", or empty out of combat. */
  turn: string;
  phase: string;
  alert: Badge;
  rows: PublicRow[];
  /** How many rows have been left off the end. */
  rowsBelow: number;
  nodes: PublicNode[];
  /** Pairs of places in `nodes`. */
  links: [number, number][];
  clocks: { label: string; left: string }[];
  news: Omit<News, 'seen'>[];
  extra: unknown;
}

function badges(states: State[], friendly: boolean): Badge[] {
  return states.filter(({ open, secret }) => !secret && (open || friendly)).map(({ label, tone }) => ({ label, tone }));
}

function condition(monitors: Monitor[]): string {
  const worst = Math.max(
    0,
    ...monitors
      .filter(({ style, harmless }) => style === 'boxes' && !harmless)
      .map(({ filled, capacity }) => filled / Math.max(1, capacity)),
  );
  if (worst === 0) return 'Unharmed';
  return worst >= 2 / 3 ? 'Badly hurt' : worst >= 1 / 3 ? 'Hurt' : 'Scratched';
}

function publicIcon(ruleset: Ruleset, icon: Icon): PublicIcon {
  const glyph = icon.visibility === 'known' ? kindOf(ruleset.iconKinds, icon.stats).glyph : 'square';
  return { name: publicName(icon) ?? '', glyph, enemy: icon.side === 'enemy' };
}

function publicOrder(
  ruleset: Ruleset,
  encounter: Encounter,
  shown: Encounter,
  rows: OrderRow[],
  most: number,
): Pick<PlayersView, 'rows' | 'rowsBelow' | 'phase'> {
  const inCombat = encounter.combatSince !== null;
  const waiting = inCombat ? rows.filter(({ status }) => status === 'waiting') : [];
  // When a hidden icon opens the turn, the first one in sight seems to.
  const acting = rows.find(({ status }) => status === 'acting') ?? waiting[0];
  const next = waiting.find((row) => row !== acting) ?? rows.find((row) => inCombat && row.again && row !== acting);

  const publicRow = (row: OrderRow): PublicRow => {
    const icon = encounter.icons[row.id] as Icon;
    const friendly = icon.side !== 'enemy';
    const monitors = ruleset.monitors(encounter, icon.id);
    // A wrecked deck says nothing of how its owner is.
    const felt = isAway(icon.stats) ? monitors.filter(({ crashes }) => !crashes) : monitors;
    const resting = row.status === 'out' ? 'out' : row.status === 'done' ? 'done' : 'waiting';
    return {
      ...publicIcon(ruleset, icon),
      badge: friendly || row.card ? row.badge : '',
      card: row.card ?? false,
      place: row === acting ? 'acting' : row === next ? 'next' : resting,
      awaited: friendly && (row.awaited ?? false),
      monitors: friendly ? monitors : [],
      condition: friendly || row.status === 'out' ? '' : condition(felt),
      states: badges(statesAlone(ruleset, shown, icon), friendly),
    };
  };
  const [from, to] = spanAround(acting ? rows.indexOf(acting) : 0, rows.length, most);
  return {
    rows: rows.filter((row, place) => (place >= from && place < to) || row === next).map(publicRow),
    rowsBelow: rows.slice(to).filter((row) => row !== next).length,
    phase: inCombat && acting ? ruleset.order.phase(shown, acting.id) : '',
  };
}

const isInSight = ({ visibility }: Icon | MatrixNode): boolean => visibility !== 'hidden';

/** The nodes near the players, and the far ends of their links. */
function nodesInSight(encounter: Encounter, most: number): MatrixNode[] {
  const nodes = oldestFirst(encounter.nodes).filter(isInSight);
  const hasPlayers = ({ id }: MatrixNode): boolean =>
    iconsIn(encounter, id).some((icon) => icon.side !== 'enemy' && isInSight(icon));
  const near = new Set(
    nearPlayers(nodes, hasPlayers, most).flatMap(({ id }) => [id, ...targetsOf(encounter, LINK, id)]),
  );
  return nodes.filter(({ id }) => near.has(id));
}

function publicMap(
  ruleset: Ruleset,
  encounter: Encounter,
  rows: OrderRow[],
  most: number,
): Pick<PlayersView, 'nodes' | 'links'> {
  const out = new Set(rows.filter(({ status }) => status === 'out').map(({ id }) => id));
  const nodes = nodesInSight(encounter, most);
  const places = new Map<Id, number>(nodes.map(({ id }, place) => [id, place]));
  return {
    nodes: nodes.map((node): PublicNode => {
      const { tone, states } = ruleset.nodeSummary(encounter, node);
      // A full card is cut short, and must not lose the players.
      const icons = iconsIn(encounter, node.id)
        .filter(isInSight)
        .sort((first, second) => Number(first.side === 'enemy') - Number(second.side === 'enemy'));
      return {
        name: publicName(node) ?? '',
        glyph: node.visibility === 'known' ? kindOf(ruleset.nodeKinds, node.stats).glyph : 'square',
        tone: node.visibility === 'known' ? tone : 'plain',
        x: node.x,
        y: node.y,
        states: badges(states, false),
        icons: icons.map((icon) => ({ ...publicIcon(ruleset, icon), out: out.has(icon.id), dormant: icon.dormant })),
      };
    }),
    links: nodes.flatMap(({ id }, from) =>
      targetsOf(encounter, LINK, id)
        .map((other): [number, number] => [from, places.get(other) ?? -1])
        .filter(([, to]) => to > from),
    ),
  };
}

function publicClocks(ruleset: Ruleset, encounter: Encounter): PlayersView['clocks'] {
  return soonestFirst(encounter).flatMap(([, { label, due, about, open }]) => {
    const names = about.map((id) => thingOf(encounter, id)).map((thing) => (thing ? publicName(thing) : null));
    if (!open || names.includes(null)) return [];
    return [{ label: names[0] ? `${names[0]}: ${label}` : label, left: timeLeft(due - encounter.turn, ruleset) }];
  });
}

/** An initiative that a player sends while the order is held shows at once, or the wait would tell of a hidden icon. */
function heldRows(ruleset: Ruleset, encounter: Encounter, shown: Encounter): OrderRow[] {
  const rows = orderRows(ruleset, shown);
  if (shown === encounter || !rows.some(({ awaited }) => awaited)) return rows;
  const live = new Map(orderRows(ruleset, encounter).map((row) => [row.id, row]));
  return rows.map((row) => {
    const { badge, card, awaited } = (row.awaited && live.get(row.id)) || row;
    return row.awaited && !awaited ? { ...row, badge, card, awaited } : row;
  });
}

/** With `most`, it has about that many rows, around the actor, and that many nodes, around the players. */
export function playersView(ruleset: Ruleset, encounter: Encounter, most: number = Infinity): PlayersView {
  const turn = combatTurn(encounter);
  const shown = encounter.heldOrder === null ? encounter : { ...encounter, order: encounter.heldOrder };
  const rows = heldRows(ruleset, encounter, shown).filter(
    ({ id }) => (encounter.icons[id]?.visibility ?? 'hidden') !== 'hidden',
  );
  return {
    ruleset: ruleset.id,
    title: encounter.title,
    turn: turn === 0 ? '' : `${ruleset.turnName} ${turn}`,
    alert: ruleset.alert(encounter, true),
    ...publicOrder(ruleset, encounter, shown, rows, most),
    ...publicMap(ruleset, encounter, rows, most),
    clocks: publicClocks(ruleset, encounter),
    news: encounter.news.map(({ turn, text }) => ({ turn, text })),
    extra: ruleset.playersExtra?.(encounter) ?? null,
  };
}
