import * as v from 'valibot';
import { Refusal } from '../../engine/commands';
import { Gone, iconOf, step, type Step } from '../../engine/context';
import type { Id } from '../../engine/encounter';
import type { IconAction } from '../../engine/ruleset';
import { crossings, diceLost, reachable } from './geometry';
import { chooseTarget } from './matrix-action';
import { remember } from './memory';
import { cellNumber, cellSchema, COLUMNS, distance, middleOf, ROWS, type Element, type Point } from './plan';
import { belongsToHost, cannotAct } from './ratings';
import { cellOf, obstacles, sculptedHost } from './sight';
import { look, onlineIn } from './spotting';
import {
  isActor,
  isHost,
  isMatrixIcon,
  type Actor,
  type Host,
  type MatrixIcon,
  type Sr5,
  type Sr5Context,
  type Sr5Encounter,
} from './stats';

const ELBOW_ROOM = 3;

/** The cells that an icon can walk to, nearest first. The host's own icons pass through its working doors. */
export function openWays(encounter: Sr5Encounter, host: Host, icon: MatrixIcon): readonly Point[] {
  const [standing, own, start] = [obstacles(encounter, host, true), belongsToHost(icon), cellOf(host, icon)];
  const bars = ({ kind, disabled, jammed }: Element): boolean =>
    kind === 'wall' || (kind === 'door' && !(own && !disabled && !jammed));
  return remember(standing, cellNumber(start) * 2 + Number(own), () => reachable(standing.filter(bars), start));
}

/** The dice that a test against `goal` loses from any cell. */
function lossesTo(inTheWay: readonly Element[], goal: Point): (cell: Point) => number {
  const losses = remember<number[]>(inTheWay, -1 - cellNumber(goal), () => Array(COLUMNS * ROWS));
  return (cell) => (losses[cellNumber(cell)] ??= diceLost(crossings(inTheWay, middleOf(cell), middleOf(goal))));
}

/** The nearest cell that the icon can walk to with the best view of the target; null if it has that view already. */
export function vantage(encounter: Sr5Encounter, icon: MatrixIcon, thing: MatrixIcon): Point | null {
  const host = sculptedHost(encounter, icon.id);
  if (!host) return null;
  const goal = cellOf(host, thing);
  const [lostNow, lostOnceRepaired] = [
    lossesTo(obstacles(encounter, host), goal),
    lossesTo(obstacles({ clocks: {} }, host), goal),
  ];
  // Of equal views, the one that outlasts the holes is better: so an icon steps through a hole while it can.
  const lostFrom = (cell: Point): number => lostNow(cell) * 1000 + lostOnceRepaired(cell);
  let best: Point | null = null;
  let least = lostFrom(cellOf(host, icon));
  if (least === 0) return null;
  const taken = onlineIn(encounter, host.id)
    .filter(({ id }) => id !== icon.id)
    .map((other) => cellOf(host, other));
  for (const cell of openWays(encounter, host, icon)) {
    let lost = lostFrom(cell);
    // Half a die: elbow room decides between equal views, so that icons do not pile up on the plan.
    if (lost < least && taken.some((other) => distance(other, cell) < ELBOW_ROOM)) lost += 0.5;
    if (lost < least) [best, least] = [cell, lost];
    if (least === 0) break;
  }
  return best;
}

function goTo(ctx: Sr5Context, icon: MatrixIcon, { x, y }: Point): void {
  icon.stats.at = { x, y };
  look(ctx, icon.id);
}

/** What the floor plan sends when an icon is dropped on a cell. */
export const move: Step<Sr5, { icon: Id; to: Point }> = step('move', (ctx, { icon: id, to }) => {
  if (!v.is(cellSchema, to)) throw new Refusal('That place is outside the floor plan.');
  const now = ctx.peek();
  const [icon, host] = [iconOf(ctx, id), sculptedHost(now, id)];
  if (!isMatrixIcon(icon) || !host) throw new Gone();
  const walks = isActor(icon) && !icon.dormant;
  if (walks && !openWays(now, host, icon).some((cell) => cellNumber(cell) === cellNumber(to))) {
    const answer = ctx.choose('anyway', {
      title: `No open way leads there for ${icon.name}.`,
      choices: () => [
        { value: 'stay', label: 'Stay put' },
        { value: 'go', label: 'Allow it anyway' },
      ],
    });
    if (answer === 'stay') return;
    ctx.log`The GM lets ${icon} pass through the sculpting.`;
  }
  goTo(ctx, icon, to);
});

export const closeIn: IconAction<Sr5> = {
  name: 'Close In',
  cost: 'No action',
  offered: (encounter, icon) => isActor(icon) && sculptedHost(encounter, icon.id) !== undefined,
  prominent: (encounter, icon: Actor) => belongsToHost(icon) && cannotAct(encounter, icon) === null,
  hindrance: cannotAct,
  run(ctx, icon: Actor) {
    const { thing } = chooseTarget(ctx, icon, { title: 'close in on what', icons: () => true, unrolled: true });
    const cell = !isHost(thing) && vantage(ctx.peek(), icon, thing);
    if (!cell) return ctx.log`No open way gives ${icon} a better view of ${thing}.`;
    ctx.log`${icon} closes in on ${thing}.`;
    goTo(ctx, icon, cell);
  },
};
