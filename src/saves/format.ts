import { freeze } from 'immer';
import type { Encounter } from '../engine/encounter';
import type { LogLine } from '../engine/log';
import type { Ruleset } from '../engine/ruleset';
import { faultInEncounter } from '../engine/schema';
import { hasRuleset, loadRuleset } from '../rulesets/catalogue';
import { FORMAT, migrate } from './migrations';

/** Something stored or imported that cannot be opened. The message names the cause, for the user. */
export class Unreadable extends Error {}

export interface Saved {
  ruleset: Ruleset;
  encounter: Encounter;
  log: LogLine[];
}

/** An export file, and a starter in `seeds/`. */
export interface SaveFile {
  hotsim: 'encounter';
  format: number;
  encounter: Encounter;
  log: LogLine[];
}

export function checkFormat(format: unknown): asserts format is number {
  if (typeof format !== 'number' || !Number.isInteger(format) || format < 1)
    throw new Unreadable('It is damaged: it has no format number.');
  if (format > FORMAT)
    throw new Unreadable(
      `It comes from a newer version of Hotsim (format ${format}; this one reads up to ${FORMAT}). Update Hotsim to open it.`,
    );
}

/** Upgrades and validates an encounter as it was stored. */
export function restoreEncounter(ruleset: Ruleset, stored: unknown, format: unknown): Encounter {
  checkFormat(format);
  const encounter = migrate(stored, format);
  const fault = faultInEncounter(ruleset, encounter);
  if (fault) throw new Unreadable(`It is damaged at ${fault}.`);
  return freeze(encounter as Encounter, true);
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new Unreadable(
      /^\s*\{/.test(text)
        ? 'It is damaged or cut short: it is not complete JSON.'
        : 'It is not a Hotsim encounter file.',
    );
  }
}

export async function rulesetNamed(id: unknown): Promise<Ruleset> {
  if (typeof id !== 'string') throw new Unreadable('It is damaged: it names no ruleset.');
  if (!hasRuleset(id)) throw new Unreadable(`It uses a ruleset that this version does not have: "${id.slice(0, 40)}".`);
  return loadRuleset(id);
}

export function saveFile(encounter: Encounter, log: LogLine[]): SaveFile {
  return { hotsim: 'encounter', format: FORMAT, encounter, log };
}
