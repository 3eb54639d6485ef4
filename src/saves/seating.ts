import { dequal } from 'dequal/lite';
import type { Edit } from '../engine/commands';
import type { Encounter, Icon, Id, Relations } from '../engine/encounter';
import type { Fragment } from '../engine/fragment';
import { PRESENCE } from '../engine/relations';
import type { Monitor } from '../engine/ruleset';
import { isAway, takenOffline } from '../rulesets/common/modes';
import { merged } from './changes';
import type { Kept } from './shelf';
import {
  afterEdits,
  alone,
  boxesOfMember,
  fateAsSeated,
  fateOfMember,
  iconOfMember,
  lastingBoxes,
  memberIdOf,
  monitorsOfMember,
  newMark,
  sameName,
  seatOf,
  sheetAsSeated,
  sheetOf,
  withFate,
} from './party';

/** The member's sheet for an encounter: offline, if the rules would dump an unhurt decker who took their damage. */
function sheetToPlay(member: Kept): ReturnType<typeof sheetOf> {
  const [{ ruleset }, own, boxes] = [member, iconOfMember(member), boxesOfMember(member)];
  const unhurt = { ...member, encounter: alone(ruleset, own, {}) };
  const owner = iconOfMember(unhurt).id;
  const edits = Object.keys(boxesOfMember(unhurt)).map((track): Edit => ({
    type: 'fill',
    owner,
    track,
    boxes: boxes[track] ?? 0,
  }));
  const sheet = sheetOf(ruleset, own);
  return isAway(iconOfMember(afterEdits(unhurt, edits)).stats) ? { ...sheet, stats: takenOffline(sheet.stats) } : sheet;
}

/** Out cold or dead. */
function isOut(member: Kept): boolean {
  return monitorsOfMember(member).some(({ knocksOut, filled, capacity }) => knocksOut && filled >= capacity);
}

/** The sheet of one who is new to an encounter. A decker who is out has not jacked in. */
function sheetToArriveWith(member: Kept): ReturnType<typeof sheetOf> {
  const sheet = sheetToPlay(member);
  const stats = takenOffline(sheet.stats);
  return isOut(member) && isAway(stats) ? { ...sheet, stats } : sheet;
}

/** Edits that give a member's icon, if it is there, the party's sheet and boxes, and leave the rest of the run as it is. */
export function updating(member: Kept, encounter: Encounter): Edit[] {
  const { ruleset } = member;
  const seat = seatOf(member, encounter);
  if (!seat) return [];
  const sheet = merged<object>(seat, sheetAsSeated(member, seat), sheetToPlay(member));
  const sets = Object.entries({ ...sheet, member: newMark(member) })
    .filter(([key, value]) => !dequal(value, seat[key as keyof Icon]))
    .map(([key, value]): Edit => ({ type: 'set', id: seat.id, path: [key], value, label: key }));

  const [here, boxes] = [lastingBoxes(ruleset, encounter, seat.id), boxesOfMember(member)];
  const rising = monitorsOfMember(member).filter(({ track, filled }) => filled > (here[track] ?? 0));
  const fill = (track: string): Edit => ({ type: 'fill', owner: seat.id, track, boxes: boxes[track] ?? 0 });
  // Filling a monitor to its end would play out the knock-out a second time, and one that is not listed cannot be filled.
  const canFill = ({ track, filled, capacity }: Monitor): boolean => track in here && filled < capacity;
  const written = rising.filter((each) => !canFill(each)).map(({ track, filled }) => [track, filled]);
  const fate = fateAsSeated(member, encounter, seat);
  // The new sheet may remove a monitor, or lengthen one.
  return [
    ...Object.keys(here)
      .filter((track) => (boxes[track] ?? 0) < (here[track] ?? 0))
      .map(fill),
    ...sets,
    ...rising.filter(canFill).map(({ track }) => fill(track)),
    {
      type: 'insert',
      fragment: { monitors: { [seat.id]: withFate(ruleset, Object.fromEntries(written), fate) } },
    },
  ];
}

/** The relations that touch these icons. */
function relationsOf({ relations }: Encounter, ids: Set<Id>): Relations {
  const found: Relations = {};
  for (const [kind, sources] of Object.entries(relations)) {
    for (const [from, targets] of Object.entries(sources)) {
      for (const [to, strength] of Object.entries(targets))
        if (ids.has(from) || ids.has(to)) ((found[kind] ??= {})[from] ??= {})[to] = strength;
    }
  }
  return found;
}

/** How to bring members into an encounter that they are not in. Each takes the place of a player of the same name. */
export function seating(
  members: Kept[],
  encounter: Encounter,
  party: Kept[] = members,
): { leaving: Edit[]; fragment: Fragment } {
  // An icon keeps the mark of a member who has left, or who is in another browser's party.
  const marks = new Set<string | undefined>(party.map(({ id }) => id));
  const friends = Object.values(encounter.icons).filter(
    (icon) => icon.side !== 'enemy' && !marks.has(memberIdOf(icon)),
  );
  const seats = members.map((member, place) => {
    const old = friends.find(({ name }) => sameName(name, iconOfMember(member).name));
    return {
      old,
      member,
      seed: { ...sheetToArriveWith(member), member: newMark(member), id: old?.id ?? `new${place}` },
    };
  });
  const replaced = seats.flatMap(({ old }) => old?.id ?? []);
  const relations = relationsOf(encounter, new Set(replaced));
  // With no entry, one who stands in no node would be put in one, and reveal it.
  const outside = Object.fromEntries(seats.flatMap(({ old }) => (old?.member ? [[old.id, {}]] : [])));
  const out = Object.fromEntries(seats.filter(({ member }) => isOut(member)).map(({ seed }) => [seed.id, {}]));
  return {
    leaving: replaced.length > 0 ? [{ type: 'remove', ids: replaced }] : [],
    fragment: {
      icons: seats.map(({ seed }) => seed),
      monitors: Object.fromEntries(
        seats.map(({ seed, member }) => [
          seed.id,
          withFate(member.ruleset, boxesOfMember(member), fateOfMember(member)),
        ]),
      ),
      relations: { ...relations, [PRESENCE]: { ...outside, ...relations[PRESENCE], ...out } },
    },
  };
}
