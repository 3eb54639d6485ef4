import { NO_OR_YES } from '../../engine/asks';
import { Gone, iconOfSort } from '../../engine/context';
import type { Id } from '../../engine/encounter';
import type { Choice } from '../../engine/procedure';
import { LINK, relate, relation, shareNode } from '../../engine/relations';
import type { IconAction } from '../../engine/ruleset';
import { termIfAny, type Term } from '../../engine/terms';
import { costing, type Cost, type CostedAction } from '../common/action-budget';
import { iconChoices, unhinderedFirst } from '../common/targets';
import { cannotAct, isCrashed, isUp, nodeOfIcon } from './condition';
import { purse, refreshPool } from './order';
import { tries } from './stance';
import { isDecker, isIc, isMatrixIcon, RANGES } from './stats';
import type { DeckerIcon, IcIcon, MatrixIcon, Range, Sr2, Sr2Context, Sr2Encounter, Sr2Icon, Sr2Node } from './stats';

export interface MatrixAction<Actor extends MatrixIcon> {
  name: string;
  cost: Cost;
  offered?(encounter: Sr2Encounter, actor: Actor): boolean;
  prominent?(encounter: Sr2Encounter, actor: Actor): boolean;
  hindrance?(encounter: Sr2Encounter, actor: Actor): string | null;
  run(ctx: Sr2Context, actor: Actor, node: Sr2Node): void;
}

/** An action for those of one sort who stand in a node. */
export function actionOf<Actor extends MatrixIcon>(
  fits: (icon: Sr2Icon) => icon is Actor,
  action: MatrixAction<Actor>,
): IconAction<Sr2> {
  const costed: CostedAction<Sr2> = {
    ...action,
    offered: (encounter, icon) =>
      fits(icon) && nodeOfIcon(encounter, icon.id) !== undefined && (action.offered?.(encounter, icon) ?? true),
    prominent: (encounter, actor: Actor) => isUp(encounter, actor) && (action.prominent?.(encounter, actor) ?? false),
    hindrance: (encounter, actor: Actor) => cannotAct(encounter, actor) ?? action.hindrance?.(encounter, actor) ?? null,
    run(ctx, actor: Actor) {
      if (ctx.encounter.combatSince === null) refreshPool(ctx.encounter, actor.id);
      action.run(ctx, actor, placeOf(ctx, actor));
    },
  };
  return costing(purse, costed);
}

export const deckerAction = (action: MatrixAction<DeckerIcon>): IconAction<Sr2> => actionOf(isDecker, action);
export const icAction = (action: MatrixAction<IcIcon>): IconAction<Sr2> => actionOf(isIc, action);

export const deckerOf = iconOfSort(isDecker);
export const icOf = iconOfSort(isIc);
export const matrixIconOf = iconOfSort(isMatrixIcon);

export function placeOf({ encounter }: Sr2Context, icon: Sr2Icon): Sr2Node {
  const node = nodeOfIcon(encounter, icon.id);
  if (!node) throw new Gone();
  return node;
}

export function outOfRange({ stats }: DeckerIcon, needed: Range): string | null {
  return RANGES.indexOf(stats.range) < RANGES.indexOf(needed) ? `It needs ${needed.toLowerCase()} range.` : null;
}

/** Asks the actor one question. What the rules do not allow comes last. */
export function ask(ctx: Sr2Context, by: Sr2Icon, key: string, question: string, choices: () => Choice[]): string {
  return ctx.choose(key, { title: `${by.name}: ${question}`, by, choices: () => unhinderedFirst(choices()) });
}

export function askName<Name extends string>(
  ctx: Sr2Context,
  by: Sr2Icon,
  key: string,
  question: string,
  names: Name[],
  hindrance?: (name: Name) => string | null,
): Name {
  return ask(ctx, by, key, question, () =>
    names.map((value) => ({ value, label: value, hindrance: hindrance?.(value) })),
  ) as Name;
}

function isNear(encounter: Sr2Encounter, actor: MatrixIcon, other: Id): boolean {
  const [here = '', there = ''] = [actor.id, other].map((id) => nodeOfIcon(encounter, id)?.id);
  return shareNode(encounter, actor.id, other) || relation(encounter, LINK, here, there) > 0;
}

/** Asks for one of the fitting icons in the actor's node or, should the GM allow it, in the next. */
export function chooseTarget<Target extends MatrixIcon>(
  ctx: Sr2Context,
  actor: MatrixIcon,
  title: string,
  fits: (icon: Sr2Icon) => icon is Target,
  hindrance: (target: Target, encounter: Sr2Encounter) => string | null = () => null,
): Target {
  const choices = (): Choice[] => {
    const now = ctx.peek();
    return iconChoices(now, actor, {
      isOnline: (icon) =>
        fits(icon) && !icon.dormant && !isCrashed(now, icon) && nodeOfIcon(now, icon.id) !== undefined,
      unfit: (icon) => hindrance(icon as Target, now),
    }).filter(({ value }) => isNear(now, actor, value));
  };
  return iconOfSort(fits)(ctx, ask(ctx, actor, 'target', title, choices));
}

/** An Area-Effect attack may take in any other of these foes. */
export function furtherTargets<Foe extends MatrixIcon>(
  ctx: Sr2Context,
  attacker: MatrixIcon,
  first: Foe,
  foes: Foe[],
): Foe[] {
  return foes.filter(
    (foe) =>
      foe.id !== first.id &&
      (foe.visibility !== 'hidden' || attacker.side === 'enemy') &&
      ctx.option(`also.${foe.id}`, {
        label: `Also ${foe.name}`,
        by: attacker,
        initial: false,
        values: () => NO_OR_YES,
      }),
  );
}

/** Each failed attempt at the same thing adds 2 to the target number of the next. */
export function retryTerms(encounter: Sr2Encounter, what: string, decker: Id, object: Id): Term[] {
  return termIfAny('Retry', 2 * relation(encounter, tries(what), decker, object));
}

export function countTry(encounter: Sr2Encounter, what: string, decker: Id, object: Id, passed: boolean): void {
  relate(encounter, tries(what), decker, object, passed ? 0 : relation(encounter, tries(what), decker, object) + 1);
}
