import type { Handbook } from '../engine/handbook';
import type { Ruleset } from '../engine/ruleset';
import type { Tactics } from '../engine/tactics';

const rulesets = import.meta.glob<Ruleset>('./*/ruleset.ts', { import: 'ruleset' });
const handbooks = import.meta.glob<Handbook>('./*/handbook.ts', { import: 'handbook' });
const tactics = import.meta.glob<Tactics>('./*/tactics.ts', { import: 'tactics' });

export const hasRuleset = (id: string): boolean => `./${id}/ruleset.ts` in rulesets;

function load<Part>(parts: Record<string, () => Promise<Part>>, path: string): Promise<Part> {
  return parts[path]?.() ?? Promise.reject(new Error(`This version of Hotsim has no ${path}`));
}

export const loadRuleset = (id: string): Promise<Ruleset> => load(rulesets, `./${id}/ruleset.ts`);
export const loadHandbook = (id: string): Promise<Handbook> => load(handbooks, `./${id}/handbook.ts`);
export const loadTactics = (id: string): Promise<Tactics> => load(tactics, `./${id}/tactics.ts`);
