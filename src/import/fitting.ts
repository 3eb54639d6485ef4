import type { Field, Some } from '../engine/fields';
import { clamp } from '../engine/terms';
import { listed, programNames, squash, type Device, type Program, type Ratings, type Sheet } from './sheet';

const MOST_LISTED = 200;

export type Stats = { kind: string };

/** How one ruleset takes in sheets: the export `fitter` of `rulesets/<id>.ts`. */
export interface Fitter {
  stats(fitting: Fitting): Stats;
  /** Whether a sheet becomes part of its node's stats, and no icon of its own. */
  absorbs?(sheet: Sheet): boolean;
  /** Whether a node that stands in another is an icon here. */
  isDevice?(sheet: Sheet): boolean;
  /** For rules whose ratings are dice: the die that one of the sheet's plain numbers stands for. */
  dieOf?(sheet: Sheet, label: string, value: number): string | undefined;
  /** The track that holds a device's damage, if it is not `matrix`. */
  deckTrack?: string;
  /** A group of stats that is kept as amounts above another. The preview shows the totals, as they were written. */
  above?: { kind: string; group: string; base: string; label: string };
}

/** Some ratings of a sheet as the preview and the notes write them: a die as a die. */
export function asWritten({ dieOf }: Fitter, sheet: Sheet, ratings: Ratings): Record<string, number | string> {
  return Object.fromEntries(
    Object.entries(ratings).map(([label, value]) => [
      label,
      sheet.dice?.[label] ?? dieOf?.(sheet, label, value) ?? value,
    ]),
  );
}

/** One sheet on its way into a ruleset. It keeps account of every number: used, changed, missing or left over. */
export class Fitting {
  readonly doubts: string[] = [];
  readonly notes: string[] = [];
  readonly ratings: Ratings;
  private readonly used = new Set<string>();
  private readonly missing: Ratings = {};
  private readonly programsLeft: Set<Program>;

  constructor(
    readonly sheet: Sheet,
    readonly device: Device | undefined,
    /** The character is to be only in the initiative order. */
    readonly meat: boolean,
    /** The sheets that the ruleset absorbs into this one. */
    readonly inside: Sheet[],
  ) {
    this.ratings = { ...sheet.ratings, ...device?.ratings };
    this.programsLeft = new Set([...sheet.programs, ...sheet.complexForms]);
  }

  get technomancer(): boolean {
    return this.device ? Boolean(this.device.living) : Boolean(this.ratings.Resonance);
  }

  /** What its persona runs. */
  get programs(): Program[] {
    const { programs, complexForms } = this.sheet;
    return this.technomancer && complexForms.length > 0 ? complexForms : programs;
  }

  /** A commlink in the pocket of someone with no Matrix skills is no reason to put them on the map. */
  get mode(): 'offline' | 'cold' | 'hot' {
    const { Hacking, Cybercombat } = this.ratings;
    if (this.technomancer) return 'hot';
    if (Hacking === 0 && Cybercombat === 0) return 'offline';
    return this.sheet.hotSim || (this.ratings['Matrix passes'] ?? 0) > 2 ? 'hot' : 'cold';
  }

  /** The first of these ratings that the sheet has. */
  take(...labels: string[]): number | undefined {
    const label = labels.find((each) => each in this.ratings);
    if (label !== undefined) this.used.add(label);
    return this.ratings[label ?? ''];
  }

  /** The programs that have one of these names, under that name. */
  takePrograms<Name extends string>(names: readonly Name[]): (Program & { name: Name })[] {
    return this.programs.flatMap((program) => {
      const name = names.find((each) => squash(each) === squash(program.name).replace(/filters$/, 'filter'));
      if (name) this.programsLeft.delete(program);
      return name ? [{ ...program, name }] : [];
    });
  }

  /** Reaction + Intuition, unless the sheet gives it outright. */
  initiative(): number | undefined {
    const { Reaction, Intuition } = this.ratings;
    return this.take('Initiative') ?? (Reaction && Intuition && Reaction + Intuition);
  }

  /** A whole value for the field. A number that is not `given` is looked for on the sheet by the field's label. */
  fill<Value>(field: Field<Value>, given?: Some<NoInfer<Value>>): Value {
    return this.fillPart(field, given, true) as Value;
  }

  private fillPart(field: Field, given: unknown, byLabel: boolean): unknown {
    const { form, label, initial } = field;
    switch (form.type) {
      case 'group':
        return Object.fromEntries(
          Object.entries(form.fields).map(([key, each]) => [
            key,
            this.fillPart(each, (given as Record<string, unknown> | undefined)?.[key], byLabel),
          ]),
        );
      case 'list':
        if (Array.isArray(given) && given.length > MOST_LISTED)
          this.doubts.push(`Only the first ${MOST_LISTED} of its ${label} are kept.`);
        return ((given ?? initial) as unknown[])
          .slice(0, MOST_LISTED)
          .map((item) => this.fillPart(form.item, item, false));
      case 'number': {
        const read = (given as number | undefined) ?? (byLabel ? this.take(label) : undefined);
        if (read === undefined) {
          if (initial) this.missing[label] = initial as number;
          return initial;
        }
        const value = Number.isNaN(read) ? initial : clamp(Math.round(read), form.min, form.max);
        if (Number.isNaN(read)) this.doubts.push(`${label} could not be read as a number, and is ${value} for now.`);
        else if (value !== read)
          this.doubts.push(
            `${label} reads ${read}, but must be a whole number from ${form.min} to ${form.max}: it is ${value} for now.`,
          );
        return value;
      }
      default:
        return structuredClone(given ?? initial);
    }
  }

  /** The ratings that no field has taken. */
  get spare(): Ratings {
    return Object.fromEntries(Object.entries(this.ratings).filter(([label]) => !this.used.has(label)));
  }

  tellOfAssumed(ratings: Ratings): void {
    if (Object.keys(ratings).length > 0) this.doubts.push(`Not given, so assumed: ${listed(ratings)}.`);
  }

  /** Call it last: it tells of what was missing, and notes what had no place. */
  close(fitter: Fitter): void {
    this.tellOfAssumed(this.missing);
    const dice = Object.entries(this.sheet.dice ?? {}).filter(([label]) => this.used.has(label));
    if (!fitter.dieOf && dice.length > 0)
      this.doubts.push(
        `These rules rate nothing in dice. Taken as plain numbers: ${listed(Object.fromEntries(dice))}.`,
      );
    const { Initiative, 'Extra VR dice': extraDice } = this.spare;
    const usual = (this.ratings.Reaction ?? NaN) + (this.ratings.Intuition ?? NaN);
    if (Initiative !== undefined && Initiative !== usual)
      this.doubts.push(
        `Its Initiative of ${Initiative} is not used: the rules work it out. A modifier can make up the difference.`,
      );
    for (const label of ['Passes', 'Initiative dice'].filter((each) => (this.spare[each] ?? 0) > 1))
      this.doubts.push(`${label} ${this.spare[label]} is not used by these rules: check its speed.`);
    if (extraDice) this.doubts.push(`It has ${extraDice} more initiative dice in VR, which the rules here do not add.`);
    const spare = Object.entries(asWritten(fitter, this.sheet, this.spare)).filter(([, value]) => value);
    const left = (programs: Program[]): string => programNames(programs.filter((each) => this.programsLeft.has(each)));
    const lists = {
      Device: this.device?.name,
      'Other ratings': listed(Object.fromEntries(spare)),
      'Other programs': left(this.sheet.programs),
      'Complex forms': left(this.sheet.complexForms),
    };
    for (const [label, words] of Object.entries(lists))
      if (words && words !== label) this.notes.push(`${label}: ${words}.`);
  }
}
