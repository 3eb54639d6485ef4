import { hasAny } from '../../engine/clocks';
import { boxes, type Id } from '../../engine/encounter';
import { PRESENCE, targetsOf } from '../../engine/relations';
import type { Monitor, NodeSummary, State, Summary } from '../../engine/ruleset';
import { bodyMonitors, bodyStates } from '../common/body';
import { edgeMonitors } from '../common/edge';
import { passStates } from '../common/pass-actions';
import { isTechnomancer, modeOf, MODES } from '../common/sr4-user';
import { isAlerted } from './alert';
import { attackPrograms } from './attack';
import { isHeldOpen } from './black-ic';
import { jammers } from './crash';
import { focusOf, isCrashed, matrixCapacity, programRating } from './ratings';
import { isRebooting } from './reboot';
import { isMatrixIcon, type Sr4Encounter, type Sr4Icon, type Sr4Node } from './stats';
import { trackStates } from './track';

export function monitors(encounter: Sr4Encounter, owner: Id): Monitor[] {
  const icon = encounter.icons[owner];
  if (!icon) return [];
  const rest = [...bodyMonitors(encounter, icon), ...edgeMonitors(encounter, icon)];
  if (!isMatrixIcon(icon) || isTechnomancer(icon)) return rest;
  const [capacity, filled] = [matrixCapacity(icon), boxes(encounter, owner, 'matrix')];
  return [
    { track: 'matrix', label: 'Matrix', capacity, filled, style: 'boxes', tone: 'accent', crashes: true },
    ...rest,
  ];
}

export function summary(encounter: Sr4Encounter, icon: Sr4Icon): Summary {
  const states: State[] = [...bodyStates(encounter, icon), ...passStates(encounter, icon)];
  if (!isMatrixIcon(icon)) return { caption: '', states };
  if (isCrashed(encounter, icon)) states.unshift({ label: 'Crashed', tone: 'danger', open: true });
  if (jammers(encounter, icon.id).length > 0)
    states.push({ label: isHeldOpen(encounter, icon) ? 'Line held open' : 'Jammed', tone: 'danger', open: true });
  states.push(...trackStates(encounter, icon.id));
  const focus = targetsOf(encounter, PRESENCE, icon.id).length > 1 ? focusOf(encounter, icon.id) : undefined;
  if (focus) states.push({ label: `Focus: ${focus.name}`, tone: 'plain', secret: focus.visibility !== 'known' });

  const { stats } = icon;
  if (stats.kind === 'persona')
    return { caption: (stats.technomancer ? 'Technomancer · ' : '') + MODES[modeOf(stats)], states };
  if (hasAny(encounter.nodes) && !isCrashed(encounter, icon) && !focusOf(encounter, icon.id))
    states.push({ label: 'In no node', tone: 'plain', secret: true });
  const what = `${{ ic: 'IC', agent: 'Agent', sprite: 'Sprite' }[stats.kind]} ${stats.rating}`;
  return {
    caption: [what, ...attackPrograms(icon).map((name) => `${name} ${programRating(icon, name)}`)].join(' · '),
    states,
  };
}

export function nodeSummary(encounter: Sr4Encounter, { id, stats }: Sr4Node): NodeSummary {
  const states: State[] = [];
  const alerted = isAlerted(encounter, id);
  if (alerted) states.push({ label: 'Alert', tone: 'danger', open: true });
  if (isRebooting(encounter, id)) states.push({ label: 'Restarting', tone: 'warn', open: true });
  return {
    caption: `Resp ${stats.response} · Sys ${stats.system} · FW ${stats.firewall}`,
    states,
    tone: alerted ? 'danger' : 'plain',
  };
}
