import { choiceOf } from '../../engine/context';
import { areFoes, type Encounter, type Icon, type Shape } from '../../engine/encounter';
import type { Choice } from '../../engine/procedure';
import { iconsIn, nodesOf } from '../../engine/relations';

const MOST_FAR_TARGETS = 12;

export interface Targeting<S extends Shape> {
  isOnline(icon: Icon<S>): boolean;
  /** Why an icon that shares a node with the actor still cannot be reached. */
  outOfReach?(target: Icon<S>): string | null;
  unfit?(target: Icon<S>): string | null;
}

export function unhinderedFirst(choices: Choice[]): Choice[] {
  return choices.sort((first, second) => Number(Boolean(first.hindrance)) - Number(Boolean(second.hindrance)));
}

/** Everything online in the actor's nodes, then some from elsewhere, each with the reason why it is no fair target. */
export function iconChoices<S extends Shape>(encounter: Encounter<S>, actor: Icon<S>, rules: Targeting<S>): Choice[] {
  const near = new Set(nodesOf(encounter, actor.id).flatMap(({ id }) => iconsIn(encounter, id)));
  const fit = (icon: Icon<S>): boolean => icon.id !== actor.id && rules.isOnline(icon);
  const far = Object.values(encounter.icons).filter(
    (icon) => !near.has(icon) && fit(icon) && areFoes(actor, icon) && !icon.dormant,
  );
  const choices = [...near, ...far.slice(0, MOST_FAR_TARGETS)].filter(fit).map((target) => {
    const where = near.has(target) ? rules.outOfReach?.(target) : 'In another node';
    const unseen = target.dormant
      ? 'Dormant'
      : target.visibility === 'hidden' && actor.side !== 'enemy'
        ? 'Not spotted'
        : null;
    const side = areFoes(actor, target) ? null : 'On the same side';
    return choiceOf(target, where ?? side ?? unseen ?? rules.unfit?.(target));
  });
  return unhinderedFirst(choices);
}
