import { generatorAt, stateFromSeed } from '../../../dice/generator';

/** The generator's own dice, apart from the encounter's: one seed always gives one system. */
export class Chance {
  readonly die: (sides: number) => number;

  constructor(seed: number) {
    this.die = generatorAt(stateFromSeed(seed)).die;
  }

  twoDice(): number {
    return this.die(6) + this.die(6);
  }

  oneIn(times: number): boolean {
    return this.die(times) === 1;
  }

  /** The list must not be empty. */
  of<Item>(items: readonly Item[]): Item {
    return items[this.die(items.length) - 1] as Item;
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const keyed = items.map((item) => ({ item, key: this.die(1_000_000) }));
    return keyed.sort((first, second) => first.key - second.key).map(({ item }) => item);
  }
}
