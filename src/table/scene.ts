import type { History } from '../engine/history';
import type { Ruleset } from '../engine/ruleset';

/** The open encounter, as the views of paired devices are made from it. */
export interface Scene {
  id: string;
  ruleset: Ruleset;
  history: History;
  /** The last lines of the GM's log. */
  told: string[];
}
