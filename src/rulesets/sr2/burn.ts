import { iconOf, step, type Step } from '../../engine/context';
import { boxes, setBoxes, type Id } from '../../engine/encounter';
import { term, termIfAny } from '../../engine/terms';
import { isUp, soundMpcp } from './condition';
import { told } from './damage';
import { deckerOf, placeOf } from './matrix-action';
import { isDecker, type Sr2 } from './stats';
import { systemRating, test } from './success-test';
import { mpcpTerms } from './system-load';

export interface Burn {
  ic: Id;
  decker: Id;
  rating: number;
  /** Against Trace & Burn: another persona or a frame at the decker's way in. */
  defender?: Id;
}

/** The IC's dice against the MPCP. Each success past Hardening burns a point for good. */
export const burn: Step<Sr2, Burn> = step('burn', (ctx, args) => {
  const { encounter } = ctx;
  const [ic, decker, defender] = [
    iconOf(ctx, args.ic),
    deckerOf(ctx, args.decker),
    encounter.icons[args.defender ?? ''],
  ];
  const successes = test(ctx, 'burn', {
    by: ic,
    verb: 'burn the MPCP',
    dice: [term('Blaster', args.rating)],
    target: mpcpTerms(encounter, decker),
  });
  const against =
    successes > 0 && defender && isDecker(defender) && isUp(encounter, defender)
      ? test(ctx, 'defense', {
          by: defender,
          verb: `defend ${decker.name}`,
          dice: mpcpTerms(encounter, defender),
          target: [...systemRating(placeOf(ctx, defender)), term('Trace & Burn', 2)],
          pool: true,
          resisting: true,
        })
      : 0;
  const extra = ctx.figure('burned', 'MPCP burned', [
    term('Successes', successes),
    ...termIfAny('Defended', -against),
    term('Hardening', -decker.stats.deck.hardening),
  ]);
  const burned = Math.min(extra, soundMpcp(encounter, decker));
  if (burned <= 0) return ctx.announce`${decker}’s deck withstands the burn.`;
  setBoxes(encounter, decker.id, 'burn', boxes(encounter, decker.id, 'burn') + burned);
  ctx.announce`${decker}’s MPCP is burned${told(decker, ` down to ${soundMpcp(encounter, decker)}`)}.`;
});
