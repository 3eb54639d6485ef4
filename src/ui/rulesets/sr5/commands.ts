import { promptOf, type Path } from '../../../engine/commands';
import type { Id } from '../../../engine/encounter';
import { MORE_SCULPTING } from '../../../rulesets/sr5/matrix-action';
import { move } from '../../../rulesets/sr5/movement';
import { MOST_ELEMENTS, type Plan, type Point } from '../../../rulesets/sr5/plan';
import type { Host, Sr5Encounter } from '../../../rulesets/sr5/stats';
import { idOfTarget, type TargetId } from '../../../rulesets/sr5/target';
import { notify } from '../../../store/notices';
import { currentSession, dispatch } from '../../../store/session';
import { select, useView } from '../../../store/view';
import { hostOnStage } from './scene';
import { elementAt } from './sketch';
import type { Gesture } from './tools';

export function setHost({ id }: Host, path: Path, value: unknown, label: string): void {
  dispatch({ type: 'set', id, path: ['stats', ...path], value, label });
}

export function setPlan(host: Host, plan: Plan, label: string): void {
  if (plan.elements.length > MOST_ELEMENTS) notify({ text: `A floor plan holds at most ${MOST_ELEMENTS} elements.` });
  else setHost(host, ['plan'], plan, label);
}

export function moveIcon({ id, name }: { id: Id; name: string }, to: Point): void {
  dispatch({ type: 'step', name: move.name, args: { icon: id, to }, label: `Move ${name}` });
}

/** Selects nothing or, where that would put another host's plan on show, the host. */
export function deselect(): void {
  const encounter = currentSession().history.present.encounter as Sr5Encounter;
  const shown = hostOnStage(encounter, useView.getState().selected);
  select(shown && shown !== hostOnStage(encounter, null) ? shown.id : null);
}

function isOffered(value: string): boolean {
  const prompt = promptOf(currentSession().history.present.encounter);
  return prompt?.type === 'choice' && prompt.choices.some((choice) => choice.value === value);
}

function canAimAt(target: TargetId): boolean {
  return isOffered(target) || (target.includes(':') && isOffered(MORE_SCULPTING));
}

/** Answers an open prompt with this target if it can be, and says whether it was. */
export function aimAt(target: TargetId): boolean {
  const prompt = promptOf(currentSession().history.present.encounter);
  if (!prompt || !canAimAt(target)) return false;
  if (isOffered(target)) return dispatch({ type: 'pick', key: prompt.key, value: target });
  dispatch({ type: 'pick', key: prompt.key, value: MORE_SCULPTING });
  aimAt(target);
  return true;
}

/** A finger is wider than a door, so an element that the prompt asks for wins over a nearer wall or icon that it does not. */
export function aimNear(host: Host, touch: Gesture | null): boolean {
  const { plan } = host.stats;
  const elements = plan.elements.filter((element) => canAimAt(idOfTarget({ thing: host, element })));
  const element = touch && elementAt({ ...plan, elements }, touch.end, touch.reach);
  return element ? aimAt(idOfTarget({ thing: host, element })) : false;
}
