import { count } from '../../dice/dice';
import { boxes, thingOf, type Id } from '../../engine/encounter';
import { relation, sourcesOf, targetsOf } from '../../engine/relations';
import type { Monitor, NodeSummary, State, Summary } from '../../engine/ruleset';
import { signed, total } from '../../engine/terms';
import { bodyMonitors, bodyStates } from '../common/body';
import { edgeMonitors } from '../common/edge';
import { nextIc } from './alarm';
import { lockers } from './connection';
import { IC } from './ic';
import { entryOf } from './initiative';
import { CONVERGENCE } from './overwatch';
import { attributeTerms, holderOf, isBricked, matrixCapacity, modeOf, ratingTerm, type Rated } from './ratings';
import { outOfSight, SPOTTING } from './spotting';
import {
  ARRAY,
  isHost,
  isIc,
  isMatrixIcon,
  isPersona,
  MODES,
  RELATION,
  type PersonaIcon,
  type Sr5Encounter,
  type Sr5Icon,
  type Sr5Node,
} from './stats';

const MOST_NAMED = 3;

export function monitors(encounter: Sr5Encounter, owner: Id): Monitor[] {
  const icon = encounter.icons[owner];
  if (!icon) return [];
  const all = [...bodyMonitors(encounter, icon), ...edgeMonitors(encounter, icon)];
  const capacity = isMatrixIcon(icon) ? matrixCapacity(encounter, icon) : null;
  if (capacity === null) return all;
  // A save may hold more boxes for IC than its host gives it.
  const filled = Math.min(capacity, boxes(encounter, owner, 'matrix'));
  const lasting = isPersona(icon);
  return [
    { track: 'matrix', label: 'Matrix', capacity, filled, lasting, style: 'boxes', tone: 'accent', crashes: true },
    ...all,
  ];
}

/** "A5 S6 D4 F3". */
function arrayText(encounter: Sr5Encounter, thing: Rated): string {
  return ARRAY.map((each) => each.charAt(0).toUpperCase() + total(attributeTerms(encounter, thing, each))).join(' ');
}

function firstFew(states: State[]): State[] {
  const more = states.length - MOST_NAMED;
  return more > 1
    ? [...states.slice(0, MOST_NAMED), { label: `and ${more} more`, tone: 'plain', secret: true }]
    : states;
}

function tracking(encounter: Sr5Encounter, holder: Id): State[] {
  return firstFew(
    outOfSight(encounter, holder).map(({ id, name }): State => {
      const kept = relation(encounter, RELATION.spot, holder, id) === SPOTTING.kept;
      return {
        label: kept ? `Tracking ${name}` : `Track ${name} this turn`,
        tone: kept ? 'calm' : 'warn',
        secret: true,
      };
    }),
  );
}

/** What a holder has marked and is tracking. A state that names an icon is for the GM alone. */
function holdings(encounter: Sr5Encounter, holder: Id): State[] {
  const marks = targetsOf(encounter, RELATION.mark, holder).map((id): State => {
    const held = count(relation(encounter, RELATION.mark, holder, id), 'mark');
    const marked = thingOf(encounter, id);
    return { label: `${held} on ${marked?.name}`, tone: 'accent', secret: marked?.visibility !== 'known' };
  });
  return [...marks.slice(0, MOST_NAMED), ...tracking(encounter, holder)];
}

function personaStates(encounter: Sr5Encounter, { id, stats }: PersonaIcon): State[] {
  const states: State[] = [];
  if (lockers(encounter, id).length > 0) states.push({ label: 'Link-locked', tone: 'danger', open: true });
  if (stats.overwatch > 0) {
    const tone = stats.overwatch >= CONVERGENCE ? 'danger' : stats.overwatch >= 30 ? 'warn' : 'plain';
    states.push({ label: `Overwatch ${stats.overwatch}`, tone, secret: true });
  }
  for (const { name, crashed } of stats.programs) if (crashed) states.push({ label: `${name} crashed`, tone: 'warn' });
  if (stats.located) states.push({ label: 'Located', tone: 'danger', secret: true });
  for (const holder of sourcesOf(encounter, RELATION.mark, id).filter((each) => encounter.nodes[each])) {
    const marks = count(relation(encounter, RELATION.mark, holder, id), 'mark');
    states.push({ label: `${marks} from ${encounter.nodes[holder]?.name}`, tone: 'danger', secret: true });
  }
  return states;
}

export function summary(encounter: Sr5Encounter, icon: Sr5Icon): Summary {
  const entry = entryOf(encounter, icon);
  const states = bodyStates(encounter, icon);
  if (entry?.seized) states.push({ label: 'Seized the initiative', tone: 'accent' });
  if (entry?.delaying) states.push({ label: 'Delaying', tone: 'plain', open: true });
  if (entry?.defending) states.push({ label: 'Full Matrix Defense', tone: 'accent', open: true });
  if (!isMatrixIcon(icon)) return { caption: '', states };
  if (isBricked(encounter, icon))
    states.unshift({ label: isIc(icon) ? 'Crashed' : 'Bricked', tone: 'danger', open: true });
  if (icon.stats.silent) states.push({ label: 'Silent', tone: 'plain' });
  if (isPersona(icon)) {
    states.push(...personaStates(encounter, icon), ...holdings(encounter, icon.id));
    return { caption: `${MODES[modeOf(icon.stats)]} · ${arrayText(encounter, icon)}`, states };
  }
  const { value } = ratingTerm(encounter, icon);
  // IC tracks for its host, so the one whose turn it is has the reminder.
  if (icon.id === encounter.order.actor) states.push(...tracking(encounter, holderOf(encounter, icon)));
  if (isIc(icon)) return { caption: `${icon.stats.type} ${value} · ${IC[icon.stats.type].does}`, states };
  return { caption: icon.stats.kind === 'device' ? `Device ${icon.stats.rating}` : 'File', states };
}

export function nodeSummary(encounter: Sr5Encounter, node: Sr5Node): NodeSummary {
  if (!isHost(node)) return { caption: 'Grid', states: [], tone: 'plain' };
  const { alarm, rating, sculpting, conditions } = node.stats;
  const states: State[] = [];
  if (alarm) {
    const next = nextIc(encounter, node);
    states.push({ label: 'Alarm', tone: 'danger', open: true });
    if (next) states.push({ label: `Next: ${next}`, tone: 'warn', secret: true });
  }
  for (const { name, modifier } of sculpting ? conditions : [])
    states.push({ label: modifier ? `${name} ${signed(modifier)}` : name, tone: 'warn', secret: true });
  return {
    caption: `Rating ${rating} · ${arrayText(encounter, node)}`,
    states: [...states, ...holdings(encounter, node.id)],
    tone: alarm ? 'danger' : 'plain',
  };
}
