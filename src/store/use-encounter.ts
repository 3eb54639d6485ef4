import type { Encounter, Shape } from '../engine/encounter';
import { useDerived } from './hooks';

/** Renders again after every change: prefer `useDerived`. */
export function useEncounter<S extends Shape = Shape>(): Encounter<S> {
  return useDerived<Encounter<S>, S>((encounter) => encounter);
}
