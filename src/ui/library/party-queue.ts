import { useState } from 'react';
import type { Edit } from '../../engine/commands';
import type { Id } from '../../engine/encounter';
import { oneAtATime } from '../../saves/one-at-a-time';
import { boxesOfMember, edited, iconOfMember } from '../../saves/party';
import type { Kept } from '../../saves/shelf';
import { refreshLibrary, shelve, shelveWithUndo } from '../../store/library';
import { reporting } from '../../store/notices';
import { changeMembers, namesOf } from './party-actions';

const FAILED = 'The party could not be changed.';

/** A change reads a member and then shelves them whole, so one that overlapped another would undo it. */
const inTurn = oneAtATime();

export function attempt(job: () => Promise<unknown>): void {
  void reporting(FAILED, () => inTurn(job));
}

export function marked(member: Kept): string[] {
  return Object.entries(boxesOfMember(member)).flatMap(([track, filled]) => (filled > 0 ? track : []));
}

export function clear(members: Kept[]): void {
  const edits = (member: Kept, owner: Id): Edit[] =>
    marked(member).map((track) => ({ type: 'fill', owner, track, boxes: 0 }));
  attempt(async () => {
    const cleared = await changeMembers(members, `Clear ${namesOf(members)}`, edits);
    return cleared.length > 0 ? shelveWithUndo(`Cleared ${namesOf(cleared)}.`, cleared) : refreshLibrary();
  });
}

type EditOf = (icon: Id) => Edit;

/** The member with the edits that are still being stored, which the next edit must build on, and a way to make one. */
export function useMember(stored: Kept): [Kept, (edit: EditOf) => void] {
  const [ahead, setAhead] = useState<Kept>();
  const member = ahead ?? stored;
  const change = async (edit: EditOf): Promise<void> => {
    const { id, name } = iconOfMember(member);
    const shown = edited(member, [edit(id)]);
    setAhead(shown);
    try {
      await inTurn(async () => shelve(await changeMembers([stored], `Edit ${name}`, (_, icon) => [edit(icon)])));
    } finally {
      setAhead((latest) => (latest === shown ? undefined : latest));
    }
  };
  return [member, (edit) => void reporting(FAILED, () => change(edit))];
}
