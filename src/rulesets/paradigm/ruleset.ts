import type { Ruleset } from '../../engine/ruleset';
import { bleed, stabilize } from '../common/body';
import { dyingFate } from '../common/dying';
import { passActions } from '../common/pass-actions';
import { passOrder } from '../common/pass-order';
import { freeRoll, rollDice } from '../common/sr4-free-roll';
import { meatStats, oneLineMeat } from '../common/sr4-meat';
import { MODIFIER_SCOPES } from '../common/sr4-user';
import { alertLevel, nodeAlarmActions, tableAlarmActions } from './alarm';
import { analyze } from './analyze';
import { attack, defend, fullDefense, takeAim } from './attack';
import { onEdited, onFilled } from './by-hand';
import { connectionActions } from './connection';
import { batter, nodeSystemActions, reboot } from './crash-system';
import { dumpshock } from './damage';
import { detection } from './detection';
import { respond } from './glitch-chart';
import { hack, ownSystem } from './hack';
import { land } from './hit';
import { speedOf } from './initiative';
import { strain } from './overclock';
import { matrixModifiers } from './pools';
import { repairActions } from './purge';
import { isOnline } from './ratings';
import { monitors, nodeSummary, summary } from './sheet';
import {
  agentStats,
  deckerStats,
  RELATION,
  settings,
  spriteStats,
  systemStats,
  world,
  type MatrixIcon,
  type Paradigm,
} from './stats';

export const ruleset: Ruleset<Paradigm> = {
  id: 'paradigm',
  secondsPerTurn: 3,
  turnName: 'Turn',
  iconKinds: [
    { glyph: 'circle', stats: deckerStats },
    { glyph: 'diamond', stats: agentStats },
    { glyph: 'star', stats: spriteStats },
    { glyph: 'person', stats: meatStats },
  ],
  nodeKinds: [{ glyph: 'hexagon', stats: systemStats }],
  settings,
  world,
  modifierScopes: [...MODIFIER_SCOPES, ['hacking', 'Hacking Tests'], ['detection', 'Detection Tests']],
  meat: oneLineMeat,

  order: passOrder(speedOf, ({ relations }) => delete relations[RELATION.aim]),
  steps: [detection, respond, strain, defend, land, batter, dumpshock, bleed],
  iconActions: [
    hack,
    ownSystem,
    attack,
    takeAim,
    analyze,
    fullDefense,
    reboot,
    ...repairActions,
    ...connectionActions,
    rollDice<Paradigm>(isOnline, (encounter, icon) => matrixModifiers(encounter, icon as MatrixIcon)),
    ...passActions(speedOf),
    stabilize,
  ],
  nodeActions: [...nodeAlarmActions, ...nodeSystemActions],
  tableActions: [...tableAlarmActions, freeRoll],

  monitors,
  fate: dyingFate,
  summary,
  nodeSummary,
  alert: alertLevel,
  onFilled,
  onEdited,
};
