import { create } from 'zustand';
import { DEFAULT_STYLE, type Style, type Tactics } from '../engine/tactics';
import { loadTactics } from '../rulesets/extras';

/** How the GM has said that icons play, in a forecast and when an NPC is let play. It is neither saved nor undone. */
export const useStyle = create<Omit<Style, 'goal'>>(() => ({
  targets: DEFAULT_STYLE.targets,
  luck: DEFAULT_STYLE.luck,
  retreat: DEFAULT_STYLE.retreat,
}));

/** By ruleset: its tactics, or why they could not be loaded. */
export const useLoadedTactics = create<Record<string, Tactics | Error>>(() => ({}));

const asked = new Set<string>();

/** Has them loaded, once. */
export function wantTactics(rulesetId: string): void {
  if (asked.has(rulesetId)) return;
  asked.add(rulesetId);
  void loadTactics(rulesetId)
    .catch((error: Error) => error)
    .then((loaded) => useLoadedTactics.setState({ [rulesetId]: loaded }));
}
