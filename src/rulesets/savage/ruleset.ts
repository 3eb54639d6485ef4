import type { Ruleset } from '../../engine/ruleset';
import { attack, rollDamage } from './attack';
import { awardBenny, refreshBennies } from './bennies';
import { endBleedingRound, missedBleeding } from './bleeding';
import { cardActions, shuffle } from './card-actions';
import { fateNumber, lastWound } from './conditions';
import { connectionActions, feedback, reel } from './connection';
import { dumpshock, stun, stunEnds } from './dumpshock';
import { alertActions, setRecognised } from './firewall';
import { freeActions, freeRoll } from './free-rolls';
import { afterEdit, afterWoundsByHand, incapacitate, stabilize, survive } from './incapacitation';
import { injure } from './injury';
import { intrusionActions } from './intrusion';
import { otherAction } from './multi-action';
import { cardOrder } from './order';
import { oneLineMeat } from './presets';
import { swapProgram } from './programs';
import { recover, recoveryActions, setCondition, shakeOff } from './recovery';
import { monitors, nodeSummary, summary } from './sheet';
import { ALERTS, commlinkStats, hostStats, icStats, meatStats, personaStats, settings, world } from './stats';
import type { Savage } from './stats';
import { tableDamageActions } from './table-damage';
import { soak, wound } from './wounds';

export const ruleset: Ruleset<Savage> = {
  id: 'savage',
  secondsPerTurn: 6,
  turnName: 'Round',
  iconKinds: [
    { glyph: 'circle', stats: personaStats },
    { glyph: 'shield', stats: icStats },
    { glyph: 'person', stats: meatStats },
  ],
  nodeKinds: [
    { glyph: 'hexagon', stats: hostStats },
    { glyph: 'chip', stats: commlinkStats },
  ],
  settings,
  world,
  modifierScopes: [
    ['all', 'All trait rolls'],
    ['matrix', 'Matrix trait rolls'],
    ['physical', 'The body’s trait rolls'],
    ['attack', 'Matrix attacks'],
    ['damage', 'Matrix damage'],
    ['parry', 'Matrix Parry'],
    ['toughness', 'Matrix Toughness'],
  ],
  meat: oneLineMeat,

  order: cardOrder,
  steps: [
    rollDamage,
    soak,
    wound,
    incapacitate,
    survive,
    injure,
    endBleedingRound,
    missedBleeding,
    dumpshock,
    stun,
    stunEnds,
    feedback,
    reel,
    recover,
    shakeOff,
    setCondition,
    setRecognised,
  ],
  iconActions: [
    attack,
    ...recoveryActions,
    ...intrusionActions,
    ...connectionActions,
    swapProgram,
    ...freeActions,
    ...tableDamageActions,
    otherAction,
    ...cardActions,
    awardBenny,
    stabilize,
  ],
  nodeActions: [],
  tableActions: [...alertActions, freeRoll, shuffle, refreshBennies],

  monitors,
  fate: fateNumber,
  summary,
  nodeSummary,
  alert: ({ world: { alert } }) => ({ label: ALERTS[alert], tone: (['calm', 'warn', 'danger'] as const)[alert] }),

  onFilled(ctx, owner, track, before) {
    const icon = ctx.encounter.icons[owner];
    if (icon && (track === 'persona' || track === 'body'))
      afterWoundsByHand(ctx, icon, track, before >= lastWound(icon));
  },

  onEdited({ encounter }, ids) {
    for (const id of ids) {
      const icon = encounter.icons[id];
      if (icon) afterEdit(encounter, icon);
    }
  },
};
