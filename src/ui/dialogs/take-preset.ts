import type { IconSeed, NodeSeed } from '../../engine/fragment';
import type { Preset } from '../../engine/handbook';
import { askNumber } from '../kit/ask-number';
import { closeAllDialogs } from '../kit/dialogs';

/** Asks for the preset's rating, if it takes one, and adds what it makes. */
export function takePreset<Seed extends IconSeed | NodeSeed>(
  { name, ratings, ratingName = 'rating', ratingText, make }: Preset<Seed>,
  add: (seed: Seed) => void,
): void {
  const onPick = (rating: number): void => (closeAllDialogs(), add(make(rating)));
  if (ratings) askNumber(`${name}: ${ratingName}`, { min: ratings[0], max: ratings[1], keyText: ratingText, onPick });
  else onPick(0);
}
