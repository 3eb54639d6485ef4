import type { Handbook } from '../engine/handbook';
import type { Ruleset } from '../engine/ruleset';
import type { Tactics } from '../engine/tactics';

/** What Home shows of a ruleset before its rules have loaded. */
export interface Card {
  /** The name of its folder, and of its starter in `seeds/`. */
  id: string;
  place: number;
  name: string;
  credit: string;
  starter: { title: string; hook: string };
}

const rulesets = import.meta.glob<Ruleset>('./*/ruleset.ts', { import: 'ruleset' });
const handbooks = import.meta.glob<Handbook>('./*/handbook.ts', { import: 'handbook' });
const tactics = import.meta.glob<Tactics>('./*/tactics.ts', { import: 'tactics' });
const starters = import.meta.glob<string>('../../seeds/*.json', {
  query: '?url&no-inline',
  import: 'default',
  eager: true,
});

export const CARDS: Card[] = Object.values(import.meta.glob<Card>('./*/card.ts', { import: 'card', eager: true })).sort(
  (first, second) => first.place - second.place,
);

export function cardOf(id: string): Card | undefined {
  return CARDS.find((card) => card.id === id);
}

function load<Part>(parts: Record<string, () => Promise<Part>>, path: string): Promise<Part> {
  return parts[path]?.() ?? Promise.reject(new Error(`This version of Hotsim has no ${path}`));
}

export const loadRuleset = (id: string): Promise<Ruleset> => load(rulesets, `./${id}/ruleset.ts`);
export const loadHandbook = (id: string): Promise<Handbook> => load(handbooks, `./${id}/handbook.ts`);
export const loadTactics = (id: string): Promise<Tactics> => load(tactics, `./${id}/tactics.ts`);
/** Where the starter's export file can be fetched. */
export const starterAddress = (id: string): string => starters[`../../seeds/${id}.json`] ?? '';
