import { cardText, FULL_DECK, type Card } from '../dice/cards';
import { ruleset } from '../rulesets/savage/ruleset';
import type { Savage } from '../rulesets/savage/stats';
import { starterOf } from './starter';
import { Table } from './table';

export const FLOOR = 'Warehouse floor';

export function cardNamed(text: string): Card {
  return FULL_DECK.findLast((card) => cardText(card) === text) as Card;
}

/** The Savage Worlds starter, with Dex to act. */
export class Warehouse extends Table<Savage> {
  /** With `scripted`, every roll and every card in sight is asked for. */
  constructor(scripted: boolean = true) {
    super(ruleset, starterOf<Savage>('savage'), scripted);
  }

  /** Deletes every icon but these. */
  only(...names: string[]): this {
    const others = Object.values(this.encounter.icons).filter(({ name }) => !names.includes(name));
    return this.send({ type: 'remove', ids: others.map(({ id }) => id) });
  }

  deal(cards: Record<string, string>): this {
    for (const [name, text] of Object.entries(cards)) this.act(name, 'Action Card').roll(cardNamed(text));
    return this;
  }

  inflict(name: string, condition: string): this {
    const args = { icon: this.id(name), condition, on: true };
    return this.send({ type: 'step', name: 'set-condition', args, label: condition });
  }

  /** Wakes an icon and brings it to Dex, in plain sight. */
  bring(name: string): this {
    this.send({ type: 'place', icon: this.id(name), node: this.id(FLOOR), how: 'move' });
    return this.set(name, 'visibility', 'known').set(name, 'dormant', false);
  }

  bennies(name: string): number {
    const monitor = ruleset.monitors(this.encounter, this.id(name)).find(({ label }) => label === 'Bennies');
    return monitor ? monitor.capacity - monitor.filled : 0;
  }

  /** The order as "Dex K♠". */
  get cards(): string[] {
    return ruleset.order.rows(this.encounter).map(({ id, badge }) => `${this.encounter.icons[id]?.name} ${badge}`);
  }
}
