import { publicName, thingOf, type Encounter } from '../engine/encounter';
import type { Option, RollRequest } from '../engine/procedure';

/**
 * Puts what the players call a thing in place of its name. The longest name wins, so that a hidden "Vault" leaves a
 * known "Vault 2" alone.
 */
function withPublicNames({ icons, nodes }: Encounter): (text: string) => string {
  const things = [...Object.values(icons), ...Object.values(nodes)];
  return (text) => {
    const named = things.filter(({ name }) => name !== '' && text.includes(name));
    if (named.length === 0) return text;
    const names = named
      .toSorted((first, second) => second.name.length - first.name.length)
      .map(({ name }) => name.replace(/[$(-+.?[-^{-}]/g, '\\$&'));
    return text.replace(new RegExp(`(?<![\\p{L}\\d])(?:${names.join('|')})(?![\\p{L}\\d])`, 'gu'), (name) => {
      // Of two things with one name, it may be either that is meant.
      const unknown = named.find((thing) => thing.name === name && thing.visibility !== 'known');
      return unknown ? (publicName(unknown) ?? 'something') : name;
    });
  };
}

/** The roller's own decisions, such as Edge. One that lists icons or nodes stays with the GM. */
export function ownOptions(encounter: Encounter, { by, options }: RollRequest): Option[] {
  return options.filter(
    (option) => option.by === by && !option.values.some(({ value }) => thingOf(encounter, String(value))),
  );
}

/**
 * A roll as its player may see it. The title says what to throw and what to count, as the GM would aloud: in SR2 that
 * includes the target number. Keys hold ids, and figures and the pad's small print ("Shaken", "Raise") are worked out
 * from the other side's ratings, so they stay with the GM.
 */
export function seatRoll(encounter: Encounter, request: RollRequest, roller: string, ticket: string): RollRequest {
  const told = withPublicNames(encounter);
  const { keys, max, flags, columns, appLabel } = request.pad;
  return {
    type: 'roll',
    key: ticket,
    title: roller + told(request.title.slice(roller.length)),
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
    pad: { keys: keys.map(({ value, label }) => ({ value, label })), max, flags, columns, appLabel },
  };
}
