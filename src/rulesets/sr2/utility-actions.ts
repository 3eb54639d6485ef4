import type { IconAction } from '../../engine/ruleset';
import { unhinderedFirst } from '../common/targets';
import { runWeapon } from './attack';
import { executeUtility, isExecuted } from './execution';

import { icAttack } from './ic-attack';
import { cannotMask, runMask, type Mask } from './masking';
import { actionOf, chooseTarget, deckerAction, outOfRange, type MatrixAction } from './matrix-action';
import { classOf, COMBAT_IC, has } from './programs';
import { executeSensor, runSensor } from './sensors';
import { foesHere } from './stance';
import {
  isIc,
  isMatrixIcon,
  type DeckerIcon,
  type MatrixIcon,
  type Range,
  type Sr2,
  type Sr2Context,
  type Sr2Encounter,
  type Sr2Node,
  type UtilityName,
} from './stats';
import { owns, utilityRating } from './utilities';

type Use = Required<MatrixAction<DeckerIcon>>;

interface Usage<Name> {
  range: Range;
  /** It needs an Execution Test first. */
  executed?: boolean;
  help: string;
  worthwhile(encounter: Sr2Encounter, decker: DeckerIcon, foe: MatrixIcon): boolean;
  run(ctx: Sr2Context, decker: DeckerIcon, node: Sr2Node, name: Name): void;
}

function utilityUse<Name extends UtilityName>(
  name: Name,
  { range, executed, help, worthwhile, run }: Usage<Name>,
): Use {
  const hindrance: Use['hindrance'] = (encounter, decker) => {
    if (utilityRating(decker.stats, name) === 0) return `${name} is not in active memory.`;
    const ready =
      !executed || [undefined, ...foesHere(encounter, decker)].some((foe) => isExecuted(encounter, decker, name, foe));
    return outOfRange(decker, range) ?? (ready ? null : `${name} has not been executed here.`);
  };
  return {
    name,
    cost: 'Complex',
    help,
    hindrance,
    offered: (_encounter, { stats }) => owns(stats, [name]),
    prominent: (encounter, decker) =>
      !hindrance(encounter, decker) && foesHere(encounter, decker).some((foe) => worthwhile(encounter, decker, foe)),
    run: (ctx, decker, node) => run(ctx, decker, node, name),
  };
}

function mask(name: Mask, help: string): Use {
  return utilityUse(name, {
    range: 'Contact',
    help,
    run: runMask,
    worthwhile: (encounter, decker, foe) => isIc(foe) && !cannotMask(encounter, decker, foe, name),
  });
}

const strike = utilityUse('Attack', {
  range: 'Contact',
  executed: true,
  run: runWeapon,
  worthwhile: () => true,
  help: 'A decker rolls Attack and Hacking Pool against the System Rating, or a persona’s Bod, and must beat the resistance and the Security Code. IC rolls its rating against Bod or Evasion; a construct strikes as one, at its lowest rating.',
});

const others: Use[] = [
  mask(
    'Deception',
    'Fakes a passcode for any IC but Barrier and Black IC. It must beat the IC’s dice against Masking, and the Security Code.',
  ),
  mask(
    'Sleaze',
    'Slips past any IC but Scramble, at +2 against Probe and gray IC. It must beat the IC’s dice against Masking, and the Security Code.',
  ),
  mask('Relocate', 'Ends a running trace, with a masking test against the part of it that stays in the system.'),
  utilityUse('Slow', {
    range: 'Contact',
    executed: true,
    run: runWeapon,
    worthwhile: (_encounter, _decker, foe) => isIc(foe),
    help: 'An attack whose extra successes come off the IC’s initiative. At 0 it is frozen.',
  }),
  utilityUse('Analyze', {
    range: 'Sensor',
    executed: true,
    run: runSensor,
    worthwhile: (_encounter, _decker, foe) => isIc(foe) && foe.visibility !== 'known',
    help: 'Tells the players what IC really is, and with 2 extra successes its ratings.',
  }),
  utilityUse('Decrypt', {
    range: 'Sensor',
    executed: true,
    run: runSensor,
    worthwhile: (_encounter, _decker, foe) => isIc(foe) && has(foe.stats, 'Scramble'),
    help: 'Defeats Scramble, and frees what it guards.',
  }),
];

export const utilityActions: IconAction<Sr2>[] = [
  actionOf(isMatrixIcon, {
    ...strike,
    offered: (encounter, icon) => (isIc(icon) ? has(icon.stats, ...COMBAT_IC) : strike.offered(encounter, icon)),
    prominent: (encounter, icon) =>
      isIc(icon) ? foesHere(encounter, icon).length > 0 : strike.prominent(encounter, icon),
    hindrance: (encounter, icon) => (isIc(icon) ? null : strike.hindrance(encounter, icon)),
    run: (ctx, icon, node) => (isIc(icon) ? icAttack(ctx, icon) : strike.run(ctx, icon, node)),
  }),
  executeUtility,
  ...others.map(deckerAction),
  executeSensor,
  deckerAction({
    name: 'Run Complex Utility',
    cost: 'Complex',
    help: 'Runs any combat, masking or sensor utility against an icon. Each also has a button of its own.',
    run(ctx, decker, node) {
      const uses = [strike, ...others].filter((each) => each.offered(ctx.encounter, decker));
      const picked = ctx.choose('utility', {
        title: `${decker.name}: run which utility?`,
        by: decker,
        choices: () =>
          unhinderedFirst(
            uses.map(({ name, hindrance }) => ({
              value: name,
              label: name,
              hindrance: hindrance(ctx.encounter, decker),
            })),
          ),
      });
      uses.find(({ name }) => name === picked)?.run(ctx, decker, node);
    },
  }),
  deckerAction({
    name: 'Jam IC',
    cost: 'Simple',
    help: 'Works only on white IC. The rules give no test for it, so it is logged, and the GM says what it does.',
    hindrance: (_encounter, decker) => outOfRange(decker, 'Contact'),
    run(ctx, decker) {
      const ic = chooseTarget(ctx, decker, 'jam what?', isIc, ({ stats, visibility }) =>
        visibility === 'known' && classOf(stats) !== 'White' ? 'Not white IC' : null,
      );
      ctx.announce`${decker} tries to jam ${ic}.`;
      ctx.log`${classOf(ic.stats) === 'White' ? 'The GM says what it does.' : 'It is not white IC, so nothing happens.'}`;
    },
  }),
];
