import type { Path } from '../engine/commands';
import { LONGEST_NAME, LONGEST_TEXT, type Field } from '../engine/fields';
import type { IconSeed } from '../engine/fragment';
import { kindOf, type Ruleset } from '../engine/ruleset';
import { loadRuleset } from '../rulesets/catalogue';
import { encounterOf } from '../saves/keeping';
import { asWritten, Fitting, type Fitter, type Stats } from './fitting';
import type { Edition, Sheet } from './sheet';

const fitters = import.meta.glob<Fitter>(['./rulesets/*.ts', '!./rulesets/*.test.ts'], { import: 'fitter' });
const EDITIONS: Record<string, Edition> = { sr2: 'SR2', sr4: 'SR4', paradigm: 'SR4', sr5: 'SR5' };

export interface Target {
  ruleset: Ruleset;
  fitter: Fitter;
}

export async function loadTarget(rulesetId: string): Promise<Target> {
  const [ruleset, fitter] = await Promise.all([loadRuleset(rulesetId), fitters[`./rulesets/${rulesetId}.ts`]?.()]);
  if (!fitter) throw new Error('Nothing can be imported into this ruleset.');
  return { ruleset, fitter };
}

/** What the GM can decide about a sheet before it is fitted. */
export interface Choices {
  device: number;
  meat: boolean;
}

export interface Change {
  path: Path;
  value: unknown;
  /** The stat that was changed, or the list that it is in. */
  field?: Field;
  /** The device that was in use. */
  device: number;
}

/** A sheet as it stands in the preview. */
export interface Entry {
  sheet: Sheet;
  /** The sheets that became part of it. */
  inside: Sheet[];
  /** It goes on the map as a node, and not as an icon. */
  isNode: boolean;
  choices: Choices;
  included: boolean;
  /** What will be added: a node is its name, looks, notes and stats. */
  seed: IconSeed & { looks: string; notes: string; damage: Record<string, number> };
  /** Ratings that were read, and that these rules have no field for. */
  spare: Record<string, number | string>;
  doubts: string[];
  unread: string[];
  /** The GM's changes, kept to be made again when a choice or the ruleset changes. */
  changes: Change[];
  /** The choices are the GM's, and not the usual ones. */
  chosen?: boolean;
}

function hasMatrixGear({ devices, programs, complexForms, ratings, within }: Sheet): boolean {
  const isWired = Boolean(ratings.Resonance || within) || complexForms.some(({ rating }) => rating);
  return isWired || devices.length + programs.length > 0;
}

/** Another edition's commlink is no reason to give someone without Matrix skills a deck. */
function isBystander({ ruleset }: Target, { edition, ratings }: Sheet): boolean {
  const isUnskilled = ratings.Hacking === 0 && ratings.Cybercombat === 0 && !ratings.Resonance;
  return isUnskilled && edition !== EDITIONS[ruleset.id];
}

/** Boxes that fit the monitors that this icon turns out to have. */
function damageOf({ ruleset, fitter }: Target, fitting: Fitting, seed: IconSeed): Record<string, number> {
  const { matrix, ...body } = fitting.sheet.damage;
  const read = Object.entries({
    ...body,
    [fitter.deckTrack ?? 'matrix']: fitting.device?.damage ?? matrix ?? 0,
  }).filter(([, boxes]) => boxes !== 0);
  if (read.length === 0) return {};
  const alone = encounterOf(ruleset, '', { icons: [seed] });
  const monitors = ruleset.monitors(alone, Object.keys(alone.icons)[0] ?? '');
  const damage: Record<string, number> = {};
  for (const [track, boxes] of read) {
    const { capacity = 0, overflow = 0 } = monitors.find((monitor) => monitor.track === track) ?? {};
    const fitted = Math.max(0, Math.min(Math.round(boxes) || 0, capacity + overflow));
    if (fitted > 0) damage[track] = fitted;
    if (fitted !== boxes)
      fitting.doubts.push(`The ${track} track reads ${boxes}, but only ${fitted} can be marked here.`);
  }
  return damage;
}

/** A row such as "Guard 8/1" is made by the ruleset, as in Quick add, unless more ratings follow it. */
function statsOf({ ruleset, fitter }: Target, fitting: Fitting): Stats {
  const { Initiative, Passes, ...others } = fitting.ratings;
  if (!fitting.sheet.isQuick) return fitter.stats(fitting);
  if (!fitting.meat || Object.keys(others).length > 0) {
    fitting.doubts.push('Its first numbers have no labels, and were taken as Initiative and Passes.');
    return fitter.stats(fitting);
  }
  fitting.doubts.push(
    `Its numbers have no labels, so they are read as in Quick add. For example, ${ruleset.meat.hint}.`,
  );
  const made = ruleset.meat.make(fitting.take('Initiative'), fitting.take('Passes'));
  return fitting.fill<Stats>(kindOf(ruleset.iconKinds, made).stats, made);
}

export function fit(target: Target, sheet: Sheet, inside: Sheet[], choices: Choices): Entry {
  const fitting = new Fitting(sheet, sheet.devices[choices.device], choices.meat, inside);
  const stats = statsOf(target, fitting);
  fitting.close(target.fitter);
  const { doubts } = fitting;
  if (sheet.edition && sheet.edition !== EDITIONS[target.ruleset.id])
    doubts.unshift(`It was written for ${sheet.edition}. Only ratings that these rules have too are carried over.`);
  if (choices.meat && !hasMatrixGear(sheet) && (sheet.ratings.Hacking || sheet.ratings.Cybercombat))
    doubts.push('It has Matrix skills but no Matrix gear, so it is a meat combatant.');
  if (sheet.name.length > LONGEST_NAME) doubts.push(`The name was cut to ${LONGEST_NAME} characters.`);

  const unread = [sheet, ...inside].flatMap((each) => each.unread);
  const notes = [...new Set([...fitting.notes, ...[sheet, ...inside].flatMap((each) => each.notes)]), ...unread].join(
    '\n',
  );
  if (notes.length > LONGEST_TEXT) doubts.push('The notes were cut to 50,000 characters.');
  const { side, dormant = false } = sheet;
  const icon = { name: sheet.name.slice(0, LONGEST_NAME), side, dormant, stats };
  const seed = {
    ...icon,
    ...(sheet.hidden && { visibility: 'hidden' as const }),
    looks: sheet.looks,
    notes: notes.slice(0, LONGEST_TEXT),
    damage: damageOf(target, fitting, icon),
  };
  const allDoubts = [...new Set([...[sheet, ...inside].flatMap((each) => each.doubts), ...doubts])];
  const included = !sheet.mayBeTitle;
  const isNode = sheet.kind === 'node' && !target.fitter.isDevice?.(sheet);
  return {
    sheet,
    inside,
    isNode,
    choices,
    included,
    seed,
    spare: asWritten(target.fitter, sheet, fitting.spare),
    doubts: allDoubts,
    unread,
    changes: [],
  };
}

/** A sheet that is to stand `apart` is not absorbed into its node. */
export function entriesOf(target: Target, sheets: Sheet[], apart?: (sheet: Sheet) => boolean): Entry[] {
  const inside = new Map<Sheet | undefined, Sheet[]>();
  const own = sheets.filter((sheet) => {
    if (!target.fitter.absorbs?.(sheet) || apart?.(sheet)) return true;
    inside.set(sheet.within, [...(inside.get(sheet.within) ?? []), sheet]);
    return false;
  });
  return own.map((sheet) =>
    fit(target, sheet, inside.get(sheet) ?? [], {
      device: 0,
      meat: sheet.kind === 'character' && (!hasMatrixGear(sheet) || isBystander(target, sheet)),
    }),
  );
}
