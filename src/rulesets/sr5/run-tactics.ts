import { areFoes, type Id } from '../../engine/encounter';
import { iconsIn } from '../../engine/relations';
import type { Plan } from '../../engine/tactics';
import { at, atElement, closeInOn, spikeOf } from './approach';
import { lockers } from './connection';
import { hasEdited } from './edit-file';
import { purse } from './initiative';
import { marksOn } from './marks';
import type { Element } from './plan';
import { cannotAct, hostOf, placeOf } from './ratings';
import { cellOf, gapIn, inSight, lineTo, obstacles, viewOf } from './sight';
import { onlineIn, spots } from './spotting';
import {
  isActor,
  isHost,
  type Host,
  type MatrixAttribute,
  type MatrixIcon,
  type PersonaIcon,
  type Sr5Encounter,
} from './stats';

export function filesIn(encounter: Sr5Encounter, place: Id): MatrixIcon[] {
  return iconsIn(encounter, place).filter(
    (icon): icon is MatrixIcon => icon.stats.kind === 'file' && icon.side === 'enemy',
  );
}

/** A run is done once the runner is at the goal and has edited one of the files there, if it has any. */
export function hasPaydata(encounter: Sr5Encounter, runner: Id, goal: Id): boolean {
  if (placeOf(encounter, runner)?.id !== goal) return false;
  return filesIn(encounter, goal).length === 0 || hasEdited(encounter, runner, goal);
}

export function successIs(encounter: Sr5Encounter, _party: readonly Id[], goal: Id): string {
  const [file, another] = filesIn(encounter, goal);
  const place = encounter.nodes[goal]?.name;
  if (!file) return `Success is getting into ${place}.`;
  return `Success is an edit of ${another ? `any file in ${place}` : file.name}.`;
}

/** Marks the goal and goes in, leaving any other host first. */
function travel(encounter: Sr5Encounter, icon: PersonaIcon, goal: Id): Plan | null {
  const thing = encounter.nodes[goal];
  if (lockers(encounter, icon.id).length > 0) return null;
  if (hostOf(encounter, icon.id)) return { action: 'Exit Host', picks: {} };
  if (!isHost(thing)) return null;
  return at(marksOn(encounter, icon, { thing }) > 0 ? 'Enter Host' : 'Hack on the Fly', goal);
}

/** For one with no mark on the host. Null leaves the wall to a companion who has one. */
function openUnmarked(encounter: Sr5Encounter, icon: PersonaIcon, host: Host, element: Element): Plan | null {
  const present = onlineIn(encounter, host.id).filter((other) => isActor(other) && !cannotAct(encounter, other));
  // A player cannot count on an ally, whose edit of the file would not end the run.
  const leads = (other: MatrixIcon): boolean =>
    (other.side === 'player' || other.side === icon.side) && marksOn(encounter, other, { thing: host }) > 0;
  if (present.some(leads)) return null;
  // Under a watcher's eye even a hack brings the alarm, and then a Data Spike is the quicker way.
  const isWatched = host.stats.alarm || present.some((other) => areFoes(icon, other));
  return isWatched && spikeOf(icon) === 'Data Spike'
    ? atElement('Data Spike', host, element)
    : at('Hack on the Fly', host.id);
}

/** Opens the first opaque element on the line to the file: quietly, given a mark on the host. */
function tunnel(encounter: Sr5Encounter, icon: PersonaIcon, host: Host, file: MatrixIcon): Plan | null {
  const line = lineTo(host, obstacles(encounter, host, true), cellOf(host, icon), { thing: file });
  const opaque = line?.crossed.map(({ element }) => element).filter((element) => element.opaque) ?? [];
  // A peephole in a cloud bars nothing, and so needs no widening.
  const element = opaque.find((each) => each.kind !== 'cloud' || gapIn(encounter, host, each) === 'none');
  if (!element) return null;
  return marksOn(encounter, icon, { thing: host }) > 0
    ? atElement('Edit File', host, element)
    : openUnmarked(encounter, icon, host, element);
}

/** The next step toward the goal's first file: get there, get it in sight, spot it, mark it, edit it. */
function nextStep(encounter: Sr5Encounter, icon: PersonaIcon, goal: Id): Plan | null {
  const place = placeOf(encounter, icon.id);
  if (place?.id !== goal) return travel(encounter, icon, goal);
  const [thing] = filesIn(encounter, goal);
  if (!thing) return null;
  const walk = closeInOn(encounter, icon, thing);
  if (walk) return walk;
  if (spots(encounter, icon, thing))
    return at(marksOn(encounter, icon, { thing }) > 0 ? 'Edit File' : 'Hack on the Fly', thing.id);
  return isHost(place) && !inSight(viewOf(encounter, icon)({ thing }))
    ? tunnel(encounter, icon, place, thing)
    : at('Matrix Perception', thing.id);
}

const LIMITS: Record<string, MatrixAttribute> = {
  'Hack on the Fly': 'sleaze',
  'Edit File': 'dataProcessing',
  'Matrix Perception': 'dataProcessing',
};

/** With the phase's Free Action, a decker first gives the higher of Sleaze and Data Processing to the coming test. */
export function run(encounter: Sr5Encounter, icon: PersonaIcon, goal: Id): Plan | null {
  const plan = nextStep(encounter, icon, goal);
  const { deck, technomancer } = icon.stats;
  const limit = LIMITS[plan?.action ?? ''];
  const swaps = limit && deck[limit] < Math.max(deck.sleaze, deck.dataProcessing) && !technomancer;
  return swaps && purse.spent(encounter, icon)?.free === false
    ? { action: 'Swap Attributes', picks: { pair: 'sleaze dataProcessing' } }
    : plan;
}
