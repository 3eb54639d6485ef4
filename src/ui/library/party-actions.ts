import type { Edit } from '../../engine/commands';
import { oldestFirst, type Encounter, type Icon, type Id } from '../../engine/encounter';
import type { Ruleset } from '../../engine/ruleset';
import { storeChange } from '../../saves/collection';
import { loadHistory, loadPresent } from '../../saves/encounters';
import { Unreadable } from '../../saves/format';
import { edited, iconOfMember, isUpToDate, memberFrom, newMark, sameName, seatOf } from '../../saves/party';
import { following, isInStep } from '../../saves/following';
import { inLastMode } from '../../saves/last-online';
import { seating, updating } from '../../saves/seating';
import type { Kept } from '../../saves/shelf';
import { membersAmong, refreshLibrary, shelveWithUndo } from '../../store/library';
import { dismiss, notify, reporting } from '../../store/notices';
import { openEmpty } from '../../store/open-new';
import { currentSession, dispatch, useSession } from '../../store/session';
import { dropIn } from './drop-in';

export function namesOf(members: Kept[]): string {
  const names = members.map(({ encounter }) => encounter.title);
  return new Intl.ListFormat('en').format(
    names.length > 6 ? [...names.slice(0, 5), `${names.length - 5} more`] : names,
  );
}

function followingHere(members: Kept[]): Kept[] {
  const { id, history } = currentSession();
  return members.map((member) => following(member, id, history.present.encounter));
}

/** Puts members into the open encounter, with all that they carry. */
export async function bringIn(wanted: Kept[]): Promise<void> {
  const party = await refreshLibrary();
  const members = party.filter(({ id }) => wanted.some((each) => each.id === id));
  if (members.length === 0) return;
  const { encounter } = currentSession().history.present;
  const edits = members.flatMap((member) => updating(member, encounter));
  const arriving = members.filter((member) => !seatOf(member, encounter));
  const { leaving, fragment } = seating(arriving, encounter, party);
  const label = `Bring in ${namesOf(members)}`;
  if (arriving.length > 0) dropIn(fragment, label, [...edits, ...leaving]);
  else dispatch({ type: 'batch', edits, label });
  await refreshLibrary();
}

/** An encounter prepared ahead holds the party as it was then. */
export async function offerUpdate(): Promise<void> {
  const members = membersAmong(await refreshLibrary());
  const { session } = useSession.getState();
  const here = session?.history.present.encounter;
  const stale = members.filter((member) => here && seatOf(member, here) && !isUpToDate(member, here));
  if (stale.length === 0) return;
  const offer = {
    text: `The party has newer sheets or wounds for ${namesOf(stale)}.`,
    action: {
      label: 'Update here',
      run: () => void reporting('The party could not be updated.', () => bringIn(stale)),
    },
  };
  notify(offer);
  const stop = useSession.subscribe((now) => {
    if (now.session?.id === session?.id) return;
    dismiss(offer);
    stop();
  });
}

export async function startWith(members: Kept[], rulesetId: string): Promise<void> {
  await openEmpty(rulesetId);
  await bringIn(members);
}

export function playersOf(encounter: Encounter): Icon[] {
  return oldestFirst(encounter.icons).filter(({ side }) => side === 'player');
}

async function membersFrom(ruleset: Ruleset, encounter: Encounter, icons: Icon[]): Promise<Kept[]> {
  const party = membersAmong(await refreshLibrary());
  const isFirstOfName = ({ name }: Icon, place: number): boolean =>
    icons.findIndex((each) => sameName(each.name, name)) === place;
  // Two of one name must not both take over one member.
  return icons.map((icon, place) => memberFrom(ruleset, encounter, icon, isFirstOfName(icon, place) ? party : []));
}

/** Adds characters from an import. */
export async function addToParty(
  ...sources: { ruleset: Ruleset; encounter: Encounter; icons: Icon[] }[]
): Promise<Kept[]> {
  const members: Kept[] = [];
  for (const { ruleset, encounter, icons } of sources) members.push(...(await membersFrom(ruleset, encounter, icons)));
  await shelveWithUndo(`Added to the party: ${namesOf(members)}.`, members);
  return members;
}

/** Marks each icon as the member that was made from it. */
function marking(icons: Icon[], members: Kept[]): Edit {
  const label = `Add ${namesOf(members)} to the party`;
  const edits = icons.map(({ id }, place): Edit => ({
    type: 'set',
    id,
    path: ['member'],
    value: newMark(members[place] as Kept),
    label,
  }));
  return { type: 'batch', edits, label };
}

/** Adds characters of the open encounter, whose wounds the party then follows. */
export async function addFromHere(icons: Icon[]): Promise<void> {
  const { ruleset, history } = currentSession();
  const members = await membersFrom(
    ruleset,
    history.present.encounter,
    icons.map((icon) => inLastMode(ruleset, icon, history.past)),
  );
  if (dispatch(marking(icons, members)))
    await shelveWithUndo(`Added to the party: ${namesOf(members)}.`, followingHere(members));
}

/** Adds the players of a stored encounter, whose wounds the party then follows. */
export async function takePlayersFrom(id: string): Promise<void> {
  const loaded = await loadPresent(id);
  const { ruleset, present } = loaded;
  const players = playersOf(present.encounter);
  if (players.length === 0) throw new Unreadable('That encounter has no player characters.');
  const { past } = await loadHistory(loaded);
  const members = await membersFrom(
    ruleset,
    present.encounter,
    players.map((icon) => inLastMode(ruleset, icon, past)),
  );
  await storeChange(id, marking(players, members));
  const { encounter } = (await loadPresent(id)).present;
  await shelveWithUndo(
    `Added to the party: ${namesOf(members)}.`,
    members.map((member) => following(member, id, encounter)),
  );
}

/**
 * Changes members in the party and, where they are in it, in the open encounter too. For one who is up to date there,
 * that is a step of play, which Undo takes back. It returns the others, changed, to be shelved.
 */
export async function changeMembers(
  wanted: Kept[],
  label: string,
  editsFor: (member: Kept, icon: Id) => Edit[],
): Promise<Kept[]> {
  const members = (await refreshLibrary()).filter(({ id }) => wanted.some((each) => each.id === id));
  const { session } = useSession.getState();
  const here = session?.history.present.encounter;
  const [changed, edits]: [Kept[], Edit[]] = [[], []];
  for (const member of members) {
    const seat = here && isInStep(member, session.id, here) && seatOf(member, here);
    if (seat) edits.push(...editsFor(member, seat.id));
    else changed.push(edited(member, editsFor(member, iconOfMember(member).id)));
  }
  if (here) edits.push(...changed.flatMap((member) => updating(member, here)));
  return edits.length > 0 && dispatch({ type: 'batch', edits, label }) ? followingHere(changed) : changed;
}
