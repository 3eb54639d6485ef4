import type { IconAction } from '../../engine/ruleset';
import { runWeapon } from './attack';
import { executeUtility, isExecuted } from './execution';

import { icAttack } from './ic-attack';
import { cannotMask, runMask, type Mask } from './masking';
import { actionOf, ask, chooseTarget, deckerAction, outOfRange, type MatrixAction } from './matrix-action';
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
  worthwhile(encounter: Sr2Encounter, decker: DeckerIcon, foe: MatrixIcon): boolean;
  run(ctx: Sr2Context, decker: DeckerIcon, node: Sr2Node, name: Name): void;
}

function utilityUse<Name extends UtilityName>(name: Name, { range, executed, worthwhile, run }: Usage<Name>): Use {
  const hindrance: Use['hindrance'] = (encounter, decker) => {
    if (utilityRating(decker.stats, name) === 0) return `${name} is not in active memory.`;
    const ready =
      !executed || [undefined, ...foesHere(encounter, decker)].some((foe) => isExecuted(encounter, decker, name, foe));
    return outOfRange(decker, range) ?? (ready ? null : `${name} has not been executed here.`);
  };
  return {
    name,
    cost: 'Complex',
    hindrance,
    offered: (_encounter, { stats }) => owns(stats, [name]),
    prominent: (encounter, decker) =>
      !hindrance(encounter, decker) && foesHere(encounter, decker).some((foe) => worthwhile(encounter, decker, foe)),
    run: (ctx, decker, node) => run(ctx, decker, node, name),
  };
}

function mask(name: Mask): Use {
  return utilityUse(name, {
    range: 'Contact',
    run: runMask,
    worthwhile: (encounter, decker, foe) => isIc(foe) && !cannotMask(encounter, decker, foe, name),
  });
}

const strike = utilityUse('Attack', {
  range: 'Contact',
  executed: true,
  run: runWeapon,
  worthwhile: () => true,
});

const others: Use[] = [
  mask('Deception'),
  mask('Sleaze'),
  mask('Relocate'),
  utilityUse('Slow', {
    range: 'Contact',
    executed: true,
    run: runWeapon,
    worthwhile: (_encounter, _decker, foe) => isIc(foe),
  }),
  utilityUse('Analyze', {
    range: 'Sensor',
    executed: true,
    run: runSensor,
    worthwhile: (_encounter, _decker, foe) => isIc(foe) && foe.visibility !== 'known',
  }),
  utilityUse('Decrypt', {
    range: 'Sensor',
    executed: true,
    run: runSensor,
    worthwhile: (_encounter, _decker, foe) => isIc(foe) && has(foe.stats, 'Scramble'),
  }),
];

export const utilityActions: IconAction<Sr2>[] = [
  actionOf(isMatrixIcon, {
    ...strike,
    offered: (encounter, icon) => (isIc(icon) ? has(icon.stats, COMBAT_IC) : strike.offered(encounter, icon)),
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
    run(ctx, decker, node) {
      const uses = [strike, ...others].filter((each) => each.offered(ctx.encounter, decker));
      const picked = ask(ctx, decker, 'utility', 'run which utility?', () =>
        uses.map(({ name, hindrance }) => ({ value: name, label: name, hindrance: hindrance(ctx.encounter, decker) })),
      );
      uses.find(({ name }) => name === picked)?.run(ctx, decker, node);
    },
  }),
  deckerAction({
    name: 'Jam IC',
    cost: 'Simple',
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
