import { dequal } from 'dequal/lite';
import type { Edit } from '../engine/commands';
import { oldestFirst, type Encounter, type Icon, type Id } from '../engine/encounter';
import type { Monitor, Ruleset } from '../engine/ruleset';
import { inModeOf, isAway } from '../rulesets/common/modes';
import { newEncounterId } from './new-id';
import { afterEdit, encounterOf, rested } from './keeping';
import type { Kept, Sighting } from './shelf';

export type Boxes = Record<string, number>;

export function iconOfMember({ encounter }: Kept): Icon {
  return Object.values(encounter.icons)[0] as Icon;
}

export function lastingMonitors(ruleset: Ruleset, encounter: Encounter, icon: Id): Monitor[] {
  return ruleset.monitors(encounter, icon).filter(({ lasting }) => lasting);
}

export function lastingBoxes(ruleset: Ruleset, encounter: Encounter, icon: Id): Boxes {
  return Object.fromEntries(lastingMonitors(ruleset, encounter, icon).map(({ track, filled }) => [track, filled]));
}

/** A ruleset may list a monitor only while it is marked, as SR2 does with MPCP burn. */
export function tracksOf(first: Boxes, second: Boxes): string[] {
  return Object.keys({ ...first, ...second });
}

export function monitorsOfMember(member: Kept): Monitor[] {
  return lastingMonitors(member.ruleset, member.encounter, iconOfMember(member).id);
}

export function boxesOfMember(member: Kept): Boxes {
  return lastingBoxes(member.ruleset, member.encounter, iconOfMember(member).id);
}

function fateIn(ruleset: Ruleset, encounter: Encounter, icon: Icon): number {
  return ruleset.fate?.(encounter, icon) ?? 0;
}

export function fateOfMember(member: Kept): number {
  return fateIn(member.ruleset, member.encounter, iconOfMember(member));
}

/** The fate that the party holds a member's icon to have. */
export function fateAsSeated(member: Kept, encounter: Encounter, seat: Icon): number {
  return member.knowsFate ? fateOfMember(member) : fateIn(member.ruleset, encounter, seat);
}

/** Boxes to write to an icon, with its fate if the ruleset has one. */
export function withFate(ruleset: Ruleset, boxes: Boxes, fate: number): Boxes {
  return ruleset.fate ? { ...boxes, fate } : boxes;
}

/** All of a character that goes from one encounter to the next, but for its boxes. */
export function sheetOf(
  ruleset: Ruleset,
  icon: Icon,
): Pick<Icon, 'name' | 'looks' | 'notes' | 'side' | 'overrides' | 'stats' | 'dormant'> {
  const { name, looks, notes, side, overrides, stats, dormant } = rested(ruleset, icon);
  // A runner who sat one fight out, or turned on the others in it, is back for the next.
  return {
    name,
    looks,
    notes,
    side: side === 'enemy' ? 'player' : side,
    overrides,
    stats,
    dormant: dormant && side === 'ally',
  };
}

/** Being dumped is no change to the sheet: the member keeps the mode that they use. */
export function sheetAsSeated(member: Kept, seat: Icon): ReturnType<typeof sheetOf> {
  const own = iconOfMember(member);
  const stats = isAway(seat.stats) ? inModeOf(own.stats, seat.stats) : seat.stats;
  return sheetOf(member.ruleset, { ...seat, stats, side: seat.side === 'enemy' ? own.side : seat.side });
}

export function sighting(member: Kept, encounter: Encounter, seat: Icon): Sighting & { fate: number } {
  return {
    icon: JSON.stringify(sheetAsSeated(member, seat)),
    boxes: lastingBoxes(member.ruleset, encounter, seat.id),
    fate: fateIn(member.ruleset, encounter, seat),
  };
}

export function isAlike(first: Sighting, second: Sighting): boolean {
  const parts = ({ icon, boxes, fate }: Sighting): unknown[] => [JSON.parse(icon), boxes, fate];
  return dequal(parts(first), parts(second));
}

export function alone(ruleset: Ruleset, icon: Icon, boxes: Boxes, fate: number = 0): Encounter {
  const sheet = sheetOf(ruleset, icon);
  const monitors = { new: withFate(ruleset, boxes, fate) };
  const encounter = encounterOf(ruleset, icon.name, { icons: [{ ...sheet, id: 'new' }], monitors });
  // The rules may dump a decker whose deck is wrecked, but the sheet keeps its mode.
  const own = Object.values(encounter.icons)[0] as Icon;
  return { ...encounter, icons: { [own.id]: { ...own, stats: inModeOf(sheet.stats, own.stats) } } };
}

/** A roll that the edits lead to is not made: an ally must not die of dice that nobody saw. */
export function afterEdits(member: Kept, edits: Edit[]): Kept {
  const encounter = { ...member.encounter, askEveryRoll: true };
  return { ...member, encounter: afterEdit(member.ruleset, encounter, { type: 'batch', edits, label: '' }) };
}

/** The member after the GM's edits to their own icon. */
export function edited(member: Kept, edits: Edit[]): Kept {
  const after = afterEdits(member, edits);
  const icon = iconOfMember(after);
  const encounter = alone(
    member.ruleset,
    { ...icon, ...sheetAsSeated(member, icon) },
    boxesOfMember(after),
    fateOfMember(after),
  );
  return { ...member, savedAt: Date.now(), encounter };
}

/** Given options, `localeCompare` builds one of these for every pair. */
const NAMES = new Intl.Collator(undefined, { sensitivity: 'accent' });

export function sameName(first: string, second: string): boolean {
  return NAMES.compare(first, second) === 0;
}

export function namesakeOf(party: Kept[], rulesetId: string, name: string): Kept | undefined {
  return party.find(({ ruleset, encounter }) => ruleset.id === rulesetId && sameName(encounter.title, name));
}

/** A new member, or a new sheet for one of the same name, who keeps the worse of each wound. */
export function memberFrom(ruleset: Ruleset, encounter: Encounter, icon: Icon, party: Kept[]): Kept {
  const old = namesakeOf(party, ruleset.id, icon.name);
  const carried = old ? boxesOfMember(old) : {};
  const brought = lastingBoxes(ruleset, encounter, icon.id);
  const boxes = tracksOf(carried, brought).map((track) => [track, Math.max(carried[track] ?? 0, brought[track] ?? 0)]);
  const fate = Math.max(old ? fateOfMember(old) : 0, fateIn(ruleset, encounter, icon));
  const sheet = old ? { ...icon, ...sheetAsSeated(old, icon) } : icon;
  return {
    id: old?.id ?? newEncounterId(),
    sort: 'member',
    savedAt: Date.now(),
    ruleset,
    encounter: alone(ruleset, sheet, Object.fromEntries(boxes), fate),
    sightings: old?.sightings ?? {},
    knowsFate: !old || fate > 0 || old.knowsFate,
  };
}

/**
 * A value for an icon's `member`. The icon gets a new one whenever the party writes to it, and undo takes that back
 * too. So a change under one mark is play, and a change from one mark to another is not.
 */
export function newMark({ id }: Kept): string {
  return `${id}/${newEncounterId()}`;
}

export function memberIdOf({ member }: Icon): string | undefined {
  return member?.split('/')[0];
}

/** The member's icon in an encounter. A duplicate has the same mark, but is younger. */
export function seatOf(member: Kept, encounter: Encounter): Icon | undefined {
  return oldestFirst(encounter.icons).find((icon) => memberIdOf(icon) === member.id);
}

export function isUpToDate(member: Kept, encounter: Encounter): boolean {
  const seat = seatOf(member, encounter);
  if (!seat) return false;
  const own = sighting(member, member.encounter, iconOfMember(member));
  return isAlike(sighting(member, encounter, seat), { ...own, fate: fateAsSeated(member, encounter, seat) });
}
