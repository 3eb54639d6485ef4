import { count } from '../../dice/dice';
import { cancelClock, setClock } from '../../engine/clocks';
import { iconOf, step, type Context, type Step } from '../../engine/context';
import { boxes, setBoxes, type Encounter, type Icon, type Id, type Shape } from '../../engine/encounter';
import { secret } from '../../engine/log';
import { modifierTerms } from '../../engine/modifiers';
import type { IconAction, Monitor, State } from '../../engine/ruleset';
import { termIfAny, type Term } from '../../engine/terms';

/** The Physical and Stun monitors of SR4, which the Paradigm and SR5 share. */
export interface Body {
  body: number;
  willpower: number;
}

export type Harm = 'stun' | 'physical';
export type Consciousness = 'awake' | 'unconscious' | 'dying' | 'dead';

/** Stats with a body keep Body and Willpower under `attributes`. */
export function bodyOf({ stats }: Icon): Body | null {
  const { attributes } = stats as { attributes?: Partial<Body> };
  return attributes?.body === undefined ? null : (attributes as Body);
}

export function monitorSize(rating: number): number {
  return 8 + Math.ceil(rating / 2);
}

export function bodyMonitors(encounter: Encounter, icon: Icon): Monitor[] {
  const body = bodyOf(icon);
  if (!body) return [];
  const filled = (track: Harm): number => boxes(encounter, icon.id, track);
  const shared = { style: 'boxes', lasting: true, knocksOut: true } as const;
  return [
    // The one box past Body is death.
    {
      ...shared,
      track: 'physical',
      label: 'Physical',
      capacity: monitorSize(body.body),
      overflow: body.body + 1,
      filled: filled('physical'),
      tone: 'danger',
    },
    {
      ...shared,
      track: 'stun',
      label: 'Stun',
      capacity: monitorSize(body.willpower),
      filled: filled('stun'),
      tone: 'warn',
    },
  ];
}

export function woundTerms(encounter: Encounter, id: Id): Term[] {
  return termIfAny(
    'Wounds',
    -Math.floor(boxes(encounter, id, 'physical') / 3) - Math.floor(boxes(encounter, id, 'stun') / 3),
  );
}

export function physicalModifiers(encounter: Encounter, { id }: Icon): Term[] {
  return [...woundTerms(encounter, id), ...modifierTerms(encounter, id, ['all', 'physical'], null)];
}

export function consciousness(encounter: Encounter, icon: Icon): Consciousness {
  const body = bodyOf(icon);
  if (!body) return 'awake';
  const overflow = boxes(encounter, icon.id, 'physical') - monitorSize(body.body);
  if (overflow > body.body) return 'dead';
  if (overflow > 0) return 'dying';
  return overflow === 0 || boxes(encounter, icon.id, 'stun') >= monitorSize(body.willpower) ? 'unconscious' : 'awake';
}

export const bleeding = (id: Id): string => `bleeding:${id}`;

export function bodyStates(encounter: Encounter, icon: Icon): State[] {
  const state = consciousness(encounter, icon);
  if (state === 'awake') return [];
  const dying = encounter.clocks[bleeding(icon.id)] ? 'Dying' : 'Stabilized';
  return [{ label: state === 'dead' ? 'Dead' : state === 'dying' ? dying : 'Unconscious', tone: 'danger', open: true }];
}

/** A clock that is already running is left as it is. */
export function startBleeding(encounter: Encounter, icon: Icon): void {
  const { id, side } = icon;
  const setting = {
    label: 'Bleeding',
    turns: Math.max(1, bodyOf(icon)?.body ?? 1),
    about: [id],
    open: side !== 'enemy',
  };
  if (!encounter.clocks[bleeding(id)]) setClock(encounter, bleeding(id), setting, bleed, { icon: id });
}

/** Call it once a body's boxes have changed: it tells of a knock-out or a death, and starts or stops the bleeding. */
function afterHarm(ctx: Context, icon: Icon, was: Consciousness, by: Id | null, worsened: boolean): void {
  const { encounter } = ctx;
  const now = consciousness(encounter, icon);
  if (now !== 'dying') cancelClock(encounter, bleeding(icon.id));
  else if (worsened) startBleeding(encounter, icon);
  if (was === 'awake' && now !== 'awake') ctx.report('knockout', icon.id, by);
  if (now === was) return;
  if (now === 'dead') ctx.report('death', icon.id, by);
  ctx.announce`${icon} ${{ awake: 'comes to', unconscious: 'is unconscious', dying: 'is dying', dead: 'is dead' }[now]}.`;
}

/** For a ruleset's `onFilled`: the GM has set a body track by hand. */
export function afterFilledByHand(ctx: Context, icon: Icon, track: string, before: number): void {
  const { encounter } = ctx;
  const now = boxes(encounter, icon.id, track);
  setBoxes(encounter, icon.id, track, before);
  const was = consciousness(encounter, icon);
  setBoxes(encounter, icon.id, track, now);
  afterHarm(ctx, icon, was, null, track === 'physical' && now > before);
}

export interface Blow {
  harm: Harm;
  boxes: number;
  by: Id | null;
  /** Excess Stun boxes for each Physical one: 1 unless given, Infinity where Stun never overflows. */
  stunPerPhysical?: number;
}

/** Fills a body's boxes, with overflow, and returns how many went into the Physical track. */
export function harmBody(ctx: Context, icon: Icon, { harm, boxes: dealt, by, stunPerPhysical = 1 }: Blow): number {
  const { encounter } = ctx;
  const body = bodyOf(icon);
  if (!body || dealt <= 0) return 0;
  const was = consciousness(encounter, icon);
  const [stunBefore, physicalBefore] = [boxes(encounter, icon.id, 'stun'), boxes(encounter, icon.id, 'physical')];
  const stun = harm === 'stun' ? Math.min(dealt, monitorSize(body.willpower) - stunBefore) : 0;
  const spill = harm === 'stun' ? Math.floor((dealt - stun) / stunPerPhysical) : dealt;
  const physical = Math.min(spill, monitorSize(body.body) + body.body + 1 - physicalBefore);
  setBoxes(encounter, icon.id, 'stun', stunBefore + stun);
  setBoxes(encounter, icon.id, 'physical', physicalBefore + physical);

  const taken = [
    stun > 0 && `${count(stun, 'box', 'boxes')} of Stun`,
    physical > 0 && `${count(physical, 'box', 'boxes')} of Physical`,
  ];
  const words = taken.filter(Boolean).join(' and ') || 'no more';
  ctx.announce`${icon} takes ${icon.side === 'enemy' ? secret(`${words} `) : `${words} `}damage.`;
  ctx.report('damage', icon.id, by, stun + physical);
  afterHarm(ctx, icon, was, by, physical > 0);
  return physical;
}

export const bleed: Step<Shape, { icon: Id }> = step('bleed', (ctx, { icon: id }) => {
  const icon = iconOf(ctx, id);
  // The GM may have raised its Body since the clock was set.
  if (consciousness(ctx.encounter, icon) === 'dying') harmBody(ctx, icon, { harm: 'physical', boxes: 1, by: null });
});

export const stabilize: IconAction = {
  name: 'Stabilize',
  offered: (encounter, { id }) => bleeding(id) in encounter.clocks,
  onRow: () => true,
  run(ctx, icon) {
    cancelClock(ctx.encounter, bleeding(icon.id));
    ctx.announce`${icon} is stabilized.`;
  },
};
