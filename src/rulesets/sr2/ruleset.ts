import { boxes, hasChangedSides, setBoxes, thingOf } from '../../engine/encounter';
import { make } from '../../engine/fields';
import type { Ruleset } from '../../engine/ruleset';
import { alertLevel, dropAlert, shutDown, standDown } from './alert';
import { alertActions, nodeActions } from './alert-actions';
import { resistUtility } from './attack';
import { burn } from './burn';
import { BOXES, consciousness, isCrashed, nodeOfIcon } from './condition';
import { breakOffTransfer, dumpShock, leaveMatrix, release, stopClocks, stopUnloaded } from './connection';
import { afterHarm, crash } from './damage';
import { fade, runDefense } from './defense-utilities';
import { icActions, intends } from './ic-actions';
import { resistIc } from './ic-attack';
import { jackActions, startRun, tearFree } from './jacking';
import { deckerOf } from './matrix-action';
import { finishLoading, memoryActions } from './memory';
import { arrive, moveAction, rangeActions } from './movement';
import { beginTurn, closeTurn, nextPhase, reopenTurn } from './next-phase';
import { finishTransfer, systemOperation } from './operations';
import { order } from './order';
import { freeRoll, orderActions } from './order-actions';
import { has } from './programs';
import { browsed } from './sensors';
import { monitors, nodeSummary, summary } from './sheet';
import {
  deckerStats,
  icStats,
  isDecker,
  isIc,
  isMatrixIcon,
  meatStats,
  nodeStats,
  settings,
  TRACE_IC,
  world,
  type Sr2,
} from './stats';
import { lockOn, traceHome } from './trace';
import { utilityActions } from './utility-actions';

export const ruleset: Ruleset<Sr2> = {
  id: 'sr2',
  secondsPerTurn: 3,
  turnName: 'Turn',
  iconKinds: [
    { glyph: 'circle', stats: deckerStats },
    { glyph: 'shield', stats: icStats },
    { glyph: 'person', stats: meatStats },
  ],
  nodeKinds: [
    { glyph: 'double-hexagon', stats: nodeStats.cpu },
    { glyph: 'hexagon', stats: nodeStats.spu },
    { glyph: 'cylinder', stats: nodeStats.datastore },
    { glyph: 'triangle', stats: nodeStats.port },
    { glyph: 'chip', stats: nodeStats.slave },
    { glyph: 'gate', stats: nodeStats.san },
    { glyph: 'bowtie', stats: nodeStats.junction },
  ],
  settings,
  world,
  modifierScopes: [
    ['all', 'All target numbers'],
    ['matrix', 'Matrix target numbers'],
    ['dice', 'Dice rolled'],
    ['rating', 'IC ratings'],
    ['evasion', 'Evasion'],
    ['masking', 'Masking'],
    ['initiative', 'Initiative score'],
  ],
  meat: {
    hint: 'Guard 4/1 x4: Reaction 4, one initiative die, four of them',
    make: (reaction, dice) => make(meatStats, { reaction, dice }),
  },

  order: { ...order, beginTurn, closeTurn, next: nextPhase, reopen: reopenTurn },
  steps: [
    arrive,
    resistUtility,
    resistIc,
    burn,
    lockOn,
    traceHome,
    dumpShock,
    startRun,
    tearFree,
    fade,
    browsed,
    finishLoading,
    finishTransfer,
    standDown,
    shutDown,
  ],
  iconActions: [
    ...icActions,
    ...utilityActions,
    systemOperation,
    runDefense,
    ...rangeActions,
    moveAction((encounter, icon) => isDecker(icon) || intends('Move')(encounter, icon)),
    ...jackActions,
    ...memoryActions,
    ...orderActions,
  ],
  nodeActions,
  tableActions: [...alertActions, freeRoll],

  monitors,
  summary,
  nodeSummary,
  alert: alertLevel,

  onFilled(ctx, owner, track, before) {
    const { encounter } = ctx;
    const icon = encounter.icons[owner];
    if (!icon) return;
    if (track === 'matrix' && isMatrixIcon(icon) && before < BOXES && isCrashed(encounter, icon))
      crash(ctx, icon, null);
    const filled = boxes(encounter, owner, track);
    setBoxes(encounter, owner, track, before);
    const was = consciousness(encounter, icon);
    setBoxes(encounter, owner, track, filled);
    afterHarm(ctx, icon, was, null);
  },

  onEdited(ctx, ids, before) {
    const now = ctx.peek();
    for (const id of ids) {
      const icon = now.icons[id];
      if (!icon) continue;
      const idle = icon.side !== 'player' && (icon.dormant || !nodeOfIcon(now, id));
      if (idle || hasChangedSides(before, icon)) release(ctx.encounter, id);
      if (isIc(icon) && !has(icon.stats, TRACE_IC)) stopClocks(ctx.encounter, id, 'trace');
      if (!isDecker(icon)) continue;
      const was = before.icons[id];
      if (was && isDecker(was) && was.stats.range === 'Contact' && icon.stats.range !== 'Contact')
        breakOffTransfer(ctx, icon);
      stopUnloaded(ctx.encounter, icon);
      ctx.queue(arrive, { decker: id });
    }
    const deleted = ids.filter((id) => !thingOf(now, id));
    for (const id of deleted) dropAlert(ctx, id, before);
    if (deleted.length === 0) return;
    // Deleting a node takes its deckers and its IC out of the Matrix.
    for (const icon of Object.values(now.icons)) {
      if (nodeOfIcon(now, icon.id)) continue;
      if (isDecker(icon)) leaveMatrix(ctx.encounter, deckerOf(ctx, icon.id));
      else release(ctx.encounter, icon.id);
    }
  },
};
