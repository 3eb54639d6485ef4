import type { Plain } from '../engine/procedure';
import { total } from '../engine/terms';
import { icSeed } from '../rulesets/sr5/alarm';
import type { Element } from '../rulesets/sr5/plan';
import type { PlayersPlan } from '../rulesets/sr5/players-plan';
import { ruleset } from '../rulesets/sr5/ruleset';
import { gapIn, type Gap } from '../rulesets/sr5/sight';
import { spots } from '../rulesets/sr5/spotting';
import type { Host, IcType, MatrixIcon, Persona, Sr5 } from '../rulesets/sr5/stats';
import { starterOf } from './starter';
import { Table } from './table';

export const HOST = 'Glass pagoda';

/** The SR5 starter, with Echo to act. Columns and rows count from 0. */
export class Pagoda extends Table<Sr5> {
  constructor(scripted: boolean = true) {
    super(ruleset, starterOf('sr5'), scripted);
  }

  get host(): Host {
    return this.node(HOST) as Host;
  }

  get echo(): Persona {
    return this.icon('Echo').stats as Persona;
  }

  get plan(): PlayersPlan {
    return this.board.extra as PlayersPlan;
  }

  element(name: string): Element {
    const found = this.host.stats.plan.elements.find((each) => each.name === name);
    if (!found) throw new Error(`No element is called ${name}`);
    return found;
  }

  gap(name: string): Gap {
    return gapIn(this.encounter, this.host, this.element(name));
  }

  sculpt(name: string, key: keyof Element, value: Plain): this {
    return this.set(
      HOST,
      `stats.plan.elements.${this.host.stats.plan.elements.indexOf(this.element(name))}.${key}`,
      value,
    );
  }

  step(name: string, args: unknown): this {
    return this.send({ type: 'step', name, args, label: name });
  }

  drag(name: string, x: number, y: number): this {
    return this.step('move', { icon: this.id(name), to: { x, y } });
  }

  /** On an icon, a host or a door. */
  giveMarks(holder: string, on: string, marks: number): this {
    const door = this.host.stats.plan.elements.find(({ name }) => name === on);
    const target = door ? `${this.host.id}:${door.id}` : this.id(on);
    return this.step('rule-marks', { holder: this.id(holder), target, marks });
  }

  marks(holder: string, on: string): number {
    return this.encounter.relations.mark?.[this.id(holder)]?.[this.id(on)] ?? 0;
  }

  spots(observer: string, target: string): boolean {
    return spots(this.encounter, this.icon(observer) as MatrixIcon, this.icon(target) as MatrixIcon);
  }

  /** Puts IC of a type beside Echo, under the name "IC". */
  withIc(type: IcType): this {
    return this.addIcon({ ...icSeed(type), name: 'IC' }, HOST).set('IC', 'stats.at', { x: 4, y: 6 });
  }

  /** Acts as if the phase had just begun. */
  again(name: string, action: string, ...choices: string[]): this {
    const spent = this.encounter.order.entries[this.id(name)]?.spent;
    if (spent) this.history = structuredClone(this.history);
    Object.assign(this.encounter.order.entries[this.id(name)]?.spent ?? {}, { free: false, simple: 0 });
    return this.act(name, action, ...choices);
  }

  hindranceOn(label: string): string | null | undefined {
    const choice =
      this.prompt?.type === 'choice' ? this.prompt.choices.find((each) => each.label === label) : undefined;
    return choice && (choice.hindrance ?? null);
  }

  /** The terms of the dice on the prompt, by label. */
  get terms(): Record<string, number> {
    const terms = this.prompt?.figures.find(({ label }) => label === 'Dice')?.terms ?? [];
    return Object.fromEntries(terms.map((each) => [each.label, total([each])]));
  }

  nextTurn(): this {
    for (const { turn } = this.encounter; this.encounter.turn === turn;) this.next();
    return this;
  }

  nextUntil(name: string): this {
    do this.next();
    while (this.actor !== name);
    return this;
  }
}
