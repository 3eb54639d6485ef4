import { choiceOf, Gone, iconOf } from '../../engine/context';
import { areFoes, type Id } from '../../engine/encounter';
import type { Choice } from '../../engine/procedure';
import { iconsIn, nodesOf, PRESENCE, relation } from '../../engine/relations';
import type { IconAction } from '../../engine/ruleset';
import { costing, type Cost } from '../common/action-budget';
import { passPurse } from '../common/pass-actions';
import { inBodyKey } from './initiative';
import { cannotAct, focusOf, isOnline, programRating } from './ratings';
import {
  isMatrixIcon,
  type MatrixIcon,
  type ProgramName,
  type Sr4,
  type Sr4Context,
  type Sr4Encounter,
  type Sr4Icon,
} from './stats';

export interface MatrixAction {
  name: string;
  cost: Cost;
  help: string;
  /** The program that it needs running. */
  needs?: ProgramName;
  offered?(encounter: Sr4Encounter, actor: MatrixIcon): boolean;
  prominent?(encounter: Sr4Encounter, actor: MatrixIcon): boolean;
  hindrance?(encounter: Sr4Encounter, actor: MatrixIcon): string | null;
  run(ctx: Sr4Context, actor: MatrixIcon): void;
}

/** An action that only something online, awake and attending to the Matrix can take. */
export function matrixAction({ needs, ...action }: MatrixAction): IconAction<Sr4> {
  const running = (actor: MatrixIcon): boolean => !needs || programRating(actor, needs) > 0;
  return costing<Sr4>(passPurse, {
    ...action,
    offered: (encounter, actor) => isMatrixIcon(actor) && (action.offered?.(encounter, actor) ?? true),
    prominent: (encounter, actor) =>
      isOnline(encounter, actor) && running(actor) && (action.prominent?.(encounter, actor) ?? false),
    hindrance: (encounter, actor: MatrixIcon) =>
      cannotAct(encounter, actor) ??
      (inBodyKey(actor.id) in encounter.modifiers ? 'Acting in the body for this turn.' : null) ??
      (running(actor) ? null : `${needs} is not running.`) ??
      action.hindrance?.(encounter, actor) ??
      null,
  });
}

export function matrixIconOf(ctx: Sr4Context, id: Id): MatrixIcon {
  const icon = iconOf(ctx, id);
  if (!isMatrixIcon(icon)) throw new Gone();
  return icon;
}

/** The node in which two icons meet: the first one's focus if the other is there, else any that they share. */
export function meetingNode(encounter: Sr4Encounter, actor: Id, target: Id): Id | null {
  const shared = [focusOf(encounter, actor), ...nodesOf(encounter, actor)].find(
    (node) => node && relation(encounter, PRESENCE, target, node.id),
  );
  return shared?.id ?? null;
}

const MOST_FAR_TARGETS = 12;

/** Everything online in the actor's nodes, then some from elsewhere, each with the reason why it is no fair target. */
export function targetChoices(
  encounter: Sr4Encounter,
  actor: Sr4Icon,
  unfit: (target: MatrixIcon) => string | null = () => null,
): Choice[] {
  const focus = focusOf(encounter, actor.id);
  const near = new Set(nodesOf(encounter, actor.id).flatMap(({ id }) => iconsIn(encounter, id)));
  const fit = (icon: Sr4Icon): icon is MatrixIcon => icon.id !== actor.id && isOnline(encounter, icon);
  const far = Object.values(encounter.icons).filter(
    (icon) => !near.has(icon) && fit(icon) && areFoes(actor, icon) && !icon.dormant,
  );
  const choices = [...near, ...far.slice(0, MOST_FAR_TARGETS)].filter(fit).map((target) => {
    const where = near.has(target)
      ? focus && relation(encounter, PRESENCE, target.id, focus.id)
        ? null
        : 'Outside the focus'
      : 'In another node';
    const unseen = target.dormant
      ? 'Dormant'
      : target.visibility === 'hidden' && actor.side !== 'enemy'
        ? 'Not spotted'
        : null;
    return choiceOf(target, where ?? (areFoes(actor, target) ? null : 'On the same side') ?? unseen ?? unfit(target));
  });
  return choices.sort((first, second) => Number(Boolean(first.hindrance)) - Number(Boolean(second.hindrance)));
}
