/** What Home shows of a ruleset before its rules have loaded. */
export interface Card {
  /** The name of its folder, and of its starter in `seeds/`. */
  id: string;
  place: number;
  name: string;
  credit: string;
  starter: { title: string; hook: string };
}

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

/** Where the starter's export file can be fetched. */
export const starterAddress = (id: string): string => starters[`../../seeds/${id}.json`] ?? '';
