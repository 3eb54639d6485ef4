import * as v from 'valibot';
import { faces, faultIn, figures } from '../engine/schema';
import { checkFormat, restoreEncounter, rulesetNamed, Unreadable, type Saved, type SaveFile } from './format';

export const LARGEST_FILE = 20 * 1024 * 1024;

const logSchema = v.array(
  v.object({
    turn: v.number(),
    text: v.string(),
    publicText: v.nullable(v.string()),
    seen: v.optional(v.record(v.string(), v.string())),
    workings: v.array(
      v.object({ figures, roll: v.optional(v.object({ title: v.string(), result: v.string(), faces })) }),
    ),
  }),
);

export function checkSize(bytes: number): void {
  if (bytes > LARGEST_FILE) throw new Unreadable('It is too large: the limit is 20 MB.');
}

/** Reads a parsed export file. */
export async function readSaveFile(parsed: unknown): Promise<Saved> {
  const file = parsed as Partial<SaveFile> | null;
  if (file?.hotsim !== 'encounter') throw new Unreadable('It is not a Hotsim encounter file.');
  checkFormat(file.format);
  const ruleset = await rulesetNamed(file.encounter?.ruleset);
  const fault = faultIn(logSchema, file.log);
  if (fault) throw new Unreadable(`Its log is damaged at ${fault}.`);
  return { ruleset, encounter: restoreEncounter(ruleset, file.encounter, file.format), log: file.log ?? [] };
}
