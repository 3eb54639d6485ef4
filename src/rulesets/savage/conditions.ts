import { isJoker } from '../../dice/cards';
import { cancelClock, hasAny } from '../../engine/clocks';
import { boxes, setBoxes, type Id } from '../../engine/encounter';
import { isMatrixIcon, isWildCard, type MatrixIcon, type SavageEncounter, type SavageIcon } from './stats';

/** A persona and its decker's body are wounded apart. */
export type WoundTrack = 'persona' | 'body';

export const CONDITIONS = ['Shaken', 'Stunned', 'Distracted', 'Vulnerable'] as const;
export type Condition = (typeof CONDITIONS)[number];

/** While it runs, there is no roll to recover from Stunned. */
export const stunClock = (id: Id): string => `stunned:${id}`;
/** While it runs, the decker is Distracted and Vulnerable. */
export const reelingClock = (id: Id): string => `reeling:${id}`;

/** The wound that puts it out. */
export function lastWound(icon: SavageIcon): number {
  return isWildCard(icon) ? 4 : 1;
}

export function isIncapacitated(encounter: SavageEncounter, icon: SavageIcon, track: WoundTrack): boolean {
  const wounds = encounter.monitors[icon.id];
  return wounds !== undefined && ((track === 'body' ? wounds.body : wounds.persona) ?? 0) >= lastWound(icon);
}

/** How an incapacitated body has fared, kept as its place in this list. */
const FATES = ['Incapacitated', 'Bleeding out', 'Dead'] as const;
type Fate = (typeof FATES)[number];

export function fateOf(encounter: SavageEncounter, icon: SavageIcon): Fate | null {
  return isIncapacitated(encounter, icon, 'body') ? (FATES[boxes(encounter, icon.id, 'fate')] ?? FATES[0]) : null;
}

export function fateNumber(encounter: SavageEncounter, icon: SavageIcon): number {
  return FATES.indexOf(fateOf(encounter, icon) ?? FATES[0]);
}

export function setFate(encounter: SavageEncounter, id: Id, fate: Fate): void {
  setBoxes(encounter, id, 'fate', FATES.indexOf(fate));
}

export function isOnline(encounter: SavageEncounter, icon: SavageIcon): icon is MatrixIcon {
  if (!isMatrixIcon(icon) || isIncapacitated(encounter, icon, 'persona')) return false;
  return icon.stats.kind === 'ic' || (icon.stats.mode !== 'offline' && !isIncapacitated(encounter, icon, 'body'));
}

export function has(encounter: SavageEncounter, id: Id, condition: Condition): boolean {
  if (condition === 'Shaken') return (encounter.monitors[id]?.Shaken ?? 0) > 0;
  const stunned = (encounter.monitors[id]?.Stunned ?? 0) > 0;
  if (stunned || condition === 'Stunned') return stunned;
  const { order, clocks } = encounter;
  const turnsLeft = (condition === 'Distracted' ? order.seats[id]?.distracted : order.seats[id]?.vulnerable) ?? 0;
  return turnsLeft > 0 || (hasAny(clocks) && reelingClock(id) in clocks);
}

/** A Joker needs no Hold to act late, so its holder still has the turn, with any free roll that is yet to be made. */
export function loseHold({ order }: SavageEncounter, id: Id): void {
  const seat = order.seats[id];
  if (seat?.turn !== 'holding') return;
  seat.turn = isJoker(seat.card) ? 'waiting' : 'done';
  seat.begun = seat.recovered;
}

/** Distracted and Vulnerable last to the end of the next turn. Shaken and Stunned cost a held turn. */
export function inflict(encounter: SavageEncounter, id: Id, condition: Condition): void {
  const { seats, actor } = encounter.order;
  const seat = seats[id];
  if (condition === 'Shaken' || condition === 'Stunned') {
    setBoxes(encounter, id, condition, 1);
    loseHold(encounter, id);
  } else if (seat) {
    const inMidTurn = actor === id || seat.turn === 'interrupted';
    seat[condition === 'Distracted' ? 'distracted' : 'vulnerable'] = inMidTurn ? 2 : 1;
  }
}

export function relieve(encounter: SavageEncounter, id: Id, condition: Condition): void {
  const seat = encounter.order.seats[id];
  if (condition === 'Stunned') cancelClock(encounter, stunClock(id));
  if (condition === 'Shaken' || condition === 'Stunned') return void delete encounter.monitors[id]?.[condition];
  cancelClock(encounter, reelingClock(id));
  if (seat) seat[condition === 'Distracted' ? 'distracted' : 'vulnerable'] = 0;
}

/** Whether the icon is due a free roll at the start of its turn: against Shaken, Stunned or bleeding out. */
export function mayRecover(encounter: SavageEncounter, icon: SavageIcon): boolean {
  const { id } = icon;
  if (isDown(encounter, icon)) return fateOf(encounter, icon) === 'Bleeding out';
  return (has(encounter, id, 'Shaken') || has(encounter, id, 'Stunned')) && !(stunClock(id) in encounter.clocks);
}

/** Crashed IC, or a body that is incapacitated. */
export function isDown(encounter: SavageEncounter, icon: SavageIcon): boolean {
  return isIncapacitated(encounter, icon, icon.stats.kind === 'ic' ? 'persona' : 'body');
}

/** It is dealt no card. One who is down, or an enemy decker who is offline, needs a turn only for a free roll. */
export function isOut(encounter: SavageEncounter, icon: SavageIcon): boolean {
  const away = icon.side === 'enemy' && icon.stats.kind === 'persona' && !isOnline(encounter, icon);
  return (away || isDown(encounter, icon)) && !mayRecover(encounter, icon);
}

/** Why it cannot take even a free action, if it cannot. */
export function helpless(encounter: SavageEncounter, icon: SavageIcon): string | null {
  if (isDown(encounter, icon)) return `${icon.name} is ${icon.stats.kind === 'ic' ? 'crashed' : 'incapacitated'}.`;
  return has(encounter, icon.id, 'Stunned') ? `${icon.name} is Stunned.` : null;
}

export function cannotAct(encounter: SavageEncounter, icon: SavageIcon): string | null {
  return helpless(encounter, icon) ?? (has(encounter, icon.id, 'Shaken') ? 'Shaken: free actions only.' : null);
}
