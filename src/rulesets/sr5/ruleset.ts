import { make } from '../../engine/fields';
import type { Ruleset } from '../../engine/ruleset';
import { clamp } from '../../engine/terms';
import { bleed, stabilize } from '../common/body';
import { dyingFate } from '../common/dying';
import { alarmActions, alertActions, alertLevel } from './alarm';
import { repair } from './breach';
import { breakLock, connectionActions } from './connection';
import { biofeedback, resist } from './damage';
import { swapAttributes, switchProgram } from './deck';
import { doorActions } from './doors';
import { editFile, editing } from './edit-file';
import { onEdited, onFilled, ruleMarks, ruleSpotting } from './gm-edits';
import { bruteForce, bruteForcing, eraseMark, erasing, hackingOnTheFly, hackOnTheFly } from './hacking';
import { icAttack, icAttacking } from './ic';
import { closeIn, move } from './movement';
import { order } from './order';
import { freeRoll, orderActions } from './order-actions';
import { converge, forceReboot, overwatchRises } from './overwatch';
import { matrixPerception, perceive } from './perception';
import { playersPlan } from './players-plan';
import { restart } from './reboot';
import { monitors, nodeSummary, summary } from './sheet';
import { dataSpike, dataSpiking, fading, resonanceSpike, resonanceSpiking, straySpike } from './spikes';
import { loseUntracked } from './spotting';
import {
  deviceStats,
  fileStats,
  GLYPHS,
  gridStats,
  hostStats,
  icStats,
  meatStats,
  personaStats,
  SCOPES,
  settings,
  world,
  type Sr5,
} from './stats';
import { hide, hiding, runSilent, stopRunningSilent, traceIcon, tracing } from './stealth';

export const ruleset: Ruleset<Sr5> = {
  id: 'sr5',
  secondsPerTurn: 3,
  turnName: 'Turn',
  iconKinds: [personaStats, icStats, deviceStats, fileStats, meatStats].map((stats) => ({
    glyph: GLYPHS[stats.initial.kind],
    stats,
  })),
  nodeKinds: [
    { glyph: 'double-hexagon', stats: hostStats },
    { glyph: 'octagon', stats: gridStats },
  ],
  settings,
  world,
  modifierScopes: SCOPES,
  meat: {
    hint: 'Guard 8/1 x4: Initiative 8 + 1D6, four of them',
    make: (initiative = 7, initiativeDice = 1) =>
      make(meatStats, {
        initiative,
        initiativeDice,
        attributes: { reaction: clamp(Math.ceil(initiative / 2), 1, 30) },
      }),
  },

  order,
  steps: [
    dataSpiking,
    resonanceSpiking,
    hackingOnTheFly,
    bruteForcing,
    editing,
    erasing,
    hiding,
    tracing,
    icAttacking,
    perceive,
    breakLock,
    resist,
    biofeedback,
    fading,
    bleed,
    overwatchRises,
    converge,
    forceReboot,
    restart,
    repair,
    loseUntracked,
    move,
    ruleMarks,
    ruleSpotting,
  ],
  iconActions: [
    icAttack,
    dataSpike,
    resonanceSpike,
    straySpike,
    hackOnTheFly,
    bruteForce,
    matrixPerception,
    editFile,
    closeIn,
    ...doorActions,
    eraseMark,
    hide,
    traceIcon,
    runSilent,
    stopRunningSilent,
    swapAttributes,
    switchProgram,
    ...connectionActions,
    ...orderActions,
    stabilize,
  ],
  nodeActions: alarmActions,
  tableActions: [...alertActions, freeRoll],

  monitors,
  fate: dyingFate,
  summary,
  nodeSummary,
  alert: alertLevel,
  playersExtra: playersPlan,
  onFilled,
  onEdited,
};
