import { boxes, type Id } from '../../engine/encounter';
import { lookUp, sourcesOf, targetsOf } from '../../engine/relations';
import type { Monitor, NodeSummary, State, Summary } from '../../engine/ruleset';
import { bodyMonitors, bodyStates } from '../common/body';
import { edgeMonitors } from '../common/edge';
import { passStates } from '../common/pass-actions';
import { isTechnomancer, modeOf, MODES } from '../common/sr4-user';
import { isCrashed } from './access';
import { isAlarmed } from './alarm';
import { aimDice } from './attack';
import { holster, isOverLimit } from './programs';
import {
  damageBoxes,
  damageCapacity,
  damageTrack,
  deckTerm,
  detectionBoxes,
  detectionCapacity,
  isWrecked,
} from './ratings';
import {
  isDecker,
  isMatrixIcon,
  RELATION,
  type MatrixIcon,
  type ParadigmEncounter,
  type ParadigmIcon,
  type SystemNode,
} from './stats';

function matrixMonitors(encounter: ParadigmEncounter, icon: MatrixIcon): Monitor[] {
  const shared = { style: 'boxes', lasting: isDecker(icon) } as const;
  const detection: Monitor = {
    ...shared,
    track: 'detection',
    label: 'Detection',
    capacity: detectionCapacity(icon),
    filled: detectionBoxes(encounter, icon),
    tone: 'orange',
    harmless: true,
  };
  const damage: Monitor = {
    ...shared,
    track: damageTrack(icon),
    label: isDecker(icon) ? 'Deck' : 'Matrix',
    capacity: damageCapacity(icon),
    filled: damageBoxes(encounter, icon),
    tone: 'accent',
    crashes: true,
  };
  return [...(isTechnomancer(icon) ? [] : [damage]), ...(detection.capacity > 0 ? [detection] : [])];
}

export function monitors(encounter: ParadigmEncounter, owner: Id): Monitor[] {
  const [icon, node] = [encounter.icons[owner], encounter.nodes[owner]];
  if (node) {
    const [capacity, filled] = [node.stats.rating, boxes(encounter, owner, 'system')];
    return [{ track: 'system', label: 'System', capacity, filled, style: 'boxes', tone: 'accent', crashes: true }];
  }
  if (!icon) return [];
  return [
    ...(isMatrixIcon(icon) ? matrixMonitors(encounter, icon) : []),
    ...bodyMonitors(encounter, icon),
    ...edgeMonitors(encounter, icon),
  ];
}

function matrixStates(encounter: ParadigmEncounter, icon: MatrixIcon): State[] {
  const { viruses, crashed } = icon.stats;
  const states: State[] = [
    ...viruses.map(({ name }): State => ({ label: name, tone: 'danger' })),
    ...crashed.map((name): State => ({ label: `${name} crashed`, tone: 'warn' })),
  ];
  if (isWrecked(encounter, icon))
    return [{ label: isDecker(icon) ? 'Deck destroyed' : 'Crashed', tone: 'danger', open: true }, ...states];
  const aim = aimDice(encounter, icon);
  if (aim > 0) states.push({ label: `Aim +${aim}`, tone: 'accent' });
  for (const { name } of lookUp(encounter.icons, targetsOf(encounter, RELATION.aware, icon.id)))
    states.push({ label: `Hunting ${name}`, tone: 'warn', secret: true });
  if (isOverLimit(icon)) states.push({ label: 'Too many programs', tone: 'warn', secret: true });
  return states;
}

export function summary(encounter: ParadigmEncounter, icon: ParadigmIcon): Summary {
  const states = [...bodyStates(encounter, icon), ...passStates(encounter, icon)];
  if (!isMatrixIcon(icon)) return { caption: '', states };
  const { stats } = icon;
  const { label, value } = deckTerm(icon);
  const parts =
    stats.kind === 'decker'
      ? [`${label} ${value}`, MODES[modeOf(stats)]]
      : [
          `${stats.kind === 'agent' ? 'Agent' : 'Sprite'} ${value}`,
          ...holster(encounter, icon).map(({ name, rating }) => `${name} ${rating}`),
        ];
  return { caption: parts.join(' · '), states: [...matrixStates(encounter, icon), ...states] };
}

/** "Owned" or "Hacked". The players see only what their own side has done in plain sight. */
function holdStates(encounter: ParadigmEncounter, node: Id): State[] {
  const holds = [
    ['Owned', RELATION.owns],
    ['Hacked', RELATION.hacked],
  ] as const;
  const states = holds.flatMap(([label, kind]): State[] => {
    const holders = lookUp(encounter.icons, sourcesOf(encounter, kind, node));
    const open = holders.some(({ side, visibility }) => side !== 'enemy' && visibility !== 'hidden');
    return holders.length > 0 ? [{ label, tone: 'accent', open }] : [];
  });
  return states[0]?.open ? states.slice(0, 1) : states;
}

export function nodeSummary(encounter: ParadigmEncounter, node: SystemNode): NodeSummary {
  const { id, stats } = node;
  const [alarmed, crashed] = [isAlarmed(encounter, id), isCrashed(encounter, node)];
  const states = holdStates(encounter, id);
  const damage = boxes(encounter, id, 'system');
  if (crashed) states.unshift({ label: 'Crashed', tone: 'warn', open: true });
  else if (damage > 0) states.push({ label: `Damage ${damage}`, tone: 'warn' });
  if (alarmed) states.unshift({ label: 'Alarm', tone: 'danger', open: true });
  return {
    caption: [`Rating ${stats.rating}`, stats.public && 'public', !stats.wireless && 'wired']
      .filter(Boolean)
      .join(' · '),
    states,
    tone: alarmed ? 'danger' : crashed ? 'warn' : 'plain',
  };
}
