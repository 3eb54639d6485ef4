import { create } from 'zustand';
import type { Id } from '../engine/encounter';

/** What the GM is looking at: no part of the encounter, and neither saved nor undone. */
export interface View {
  selected: Id | null;
  /** An icon whose actions the dock shows out of turn. */
  actingAs: Id | null;
  /** The name of the middle panel; empty for the ruleset's first. */
  stage: string;
  /** The middle panel has the room of the order and the inspector too. */
  enlarged: boolean;
  boardBlank: boolean;
}

export const useView = create<View>(() => ({
  selected: null,
  actingAs: null,
  stage: '',
  enlarged: false,
  boardBlank: false,
}));

export function select(selected: Id | null): void {
  useView.setState({ selected });
}

export function toggleBlank(): void {
  useView.setState(({ boardBlank }) => ({ boardBlank: !boardBlank }));
}
