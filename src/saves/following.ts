import type { Edit } from '../engine/commands';
import type { Encounter, Icon } from '../engine/encounter';
import { mergedSheet } from './changes';
import type { Kept, Sighting } from './shelf';
import {
  afterEdits,
  alone,
  boxesOfMember,
  fateOfMember,
  iconOfMember,
  isAlike,
  isUpToDate,
  monitorsOfMember,
  seatOf,
  tracksOf,
  sighting,
  type Boxes,
} from './party';

/** From now on, what happens to the member in this encounter reaches the party. */
export function following(
  member: Kept,
  encounterId: string,
  encounter: Encounter,
  { spilled, gone }: Partial<Sighting> = member.sightings[encounterId] ?? {},
): Kept {
  const seat = seatOf(member, encounter);
  if (!seat) return member;
  const seen = { ...sighting(member, encounter, seat), mark: seat.member, spilled, gone };
  return { ...member, sightings: { ...member.sightings, [encounterId]: seen } };
}

function limitsOf(member: Kept): Boxes {
  return Object.fromEntries(
    monitorsOfMember(member).map(({ track, capacity, overflow = 0 }) => [track, capacity + overflow]),
  );
}

/** The undo step that a change is made in, or that an undo or a redo retraces. */
export interface UndoStep {
  /** It tells the step from its neighbours, and outlasts a reload. */
  logEnd: number;
  label: string;
  isRetraced: boolean;
}

/** An update that 0.4.0 stored left the member's bare id as the mark, so only its label tells it from play. */
function isUnmarkedUpdate(member: Kept, seat: Icon, step?: UndoStep): boolean {
  return seat.member === member.id && step?.isRetraced === true && step.label.startsWith('Bring in ');
}

function withoutZeros(boxes: Boxes): Boxes {
  return Object.fromEntries(Object.entries(boxes).filter(([, filled]) => filled > 0));
}

/** An encounter whose fate was not the party's can only worsen it: Stabilize in an old fight revives nobody. */
function fateAfter(held: number, before: number, now: number): number {
  if (before === now) return held;
  return before === held ? now : Math.max(held, now);
}

/** What comes of a new wound that overflows only on top of the party's boxes, which its encounter did not hold. */
function fateOfSums(member: Kept, sums: Boxes, before: Boxes, now: Boxes): number {
  const owner = iconOfMember(member).id;
  const fills = monitorsOfMember(member).flatMap(({ track, capacity, filled: held }): Edit[] => {
    const [filled, boxes] = [now[track] ?? 0, sums[track] ?? 0];
    const overflows = filled > (before[track] ?? 0) && Math.max(held, filled) <= capacity && boxes > capacity;
    return overflows ? [{ type: 'fill', owner, track, boxes }] : [];
  });
  return fills.length > 0 ? fateOfMember(afterEdits(member, fills)) : 0;
}

/**
 * Takes over what has changed in an encounter since the party last looked, and only that: boxes filled there are
 * added to the party's, and a wound that the GM has cleared does not come back from an old fight.
 */
export function caughtUp(
  member: Kept,
  encounterId: string,
  encounter: Encounter,
  changedAt: number,
  step?: UndoStep,
): Kept {
  const [before, seat] = [member.sightings[encounterId], seatOf(member, encounter)];
  if (!seat) return member;
  if (!before || (before.mark ?? member.id) !== seat.member || isUnmarkedUpdate(member, seat, step))
    return following(member, encounterId, encounter);
  const now = sighting(member, encounter, seat);
  const fateBefore = before.fate ?? now.fate;
  if (isAlike({ ...before, fate: fateBefore }, now))
    return before.fate === undefined ? following(member, encounterId, encounter) : member;

  const [held, limits] = [boxesOfMember(member), limitsOf(member)];
  const [sums, spilled, gone]: [Boxes, Boxes, Boxes] = [{}, { ...before.spilled }, { ...before.gone }];
  for (const track of tracksOf(held, now.boxes)) {
    const change = (now.boxes[track] ?? 0) - (before.boxes[track] ?? 0);
    const inStep = `${step?.logEnd} ${track}`;
    const over = held[track] === limits[track] ? (spilled[`${seat.member} ${track}`] ?? 0) : 0;
    const cleared = step?.isRetraced && change > 0 ? Math.min(change, gone[inStep] ?? 0) : 0;
    const sum = (held[track] ?? 0) + over + change - cleared;
    sums[track] = Math.max(0, sum);
    if (step && change !== 0) gone[inStep] = -sum;
  }
  const sheet = mergedSheet(iconOfMember(member), JSON.parse(before.icon) as Icon, JSON.parse(now.icon) as Icon);
  const summedFate = fateOfSums(member, sums, before.boxes, now.boxes);
  const fate = Math.max(fateAfter(fateOfMember(member), fateBefore, now.fate), summedFate);
  const changed = {
    ...member,
    savedAt: Math.max(changedAt, member.savedAt),
    encounter: alone(member.ruleset, sheet, sums, fate),
    knowsFate: member.knowsFate || fateBefore !== now.fate || summedFate > 0,
  };
  const taken = boxesOfMember(changed);
  for (const [track, sum] of Object.entries(sums)) spilled[`${seat.member} ${track}`] = sum - (taken[track] ?? sum);
  return following(changed, encounterId, encounter, { spilled: withoutZeros(spilled), gone: withoutZeros(gone) });
}

/** Whether emptying a monitor in this encounter would empty the party's too. */
export function isInStep(member: Kept, encounterId: string, encounter: Encounter): boolean {
  const { mark, spilled = {} } = member.sightings[encounterId] ?? {};
  return isUpToDate(member, encounter) && !Object.keys(spilled).some((key) => key.startsWith(`${mark} `));
}
