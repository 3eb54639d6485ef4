import { choiceOf, nodeOf } from '../../engine/context';
import { nodesOf, PRESENCE, relate, targetsOf } from '../../engine/relations';
import type { IconAction } from '../../engine/ruleset';
import { actInBody, chooseMode } from '../common/sr4-user';
import { arrive, mayLogOn, standsIn, systemChoices } from './access';
import { disconnect } from './damage';
import { speedOf } from './initiative';
import { matrixAction } from './matrix-action';
import { detectionBoxes, isJackedOut } from './ratings';
import { isDecker, RELATION, type DeckerIcon, type MatrixIcon, type Paradigm, type ParadigmEncounter } from './stats';

/** An agent or sprite has no plug to pull: it is out once it stands in no node and holds none hacked. */
export function isOut(encounter: ParadigmEncounter, icon: MatrixIcon): boolean {
  return isDecker(icon)
    ? isJackedOut(icon)
    : [PRESENCE, RELATION.hacked].every((kind) => targetsOf(encounter, kind, icon.id).length === 0);
}

function hasSystemToReturnTo(encounter: ParadigmEncounter, { id }: MatrixIcon): boolean {
  return [RELATION.owns, RELATION.hacked].some((kind) =>
    targetsOf(encounter, kind, id).some((node) => !standsIn(encounter, id, node)),
  );
}

const logOn = matrixAction({
  name: 'Log On',
  cost: 'Complex',
  prominent: (encounter, icon) => icon.side === 'enemy' || hasSystemToReturnTo(encounter, icon),
  run(ctx, icon) {
    const node = ctx.choose('node', {
      title: `${icon.name}: log on to which system?`,
      by: icon,
      choices() {
        const now = ctx.peek();
        return systemChoices(now, icon, (each) => (mayLogOn(now, icon, each) ? null : 'Must be hacked')).filter(
          ({ value }) => !standsIn(now, icon.id, value),
        );
      },
    });
    arrive(ctx.encounter, icon, node);
    ctx.announce`${icon} logs on to ${nodeOf(ctx, node)}.`;
  },
});

const logOff = matrixAction({
  name: 'Log Off',
  cost: 'Simple',
  offered: (encounter, { id }) => targetsOf(encounter, PRESENCE, id).length > 0,
  run(ctx, icon) {
    const node = ctx.choose('node', {
      title: `${icon.name}: leave which system?`,
      by: icon,
      choices: () => nodesOf(ctx.encounter, icon.id).map((each) => choiceOf(each)),
    });
    relate(ctx.encounter, PRESENCE, icon.id, node, 0);
    ctx.announce`${icon} leaves ${nodeOf(ctx, node)}.`;
  },
});

const jackOut = matrixAction({
  name: 'Jack Out',
  cost: 'Simple',
  offered: (encounter, icon) => !isOut(encounter, icon),
  prominent: (encounter, icon) => isDecker(icon) || detectionBoxes(encounter, icon) > 0,
  run(ctx, icon) {
    disconnect(ctx.encounter, icon);
    ctx.announce`${icon} jacks out.`;
  },
});

const jackIn = matrixAction({
  name: 'Jack In',
  cost: 'Complex',
  offline: true,
  offered: (_encounter, icon) => isJackedOut(icon),
  prominent: () => true,
  run(ctx, icon: DeckerIcon) {
    chooseMode(ctx, icon);
    icon.stats.crashed = [];
  },
});

const switchMode = matrixAction({
  name: 'Switch Mode',
  cost: 'Free',
  offline: true,
  keepsAim: true,
  offered: (_encounter, icon) => isDecker(icon) && !isJackedOut(icon),
  run: (ctx, icon: DeckerIcon) => chooseMode(ctx, icon),
});

export const connectionActions: IconAction<Paradigm>[] = [
  logOn,
  logOff,
  jackOut,
  jackIn,
  switchMode,
  actInBody(speedOf),
];
