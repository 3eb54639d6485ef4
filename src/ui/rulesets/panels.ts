import { use, type ComponentType } from 'react';
import type { Id } from '../../engine/encounter';
import type { PlayersView } from '../../table/players-view';

/** What a ruleset adds to the screens. It is the export `panels` of `<ruleset>/panels.tsx`, if there is one. */
export interface Panels {
  /** Tabs beside the map. One that is `first` is shown on opening. */
  stages?: { name: string; first?: boolean; Panel: ComponentType }[];
  /** Floats over the top of the map. */
  MapTools?: ComponentType;
  /** Shown in the inspector, above the stats. */
  IconPanel?: ComponentType<{ id: Id }>;
  NodePanel?: ComponentType<{ id: Id }>;
  /** Replaces the board's map whenever the view's `extra` is not null. It may not read the store. */
  BoardPanel?: ComponentType<{ view: PlayersView }>;
}

const modules = import.meta.glob<Panels>('./*/panels.tsx', { import: 'panels' });
const loading = new Map<string, Promise<Panels>>();
const NONE: Panels = {};

/** Suspends while they load. */
export function usePanels(rulesetId: string): Panels {
  const load = modules[`./${rulesetId}/panels.tsx`];
  if (!load) return NONE;
  if (!loading.has(rulesetId)) loading.set(rulesetId, load());
  return use(loading.get(rulesetId) as Promise<Panels>);
}
