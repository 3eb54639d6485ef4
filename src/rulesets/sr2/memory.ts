import { count } from '../../dice/dice';
import { chooseNumber } from '../../engine/asks';
import { setClock } from '../../engine/clocks';
import { Gone, step, type Step } from '../../engine/context';
import type { Id } from '../../engine/encounter';
import { clearFrom } from '../../engine/relations';
import type { IconAction } from '../../engine/ruleset';
import { soundMpcp } from './condition';
import { stopUnloaded } from './connection';
import { ask, deckerAction, deckerOf } from './matrix-action';
import { executed } from './stance';
import type { DeckerIcon, Sr2, Sr2Context, Sr2Encounter, Utility, UtilityName } from './stats';
import { activeMp, sizeOf } from './utilities';

export function loadKey({ id }: DeckerIcon, { name }: Pick<Utility, 'name'>): string {
  return `load:${id}:${name}`;
}

function needsLoading({ memory, worn }: Utility): boolean {
  return memory !== 'Active' || worn > 0;
}

function chooseUtility(
  ctx: Sr2Context,
  decker: DeckerIcon,
  verb: string,
  fits: (utility: Utility) => boolean,
  hindrance: (utility: Utility) => string | null,
): Utility {
  const { stats } = decker;
  const place = ask(
    ctx,
    decker,
    'utility',
    `${verb} which utility? ${activeMp(stats)} of ${stats.deck.active} Mp in use`,
    () =>
      stats.utilities.flatMap((each, index) =>
        fits(each)
          ? [
              {
                value: String(index),
                label: each.name,
                note: `${sizeOf(stats, each)} Mp`,
                hindrance: hindrance(each),
              },
            ]
          : [],
      ),
  );
  return stats.utilities[Number(place)] as Utility;
}

/** What is on its way into active memory already has its room set aside. */
function cannotLoad(encounter: Sr2Encounter, decker: DeckerIcon, utility: Utility): string | null {
  const { stats } = decker;
  if (utility.memory === 'Corrupted') return 'Corrupted';
  if (loadKey(decker, utility) in encounter.clocks) return 'Loading already';
  const coming = stats.utilities.filter(
    (each) => each.memory !== 'Active' && (each === utility || loadKey(decker, each) in encounter.clocks),
  );
  const over = coming.reduce((sum, each) => sum + sizeOf(stats, each), activeMp(stats)) - stats.deck.active;
  return over > 0 ? `${over} Mp too large` : null;
}

export const finishLoading: Step<Sr2, { decker: Id; name: UtilityName; rating: number }> = step(
  'finish-loading',
  (ctx, { name, rating, ...args }) => {
    const decker = deckerOf(ctx, args.decker);
    const copies = decker.stats.utilities.filter((each) => each.name === name && needsLoading(each));
    // The GM may have changed its rating meanwhile.
    const utility = copies.find((each) => each.rating === rating) ?? copies[0];
    if (!utility) throw new Gone();
    Object.assign(utility, { memory: 'Active', worn: 0 });
    ctx.log`${decker} has ${name} in active memory.`;
  },
);

export const memoryActions: IconAction<Sr2>[] = [
  deckerAction({
    name: 'Load Programs',
    cost: 'Simple',
    hindrance: (_encounter, { stats }) => (stats.utilities.some(needsLoading) ? null : 'Everything is loaded.'),
    run(ctx, decker) {
      const utility = chooseUtility(ctx, decker, 'load', needsLoading, (each) =>
        cannotLoad(ctx.encounter, decker, each),
      );
      const { name, rating } = utility;
      const turns = Math.ceil(sizeOf(decker.stats, utility) / decker.stats.deck.load);
      const setting = { label: `Loading ${name}`, turns, about: [decker.id], open: decker.side !== 'enemy' };
      setClock(ctx.encounter, loadKey(decker, utility), setting, finishLoading, { decker: decker.id, name, rating });
      ctx.log`${decker} loads ${name}, which takes ${count(turns, 'turn')}.`;
    },
  }),
  deckerAction({
    name: 'Erase Program',
    cost: 'Simple',
    run(ctx, decker) {
      const utility = chooseUtility(
        ctx,
        decker,
        'erase',
        ({ memory }) => memory === 'Active',
        () => null,
      );
      utility.memory = 'Storage';
      stopUnloaded(ctx.encounter, decker);
      clearFrom(ctx.encounter, executed(utility.name), decker.id);
      ctx.log`${decker} erases ${utility.name} from active memory.`;
    },
  }),
  deckerAction({
    name: 'Modify MPCP Value',
    cost: 'Simple',
    run(ctx, decker) {
      const full = soundMpcp(ctx.encounter, decker);
      const value = chooseNumber(ctx, 'mpcp', `${decker.name}: run the MPCP at what value?`, 1, full);
      decker.stats.throttle = full - value;
      ctx.log`${decker} runs the MPCP at ${value}.`;
    },
  }),
];
