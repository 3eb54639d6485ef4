import { boxes, type Id } from '../../engine/encounter';
import { standingFigure } from '../../engine/modifiers';
import { PRESENCE, relation, targetsOf } from '../../engine/relations';
import { clamp, term, termIfAny, type Term } from '../../engine/terms';
import { monitorSize } from '../common/body';
import { whyOut } from '../common/out-cold';
import { isTechnomancer } from '../common/sr4-user';
import {
  isPersona,
  RELATION,
  type MatrixIcon,
  type Persona,
  type ProgramName,
  type Sr4Encounter,
  type Sr4Icon,
  type Sr4Node,
} from './stats';

const ALERT_FIREWALL = 4;

/** The node that an icon attends to: the one it chose, or else the first that it is in. */
export function focusOf(encounter: Sr4Encounter, id: Id): Sr4Node | undefined {
  const nodes = targetsOf(encounter, PRESENCE, id);
  const chosen = nodes.length > 1 ? nodes.find((node) => relation(encounter, RELATION.focus, id, node)) : undefined;
  return encounter.nodes[chosen ?? nodes[0] ?? ''];
}

function living({ attributes, living: bonus }: Persona, attribute: keyof Persona['living']): number {
  return clamp(attributes[attribute] + bonus[attribute], 0, attributes.resonance);
}

export function systemOf({ stats }: MatrixIcon): number {
  if (stats.kind !== 'persona') return stats.own.system || stats.rating;
  return stats.technomancer ? living(stats, 'logic') : Math.min(stats.commlink.system, stats.commlink.response);
}

export function responseTerms(encounter: Sr4Encounter, icon: MatrixIcon): Term[] {
  const { stats } = icon;
  let terms: Term[];
  if (stats.kind !== 'persona')
    terms = [term('Response', stats.own.response || (focusOf(encounter, icon.id)?.stats.response ?? stats.rating))];
  else if (stats.technomancer) terms = [term('Response', living(stats, 'intuition'))];
  else {
    const running = stats.programs.reduce((sum, program) => sum + Number(program.running), 0);
    const load = encounter.settings.programLoad
      ? Math.min(stats.commlink.response, Math.floor(running / systemOf(icon)))
      : 0;
    terms = [term('Response', stats.commlink.response), ...termIfAny('Program load', -load)];
  }
  return standingFigure(icon, 'response', terms);
}

export function nodeFirewallTerms(encounter: Sr4Encounter, node: Sr4Node, against: Id | null): Term[] {
  const alerted = against !== null && relation(encounter, RELATION.alert, node.id, against) > 0;
  return [term('Firewall', node.stats.firewall), ...termIfAny('Alert', alerted ? ALERT_FIREWALL : 0)];
}

export function firewallTerms(encounter: Sr4Encounter, icon: MatrixIcon, against: Id | null): Term[] {
  const { stats } = icon;
  if (stats.kind === 'persona')
    return [term('Firewall', stats.technomancer ? living(stats, 'willpower') : stats.commlink.firewall)];
  const node = stats.own.firewall ? undefined : focusOf(encounter, icon.id);
  if (!node) return [term('Firewall', stats.own.firewall || stats.rating)];
  return nodeFirewallTerms(encounter, node, encounter.settings.alertShieldsIc ? against : null);
}

/** The rating at which a program runs: no higher than System, and 0 if it is not running. */
export function programRating(icon: MatrixIcon, name: ProgramName): number {
  const { stats } = icon;
  const technomancer = stats.kind === 'persona' && stats.technomancer;
  if (technomancer && name === 'Biofeedback Filter') return living(stats, 'charisma');
  let best = 0;
  for (const program of stats.programs)
    if (program.name === name && program.running) best = Math.max(best, program.rating);
  return technomancer ? best : Math.min(best, systemOf(icon));
}

export function programTerms(icon: MatrixIcon, name: ProgramName): Term[] {
  return termIfAny(name, programRating(icon, name));
}

/** A persona's skill; agents, IC and sprites use their rating. */
export function skillTerm({ stats }: MatrixIcon, skill: 'Cybercombat' | 'Hacking' | 'Computer'): Term {
  return stats.kind === 'persona'
    ? term(skill, stats.skills[skill.toLowerCase() as Lowercase<typeof skill>])
    : term('Rating', stats.rating);
}

export function matrixCapacity(icon: MatrixIcon): number {
  return monitorSize(systemOf(icon));
}

export function isCrashed(encounter: Sr4Encounter, icon: MatrixIcon): boolean {
  return !isTechnomancer(icon) && boxes(encounter, icon.id, 'matrix') >= matrixCapacity(icon);
}

/** Whether there is an icon in the Matrix to act on. */
export function isOnline(encounter: Sr4Encounter, icon: Sr4Icon): icon is MatrixIcon {
  return (
    icon.stats.kind !== 'meat' &&
    !isCrashed(encounter, icon as MatrixIcon) &&
    !(isPersona(icon) && icon.stats.mode === 'offline')
  );
}

/** Why an icon can do nothing in the Matrix, if that is so. */
export function cannotAct(encounter: Sr4Encounter, icon: MatrixIcon): string | null {
  const out = whyOut(encounter, icon);
  if (out) return out;
  if (isCrashed(encounter, icon)) return `${icon.name} has crashed.`;
  if (isPersona(icon) && icon.stats.mode === 'offline') return `${icon.name} is offline.`;
  return icon.dormant ? `${icon.name} is dormant.` : null;
}
