import { areFoes, type Id } from '../../engine/encounter';
import { clearFrom, lookUp, relate, sourcesOf, targetsOf } from '../../engine/relations';
import { afterFilledByHand } from '../common/body';
import { takeUpFate } from '../common/dying';
import { hasLostPersona, settleInBody } from '../common/sr4-user';
import { isCrashed } from './access';
import { sceneOf, soundAlarm } from './alarm';
import { crashSystem } from './crash-system';
import { crashIfKnockedOut, disconnect, loseSightOf, wreck } from './damage';
import { followCrashed } from './programs';
import { damageCapacity, detectionBoxes, detectionCapacity, isJackedOut, isWrecked } from './ratings';
import {
  isDecker,
  isMatrixIcon,
  RELATION,
  type MatrixIcon,
  type ParadigmContext,
  type ParadigmEncounter,
} from './stats';

function afterDetectionFilled(ctx: ParadigmContext, icon: MatrixIcon, before: number): void {
  const capacity = detectionCapacity(icon);
  const scene = sceneOf(ctx.encounter, icon.id);
  if (scene && before < capacity && detectionBoxes(ctx.encounter, icon) === capacity) soundAlarm(ctx, scene, [icon]);
}

/** A monitor that the GM fills has the same consequences as one that the dice fill. */
export function onFilled(ctx: ParadigmContext, owner: Id, track: string, before: number): void {
  const { encounter } = ctx;
  const [icon, node] = [encounter.icons[owner], encounter.nodes[owner]];
  if (node && before < node.stats.rating && isCrashed(encounter, node)) crashSystem(ctx, node, null);
  if (!icon) return;
  if (track === 'physical' || track === 'stun') afterFilledByHand(ctx, icon, track, before);
  if (!isMatrixIcon(icon)) return;
  if (track === 'detection') afterDetectionFilled(ctx, icon, before);
  else if (track !== 'deck' && track !== 'matrix') crashIfKnockedOut(ctx, icon, null);
  else if (before < damageCapacity(icon) && isWrecked(encounter, icon)) wreck(ctx, icon, null);
}

/** A hunt ends when the GM puts both on one side. */
function makePeace({ encounter }: ParadigmContext, now: ParadigmEncounter, icon: MatrixIcon): void {
  const involved = [...targetsOf(now, RELATION.aware, icon.id), ...sourcesOf(now, RELATION.aware, icon.id)];
  for (const other of lookUp(now.icons, involved)) {
    if (areFoes(icon, other)) continue;
    relate(encounter, RELATION.aware, icon.id, other.id, 0);
    relate(encounter, RELATION.aware, other.id, icon.id, 0);
  }
}

export function onEdited(ctx: ParadigmContext, ids: Id[]): void {
  const { encounter } = ctx;
  const now = ctx.peek();
  for (const id of ids) {
    const icon = encounter.icons[id];
    if (icon) takeUpFate(encounter, icon);
    if (!icon || !isMatrixIcon(icon)) continue;
    makePeace(ctx, now, icon);
    followCrashed(encounter, icon);
    settleInBody(encounter, icon);
    if (icon.dormant) for (const kind of [RELATION.aware, RELATION.aim]) clearFrom(encounter, kind, id);
    if (!isJackedOut(icon) && !isWrecked(now, icon) && !hasLostPersona(now, icon)) continue;
    if (isDecker(icon)) disconnect(encounter, icon);
    else loseSightOf(encounter, id);
  }
}
