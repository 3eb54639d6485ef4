import { clearFrom, PRESENCE, relate, relation, targetsOf } from '../../engine/relations';
import type { IconAction } from '../../engine/ruleset';
import { cannotDefend, goOnFullDefense, isDefending, offerFullDefense } from '../common/pass-actions';
import { fixFocus } from './connection';
import { cannotAct, focusOf, isOnline } from './ratings';
import { isMatrixIcon, RELATION, type MatrixIcon, type Sr4, type Sr4Context, type Sr4Encounter } from './stats';

/** Full defense does not follow the focus out of the node in which it was taken, while the icon is still there. */
export function hasFullDefense(encounter: Sr4Encounter, icon: MatrixIcon): boolean {
  if (!isDefending(encounter, icon)) return false;
  const [node = ''] = targetsOf(encounter, RELATION.guarding, icon.id);
  return !relation(encounter, PRESENCE, icon.id, node) || focusOf(encounter, icon.id)?.id === node;
}

function guardFocus(ctx: Sr4Context, icon: MatrixIcon): void {
  const { encounter } = ctx;
  const focus = focusOf(encounter, icon.id);
  clearFrom(encounter, RELATION.guarding, icon.id);
  if (!focus) return;
  relate(encounter, RELATION.guarding, icon.id, focus.id);
  fixFocus(ctx, icon, focus.id);
}

/** Puts full defense on the prompt of the defense roll that follows. */
export function offerInterrupt(ctx: Sr4Context, icon: MatrixIcon): void {
  if (isDefending(ctx.encounter, icon)) return;
  offerFullDefense(ctx, icon);
  if (isDefending(ctx.encounter, icon)) guardFocus(ctx, icon);
}

export const fullDefense: IconAction<Sr4> = {
  name: 'Full Defense',
  cost: 'Complex',
  offered: (encounter, actor) => isMatrixIcon(actor) && actor.id in encounter.order.entries,
  prominent: isOnline,
  hindrance: (encounter, actor: MatrixIcon) => cannotAct(encounter, actor) ?? cannotDefend(encounter, actor),
  run(ctx, icon: MatrixIcon) {
    goOnFullDefense(ctx, icon);
    guardFocus(ctx, icon);
  },
};
