import { boxes, type Id } from '../../engine/encounter';
import { relation, sourcesOf } from '../../engine/relations';
import type { Monitor, NodeSummary, State, Summary, Tone } from '../../engine/ruleset';
import { total } from '../../engine/terms';
import { ALERT_BADGES } from './alert';
import { bodyOf, BOXES, consciousness, isCrashed, nodeOfIcon } from './condition';
import { isExecuted } from './execution';
import { initiativeDice, speedOf } from './initiative';
import { intentOf } from './intent';
import { gripOn } from './jacking';
import { classOf, icLabel, raisesAlerts } from './programs';
import { poolTerms } from './ratings';
import { filesIn } from './sensors';
import { STANCE } from './stance';
import { COMBAT_UTILITIES, isDecker, isIc, isMatrixIcon, nodeStats, PERSONA_PROGRAMS, RELATION } from './stats';
import type { DeckerIcon, IcIcon, PersonaProgram, Sr2Encounter, Sr2Icon, Sr2Node } from './stats';
import { karmaOf } from './success-test';
import { bandOf, loadOf, mpcpTerms, type Band } from './system-load';
import { ALERT, alertIn, securityRating } from './systems';

export const PERSONA = Object.entries(PERSONA_PROGRAMS) as [PersonaProgram, string][];
export const BAND_TONES: Record<Band, Tone> = { Light: 'calm', Normal: 'accent', Overload: 'warn', Slowdown: 'danger' };

export function monitors(encounter: Sr2Encounter, owner: Id): Monitor[] {
  const icon = encounter.icons[owner];
  if (!icon) return [];
  const all: Monitor[] = [];
  const add = (track: string, label: string, capacity: number, tone: Tone, rest: Partial<Monitor> = {}): void => {
    const filled = Math.min(boxes(encounter, owner, track), capacity + (rest.overflow ?? 0));
    if (capacity > 0) all.push({ track, label, capacity, filled, tone, style: 'boxes', ...rest });
  };
  const body = bodyOf(icon);
  if (isMatrixIcon(icon)) add('matrix', 'Matrix', BOXES, 'accent');
  if (body !== null) {
    // The one box past Body is death.
    add('physical', 'Physical', BOXES, 'danger', { overflow: body + 1, lasting: true, knocksOut: true });
    add('stun', 'Stun', BOXES, 'warn', { lasting: true, knocksOut: true });
  }
  add('karma', 'Karma', karmaOf(icon), 'calm', { style: 'points', lasting: true });
  if (isDecker(icon)) {
    const { deck, persona } = icon.stats;
    add('pool', 'Hacking Pool', total(poolTerms(icon)), 'accent', { style: 'points' });
    // These would crowd the row, so each shows only once it has been touched.
    const touched = (track: string): boolean => boxes(encounter, owner, track) > 0;
    if (touched('burn')) add('burn', 'MPCP burn', deck.mpcp, 'danger', { lasting: true });
    for (const [track, label] of PERSONA)
      if (touched(track)) add(track, label, persona[track] - 1, 'warn', { style: 'points' });
  }
  return all;
}

const ALARMED: State = { label: 'Alarmed', tone: 'danger' };
const STANCE_STATES: Record<number, State> = {
  [STANCE.challenged]: { label: 'Wants a passcode', tone: 'warn', open: true },
  [STANCE.fooled]: { label: 'Fooled', tone: 'calm', open: true },
  [STANCE.exposed]: ALARMED,
  [STANCE.provoked]: ALARMED,
};

function icStates(encounter: Sr2Encounter, ic: IcIcon): (State | false | undefined)[] {
  const { id, stats, visibility, dormant } = ic;
  const stances = Object.values(encounter.relations[RELATION.stance]?.[id] ?? {});
  const shown = stances.map((stance) => (stance === STANCE.fooled || raisesAlerts(stats)) && STANCE_STATES[stance]);
  return [
    visibility === 'seen' && { label: 'Looks white', tone: 'plain', open: true },
    visibility === 'known' && { label: `${classOf(stats)} IC`, tone: 'plain', open: true },
    dormant && stats.response && { label: 'Response', tone: 'plain' },
    stats.frozen && { label: 'Frozen', tone: 'accent', open: true },
    stats.erasing && { label: 'About to erase', tone: 'danger' },
    ...new Set(shown),
    encounter.order.actor === id && {
      label: `Default: ${intentOf(encounter, ic)?.action ?? 'wait'}`,
      tone: 'accent',
      secret: true,
    },
  ];
}

function deckerStates(encounter: Sr2Encounter, decker: DeckerIcon): (State | false)[] {
  const traced = sourcesOf(encounter, RELATION.traced, decker.id).some(
    (ic) => relation(encounter, RELATION.traced, ic, decker.id) > 0,
  );
  const located = traced && ({ label: 'Located', tone: 'danger' } as const);
  if (!nodeOfIcon(encounter, decker.id)) return [{ label: 'Offline', tone: 'plain', open: true, away: true }, located];
  return [
    { label: `${decker.stats.range} range`, tone: 'plain' },
    ...COMBAT_UTILITIES.map(
      (name): State | false => isExecuted(encounter, decker, name) && { label: `${name} executed`, tone: 'accent' },
    ),
    gripOn(encounter, decker) > 0 && { label: 'Held by Black IC', tone: 'danger', secret: true },
    located,
  ];
}

function captionOf(encounter: Sr2Encounter, icon: Sr2Icon, node: Sr2Node | undefined): string {
  if (isIc(icon)) return icLabel(icon.stats.programs);
  const initiative = `${total(speedOf(encounter, icon, node).reaction)} + ${initiativeDice(encounter, icon)}D6`;
  return isDecker(icon) ? `MPCP ${total(mpcpTerms(encounter, icon))} · ${initiative}` : initiative;
}

export function summary(encounter: Sr2Encounter, icon: Sr2Icon): Summary {
  const awake = consciousness(encounter, icon);
  const crashed = isCrashed(encounter, icon);
  const states: (State | false | undefined)[] = [
    awake !== 'awake' && { label: awake === 'dead' ? 'Dead' : 'Unconscious', tone: 'danger', open: true },
    crashed && { label: 'Crashed', tone: 'danger', open: true },
    ...(isDecker(icon) ? deckerStates(encounter, icon) : isIc(icon) && !crashed ? icStates(encounter, icon) : []),
    isMatrixIcon(icon) && icon.stats.searching && { label: 'Searching', tone: 'warn' },
    encounter.order.entries[icon.id]?.delaying && { label: 'Delaying', tone: 'plain', open: true },
    `shock:${icon.id}` in encounter.modifiers && { label: 'Disoriented', tone: 'warn' },
  ];
  const node = nodeOfIcon(encounter, icon.id);
  return {
    caption: captionOf(encounter, icon, node),
    place: node?.name,
    states: states.filter((state) => typeof state === 'object'),
  };
}

export function nodeSummary(encounter: Sr2Encounter, node: Sr2Node): NodeSummary {
  const { stats } = node;
  const { load, woken, capacity, band } = loadOf(encounter, node);
  const states: State[] = [];
  // Only the CPU and the SANs wear the alert, so that raising one repaints few nodes.
  const alert = stats.kind === 'cpu' || stats.kind === 'san' ? alertIn(encounter, node.id) : ALERT.none;
  if (alert !== ALERT.none) states.push({ ...(ALERT_BADGES[alert] as State), open: true });
  if ('lockedOut' in stats && stats.lockedOut) states.push({ label: 'Locked out', tone: 'accent', open: true });
  const contents = filesIn(node).some(({ value }) => value > 0) && 'paydata';
  const ifWoken = bandOf(woken, capacity);
  return {
    caption: [nodeStats[stats.kind].label, securityRating(stats), contents].filter(Boolean).join(' · '),
    states,
    tone: stats.code.toLowerCase() as Tone,
    meter: {
      label: 'load',
      value: load,
      max: capacity,
      tone: BAND_TONES[band],
      note:
        woken > load
          ? `${band} · ${woken} if woken${woken > capacity && ifWoken !== band ? `, ${ifWoken}` : ''}`
          : band,
    },
  };
}
