import type { Encounter, Id } from '../engine/encounter';
import type { History } from '../engine/history';
import type { Ruleset } from '../engine/ruleset';
import type { OwnMove } from './own-move';

/** The open encounter, as the views of paired devices are made from it. */
export interface Scene {
  id: string;
  ruleset: Ruleset;
  history: History;
  /** The encounter with its look-alikes numbered, as on the board. */
  numbered: Encounter;
  numberOf(icon: Id): number | null;
  /** What an NPC would do by itself; null too until the tactics have loaded. */
  ownMove(icon: Id): OwnMove | null;
  /** The last lines of the GM's log. */
  told: string[];
}
