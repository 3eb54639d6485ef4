import { dequal } from 'dequal/lite';
import { createContext, use, useRef, type Context } from 'react';
import { useStore, type StoreApi } from 'zustand';
import type { Encounter, Shape } from '../engine/encounter';
import type { Ruleset } from '../engine/ruleset';
import { useSession, type Session } from './session';

/** The store that these hooks read. */
export const SessionSource: Context<StoreApi<{ session: Session | null }>> =
  createContext<StoreApi<{ session: Session | null }>>(useSession);

/** Reads from the open session, and renders again only when the result differs in value. For use under the dashboard. */
export function useFromSession<Value>(read: (session: Session) => Value): Value {
  const last = useRef<{ session: Session; read: unknown; value: Value }>(null);
  return useStore(use(SessionSource), ({ session }) => {
    // The session closes a moment before the dashboard leaves the page.
    if (!session) return last.current?.value as Value;
    const before = last.current;
    // React asks again after each render, to be sure.
    if (before?.session === session && before.read === read) return before.value;
    const value = read(session);
    last.current = { session, read, value: before && dequal(before.value, value) ? before.value : value };
    return last.current.value;
  });
}

export function useDerived<Value, S extends Shape = Shape>(
  derive: (encounter: Encounter<S>, ruleset: Ruleset<S>) => Value,
): Value {
  return useFromSession(({ history, ruleset }) =>
    derive(history.present.encounter as Encounter<S>, ruleset as Ruleset<S>),
  );
}

/** Renders again after every change: prefer `useDerived`. */
export function useEncounter<S extends Shape = Shape>(): Encounter<S> {
  return useDerived<Encounter<S>, S>((encounter) => encounter);
}

export function useRuleset(): Ruleset {
  return useFromSession(({ ruleset }) => ruleset);
}
