import { count } from '../../../dice/dice';
import { promptOf } from '../../../engine/commands';
import { byAge, oldestFirst, type Id } from '../../../engine/encounter';
import { iconsIn } from '../../../engine/relations';
import type { Glyph, Tone } from '../../../engine/ruleset';
import { intrudedHost } from '../../../rulesets/sr5/alarm';
import { hasEdited } from '../../../rulesets/sr5/edit-file';
import type { SightLine } from '../../../rulesets/sr5/geometry';
import { marksOn, MOST_MARKS } from '../../../rulesets/sr5/marks';
import { MORE_SCULPTING } from '../../../rulesets/sr5/matrix-action';
import { along, distance, type Element, type Point } from '../../../rulesets/sr5/plan';
import { belongsToHost, cannotAct, hostOf, inVr, isOnline } from '../../../rulesets/sr5/ratings';
import { breachOf, cellOf, gapIn, lineTo, obstacles } from '../../../rulesets/sr5/sight';
import { onlineIn } from '../../../rulesets/sr5/spotting';
import {
  GLYPHS,
  isActor,
  isHost,
  isMatrixIcon,
  isPersona,
  type Actor,
  type Host,
  type MatrixIcon,
  type Sr5Encounter,
} from '../../../rulesets/sr5/stats';
import { findTarget, idOfTarget, type TargetId } from '../../../rulesets/sr5/target';
import { sideTone } from '../../order/things';

export function hostsOf({ nodes }: Sr5Encounter): Host[] {
  return oldestFirst(nodes).filter(isHost);
}

/** The host of whatever is selected, else of whoever acts, else the one that the players are in. */
export function hostOnStage(encounter: Sr5Encounter, selected: Id | null): Host | undefined {
  return (
    hostOf(encounter, selected ?? '') ??
    hostOf(encounter, encounter.order.actor ?? '') ??
    intrudedHost(encounter) ??
    hostsOf(encounter)[0]
  );
}

export interface Token {
  id: Id;
  name: string;
  glyph: Glyph;
  tone: Tone;
  at: Point;
  hidden: boolean;
  acting: boolean;
}

/** The acting and the selected icon come first, so that no crowd covers them. */
export function tokensIn(encounter: Sr5Encounter, host: Host, selected: Id | null): Token[] {
  const { actor } = encounter.order;
  const standsOut = ({ id, dormant }: MatrixIcon): number => (id === actor || id === selected ? 1 : -Number(dormant));
  return iconsIn(encounter, host.id)
    .filter(isMatrixIcon)
    .sort((first, second) => standsOut(second) - standsOut(first) || byAge(first.id, second.id))
    .map((icon) => ({
      id: icon.id,
      name: icon.name,
      glyph: GLYPHS[icon.stats.kind],
      at: cellOf(host, icon),
      hidden: icon.visibility === 'hidden',
      acting: icon.id === actor,
      tone: isActor(icon) && isOnline(encounter, encounter.icons[icon.id]) ? sideTone(icon) : 'plain',
    }));
}

/** The player in the host who acts, else the one who acted last, else the oldest. */
function playerIn(encounter: Sr5Encounter, host: Host): Actor | undefined {
  const players = onlineIn(encounter, host.id)
    .filter(isActor)
    .filter(({ side }) => side !== 'enemy');
  const withId = (id: Id | null | undefined): Actor | undefined => players.find((each) => each.id === id);
  return withId(encounter.order.actor) ?? withId(encounter.procedure?.actor) ?? oldestFirst(players)[0];
}

/** Whose view the plan gives: the acting icon's if it is in the host, else a player's. */
function viewerOf(encounter: Sr5Encounter, host: Host): Actor | undefined {
  const acting = encounter.icons[encounter.order.actor ?? ''];
  return isActor(acting) && hostOf(encounter, acting.id)?.id === host.id ? acting : playerIn(encounter, host);
}

/** Whose marks the doors show. The host's own icons need none. */
function visitorIn(encounter: Sr5Encounter, host: Host): Actor | undefined {
  const viewer = viewerOf(encounter, host);
  return viewer && belongsToHost(viewer) ? playerIn(encounter, host) : viewer;
}

/** What the GM can do next on the plan, where that is not moving an icon. */
export function adviceIn(encounter: Sr5Encounter, host: Host, selected: Id | null): string | null {
  const prompt = promptOf(encounter);
  const isOnPlan = (id: string): boolean => {
    const { thing, element } = findTarget(encounter, id) ?? {};
    return (
      thing !== undefined && (element !== undefined || !isHost(thing)) && hostOf(encounter, thing.id)?.id === host.id
    );
  };
  if (prompt?.type === 'choice' && prompt.choices.some(({ value }) => isOnPlan(value)))
    return 'Tap the target, here or on the prompt.';
  const icon = encounter.icons[selected ?? encounter.order.actor ?? ''];
  if (!isPersona(icon) || hostOf(encounter, icon.id) || cannotAct(encounter, icon)) return null;
  if (hasEdited(encounter, icon.id, host.id))
    return `${icon.name} is outside. To end the run unharmed, ${inVr(icon) ? 'Switch Mode to AR, then ' : ''}Jack Out.`;
  const way = marksOn(encounter, icon, { thing: host }) > 0 ? 'Use' : `Mark ${host.name}, then use`;
  return `${icon.name} is outside. ${way} Enter Host.`;
}

export function statesOf(encounter: Sr5Encounter, host: Host, element: Element, visitor?: Actor): string[] {
  const breach = breachOf(encounter, host, element);
  const gap = gapIn(encounter, host, { ...element, open: false });
  const marks = visitor ? marksOn(encounter, visitor, { thing: host, element }) : 0;
  return [
    gap === 'passage' ? 'hole' : gap === 'peephole' && 'peephole',
    gap !== 'passage' && breach && breach.boxes > 0 && `${breach.boxes} of ${host.stats.rating} boxes`,
    element.disabled && 'disabled',
    element.jammed && 'jammed',
    marks > 0 && marks <= MOST_MARKS && count(marks, 'mark'),
  ].filter((state) => typeof state === 'string');
}

export interface Caption {
  id: number;
  at: Point;
  name: string;
  states: string[];
}

const MOST_NAMED = 16;

/** Off the middle, where sight lines tend to cross. A door's hangs below it, so a wall there has its own lower down. */
function captionPlace(element: Element, elements: readonly Element[]): Point {
  const { kind, from, to } = element;
  const { x } = along(element, 0.5);
  const [top, bottom] = from.y < to.y ? [from, to] : [to, from];
  if (top.y === bottom.y || kind === 'cloud') return { x, y: top.y + 0.7 };
  if (kind === 'door') return { x, y: bottom.y + 0.3 };
  const isBelowDoor = elements.some(
    (other) => other.kind === 'door' && [other.from, other.to].some((end) => distance(end, top) === 0),
  );
  return { x, y: top.y + 0.7 * (isBelowDoor ? bottom.y - top.y : 1) };
}

/** Doors and clouds are named while they are few, and so is whatever the prompt offers or someone has changed. */
export function captionsIn(encounter: Sr5Encounter, host: Host): Caption[] {
  const { elements } = host.stats.plan;
  const few = elements.filter(({ kind }) => kind !== 'wall').length <= MOST_NAMED;
  const prompt = promptOf(encounter);
  const offered = prompt?.type === 'choice' && prompt.choices.length <= MOST_NAMED ? prompt.choices : [];
  const visitor = visitorIn(encounter, host);
  return elements.flatMap((element) => {
    const { id, name, kind } = element;
    const states = statesOf(encounter, host, element, visitor);
    const onPrompt = offered.some(({ value }) => value === idOfTarget({ thing: host, element }));
    if (states.length === 0 && !onPrompt && (kind === 'wall' || !few)) return [];
    return [{ id, name, states, at: captionPlace(element, elements) }];
  });
}

export interface Sighting {
  line: SightLine;
  from: string;
  to: string;
  /** Three marks lift the penalty. */
  pierced: boolean;
}

/** Who looks at what: the last action's actor and target, else the viewer and the selected icon. */
function gaze(encounter: Sr5Encounter, host: Host, selected: Id | null): [Id, TargetId] {
  const [{ procedure }, viewer] = [encounter, viewerOf(encounter, host)?.id ?? ''];
  const element = Object.entries(procedure?.answers.picks ?? {}).find(([key]) => key.endsWith('/element'))?.[1];
  const target = procedure?.target === MORE_SCULPTING ? element : procedure?.target;
  const idle = !procedure?.prompt && selected !== null && selected !== viewer;
  return procedure?.actor && target && !idle ? [procedure.actor, String(target)] : [viewer, selected ?? ''];
}

/** With `moving`, as it would be if that icon were dropped there. */
export function sightingIn(
  encounter: Sr5Encounter,
  host: Host,
  selected: Id | null,
  moving: { id: Id; at: Point } | null,
): Sighting | null {
  const [observerId, gazedAt] = gaze(encounter, host, selected);
  const observer = encounter.icons[observerId];
  const target = findTarget(encounter, moving && moving.id !== observerId ? moving.id : gazedAt);
  if (!isMatrixIcon(observer) || !target || target.thing.id === observerId) return null;
  if ([observerId, target.thing.id].some((id) => hostOf(encounter, id)?.id !== host.id)) return null;
  const { thing, element } = target;
  const placed =
    moving?.id === thing.id && !isHost(thing) ? { ...thing, stats: { ...thing.stats, at: moving.at } } : thing;
  const from = moving?.id === observerId ? moving.at : cellOf(host, observer);
  const line = lineTo(host, obstacles(encounter, host), from, { thing: placed, element });
  const pierced = marksOn(encounter, observer, target) >= MOST_MARKS;
  return line && { line, from: observer.name, to: (element ?? thing).name, pierced };
}
