import { count } from '../../dice/dice';
import { cancelClock, setClock } from '../../engine/clocks';
import { step, type Step } from '../../engine/context';
import type { Id } from '../../engine/encounter';
import { secret } from '../../engine/log';
import { isExplored, teller } from './exploration';
import type { Element } from './plan';
import { breachOf, gapIn, REPAIR, repairKey, type Breach } from './sight';
import { lookOver } from './spotting';
import type { Host, Sr5, Sr5Context } from './stats';
import { targetOf } from './target';

export const repair: Step<Sr5, Breach> = step('repair', (ctx, { host, element }) => {
  const target = targetOf(ctx, `${host}:${element}`);
  teller(ctx, target)`The host repairs ${target.element?.name ?? ''}.`;
  lookOver(ctx, host);
});

/** Each change starts the repair clock again. Its moment is the pass: see `repairAfterPhase`. */
function breach(ctx: Sr5Context, host: Host, element: Element, by: Id, boxes: number, edits: number): Breach {
  const { encounter } = ctx;
  const before = breachOf(encounter, host, element);
  const after = {
    host: host.id,
    element: element.id,
    boxes: Math.min(host.stats.rating, (before?.boxes ?? 0) + boxes),
    edits: Math.min(2, (before?.edits ?? 0) + edits),
    by,
  };
  const setting = {
    label: `${element.name} repairs`,
    turns: 1,
    about: [host.id],
    open: isExplored(encounter, host, element),
    ...(encounter.combatSince !== null && { moment: encounter.order.pass }),
  };
  setClock(encounter, repairKey(host.id, element.id), setting, repair, after);
  return after;
}

export function damageElement(ctx: Sr5Context, host: Host, element: Element, dealt: number, by: Id): void {
  const tell = teller(ctx, { thing: host, element });
  const { boxes } = breach(ctx, host, element, by, dealt, 0);
  tell`${element.name} takes${secret(` ${count(dealt, 'box', 'boxes')} of`)} damage${secret(` (${boxes} of ${host.stats.rating})`)}.`;
  ctx.report('damage', host.id, by, dealt);
  if (boxes < host.stats.rating) return;
  ctx.report('success', host.id, by);
  tell`A hole opens in ${element.name}.`;
  lookOver(ctx, host.id);
}

export function editElement(ctx: Sr5Context, host: Host, element: Element, by: Id): void {
  breach(ctx, host, element, by, 0, 1);
  const opening = gapIn(ctx.encounter, host, element) === 'passage' ? 'A way through' : 'A hole to see through';
  teller(ctx, { thing: host, element })`${opening} opens in ${element.name}.`;
  lookOver(ctx, host.id);
}

/**
 * "The same point of the next turn" is the end of the same character's phase in the same pass. By score alone, a new
 * initiative roll could close a hole just before its maker acts. Failing that phase, the clock fires as the pass ends.
 */
export function repairAfterPhase(ctx: Sr5Context, actor: Id | null): void {
  const { clocks, turn, order } = ctx.peek();
  for (const [key, { due, moment, step: queued }] of Object.entries(clocks)) {
    if (!key.startsWith(REPAIR) || due > turn || (moment ?? 0) > order.pass) continue;
    if ((queued.args as Breach).by !== actor) continue;
    cancelClock(ctx.encounter, key);
    ctx.queue(repair, queued.args as Breach);
  }
}
