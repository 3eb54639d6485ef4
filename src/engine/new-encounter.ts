import { stateFromSeed } from '../dice/generator';
import type { Encounter, Shape } from './encounter';
import { make } from './fields';
import type { Ruleset } from './ruleset';

export function newEncounter<S extends Shape>(ruleset: Ruleset<S>, title: string, seed: number): Encounter<S> {
  return {
    ruleset: ruleset.id,
    title,
    notes: '',
    nextId: 1,
    dice: stateFromSeed(seed),
    settings: make(ruleset.settings),
    askEveryRoll: false,
    revealOnAttack: true,
    nodes: {},
    icons: {},
    monitors: {},
    relations: {},
    clocks: {},
    modifiers: {},
    world: make(ruleset.world),
    turn: 1,
    combatSince: null,
    order: make(ruleset.order.state),
    heldOrder: null,
    news: [],
    procedure: null,
  };
}
