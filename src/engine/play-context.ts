import { current } from 'immer';
import { padAccepts, type Dice, type Die, type Face } from '../dice/dice';
import { generatorAt, type Generator } from '../dice/generator';
import { rollsAtTable, type ChoiceAsk, type Context, type OptionAsk, type RollAsk, type StepName } from './context';
import { combatTurn, type Encounter, type Id } from './encounter';
import { gmText, playersText, type LinePart, type LogLine, type Working } from './log';
import { keyIn, signatureOf } from './procedure';
import type { Answers, Event, EventKind, Option, Plain, Prompt, QueuedStep, Roll, RollRequest } from './procedure';
import type { Ruleset } from './ruleset';
import { total, withOverride, type Figure, type Term } from './terms';

/** Thrown out of a step that needs an answer from the table. */
export class Pause {
  constructor(readonly prompt: Prompt) {}
}

const NEWS_KEPT = 6;

/** The context of one run of one step in play. It gathers what the step did, for the driver to keep or drop. */
export class PlayContext implements Context {
  readonly queued: QueuedStep[] = [];
  readonly events: Event[] = [];
  readonly rolls: Roll[] = [];
  target: Id | null = null;
  private readonly lines: LogLine[] = [];
  private figures: Figure[] = [];
  private options: Option[] = [];
  private workings: Working[] = [];
  /** For the tosses before the first roll, then for those after each. */
  private readonly tossers: Die[] = [];

  constructor(
    readonly ruleset: Ruleset,
    readonly encounter: Encounter,
    private readonly slot: string,
    private readonly answers: Answers,
    private readonly generator: Generator,
  ) {}

  peek(): Encounter {
    return current(this.encounter);
  }

  roll<Spec, Outcome>(key: string, { by, verb, dice, spec, ask, hint }: RollAsk<Spec, Outcome>): Outcome {
    const pad = dice.pad(spec);
    const request: RollRequest = {
      type: 'roll',
      key: keyIn(this.slot, key),
      title: `${by?.name ?? 'GM'}: ${verb} with ${dice.describe(spec)}`,
      by: by?.id ?? null,
      figures: this.figures,
      options: this.options,
      signature: signatureOf(by?.id ?? null, spec),
      pad: hint ? { ...pad, keys: pad.keys.map((each) => ({ ...each, hint: hint(each.value) })) } : pad,
    };
    const made = this.answer(request, dice, spec, ask === true || rollsAtTable(this.encounter, by));
    this.rolls.push(made);
    this.workings.push({
      figures: this.figures,
      roll: { title: request.title, result: made.result, faces: made.faces },
    });
    this.figures = [];
    this.options = [];
    return made.outcome as Outcome;
  }

  private answer<Spec, Outcome>(request: RollRequest, dice: Dice<Spec, Outcome>, spec: Spec, atTable: boolean): Roll {
    const { key, signature } = request;
    const { rolls, given } = this.answers;
    const typed = given[key]?.signature === signature ? given[key].typed : undefined;
    const earlier = rolls[key]?.request.signature === signature ? rolls[key] : rolls[key + signature];
    if (!typed && earlier) return { ...earlier, request };
    if (typed === undefined ? atTable : typed !== 'app' && !padAccepts(request.pad, typed)) throw new Pause(request);
    const faces: Face[] = [];
    const outcome = typeof typed === 'object' ? dice.read(spec, typed) : dice.sample(spec, this.generator.die, faces);
    return { request, outcome, result: dice.tell(outcome), faces };
  }

  toss<Spec, Outcome>(dice: Dice<Spec, Outcome>, spec: Spec): Outcome {
    const { length } = this.rolls;
    return dice.sample(spec, (this.tossers[length] ??= this.tosser(keyIn(this.slot, `${length}`))));
  }

  /** Throws again what this run of tosses threw before, and then new dice: the numbers past its end belong to another throw. */
  private tosser(key: string): Die {
    const { generator } = this;
    const tossed = (this.answers.tossed ??= {});
    const end = `${key}.end`;
    if (tossed[key]) {
      const again = generatorAt(tossed[key]);
      let more: Die | undefined;
      return (sides) =>
        (`${again.state()}` === `${tossed[end]}` ? (more ??= this.tosser(`${key}+`)) : again.die)(sides);
    }
    tossed[key] = tossed[end] = generator.state();
    return (sides) => {
      const face = generator.die(sides);
      tossed[end] = generator.state();
      return face;
    };
  }

  private picked(key: string): Plain | undefined {
    return this.answers.picks[keyIn(this.slot, key)] ?? this.answers.picks[key];
  }

  choose<Value extends string>(key: string, ask: ChoiceAsk<Value>): Value {
    const choices = ask.choices();
    const chosen = choices.find(({ value }) => value === this.picked(key));
    if (!chosen) {
      const { figures, options } = this;
      throw new Pause({
        type: 'choice',
        key: keyIn(this.slot, key),
        title: ask.title,
        by: ask.by?.id ?? null,
        figures,
        options,
        choices,
      });
    }
    if (key === 'target') this.target = chosen.value;
    return chosen.value;
  }

  option<Value extends Plain>(key: string, ask: OptionAsk<Value>): Value {
    const values = ask.values();
    const value = values.find((each) => each.value === this.picked(key))?.value ?? ask.initial;
    if (values.length > 1)
      this.options.push({ key: keyIn(this.slot, key), label: ask.label, by: ask.by?.id ?? null, value, values });
    return value;
  }

  figure(key: string, label: string, terms: Term[]): number {
    const fullKey = keyIn(this.slot, key);
    // Copied, since terms may come from a draft that is about to be revoked.
    const ruled = withOverride(terms, this.answers.overrides[fullKey]).map((each) => ({ ...each }));
    this.figures.push({ key: fullKey, label, terms: ruled });
    return total(ruled);
  }

  queue<Args>({ name }: StepName<Args>, args: Args): void {
    this.queued.push(JSON.parse(JSON.stringify({ name, args })) as QueuedStep);
  }

  log(words: TemplateStringsArray, ...parts: LinePart[]): void {
    this.write(gmText(words, parts), null);
  }

  announce(words: TemplateStringsArray, ...parts: LinePart[]): void {
    const seen = {};
    const line = this.write(gmText(words, parts), playersText(words, parts, seen));
    const { text, publicText, turn } = Object.assign(line, { seen });
    if (text && publicText)
      this.encounter.news = [...this.encounter.news, { turn, text: publicText, seen }].slice(-NEWS_KEPT);
  }

  private write(text: string, publicText: string | null): LogLine {
    const line = { turn: combatTurn(this.encounter), text, publicText, workings: this.workings };
    if (this.figures.length > 0) line.workings.push({ figures: [...this.figures] });
    this.lines.push(line);
    this.workings = [];
    return line;
  }

  report(kind: EventKind, on: Id | null, by: Id | null = null, amount: number = 1): void {
    this.events.push({ kind, on, by, amount });
  }

  /** The step's log, in which every roll has a line. */
  finishLog(): LogLine[] {
    const unlogged = this.workings.at(-1)?.roll;
    if (unlogged) this.write(`${unlogged.title} · ${unlogged.result}`, null);
    return this.lines;
  }
}
