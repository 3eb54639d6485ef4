import { itHoldsUnderRandomPlay } from '../../testing/properties';
import { starterOf } from '../../testing/starter';
import { dutyEdits, reviewAll } from './design';
import { generation, PLACINGS } from './generator/generate';
import { reroll } from './generator/reroll';
import { DUTIES } from './limits';
import { ruleset } from './ruleset';
import { isIc, TRACKS, type Sr2Encounter } from './stats';

itHoldsUnderRandomPlay(ruleset, starterOf('sr2'), (any, gm) => {
  const encounter = any as Sr2Encounter;
  const seed = gm.between(1, 1000);
  const lot = gm.between(1, 6);
  if (lot === 1)
    return generation(encounter, { track: gm.anyOf(TRACKS)!, owner: 'Bank', size: 6, seed }, gm.anyOf(PLACINGS)!);
  if (lot === 2) return reroll(encounter, [gm.anyOf(Object.keys(encounter.nodes)) ?? ''], seed);
  const ic = gm.anyOf(Object.values(encounter.icons).filter(isIc));
  if (lot === 3 && ic) return { type: 'batch', edits: dutyEdits(ic.id, gm.anyOf(DUTIES)!), label: 'Duty' };
  const fault = gm.anyOf(reviewAll(encounter).flatMap(({ faults }) => faults));
  return fault && { type: 'batch', ...fault.fix };
});
