import type { ComponentType } from 'react';
import type { Id } from '../../engine/encounter';
import type { PlayersView } from '../../table/players-view';
import { eachLoadedOnUse } from '../kit/later';

export type MenuEntry = [label: string, run: () => void];

/** What a ruleset adds to the screens. It is the export `panels` of `<ruleset>/panels.tsx`, if there is one. */
export interface Panels {
  /** Tabs beside the map. One that is `first` is shown on opening. */
  stages?: { name: string; first?: boolean; Panel: ComponentType }[];
  /** Printed under the map on the GM's sheet. */
  SheetPanel?: ComponentType;
  /** For the menu and the palette. */
  menu?: MenuEntry[];
  /** Floats over the top of the map. */
  MapTools?: ComponentType;
  /** Shown at the top of the inspector, for the few switches that are used in mid-fight. */
  IconSwitches?: ComponentType<{ id: Id }>;
  /** Shown in the inspector, above the stats. */
  IconPanel?: ComponentType<{ id: Id }>;
  NodePanel?: ComponentType<{ id: Id }>;
  /** Replaces the board's map whenever the view's `extra` is not null. It may not read the store. */
  BoardPanel?: ComponentType<{ view: PlayersView }>;
}

const modules = import.meta.glob<Panels>('./*/panels.tsx', { import: 'panels' });

/** Undefined while they load. */
export const usePanels: (rulesetId: string) => Panels | undefined = eachLoadedOnUse(
  (rulesetId) => modules[`./${rulesetId}/panels.tsx`]?.() ?? Promise.resolve({}),
);
