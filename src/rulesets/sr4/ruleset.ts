import { iconOf } from '../../engine/context';
import { hasChangedSides, thingOf } from '../../engine/encounter';
import { clearTo, nodesOf } from '../../engine/relations';
import type { Ruleset } from '../../engine/ruleset';
import { afterFilledByHand, bleed, stabilize } from '../common/body';
import { dyingFate, takeUpFate } from '../common/dying';
import { passActions } from '../common/pass-actions';
import { passOrder } from '../common/pass-order';
import { freeRoll, rollDice } from '../common/sr4-free-roll';
import { meatStats, oneLineMeat } from '../common/sr4-meat';
import { inVr, isTechnomancer, MODIFIER_SCOPES, settleInBody } from '../common/sr4-user';
import { alertActions, alertLevel, nodeActions } from './alert';
import { attack, defend, resist } from './attack';
import { heldLineActions } from './black-ic';
import { connectionActions, freeFocus, refocus } from './connection';
import {
  crash,
  crashIfKnockedOut,
  dropConnection,
  dropsOut,
  dumpshock,
  endPartedJams,
  lettingGo,
  localJams,
  release,
} from './crash';
import { fullDefense } from './full-defense';
import { hackOnTheFly } from './hacking';
import { speedOf } from './initiative';
import { matrixPerception } from './perception';
import { matrixModifiers } from './pools';
import { medic, programActions } from './programs';
import { isCrashed, isOnline, matrixCapacity } from './ratings';
import { restart, shutDown } from './reboot';
import { monitors, nodeSummary, summary } from './sheet';
import {
  agentStats,
  icStats,
  isMatrixIcon,
  isPersona,
  nodeStats,
  personaStats,
  RELATION,
  settings,
  spriteStats,
  world,
  type Sr4,
} from './stats';
import { redirectTrace, track } from './track';

export const ruleset: Ruleset<Sr4> = {
  id: 'sr4',
  secondsPerTurn: 3,
  turnName: 'Turn',
  iconKinds: [
    { glyph: 'circle', stats: personaStats },
    { glyph: 'shield', stats: icStats },
    { glyph: 'diamond', stats: agentStats },
    { glyph: 'star', stats: spriteStats },
    { glyph: 'person', stats: meatStats },
  ],
  nodeKinds: [{ glyph: 'hexagon', stats: nodeStats }],
  settings,
  world,
  modifierScopes: MODIFIER_SCOPES,
  meat: oneLineMeat,

  order: passOrder(speedOf, freeFocus),
  steps: [defend, resist, dumpshock, bleed, shutDown, restart],
  iconActions: [
    attack,
    fullDefense,
    matrixPerception,
    hackOnTheFly,
    track,
    redirectTrace,
    medic,
    ...connectionActions,
    ...programActions,
    rollDice<Sr4>(isOnline, matrixModifiers),
    ...passActions(speedOf),
    ...heldLineActions,
    stabilize,
  ],
  nodeActions,
  tableActions: [...alertActions, freeRoll],

  monitors,
  fate: dyingFate,
  summary,
  nodeSummary,
  alert: alertLevel,

  onFilled(ctx, owner, filledTrack, before) {
    const icon = ctx.encounter.icons[owner];
    if (!icon) return;
    if (filledTrack !== 'matrix') afterFilledByHand(ctx, icon, filledTrack, before);
    if (!isMatrixIcon(icon)) return;
    if (filledTrack === 'matrix' && before < matrixCapacity(icon) && isCrashed(ctx.encounter, icon))
      crash(ctx, icon, null);
    else crashIfKnockedOut(ctx, icon, null);
  },

  onEdited(ctx, ids, before) {
    const { encounter } = ctx;
    // What was deleted may have been all that held a line open.
    if (ids.some((id) => !thingOf(encounter, id)))
      for (const { id } of Object.values(ctx.peek().icons).filter(isTechnomancer))
        crashIfKnockedOut(ctx, iconOf(ctx, id), null);
    for (const id of ids) {
      const icon = encounter.icons[id];
      if (icon) takeUpFate(encounter, icon);
      if (!icon || !isMatrixIcon(icon)) continue;
      // A living persona has no Matrix monitor on which to see or clear them.
      if (isTechnomancer(icon)) delete encounter.monitors[id]?.matrix;
      if (isPersona(icon)) {
        if (isCrashed(encounter, icon) && nodesOf(encounter, id).length > 0) icon.stats.mode = 'offline';
        if (!inVr(icon)) clearTo(encounter, RELATION.jam, id);
        if (dropsOut(encounter, icon)) icon.stats.mode = 'offline';
        settleInBody(encounter, icon);
        refocus(encounter, icon);
      }
      if (isPersona(icon) && icon.stats.mode === 'offline') dropConnection(encounter, id);
      else if (icon.dormant || isCrashed(encounter, icon) || hasChangedSides(before, icon))
        lettingGo(ctx, id, () => release(encounter, id));
    }
    endPartedJams(ctx, localJams(before));
  },
};
