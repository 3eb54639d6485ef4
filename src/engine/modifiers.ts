import { cancelClock, hasAny, setClock } from './clocks';
import { step, type Step } from './context';
import { byAge, thingOf, type Encounter, type Icon, type Id, type Modifier, type Shape } from './encounter';
import { PRESENCE, relation } from './relations';
import type { State } from './ruleset';
import { signed, STANDING_OVERRIDE, term, type Term } from './terms';

export const expire: Step<Shape, { key: string }> = step('expire', (ctx, { key }) => {
  const modifier = ctx.encounter.modifiers[key];
  if (!modifier) return;
  const bearer = modifier.on === null ? undefined : thingOf(ctx.encounter, modifier.on);
  ctx.log`${modifier.label} ends for ${bearer ?? 'everyone'}.`;
  lift(ctx.encounter, key);
});

/** Sets a modifier, replacing any with the same key. With `turns`, a clock of the same key lifts it. */
export function impose(
  encounter: Encounter,
  key: string,
  modifier: Modifier,
  turns?: number,
  open: boolean = false,
): void {
  lift(encounter, key);
  encounter.modifiers[key] = modifier;
  if (turns === undefined) return;
  setClock(
    encounter,
    key,
    { label: modifier.label, turns, open, about: modifier.on === null ? [] : [modifier.on] },
    expire,
    { key },
  );
}

export function lift(encounter: Encounter, key: string): void {
  delete encounter.modifiers[key];
  cancelClock(encounter, key);
}

/** The standing modifiers in these scopes that are on an icon, on everyone, or on a node that it is in (or just `node`). */
export function modifierTerms(encounter: Encounter, icon: Id, scopes: readonly string[], node?: Id | null): Term[] {
  const terms: Term[] = [];
  if (!hasAny(encounter.modifiers)) return terms;
  for (const key of Object.keys(encounter.modifiers).sort(byAge)) {
    const { label, value, scope, on } = encounter.modifiers[key] as Modifier;
    if (value === 0 || !scopes.includes(scope)) continue;
    const applies =
      on === null || on === icon || (node === undefined ? relation(encounter, PRESENCE, icon, on) > 0 : on === node);
    if (applies) terms.push(term(label, value));
  }
  return terms;
}

/** The terms of a standing number such as Parry, with what the GM has added to it in the inspector. */
export function standingFigure(icon: Pick<Icon, 'overrides'>, key: string, terms: Term[]): Term[] {
  const added = icon.overrides[key];
  return added ? [...terms, term(STANDING_OVERRIDE, added)] : terms;
}

export function modifierText({ label, value }: { label: string; value: number }): string {
  return value === 0 ? label : `${label} ${signed(value)}`;
}

export function modifierStates({ modifiers }: Encounter, id: Id): State[] {
  return Object.values(modifiers).flatMap((modifier) =>
    modifier.on === id ? [{ label: modifierText(modifier), tone: 'warn' }] : [],
  );
}
