import { dequal } from 'dequal/lite';
import { createContext, use, useCallback, useRef, type Context } from 'react';
import { useStore, type StoreApi } from 'zustand';
import type { Encounter, Shape } from '../engine/encounter';
import type { Ruleset } from '../engine/ruleset';
import { foreseenIn, useSession, type Session, type Sessions } from './session';

export type Source = Pick<StoreApi<Sessions>, 'getState' | 'getInitialState' | 'subscribe'>;

/** The store that these hooks read. */
export const SessionSource: Context<Source> = createContext<Source>(useSession);

interface Reading<Value> {
  session: Session;
  read: unknown;
  value: Value;
}

/** Reads from the open session, and renders again only when the result differs in value. For use under the dashboard. */
export function useFromSession<Value>(read: (session: Session) => Value): Value {
  const readings = useRef<{ now?: Reading<Value>; ahead?: Reading<Value> }>({});
  const readingOf = (session: Session): Reading<Value> => {
    const { now, ahead } = readings.current;
    // React asks again after each render, to be sure.
    if (now?.session === session && now.read === read) return now;
    if (ahead?.session === session && ahead.read === read) return ahead;
    const value = read(session);
    return { session, read, value: now && dequal(now.value, value) ? now.value : value };
  };
  return useStore(use(SessionSource), (sessions) => {
    const { current } = readings;
    const foreseen = foreseenIn(sessions);
    // The session closes a moment before the dashboard leaves the page.
    if (sessions.session) current.now = readingOf(sessions.session);
    current.ahead = foreseen && readingOf(foreseen.session);
    return current.now?.value as Value;
  });
}

/** A `derive` that stays the same function is not run again for the render that it causes. */
export function useDerived<Value, S extends Shape = Shape>(
  derive: (encounter: Encounter<S>, ruleset: Ruleset<S>) => Value,
): Value {
  return useFromSession(
    useCallback(
      ({ history, ruleset }) => derive(history.present.encounter as Encounter<S>, ruleset as Ruleset<S>),
      [derive],
    ),
  );
}

export function useRuleset(): Ruleset {
  return useFromSession(({ ruleset }) => ruleset);
}
