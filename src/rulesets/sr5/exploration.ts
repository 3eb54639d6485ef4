import { isClear, sightLineTo } from './geometry';
import { middleOf, type Element } from './plan';
import { cellOf, obstacles } from './sight';
import { isHost, type Host, type MatrixIcon, type Sr5Context, type Sr5Encounter } from './stats';
import type { Target } from './target';

/** The elements that these icons have in sight and that the players have not explored before. */
export function newInSight(encounter: Sr5Encounter, host: Host, observers: readonly MatrixIcon[]): Element[] {
  const explored = new Set(encounter.world.explored[host.id]);
  const opaque = obstacles(encounter, host).filter((element) => element.opaque);
  const eyes = observers.map((observer) => middleOf(cellOf(host, observer)));
  return host.stats.plan.elements.filter(
    (element) => !explored.has(element.id) && eyes.some((eye) => isClear(sightLineTo(opaque, eye, element).crossed)),
  );
}

export function explore(ctx: Sr5Context, host: Host, elements: readonly Element[]): void {
  for (const { id } of elements) {
    const explored = (ctx.encounter.world.explored[host.id] ??= []);
    if (!explored.includes(id)) explored.push(id);
  }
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
