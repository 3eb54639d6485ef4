import { HIGHEST_SEED } from '../../../rulesets/sr2/generator/generate';

export function freshSeed(): number {
  return 1 + Math.floor(Math.random() * HIGHEST_SEED);
}
