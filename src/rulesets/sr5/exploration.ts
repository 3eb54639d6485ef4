import { isClear, sightLineTo } from './geometry';
import { remember } from './memory';
import { cellNumber, middleOf, type Element } from './plan';
import { cellOf, elementsOf, obstacles } from './sight';
import { isHost, type Host, type MatrixIcon, type Sr5Context, type Sr5Encounter } from './stats';
import type { Target } from './target';

/** The ids of the elements that an icon has in sight. */
export function elementsInSight(encounter: Sr5Encounter, host: Host, observer: MatrixIcon): readonly number[] {
  const [inTheWay, cell] = [obstacles(encounter, host), cellOf(host, observer)];
  return remember(inTheWay, `from ${cellNumber(cell)}`, () => {
    const opaque = inTheWay.filter((element) => element.opaque);
    return elementsOf(host)
      .filter((element) => isClear(sightLineTo(opaque, middleOf(cell), element).crossed))
      .map(({ id }) => id);
  });
}

export function explore(ctx: Sr5Context, host: Host, ids: readonly number[]): void {
  const known = [...(ctx.encounter.world.explored[host.id] ?? [])];
  const found = ids.filter((id) => !known.includes(id));
  if (found.length > 0) (ctx.encounter.world.explored[host.id] ??= []).push(...found);
}

export function isExplored({ world }: Sr5Encounter, host: Host, element: Element): boolean {
  return host.stats.planShown || (world.explored[host.id]?.includes(element.id) ?? false);
}

/** Writes a line about a target: for the GM alone if it is sculpting that the players have not come across. */
export function teller(ctx: Sr5Context, { thing, element }: Target): Sr5Context['announce'] {
  const open =
    !element || (isHost(thing) && thing.visibility !== 'hidden' && isExplored(ctx.encounter, thing, element));
  return (open ? ctx.announce : ctx.log).bind(ctx);
}
