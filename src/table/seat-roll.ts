import { publicName, thingOf, type Encounter } from '../engine/encounter';
import type { Option, RollRequest } from '../engine/procedure';

/** Puts what the players call a thing in place of any name that they have not learned. */
function withPublicNames({ icons, nodes }: Encounter): (text: string) => string {
  const unknown = [...Object.values(icons), ...Object.values(nodes)]
    .filter(({ name, visibility }) => name !== '' && visibility !== 'known')
    .sort((first, second) => second.name.length - first.name.length);
  return (text) =>
    unknown.reduce((told, thing) => {
      if (!told.includes(thing.name)) return told;
      const whole = new RegExp(`(?<![\\p{L}\\d])${thing.name.replace(/[$(-+.?[-^{-}]/g, '\\$&')}(?![\\p{L}\\d])`, 'gu');
      return told.replace(whole, () => publicName(thing) ?? 'something');
    }, text);
}

/** The roller's own decisions, such as Edge. One that lists icons or nodes stays with the GM. */
export function ownOptions(encounter: Encounter, { by, options }: RollRequest): Option[] {
  return options.filter(
    (option) => option.by === by && !option.values.some(({ value }) => thingOf(encounter, String(value))),
  );
}

/**
 * A roll as its player may see it. Keys hold ids. Figures, the target number and the pad's small print
 * ("Shaken", "Raise") are worked out from the other side's ratings, so they stay with the GM.
 */
export function seatRoll(encounter: Encounter, request: RollRequest, roller: string, ticket: string): RollRequest {
  const told = withPublicNames(encounter);
  const { keys, max, flags, columns, openTarget } = request.pad;
  const task = told(request.title.slice(roller.length));
  return {
    type: 'roll',
    key: ticket,
    title: roller + (openTarget ? task : task.replace(/ against -?\d+/, '')),
    by: null,
    signature: '',
    figures: [],
    options: ownOptions(encounter, request).map(({ label, value, values }, place) => ({
      key: String(place),
      label: told(label),
      by: null,
      value: values.findIndex((each) => each.value === value),
      values: values.map((each, index) => ({ value: index, label: told(each.label) })),
    })),
    pad: { keys: keys.map(({ value, label }) => ({ value, label })), max, flags, columns },
  };
}
