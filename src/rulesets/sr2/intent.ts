import type { Id } from '../../engine/encounter';
import { lookUp, neighbours, targetsOf } from '../../engine/relations';
import { isUp, nodeOfIcon } from './condition';
import { cannotEnter } from './movement';
import { purse } from './order';
import { classOf, COMBAT_IC, has, hunts, raisesAlerts } from './programs';
import { quarriesOf } from './pursuit';
import { ALERT_DUE, foesHere, isHostile, STANCE, stanceOf } from './stance';
import {
  isDecker,
  RELATION,
  type DeckerIcon,
  type IcIcon,
  type Sr2Encounter,
  type Sr2Icon,
  type Sr2Node,
} from './stats';
import { ALERT, alertIn, securityRank } from './systems';
import { isTracing, mayTrace } from './trace';

/** What IC does next if left to itself. */
interface Intent {
  action: string;
  target?: Id;
}

/** The intruder whom it is about to report. */
export function alarmDue(encounter: Sr2Encounter, ic: IcIcon): Sr2Icon | undefined {
  if (!raisesAlerts(ic.stats)) return undefined;
  return lookUp(encounter.icons, targetsOf(encounter, RELATION.stance, ic.id)).find((icon) =>
    ALERT_DUE.includes(stanceOf(encounter, ic, icon)),
  );
}

/** IC notices whoever is at contact range; on alert, at sensor range too; and while it searches, anyone in its node. */
function notices(encounter: Sr2Encounter, ic: IcIcon, decker: DeckerIcon, alert: number): boolean {
  const { range } = decker.stats;
  if (stanceOf(encounter, ic, decker) === STANCE.fooled) return false;
  return (
    isHostile(encounter, ic, decker) ||
    ic.stats.searching ||
    range === 'Contact' ||
    (range === 'Sensor' && alert !== ALERT.none)
  );
}

function saferNode(encounter: Sr2Encounter, ic: IcIcon, here: Sr2Node): Id | undefined {
  const safer = neighbours(encounter, here.id).filter(
    (node) => securityRank(node.stats) > securityRank(here.stats) && !cannotEnter(encounter, ic, node),
  );
  return safer.sort((first, second) => securityRank(second.stats) - securityRank(first.stats))[0]?.id;
}

function against(encounter: Sr2Encounter, ic: IcIcon, decker: DeckerIcon, here: Sr2Node): Intent | null {
  const { stats } = ic;
  const target = decker.id;
  const stance = stanceOf(encounter, ic, decker);
  const armed = has(stats, COMBAT_IC);
  // Black IC asks no questions.
  if (stance === STANCE.unaware && classOf(stats) !== 'Black')
    return raisesAlerts(stats) ? { action: 'Challenge', target } : null;
  if (armed) return { action: 'Attack', target };
  if (mayTrace(encounter, ic, target)) return { action: 'Trace', target };
  const refuge = isTracing(encounter, ic, target) ? saferNode(encounter, ic, here) : undefined;
  if (refuge) return { action: 'Move', target: refuge };
  return stance === STANCE.hostile && raisesAlerts(stats) ? { action: 'Challenge', target } : null;
}

type Preference = (deckers: DeckerIcon[]) => DeckerIcon | undefined;

function wish(encounter: Sr2Encounter, ic: IcIcon, prefer: Preference): Intent | null {
  const here = nodeOfIcon(encounter, ic.id);
  const { stats } = ic;
  if (!here || !isUp(encounter, ic)) return null;
  if (stats.erasing) return { action: 'Erase File' };
  if (alarmDue(encounter, ic)) return { action: 'Sound Alert' };

  const alert = alertIn(encounter, here.id);
  const noticed = foesHere(encounter, ic).filter(
    (foe): foe is DeckerIcon => isDecker(foe) && notices(encounter, ic, foe, alert),
  );
  const decker = prefer(noticed.filter((each) => against(encounter, ic, each, here)));
  if (decker) return against(encounter, ic, decker, here);
  if (noticed.length > 0 || !hunts(stats)) return null;

  const worthChasing = ({ id }: DeckerIcon): boolean => has(stats, COMBAT_IC) || mayTrace(encounter, ic, id);
  const quarry = prefer(quarriesOf(encounter, ic).filter(worthChasing));
  if (quarry) return { action: 'Pursue', target: quarry.id };
  return stats.searching ? { action: 'Search' } : null;
}

const COMPLEX = ['Attack', 'Challenge', 'Search', 'Trace'];

/** Nothing follows a Complex Action in the same phase: the decker has until its next to answer a challenge. */
export function intentOf(encounter: Sr2Encounter, ic: IcIcon, prefer: Preference = ([first]) => first): Intent | null {
  const spent = purse.spent(encounter, ic)?.simple;
  const intent = spent === 2 ? null : wish(encounter, ic, prefer);
  return spent && intent && COMPLEX.includes(intent.action) ? null : intent;
}
