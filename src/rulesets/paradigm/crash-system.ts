import { count } from '../../dice/dice';
import { choiceOf, nodeOf, step, type Step } from '../../engine/context';
import { areFoes, boxes, oldestFirst, setBoxes, type Id } from '../../engine/encounter';
import { secret, unseen } from '../../engine/log';
import type { Choice } from '../../engine/procedure';
import { clearFrom, iconsIn, relate } from '../../engine/relations';
import type { NodeAction } from '../../engine/ruleset';
import { term } from '../../engine/terms';
import { test } from '../common/sr4-test';
import { breakIn, isAuthorized, isCrashed, nearNodes, OUT_OF_REACH, owns, showTarget, systemChoices } from './access';
import { loseSightOf } from './damage';
import { damageValue, type Shot } from './hit';
import { matrixAction, matrixIconOf } from './matrix-action';
import { isActive, isOnline } from './ratings';
import {
  isDecker,
  isMatrixIcon,
  RELATION,
  type MatrixIcon,
  type Paradigm,
  type ParadigmContext,
  type ParadigmEncounter,
  type ParadigmIcon,
  type SystemNode,
} from './stats';

function defendersOf(encounter: ParadigmEncounter, node: Id, against: MatrixIcon): ParadigmIcon[] {
  return iconsIn(encounter, node).filter((icon) => areFoes(icon, against) && isActive(encounter, icon));
}

/** The systems that an attack could go against. A defender that the players have not seen is not given away. */
export function crashChoices(encounter: ParadigmEncounter, attacker: MatrixIcon): Choice[] {
  const near = nearNodes(encounter, attacker.id);
  const unfit = (node: SystemNode): string | null => {
    if (isCrashed(encounter, node)) return 'Crashed';
    if (isAuthorized(encounter, attacker, node.id)) return 'Their own system';
    const defended = defendersOf(encounter, node.id, attacker).some(({ visibility }) => visibility !== 'hidden');
    return defended ? 'Defended' : null;
  };
  return systemChoices(encounter, attacker, unfit)
    .filter(({ value, hindrance }) => hindrance !== OUT_OF_REACH && (attacker.side !== 'enemy' || near.has(value)))
    .map((choice) => ({ ...choice, note: 'Crash the system' }));
}

export function crashSystem(ctx: ParadigmContext, node: SystemNode, by: Id | null): void {
  clearFrom(ctx.encounter, RELATION.alarm, node.id);
  loseSightOf(ctx.encounter, node.id);
  ctx.report('crash', node.id, by);
  ctx.announce`${node} crashes.`;
}

/** An attack on a system, which rolls its rating once, to resist. */
export const batter: Step<Paradigm, Shot> = step('batter', (ctx, shot) => {
  const { encounter } = ctx;
  const [attacker, node] = [matrixIconOf(ctx, shot.by), nodeOf(ctx, shot.target)];
  if (isCrashed(encounter, node)) return ctx.log`${node} has already crashed.`;
  showTarget(node, attacker);
  ctx.report('hit', node.id, attacker.id);
  const { rating } = node.stats;
  const damage = ctx.figure('damage', 'Matrix damage', damageValue(shot));
  const { hits } = test(ctx, 'resistance', { by: node, verb: 'resist', terms: [term('System rating', rating)] });
  if (hits >= damage) return ctx.announce`${node} resists ${unseen(attacker)}’s attack.`;

  const [defender] = defendersOf(ctx.peek(), node.id, attacker);
  const before = boxes(encounter, node.id, 'system');
  const filled = Math.min(defender ? rating - 1 : rating, before + damage - hits);
  setBoxes(encounter, node.id, 'system', filled);
  ctx.report('damage', node.id, attacker.id, filled - before);
  ctx.announce`${unseen(attacker)} damages ${node}${secret(`: ${count(filled - before, 'box', 'boxes')} (${filled} of ${rating})`)}.`;
  if (defender && filled === rating - 1) ctx.log`${node} cannot crash while ${defender} defends it.`;
  if (filled < rating) return;
  if (isOnline(encounter, attacker)) breakIn(encounter, attacker, node.id);
  crashSystem(ctx, node, attacker.id);
});

function restart(ctx: ParadigmContext, node: SystemNode): void {
  setBoxes(ctx.encounter, node.id, 'system', 0);
  ctx.announce`${node} is rebooted.`;
}

function crashedNodes(encounter: ParadigmEncounter): SystemNode[] {
  return Object.values(encounter.nodes).filter((node) => isCrashed(encounter, node));
}

export function rebootable(encounter: ParadigmEncounter, icon: MatrixIcon): SystemNode[] {
  return crashedNodes(encounter).filter(({ id }) => isAuthorized(encounter, icon, id));
}

export const reboot = matrixAction({
  name: 'Reboot',
  cost: 'Simple',
  offered: (encounter, icon) => isDecker(icon) && crashedNodes(encounter).length > 0,
  prominent: (encounter, icon) => rebootable(encounter, icon).length > 0,
  hindrance: (encounter, icon) =>
    rebootable(encounter, icon).length > 0 ? null : `${icon.name} is not authorized in any crashed system.`,
  run(ctx, icon) {
    const target = ctx.choose('target', {
      title: `${icon.name}: reboot which system?`,
      by: icon,
      choices: () =>
        crashedNodes(ctx.peek()).map((node) =>
          choiceOf(node, isAuthorized(ctx.encounter, icon, node.id) ? null : 'Not authorized'),
        ),
    });
    restart(ctx, nodeOf(ctx, target));
  },
});

export const nodeSystemActions: NodeAction<Paradigm>[] = [
  { name: 'Reboot', offered: isCrashed, run: restart },
  {
    name: 'Change Owners',
    run(ctx, node) {
      const { encounter } = ctx;
      const id = ctx.choose('owner', {
        title: `Who gains or loses ${node.name}?`,
        choices: () =>
          oldestFirst(ctx.peek().icons)
            .filter((icon) => isMatrixIcon(icon) && icon.side !== 'enemy')
            .map((icon) => choiceOf(icon, null, owns(encounter, icon.id, node.id) ? 'Loses it' : 'Gains it')),
      });
      const owned = owns(encounter, id, node.id);
      relate(encounter, RELATION.owns, id, node.id, Number(!owned));
      ctx.log`${matrixIconOf(ctx, id)} ${owned ? 'no longer owns' : 'owns'} ${node}.`;
    },
  },
];
