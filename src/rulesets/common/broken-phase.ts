import { nothingSpent, type Spent } from './action-budget';

/** Ends a phase that was broken off. It counts as taken if more than a Free Action was spent, which falls on no later one. */
export function breakOffPhase(entry: { actedIn: number; spent: Spent }, pass: number): void {
  if (entry.spent.simple > 0) entry.actedIn = pass;
  entry.spent = nothingSpent();
}
