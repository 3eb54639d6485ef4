import { readFileSync } from 'node:fs';
import type { Encounter, Shape } from '../engine/encounter';

export function starterOf<S extends Shape>(rulesetId: string): Encounter<S> {
  return (JSON.parse(readFileSync(`seeds/${rulesetId}.json`, 'utf8')) as { encounter: Encounter<S> }).encounter;
}
