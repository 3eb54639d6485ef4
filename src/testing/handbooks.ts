import type { Handbook } from '../engine/handbook';
import { CARDS } from '../rulesets/cards';
import { loadHandbook } from '../rulesets/extras';

const loaded = await Promise.all(CARDS.map(({ id }) => loadHandbook(id)));

export function handbookOf(rulesetId: string): Handbook {
  return loaded[CARDS.findIndex(({ id }) => id === rulesetId)] as Handbook;
}
