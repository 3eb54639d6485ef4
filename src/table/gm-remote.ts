import { actionsFor, offers, type Offer } from '../engine/actions';
import { soonestFirst } from '../engine/clocks';
import { promptOf, Refusal } from '../engine/commands';
import { combatTurn, oldestFirst, type Encounter, type Id, type Thing } from '../engine/encounter';
import type { Frame } from '../engine/history';
import { latestRolls } from '../engine/latest-rolls';
import { modifierStates } from '../engine/modifiers';
import type { Prompt, Roll } from '../engine/procedure';
import { nodesOf } from '../engine/relations';
import type { Monitor, OrderRow, Ruleset, Summary } from '../engine/ruleset';
import { canSkip } from '../engine/skipping';
import { isFightOver } from './fight-over';
import { iconsWhere } from './icons-where';
import { MOST_LISTED, spanAround } from './in-sight';
import { orderRows } from './order-rows';
import type { OwnMove } from './own-move';
import type { Badge, PlayersView } from './players-view';
import type { Request } from './messages';
import type { Scene } from './scene';
import type { Deed, Issue } from './tickets';
import { timeJumps, type TimeJump } from './time-jumps';
import { timeLeft } from './time-left';

const MOST_CLOCKS = 6;

export interface RemoteThing extends Summary, Pick<Thing<unknown>, 'id' | 'name' | 'visibility'> {
  monitors: Monitor[];
  /** The names of the nodes that an icon is in. */
  nodes: string[];
  /** Among its look-alikes on the board. */
  number: number | null;
  /** Its place in the order, if it has one. */
  row?: OrderRow;
}

export interface GmRemoteView {
  /** One ticket covers every control, until anything changes. */
  ticket: string;
  /** Ids repeat from one encounter to the next, so nothing that holds one may outlast this. */
  encounterId: string;
  turn: string;
  inCombat: boolean;
  fightOver: boolean;
  jumps: TimeJump[];
  alert: Badge;
  clocks: PlayersView['clocks'];
  undo: string | null;
  redo: string | null;
  initiativeAction: string | null;
  order: RemoteThing[];
  /** Dormant icons, then nodes. */
  others: RemoteThing[];
  unlisted: number;
  /** It is `chosen` if its name has been tapped, in its turn or out of it. */
  actor: { id: Id; name: string; inTurn: boolean; chosen: boolean; budget: string; offers: Offer[] } | null;
  /** What the actor would do by itself, if it is an NPC in its turn. */
  ownMove: Pick<OwnMove, 'name' | 'told'> | null;
  tableOffers: Offer[];
  prompt: Prompt | null;
  /** The action at the prompt has gone too far to be dropped for another. */
  underWay: boolean;
  skippable: boolean;
  rolls: Roll[];
  told: string[];
  /** How many lines the latest action has added to the end of `told`. */
  justTold: number;
}

function thingIn({ icons, nodes }: Encounter, id: Id): Thing<unknown> | undefined {
  return [icons, nodes].find((things) => Object.hasOwn(things, id))?.[id];
}

function described({ ruleset, history, numberOf }: Scene, id: Id, row?: OrderRow): RemoteThing[] {
  const { encounter } = history.present;
  const [icon, node] = [encounter.icons[id], encounter.nodes[id]];
  const summary = icon ? ruleset.summary(encounter, icon) : node && ruleset.nodeSummary(encounter, node);
  const thing = icon ?? node;
  if (!thing || !summary) return [];
  const { name, visibility } = thing;
  const states = [...summary.states, ...modifierStates(encounter, id)];
  const monitors = ruleset.monitors(encounter, id);
  const nodes = nodesOf(encounter, id).map((each) => each.name);
  return [{ id, name, visibility, caption: summary.caption, states, monitors, nodes, number: numberOf(id), row }];
}

/** A remote's rows have no buttons, so what the dashboard offers on a row is at hand among the actions. */
function actorOffers(ruleset: Ruleset, encounter: Encounter, actor: Thing<unknown>): Offer[] {
  const onRow = actionsFor(ruleset, encounter, actor.id).filter((action) => action.onRow?.(encounter, actor));
  return offers(ruleset, encounter, actor.id).map((offer) =>
    onRow.some(({ name }) => name === offer.name) ? { ...offer, prominent: true } : offer,
  );
}

function lists(scene: Scene): Pick<GmRemoteView, 'order' | 'others' | 'unlisted'> {
  const { encounter } = scene.history.present;
  const rows = orderRows(scene.ruleset, encounter);
  const acting = rows.findIndex(({ status }) => status === 'acting');
  const [from, to] = spanAround(acting, rows.length, MOST_LISTED);
  const order = rows
    .filter(({ id }, place) => (place >= from && place < to) || encounter.icons[id]?.side === 'player')
    .flatMap((row) => described(scene, row.id, row));
  const rest = [...iconsWhere(encounter, ({ dormant }) => dormant), ...oldestFirst(encounter.nodes)];
  const others = rest.slice(0, MOST_LISTED).flatMap(({ id }) => described(scene, id));
  return { order, others, unlisted: rows.length + rest.length - order.length - others.length };
}

function clocks(ruleset: Ruleset, encounter: Encounter): GmRemoteView['clocks'] {
  return soonestFirst(encounter)
    .slice(0, MOST_CLOCKS)
    .map(([, { label, due, about }]) => ({
      label: [thingIn(encounter, about[0] ?? '')?.name, label].filter(Boolean).join(': '),
      left: timeLeft(due - encounter.turn, ruleset),
    }));
}

export class GmRemote {
  /** Whose actions it shows out of turn. */
  private actingAs: Id | null = null;
  /** The encounter, and whose turn it is: a choice of actor outlasts neither. */
  private moment = '';
  private seen: { frame: Frame | null; changes: number } = { frame: null, changes: 0 };

  view(scene: Scene, issue: Issue): GmRemoteView {
    const { id, ruleset, history, told } = scene;
    const { past, present, future } = history;
    const { encounter } = present;
    if (this.seen.frame !== present) this.seen = { frame: present, changes: this.seen.changes + 1 };
    const inTurn = ruleset.order.actor(encounter);
    const moment = `${id} ${inTurn}`;
    if (this.moment !== moment) this.actingAs = null;
    this.moment = moment;
    const actor = thingIn(encounter, this.actingAs ?? '') ?? thingIn(encounter, inTurn ?? '');
    const turn = combatTurn(encounter);
    const prompt = promptOf(encounter);
    const move = actor?.id === inTurn && !prompt ? scene.ownMove(inTurn) : null;
    return {
      ticket: issue([this.seen.changes], (request) => this.deedFor(ruleset, encounter, move, request)),
      encounterId: id,
      turn:
        turn === 0
          ? 'No combat'
          : [`${ruleset.turnName} ${turn}`, ruleset.order.phase(encounter, inTurn)].filter(Boolean).join(' · '),
      inCombat: encounter.combatSince !== null,
      fightOver: isFightOver(ruleset, encounter, orderRows(ruleset, encounter)),
      jumps: timeJumps(ruleset),
      alert: ruleset.alert(encounter, false),
      clocks: clocks(ruleset, encounter),
      undo: past.length > 0 ? present.label : null,
      redo: future.at(-1)?.label ?? null,
      initiativeAction: turn === 0 ? null : ruleset.order.initiativeAction,
      ...lists(scene),
      actor: actor
        ? {
            id: actor.id,
            name: actor.name,
            inTurn: actor.id === inTurn,
            chosen: actor.id === this.actingAs,
            budget: actor.id === inTurn ? ruleset.order.budget(encounter, actor.id) : 'Out of turn',
            offers: actorOffers(ruleset, encounter, actor),
          }
        : null,
      ownMove: move && { name: move.name, told: move.told },
      tableOffers: offers(ruleset, encounter, null),
      prompt,
      underWay: prompt !== null && !encounter.procedure?.untouched,
      skippable: canSkip(encounter),
      rolls: latestRolls(history),
      told,
      justTold: present.logEnd - (past.at(-1) ?? present).logEnd,
    };
  }

  private deedFor(ruleset: Ruleset, encounter: Encounter, move: OwnMove | null, request: Request): Deed | null {
    const named = (id: Id): string => {
      const thing = thingIn(encounter, id);
      if (!thing) throw new Refusal('That is no longer in the encounter.');
      return thing.name;
    };
    switch (request.type) {
      case 'act-as':
        this.actingAs = request.actor;
        return null;
      case 'next':
      case 'end-combat':
      case 'pass-time':
        this.actingAs = null;
        return request;
      case 'let-play':
        if (!move) throw new Refusal('No NPC has anything to do just now.');
        return move.command;
      case 'act':
        if (request.actor !== null) named(request.actor);
        return request;
      case 'show': {
        const { id, visibility } = request;
        const label = `${visibility === 'hidden' ? 'Hide' : 'Reveal'} ${named(id)}`;
        return { type: 'set', id, path: ['visibility'], value: visibility, label };
      }
      case 'fill': {
        const { was, ...fill } = request;
        const name = named(fill.owner);
        if (ruleset.monitors(encounter, fill.owner).find(({ track }) => track === fill.track)?.filled !== was)
          throw new Refusal(`${name}’s monitor has changed since you opened it. Look again.`);
        return fill;
      }
      default:
        return request;
    }
  }
}
