import { boxes, byAge, type Id } from '../../engine/encounter';
import { PRESENCE } from '../../engine/relations';
import { term, termIfAny, total, type Term } from '../../engine/terms';
import { consciousness, monitorSize } from '../common/body';
import {
  isHost,
  isIc,
  isMatrixIcon,
  isPersona,
  MATRIX_ATTRIBUTES,
  USUAL_ARRAY,
  type Host,
  type MatrixAttribute,
  type MatrixIcon,
  type Mode,
  type Persona,
  type PersonaIcon,
  type ProgramName,
  type Sr5Encounter,
  type Sr5Icon,
  type Sr5Node,
} from './stats';

/** Whatever has Matrix attributes. */
export type Rated = MatrixIcon | Host;
export type Mental = 'Logic' | 'Intuition' | 'Willpower' | 'Resonance';

/** The one host or grid where an icon is; for a node's id, that node. */
export function placeOf(encounter: Sr5Encounter, id: Id): Sr5Node | undefined {
  if (encounter.nodes[id]) return encounter.nodes[id];
  let place: Sr5Node | undefined;
  for (const node in encounter.relations[PRESENCE]?.[id]) {
    // The GM can put an icon in several. The oldest host counts, whatever the order of the keys.
    const other = encounter.nodes[node];
    if (!place || (Number(isHost(other)) - Number(isHost(place)) || byAge(place.id, node)) > 0) place = other;
  }
  return place;
}

export function hostOf(encounter: Sr5Encounter, id: Id): Host | undefined {
  const place = placeOf(encounter, id);
  return isHost(place) ? place : undefined;
}

export function together(encounter: Sr5Encounter, first: Id, second: Id): boolean {
  return placeOf(encounter, first)?.id === placeOf(encounter, second)?.id;
}

/** Everything but a visiting persona belongs to the host that it stands in. */
export function belongsToHost(thing: Rated): boolean {
  return !isPersona(thing) || thing.stats.spider;
}

/** Whose marks and spotting an icon uses: the opposition's IC shares its host's. */
export function holderOf(encounter: Sr5Encounter, thing: Rated): Id {
  const shares = !isPersona(thing) && !isHost(thing) && thing.side === 'enemy';
  return (shares ? hostOf(encounter, thing.id)?.id : undefined) ?? thing.id;
}

/** A technomancer in VR is always in hot sim. */
export function modeOf({ mode, technomancer }: Persona): Mode {
  return technomancer && mode === 'cold' ? 'hot' : mode;
}

export function inVr({ stats }: PersonaIcon): boolean {
  return stats.mode === 'cold' || stats.mode === 'hot';
}

export function isOffline(icon: Sr5Icon): boolean {
  return isPersona(icon) && icon.stats.mode === 'offline';
}

export function programTerms(thing: Rated, program: ProgramName, value: number): Term[] {
  const runs =
    isPersona(thing) &&
    thing.stats.programs.some(({ name, running, crashed }) => running && !crashed && name === program);
  return runs ? [term(program, value)] : [];
}

/** The Device Rating, or the Host Rating where that stands in for it. */
export function ratingTerm(encounter: Sr5Encounter, thing: Rated): Term {
  const { stats } = thing;
  if (stats.kind === 'persona')
    return stats.technomancer
      ? term('Resonance', stats.attributes.resonance)
      : term('Device Rating', stats.deck.rating);
  const hostRating = hostOf(encounter, thing.id)?.stats.rating ?? 1;
  if (stats.kind === 'device' && stats.rating >= hostRating) return term('Device Rating', stats.rating);
  return stats.kind === 'ic' && stats.rating > 0 ? term('Rating', stats.rating) : term('Host Rating', hostRating);
}

export function mentalTerm(encounter: Sr5Encounter, thing: Rated, name: Mental): Term {
  if (!isPersona(thing)) return ratingTerm(encounter, thing);
  return term(name, thing.stats.attributes[name.toLowerCase() as Lowercase<Mental>]);
}

const LIVING = { attack: 'charisma', sleaze: 'intuition', dataProcessing: 'logic', firewall: 'willpower' } as const;
const BOOSTS = { attack: 'Decryption', sleaze: 'Stealth', dataProcessing: 'Toolbox', firewall: 'Encryption' } as const;

export function attributeTerms(encounter: Sr5Encounter, thing: Rated, attribute: MatrixAttribute): Term[] {
  const { stats } = thing;
  const label = MATRIX_ATTRIBUTES[attribute];
  if (stats.kind === 'persona') {
    const own = stats.technomancer ? stats.attributes[LIVING[attribute]] : stats.deck[attribute];
    const terms = [
      term(label, own),
      ...termIfAny(`${label} bonus`, stats.bonuses[attribute]),
      ...programTerms(thing, BOOSTS[attribute], 1),
    ];
    return [...terms, ...termIfAny(`${label} worn down`, -Math.min(stats.worn[attribute], total(terms)))];
  }
  const host = hostOf(encounter, thing.id)?.stats;
  if (stats.kind === 'device')
    return [term(label, Math.max(stats.rating, host ? host.rating + host.array[attribute] : 0))];
  return [term(label, Math.max(0, ratingTerm(encounter, thing).value + (host?.array ?? USUAL_ARRAY)[attribute]))];
}

/** Null for what has no Matrix monitor: a file, or a living persona. */
export function matrixCapacity(encounter: Sr5Encounter, icon: MatrixIcon): number | null {
  const { stats } = icon;
  if (stats.kind === 'file' || (stats.kind === 'persona' && stats.technomancer)) return null;
  return monitorSize(stats.kind === 'device' ? stats.rating : ratingTerm(encounter, icon).value);
}

export function isBricked(encounter: Sr5Encounter, icon: MatrixIcon): boolean {
  const filled = boxes(encounter, icon.id, 'matrix');
  return filled > 0 && filled >= (matrixCapacity(encounter, icon) ?? Infinity);
}

/** Files and devices never act, so being dormant does not take them out of the Matrix. */
export function isOnline(encounter: Sr5Encounter, icon: Sr5Icon | undefined): icon is MatrixIcon {
  if (!isMatrixIcon(icon) || isBricked(encounter, icon)) return false;
  return isPersona(icon) ? !icon.dormant && icon.stats.mode !== 'offline' : !(isIc(icon) && icon.dormant);
}

/** Online where the other is. The GM may move or crash an icon between the rolls of one action. */
export function isWith(encounter: Sr5Encounter, icon: MatrixIcon, other: MatrixIcon): boolean {
  return together(encounter, icon.id, other.id) && isOnline(encounter, icon);
}

/** Why the icon can take no Matrix action, if it cannot. */
export function cannotAct(encounter: Sr5Encounter, icon: MatrixIcon): string | null {
  if (consciousness(encounter, icon) !== 'awake') return `${icon.name} is out cold.`;
  if (isBricked(encounter, icon)) return isIc(icon) ? `${icon.name} has crashed.` : 'The device is bricked.';
  return isOffline(icon) ? `${icon.name} is offline.` : null;
}
