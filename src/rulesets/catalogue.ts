import type { Ruleset } from '../engine/ruleset';

const rulesets = import.meta.glob<Ruleset>('./*/ruleset.ts', { import: 'ruleset' });

export const hasRuleset = (id: string): boolean => `./${id}/ruleset.ts` in rulesets;

export function load<Part>(parts: Record<string, () => Promise<Part>>, path: string): Promise<Part> {
  return parts[path]?.() ?? Promise.reject(new Error(`This version of Hotsim has no ${path}`));
}

export const loadRuleset = (id: string): Promise<Ruleset> => load(rulesets, `./${id}/ruleset.ts`);
