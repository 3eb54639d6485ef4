import { stepNamed } from '../engine/actions';
import { oldestFirst, setBoxes } from '../engine/encounter';
import { LONGEST_NAME, make } from '../engine/fields';
import { newEncounter } from '../engine/new-encounter';
import { LINK, PRESENCE, relate, sourcesOf } from '../engine/relations';
import { attacksAt } from '../rulesets/paradigm/presets';
import { isOverLimit } from '../rulesets/paradigm/programs';
import { damageCapacity } from '../rulesets/paradigm/ratings';
import { ruleset } from '../rulesets/paradigm/ruleset';
import * as paradigm from '../rulesets/paradigm/stats';
import { fromSr4System } from '../rulesets/paradigm/system-rating';
import { isCrashed, programRating, systemOf } from '../rulesets/sr4/ratings';
import * as sr4 from '../rulesets/sr4/stats';

export interface Conversion {
  encounter: paradigm.ParadigmEncounter;
  /** For the GM: each guess or loss once, with the names that it touches. */
  assumed: string[];
}

type Assume = (assumption: string, name?: string) => void;

const MOST_NAMES = 8;
const ADMIN = 3;
const CORE = {
  exploit: 'Exploit',
  spoof: 'Spoof',
  purge: 'Medic',
  analyze: 'Analyze',
  armor: 'Armor',
  sleaze: 'Stealth',
} as const;
const WEAPONS: [paradigm.Effect, ...sr4.ProgramName[]][] = [
  ['Black IC', 'Black Hammer', 'Blackout'],
  ['White IC', 'Attack'],
  ['Traceroute', 'Track'],
];
const KEPT = new Set<string>([...Object.values(CORE), ...WEAPONS.flatMap(([, ...names]) => names)]);

function programsOf(icon: sr4.MatrixIcon, assume: Assume): Pick<paradigm.Decker, 'programs' | 'attacks'> {
  const { name, stats } = icon;
  const allRunning = {
    ...icon,
    stats: { ...stats, programs: stats.programs.map((each) => ({ ...each, running: true })) },
  };
  const rating = (program: sr4.ProgramName): number => programRating(allRunning, program);
  assume(
    'Stealth became Sleaze, and Medic became Purge. Attack became White IC, Black Hammer and Blackout became Black IC, and Track became Traceroute. A program that was lacking is at 0.',
  );
  if (stats.programs.some(({ running }) => !running))
    assume('Programs that were only loaded now count as running', name);
  for (const program of stats.programs)
    if (!KEPT.has(program.name)) assume(`${program.name} has no counterpart, and was dropped`, name);
  return {
    programs: Object.fromEntries(
      Object.entries(CORE).map(([key, program]) => [key, rating(program)]),
    ) as paradigm.Decker['programs'],
    attacks: WEAPONS.flatMap(([effect, ...names]) => attacksAt(Math.max(...names.map(rating)), effect)).filter(
      (attack) => attack.rating > 0,
    ),
  };
}

function deckerOf(icon: sr4.PersonaIcon, assume: Assume): paradigm.Decker {
  const { name, stats } = icon;
  const { mode, technomancer, attributes, skills, speed } = stats;
  assume('The Computer skill stands in for Software', name);
  const shared = { mode, technomancer, attributes, speed, skills: { ...skills, software: skills.computer } };
  if (technomancer) {
    assume('Resonance replaces the living persona and every complex form', name);
    return make(paradigm.deckerStats, shared);
  }
  assume('The deck’s rating and Hardening are the commlink’s working System', name);
  const decker = make(paradigm.deckerStats, {
    ...shared,
    deck: { rating: systemOf(icon) },
    ...programsOf(icon, assume),
  });
  if (decker.programs.sleaze === 0)
    assume('With no Stealth there is no Detection monitor, so any slip sounds the alarm', name);
  return decker;
}

function statsOf(icon: sr4.Sr4Icon, assume: Assume): paradigm.Paradigm['icon'] {
  if (sr4.isPersona(icon)) return deckerOf(icon, assume);
  const { stats } = icon;
  if (stats.kind !== 'ic' && stats.kind !== 'agent' && stats.kind !== 'sprite')
    return stats as paradigm.Paradigm['icon'];
  if (stats.kind === 'ic') assume('IC became an agent of the same rating', icon.name);
  if (Object.values(stats.own).some(Boolean)) assume('The rating replaces Response, System and Firewall', icon.name);
  const given = { rating: stats.rating, ...programsOf(icon as sr4.MatrixIcon, assume) };
  return stats.kind === 'sprite' ? make(paradigm.spriteStats, given) : make(paradigm.agentStats, given);
}

function copyIcon(from: sr4.Sr4Encounter, to: paradigm.ParadigmEncounter, old: sr4.Sr4Icon, assume: Assume): void {
  const { id, name, looks, notes, visibility, side, dormant } = old;
  const icon = { id, name, looks, notes, visibility, side, dormant, overrides: {}, stats: statsOf(old, assume) };
  to.icons[id] = icon;
  if (Object.keys(old.overrides).length > 0) assume('Your overrides were lifted, since the pools differ', name);
  const { matrix = 0, ...body } = from.monitors[id] ?? {};
  to.monitors[id] = body;
  if (!paradigm.isMatrixIcon(icon)) return;

  if (paradigm.isDecker(icon)) {
    if (matrix > 0) assume('Damage to a persona was not carried over to the deck', name);
  } else if (matrix > 0) {
    const capacity = damageCapacity(icon);
    setBoxes(to, id, 'matrix', isCrashed(from, old as sr4.MatrixIcon) ? capacity : Math.min(matrix, capacity - 1));
  }
  if (isOverLimit(icon)) assume('There are more attack programs than the rating allows, so the last are idle', name);
  const tracer = from.icons[sourcesOf(from, sr4.RELATION.traced, id)[0] ?? ''];
  // The board shows a virus on the players' side, and they have not been told of the trace.
  if (tracer && side !== 'enemy') {
    for (const each of sourcesOf(from, sr4.RELATION.traced, id)) relate(to, paradigm.RELATION.aware, each, id);
    assume('Whoever finished a trace knows where its target is, and no Traceroute was planted', name);
  } else if (tracer && sr4.isMatrixIcon(tracer)) {
    icon.stats.viruses.push({
      name: 'Traceroute',
      rating: Math.max(1, programRating(tracer, 'Track') || systemOf(tracer)),
    });
    assume('A finished trace became a Traceroute at the tracker’s rating', name);
  }
}

function copyRelations(from: sr4.Sr4Encounter, to: paradigm.ParadigmEncounter, assume: Assume): void {
  const pairs = (kind: string): [string, string, number][] =>
    Object.entries(from.relations[kind] ?? {}).flatMap(([source, targets]) =>
      Object.entries(targets).map(([target, strength]): [string, string, number] => [source, target, strength]),
    );
  for (const kind of [LINK, PRESENCE]) for (const [source, target] of pairs(kind)) relate(to, kind, source, target);
  for (const [hacker, node, level] of pairs(sr4.RELATION.account)) {
    relate(to, level >= ADMIN ? paradigm.RELATION.owns : paradigm.RELATION.hacked, hacker, node);
    assume('An account counts as a system hacked, and an admin account as one owned', from.icons[hacker]?.name);
  }
  for (const [node, intruder] of pairs(sr4.RELATION.alert)) {
    relate(to, paradigm.RELATION.alarm, node, intruder);
    assume('An alert became an alarm in that node alone, and woke nobody', from.nodes[node]?.name);
  }
  for (const [, victim] of pairs(sr4.RELATION.jam))
    assume('Black IC no longer jams the connection', from.icons[victim]?.name);
  for (const kind of [sr4.RELATION.hacking, sr4.RELATION.tracking])
    for (const [icon] of pairs(kind))
      assume('Hits gathered toward a hack or a trace were dropped', from.icons[icon]?.name);
}

function sentence(assumption: string, names: Set<string>): string {
  if (names.size === 0) return assumption;
  const more = names.size > MOST_NAMES ? ` and ${names.size - MOST_NAMES} more` : '';
  return `${assumption}: ${[...names].slice(0, MOST_NAMES).join(', ')}${more}.`;
}

/** The same map, cast and place in the fight under the Paradigm's rules. The original is left as it is. */
export function sr4ToParadigm(original: sr4.Sr4Encounter, seed: number): Conversion {
  const from = structuredClone(original);
  const assumptions = new Map<string, Set<string>>();
  const assume: Assume = (assumption, name) => {
    const names = assumptions.get(assumption) ?? new Set();
    assumptions.set(assumption, name === undefined ? names : names.add(name));
  };
  const { notes, nextId, askEveryRoll, revealOnAttack, modifiers, turn, combatSince, order, heldOrder } = from;
  const encounter: paradigm.ParadigmEncounter = {
    ...newEncounter(ruleset, `${from.title} (Paradigm)`.slice(0, LONGEST_NAME), seed),
    ...{ notes, nextId, askEveryRoll, revealOnAttack, modifiers, turn, combatSince, order, heldOrder },
  };

  for (const node of oldestFirst(from.nodes)) {
    const { system, signal } = node.stats;
    const stats = make(paradigm.systemStats, {
      rating: fromSr4System(system),
      wireless: signal > 0,
      public: node.stats.public,
    });
    encounter.nodes[node.id] = { ...node, stats };
    assume(
      'Each system rating is twice the node’s System; Response, Firewall and Analyze play no part. A node with any Signal is wireless.',
    );
  }
  for (const icon of oldestFirst(from.icons)) copyIcon(from, encounter, icon, assume);
  copyRelations(from, encounter, assume);
  for (const [key, clock] of Object.entries(from.clocks)) {
    if (stepNamed(ruleset, clock.step.name)) encounter.clocks[key] = clock;
    else assume('A reboot under way was dropped', from.nodes[clock.about[0] ?? '']?.name);
  }
  if (combatSince !== null)
    assume('The fight goes on with the initiative hits already rolled; scores in VR now use the deck’s rating.');
  if (from.procedure?.prompt) assume('An unfinished action was left behind', from.procedure.label);
  return { encounter, assumed: [...assumptions].map(([assumption, names]) => sentence(assumption, names)) };
}
