import type { Id } from '../../engine/encounter';
import { relate, targetsOf } from '../../engine/relations';
import { editElement } from './breach';
import { contest } from './contest';
import { marksOn } from './marks';
import { chooseTarget, personaAction } from './matrix-action';
import { hostOf, placeOf } from './ratings';
import { isHost, RELATION, type Sr5Encounter } from './stats';

/** The persona has copied or changed a file in this place, which is what most runs come for. */
export function hasEdited(encounter: Sr5Encounter, id: Id, place: Id | undefined): boolean {
  return targetsOf(encounter, RELATION.edit, id).some((file) => placeOf(encounter, file)?.id === place);
}

export const editing = contest('edit-file', {
  method: { skill: 'computer', mental: 'Logic', limit: 'dataProcessing' },
  defense: () => ['Intuition', 'firewall'],
  outcomes: ['edits', 'fails to edit'],
  won(ctx, actor, { thing, element }) {
    if (element && isHost(thing)) editElement(ctx, thing, element, actor.id);
    else relate(ctx.encounter, RELATION.edit, actor.id, thing.id);
  },
});

export const editFile = personaAction({
  name: 'Edit File',
  cost: 'Complex',
  prominent: (encounter, { id }) => hostOf(encounter, id) !== undefined,
  run(ctx, actor) {
    const target = chooseTarget(ctx, actor, {
      title: 'edit what',
      icons: ({ stats }) => stats.kind === 'file',
      elements: () => true,
      unfit({ thing, element }) {
        if (marksOn(ctx.encounter, actor, { thing }) > 0) return null;
        return element ? 'No mark on the host' : 'Not marked';
      },
    });
    editing.begin(ctx, actor, target, { verb: 'Edit File' }, null);
  },
});
