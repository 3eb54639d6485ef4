import type { Typed } from '../dice/dice';
import { isAtOwnStep, offers } from '../engine/actions';
import { promptOf, Refusal } from '../engine/commands';
import type { Encounter, Icon } from '../engine/encounter';
import type { Plain, RollRequest } from '../engine/procedure';
import { reduce } from '../engine/reducer';
import type { Monitor } from '../engine/ruleset';
import { iconsWhere } from './icons-where';
import { orderRows } from './order-rows';
import type { Request } from './messages';
import { newSecret } from './protocol';
import type { Scene } from './scene';
import { ownOptions, seatRoll, withPublicNames } from './seat-roll';
import type { Issue } from './tickets';

interface SeatRoll extends RollRequest {
  /** Lasts as long as the roll, whereas each choice of an option spends its ticket. */
  padKey: string;
  /** Hotsim adds the modifiers to what is tapped, and the small print that shows so has stayed with the GM. */
  unmodified?: boolean;
}

/** What a player's seat has beside the board. Like the board, it holds no ids and nothing of the other side's. */
export interface SeatView {
  characters: { name: string; monitors: { monitor: Monitor; ticket: string }[] }[];
  /** Its key is its ticket. */
  roll: SeatRoll | null;
}

export function playerCharacters(encounter: Encounter): Icon[] {
  return iconsWhere(encounter, ({ side }) => side === 'player');
}

function refuse(): never {
  throw new Refusal('A player’s seat cannot do that.');
}

function pickIn(encounter: Encounter, roll: RollRequest, request: Request): { key: string; value: Plain } {
  if (request.type !== 'pick') refuse();
  const option = ownOptions(encounter, roll)[Number(request.key)] ?? refuse();
  return { key: option.key, value: (option.values[Number(request.value)] ?? refuse()).value };
}

type Open = Pick<Scene, 'id' | 'history'>;

/** Tells the question at the prompt from the one before it. */
function promptSubject({ id, history }: Open): string {
  const { opening, target, prompt } = history.present.encounter.procedure ?? {};
  return JSON.stringify([id, opening, target, prompt?.key]);
}

/** An initiative that has not been sent yet, with the options chosen and the rolls made for it. */
interface Draft {
  subject: string;
  padKey: string;
  picks: Record<string, Plain>;
  typed: Typed[];
  /** How its first roll was asked for. */
  asked?: string;
}

/** It outlasts a connection, since a phone may well sleep while its player gathers the dice. */
export class Seat {
  private draft: Draft | null = null;
  private pad: { subject: string; key: string } | null = null;

  /** Lets go of the pad of a roll that is over, so that a glitch marked on it does not pass to a like roll later. */
  follow(open: Open | null): void {
    if (this.pad && (!open || this.pad.subject !== promptSubject(open))) this.pad = null;
  }

  view(scene: Scene, granted: string[], issue: Issue): SeatView {
    this.follow(scene);
    const { encounter } = scene.history.present;
    const own = playerCharacters(encounter).filter(({ name }) => granted.includes(name));
    const roll = this.prompted(scene, own, issue);
    const roller = roll && promptOf(encounter)?.by;
    const characters = own.map(({ id, name }) => ({
      name,
      monitors: scene.ruleset.monitors(encounter, id).map((monitor) => ({
        monitor,
        ticket: issue([scene.id, id, monitor.track, monitor.filled], (request) => {
          if (request.type !== 'fill') refuse();
          // An open roll marks what it spends: by hand it would be spent twice, or be gone before the roll could use it.
          if (monitor.style === 'points' && id === roller && request.boxes > monitor.filled) refuse();
          return { type: 'fill', owner: id, track: monitor.track, boxes: request.boxes };
        }),
      })),
    }));
    return { characters, roll: roll ?? this.initiative(scene, own, issue) };
  }

  private prompted(scene: Scene, own: Icon[], issue: Issue): SeatRoll | null {
    const { ruleset, history, numbered } = scene;
    const { encounter } = history.present;
    const roll = promptOf(encounter);
    if (roll?.type !== 'roll' || !own.some((icon) => icon.id === roll.by)) return null;
    const told = withPublicNames(ruleset, numbered);
    if (told?.type !== 'roll' || told.key !== roll.key) return null;
    const pad = (this.pad ??= { subject: promptSubject(scene), key: newSecret() });
    const ticket = issue([pad.subject, roll.signature], (request) =>
      request.type === 'roll'
        ? { type: 'roll', key: roll.key, typed: request.typed }
        : { type: 'pick', ...pickIn(encounter, roll, request) },
    );
    return {
      ...seatRoll(encounter, told, ticket),
      padKey: pad.key,
      unmodified: roll.pad.keys.some(({ hint }) => hint),
    };
  }

  /** The pad comes from a dry run, and the result goes in as one whole action, so that no seat waits for another. */
  private initiative({ id, ruleset, history }: Scene, own: Icon[], issue: Issue): SeatRoll | null {
    const { encounter } = history.present;
    if (encounter.combatSince === null || own.length === 0) return null;
    const action = ruleset.order.initiativeAction;
    const awaited = new Set(
      orderRows(ruleset, encounter)
        .filter((row) => row.awaited)
        .map((row) => row.id),
    );
    const roller = own.find(
      (icon) => awaited.has(icon.id) && offers(ruleset, encounter, icon.id).some(({ name }) => name === action),
    );
    if (!roller) return null;

    const subject = JSON.stringify([id, encounter.turn, roller.id]);
    if (this.draft?.subject !== subject) this.draft = { subject, padKey: newSecret(), picks: {}, typed: [] };
    const { draft } = this;
    const { picks } = draft;
    const move = { type: 'act', action, actor: roller.id, picks } as const;
    const rollAfter = (typed: Typed[]): RollRequest | null => {
      const { procedure } = reduce(ruleset, { ...encounter, procedure: null }, { ...move, typed }).encounter;
      const asked = procedure && isAtOwnStep(procedure) ? procedure.prompt : null;
      return asked?.type === 'roll' && asked.by === roller.id ? asked : null;
    };
    const first = rollAfter([]);
    if (!first) return null;
    // A first roll does not hold for other dice, or once the Edge for it is gone.
    const second = draft.typed.length > 0 && first.title === draft.asked ? rollAfter(draft.typed) : null;
    if (draft.typed.length > 0 && !second) Object.assign(draft, { padKey: newSecret(), typed: [] });
    draft.asked = first.title;
    const roll = second ?? first;
    const ticket = issue([subject, roll.key, roll.signature], (request) => {
      if (request.type !== 'roll') {
        const { key, value } = pickIn(encounter, roll, request);
        this.draft = { ...draft, picks: { ...picks, [key]: value } };
        return null;
      }
      // Edge brings a second roll. The app's first would be thrown anew for the whole action, so it makes both.
      const typed = request.typed === 'app' ? null : [...draft.typed, request.typed];
      this.draft = typed && rollAfter(typed) ? { ...draft, padKey: newSecret(), typed } : null;
      return this.draft ? null : { ...move, typed: typed ?? [...draft.typed, 'app', 'app'] };
    });
    // This roll names nobody else, and its pad's small print is the player's own score.
    return { ...seatRoll(encounter, roll, ticket), pad: roll.pad, padKey: draft.padKey };
  }
}
