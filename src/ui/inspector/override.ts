import type { Encounter, Id } from '../../engine/encounter';
import type { Handbook } from '../../engine/handbook';
import { total } from '../../engine/terms';

/** A ruleset may raise a figure to a floor after the override. Added to this much, it is clear of any. */
const CLEAR_OF_FLOORS = 10_000;

/** What to add to one of an icon's standing figures so that it comes to `wanted`. */
export function overrideFor(handbook: Handbook, encounter: Encounter, id: Id, key: string, wanted: number): number {
  const icon = encounter.icons[id];
  const raised = icon && { ...icon, overrides: { ...icon.overrides, [key]: CLEAR_OF_FLOORS } };
  const figure = raised && handbook.figures(encounter, raised).find((each) => each.key === key);
  return figure ? wanted + CLEAR_OF_FLOORS - total(figure.terms) : 0;
}
