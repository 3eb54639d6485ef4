import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import type { Typed } from '../dice/dice';
import { offers, type Offer } from '../engine/actions';
import { promptOf, type Command } from '../engine/commands';
import { boxes, type Encounter, type Icon, type Id, type MatrixNode, type Shape } from '../engine/encounter';
import type { Fragment, IconSeed, NodeSeed } from '../engine/fragment';
import type { Handbook } from '../engine/handbook';
import * as history from '../engine/history';
import type { LogLine } from '../engine/log';
import { newEncounter } from '../engine/new-encounter';
import type { Plain, Prompt } from '../engine/procedure';
import type { Ruleset } from '../engine/ruleset';
import { total } from '../engine/terms';
import { playersView, type PlayersView } from '../table/players-view';

// Found by their starters, since the benchmark loads this file without Vite and its globs.
const handbooks = new Map<string, Handbook>();
for (const id of readdirSync('seeds').map((file) => basename(file, '.json')))
  handbooks.set(id, ((await import(`../rulesets/${id}/handbook.ts`)) as { handbook: Handbook }).handbook);

/** A GM's table for tests: it names things as the GM does, and goes through JSON after every command. */
export class Table<S extends Shape = Shape> {
  history: history.History;
  private lines: LogLine[] = [];

  /** With `scripted`, every roll is asked for, so that the test gives the dice. */
  constructor(
    readonly ruleset: Ruleset<S>,
    encounter: Encounter<S> = newEncounter(ruleset, 'Test', 1),
    scripted: boolean = true,
  ) {
    this.history = history.historyFrom({ ...encounter, askEveryRoll: scripted });
  }

  get encounter(): Encounter<S> {
    return this.history.present.encounter as Encounter<S>;
  }

  get prompt(): Prompt | null {
    return promptOf(this.encounter);
  }

  get log(): LogLine[] {
    return this.lines.slice(0, this.history.present.logEnd);
  }

  /** The GM's log as one text. */
  get story(): string {
    return this.log.map(({ text }) => text).join('\n');
  }

  get board(): PlayersView {
    return playersView(this.ruleset, this.encounter);
  }

  get actor(): string | undefined {
    return this.encounter.icons[this.ruleset.order.actor(this.encounter) ?? '']?.name;
  }

  private take({ history: advanced, logFrom, lines }: history.Advance): this {
    const encounter = JSON.parse(JSON.stringify(advanced.present.encounter)) as Encounter;
    this.history = { ...advanced, present: { ...advanced.present, encounter } };
    this.lines = [...this.lines.slice(0, logFrom), ...lines];
    return this;
  }

  send(command: Command): this {
    return this.take(history.advance(this.ruleset, this.history, command));
  }

  cancel(): this {
    return this.take(history.cancel(this.ruleset, this.history));
  }

  undo(): this {
    this.history = history.undo(this.history);
    return this;
  }

  redo(): this {
    this.history = history.redo(this.history);
    return this;
  }

  id(name: string): Id {
    const found = [...Object.values(this.encounter.icons), ...Object.values(this.encounter.nodes)].find(
      (thing) => thing.name === name,
    );
    if (!found) throw new Error(`Nothing is called ${name}`);
    return found.id;
  }

  icon(name: string): Icon<S> {
    return this.encounter.icons[this.id(name)] as Icon<S>;
  }

  node(name: string): MatrixNode<S> {
    return this.encounter.nodes[this.id(name)] as MatrixNode<S>;
  }

  insert(fragment: Fragment<S>): this {
    return this.send({ type: 'insert', fragment });
  }

  addNode(seed: NodeSeed<S>, ...linkedTo: string[]): this {
    return this.insert({ nodes: [{ ...seed, id: 'new' }], links: linkedTo.map((name) => ['new', this.id(name)]) });
  }

  addIcon(seed: IconSeed<S>, ...inNodes: string[]): this {
    return this.insert({ icons: [{ ...seed, id: 'new' }], presence: inNodes.map((name) => ['new', this.id(name)]) });
  }

  /** Sets a field by its dotted path, of a named thing or (for null) of the encounter. */
  set(name: string | null, path: string, value: unknown): this {
    return this.send({
      type: 'set',
      id: name === null ? undefined : this.id(name),
      path: path.split('.'),
      value,
      label: 'Edit',
    });
  }

  fill(name: string, track: string, filled: number): this {
    return this.send({ type: 'fill', owner: this.id(name), track, boxes: filled });
  }

  boxes(name: string, track: string): number {
    return boxes(this.encounter, this.id(name), track);
  }

  states(name: string): string[] {
    const { encounter, ruleset } = this;
    return (
      this.icon(name) ? ruleset.summary(encounter, this.icon(name)) : ruleset.nodeSummary(encounter, this.node(name))
    ).states.map(({ label }) => label);
  }

  offer(name: string | null, action: string): Offer | undefined {
    return offers(this.ruleset, this.encounter, name === null ? null : this.id(name)).find(
      (each) => each.name === action,
    );
  }

  /** Begins an action, then picks each choice by its label. */
  act(name: string | null, action: string, ...choices: string[]): this {
    this.send({ type: 'act', action, actor: name === null ? null : this.id(name) });
    return this.choose(...choices);
  }

  choose(...labels: string[]): this {
    for (const label of labels) {
      const { prompt } = this;
      const choice = prompt?.type === 'choice' ? prompt.choices.find((each) => each.label === label) : undefined;
      if (!prompt || !choice) throw new Error(`"${label}" is not a choice of: ${prompt?.title}`);
      this.send({ type: 'pick', key: prompt.key, value: choice.value });
    }
    return this;
  }

  /** Sets an option on the prompt, or with none there, on the latest roll that had it. */
  option(label: string, value: Plain): this {
    const made = Object.values(this.encounter.procedure?.answers.rolls ?? {}).map(({ request }) => request);
    const option = [...made, this.prompt]
      .flatMap((request) => request?.options ?? [])
      .findLast((each) => each.label === label);
    if (!option) throw new Error(`There is no option "${label}"`);
    return this.send({ type: 'pick', key: option.key, value });
  }

  /** Types each result into the next roll. */
  roll(...results: (number | Typed)[]): this {
    for (const result of results) {
      if (this.prompt?.type !== 'roll')
        throw new Error(`No roll is asked for, but: ${this.prompt?.title}\n${this.story}`);
      this.send({ type: 'roll', key: this.prompt.key, typed: typeof result === 'number' ? { value: result } : result });
    }
    return this;
  }

  next(times: number = 1): this {
    for (let pressed = 0; pressed < times; pressed++) this.send({ type: 'next' });
    return this;
  }

  /** The total of a figure on the prompt, by its label. */
  figure(label: string): number | undefined {
    const figure = this.prompt?.figures.find((each) => each.label === label);
    return figure && total(figure.terms);
  }

  /** The total of one of an icon's standing figures, by its key. */
  standing(name: string, key: string): number | undefined {
    const figure = handbooks
      .get(this.ruleset.id)
      ?.figures(this.encounter, this.icon(name))
      .find((each) => each.key === key);
    return figure && total(figure.terms);
  }
}
