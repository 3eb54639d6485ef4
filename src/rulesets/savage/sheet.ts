import { isJoker } from '../../dice/cards';
import { count } from '../../dice/dice';
import { boxes, type Id } from '../../engine/encounter';
import { nodesOf } from '../../engine/relations';
import type { Monitor, NodeSummary, State, Summary } from '../../engine/ruleset';
import { total } from '../../engine/terms';
import { BENNIES, bennyCapacity } from './bennies';
import { CONDITIONS, fateOf, has, isIncapacitated, isOnline, type WoundTrack } from './conditions';
import { LOGGING_OFF } from './connection';
import { parryTerms, toughnessTerms } from './defenses';
import { barrierTerms, isRecognised } from './firewall';
import { freeProgramSlots } from './programs';
import { isPersona, isWildCard, MODES } from './stats';
import type { MatrixIcon, PersonaIcon, SavageEncounter, SavageIcon, SavageNode } from './stats';

function woundMonitor(encounter: SavageEncounter, icon: SavageIcon, track: WoundTrack): Monitor {
  return {
    track,
    label: track === 'body' && isPersona(icon) ? 'Body' : 'Wounds',
    ...(isWildCard(icon) ? { capacity: 3, overflow: 1 } : { capacity: 1 }),
    filled: boxes(encounter, icon.id, track),
    style: 'boxes',
    tone: track === 'body' ? 'danger' : 'accent',
    lasting: true,
  };
}

export function monitors(encounter: SavageEncounter, owner: Id): Monitor[] {
  const icon = encounter.icons[owner];
  if (!icon) return [];
  const all: Monitor[] = [];
  if (icon.stats.kind !== 'meat') all.push(woundMonitor(encounter, icon, 'persona'));
  if (icon.stats.kind !== 'ic') all.push(woundMonitor(encounter, icon, 'body'));
  const capacity = bennyCapacity(icon);
  const filled = boxes(encounter, owner, BENNIES);
  if (capacity > 0)
    all.push({ track: BENNIES, label: 'Bennies', capacity, filled, style: 'points', tone: 'warn', lasting: true });
  return all;
}

function personaStates(encounter: SavageEncounter, icon: PersonaIcon): State[] {
  if (!isOnline(encounter, icon)) return [];
  const states: State[] = [];
  const hosts = nodesOf(encounter, icon.id).filter(({ stats }) => stats.kind === 'host');
  if (hosts.length > 0 && !icon.stats.staff) {
    const recognised = hosts.every(({ id }) => isRecognised(encounter, icon, id));
    states.push(recognised ? { label: 'Recognised', tone: 'calm' } : { label: 'Intruder', tone: 'plain' });
  }
  const toGo = boxes(encounter, icon.id, LOGGING_OFF);
  if (toGo > 0) states.push({ label: `Logging off: ${count(toGo, 'action')}`, tone: 'plain' });
  if (freeProgramSlots(icon.stats) < 0) states.push({ label: 'Too many programs', tone: 'warn' });
  return states;
}

function statesOf(encounter: SavageEncounter, icon: SavageIcon): State[] {
  const fate = fateOf(encounter, icon);
  if (fate) return [{ label: fate, tone: 'danger', open: true }];
  const states: State[] = [];
  if (isIncapacitated(encounter, icon, 'persona')) states.push({ label: 'Crashed', tone: 'danger', open: true });
  // Stunned brings Distracted and Vulnerable with it.
  for (const label of has(encounter, icon.id, 'Stunned') ? CONDITIONS.slice(0, 2) : CONDITIONS)
    if (has(encounter, icon.id, label))
      states.push({ label, tone: label === 'Stunned' ? 'danger' : 'warn', open: true });
  const seat = encounter.order.seats[icon.id];
  if (seat?.turn === 'holding') states.push({ label: 'On Hold', tone: 'plain', open: true });
  if (isJoker(seat?.card)) states.push({ label: 'Joker +2', tone: 'accent', open: true });
  return isPersona(icon) ? [...states, ...personaStates(encounter, icon)] : states;
}

function caption(encounter: SavageEncounter, icon: SavageIcon): string {
  const { stats } = icon;
  if (stats.kind === 'persona') return MODES[stats.mode];
  const parry = stats.kind === 'meat' ? stats.body.parry : total(parryTerms(encounter, icon as MatrixIcon));
  return `Parry ${parry} · Toughness ${total(toughnessTerms(encounter, icon, 'persona'))}`;
}

export function summary(encounter: SavageEncounter, icon: SavageIcon): Summary {
  return { caption: caption(encounter, icon), states: statesOf(encounter, icon) };
}

export function nodeSummary(encounter: SavageEncounter, node: SavageNode): NodeSummary {
  const { stats } = node;
  if (stats.kind !== 'host') return { caption: 'No Firewall', states: [], tone: 'plain' };
  return {
    caption: `Firewall ${Math.abs(total(barrierTerms(encounter, node)))}${stats.red ? ' · Tier IV' : ''}`,
    states: stats.aiCrashed ? [{ label: 'AI crashed', tone: 'warn', open: true }] : [],
    tone: stats.red ? 'red' : 'plain',
  };
}
