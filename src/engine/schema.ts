import * as v from 'valibot';
import { MOST_ICONS, MOST_NODES, SIDES, VISIBILITIES, type Encounter } from './encounter';
import { LONGEST_NAME, LONGEST_TEXT } from './fields';
import { EVENTS } from './procedure';
import type { Kind, Ruleset } from './ruleset';

const idSchema = v.pipe(v.string(), v.regex(/^[a-z]+\d+$/));
const words = v.string();
const name = v.pipe(words, v.maxLength(LONGEST_NAME + 10));
const prose = v.pipe(words, v.maxLength(LONGEST_TEXT));
const number = v.pipe(v.number(), v.finite());
const whole = v.pipe(v.number(), v.safeInteger());
const tally = v.pipe(whole, v.minValue(0));
const anyId = v.nullable(words);
const plain = v.union([words, number, v.boolean()]);
const keyed = <Item extends v.GenericSchema>(item: Item): v.RecordSchema<typeof words, Item, undefined> =>
  v.record(words, item);

export const figures = v.array(
  v.object({
    key: words,
    label: words,
    terms: v.array(v.object({ label: words, value: number, struck: v.optional(v.boolean()) })),
  }),
);
export const faces = v.array(v.object({ text: words, mark: v.optional(v.picklist(['good', 'bad'])) }));
const queuedStep = { name: words, args: v.unknown() };
const request = {
  key: words,
  title: words,
  by: anyId,
  figures,
  options: v.array(
    v.object({
      key: words,
      label: words,
      by: anyId,
      value: plain,
      values: v.array(v.object({ value: plain, label: words })),
    }),
  ),
};
const rollRequest = v.object({
  ...request,
  type: v.literal('roll'),
  signature: words,
  pad: v.looseObject({ keys: v.array(v.looseObject({ value: number })) }),
});
const choiceRequest = v.object({
  ...request,
  type: v.literal('choice'),
  choices: v.array(v.looseObject({ value: words, label: words })),
});

const generatorState = v.pipe(
  v.array(whole),
  v.length(4),
  v.someItem((part) => part !== 0),
);

const answers = v.object({
  rolls: keyed(v.object({ request: rollRequest, outcome: v.unknown(), result: words, faces })),
  given: keyed(v.object({ signature: words, typed: v.unknown() })),
  picks: keyed(plain),
  overrides: keyed(v.object({ struck: v.array(words), total: v.nullable(number) })),
  tossed: v.optional(keyed(generatorState)),
});

const procedure = v.object({
  label: words,
  actor: anyId,
  target: anyId,
  opening: v.array(v.object(queuedStep)),
  agenda: v.array(v.object({ ...queuedStep, slot: words })),
  queued: keyed(tally),
  answers,
  finishedWith: v.optional(answers),
  overtaken: v.optional(v.boolean()),
  rolled: v.array(words),
  rolling: v.array(words),
  events: v.array(v.object({ kind: v.picklist(EVENTS), on: anyId, by: anyId, amount: number })),
  untouched: v.boolean(),
  prompt: v.nullable(v.variant('type', [rollRequest, choiceRequest])),
});

function thing(kinds: Kind<{ kind: string }>[]): v.ObjectEntries {
  const stats = v.variant('kind', kinds.map((kind) => kind.stats.schema) as v.VariantOptions<'kind'>);
  return { id: idSchema, name, looks: prose, notes: prose, visibility: v.picklist(VISIBILITIES), stats };
}

export function iconSchema(ruleset: Ruleset): v.GenericSchema {
  return v.object({
    ...thing(ruleset.iconKinds),
    side: v.picklist(SIDES),
    dormant: v.boolean(),
    overrides: keyed(whole),
    member: v.optional(words),
  });
}

export function nodeSchema(ruleset: Ruleset): v.GenericSchema {
  return v.object({ ...thing(ruleset.nodeKinds), x: number, y: number });
}

export const modifierSchema = v.object({
  label: name,
  value: v.pipe(whole, v.minValue(-99), v.maxValue(99)),
  scope: words,
  on: anyId,
});

/** The parts of an encounter that the GM sets directly. */
export function settableSchemas(ruleset: Ruleset): v.ObjectEntries {
  const { settings, world } = ruleset;
  return {
    title: name,
    notes: prose,
    askEveryRoll: v.boolean(),
    revealOnAttack: v.boolean(),
    settings: settings.schema,
    world: world.schema,
  };
}

function encounterSchema(ruleset: Ruleset): v.GenericSchema {
  return v.object({
    ...settableSchemas(ruleset),
    ruleset: v.literal(ruleset.id),
    nextId: tally,
    dice: generatorState,
    nodes: v.pipe(v.record(idSchema, nodeSchema(ruleset)), v.maxEntries(MOST_NODES)),
    icons: v.pipe(v.record(idSchema, iconSchema(ruleset)), v.maxEntries(MOST_ICONS)),
    monitors: keyed(keyed(tally)),
    relations: keyed(keyed(keyed(number))),
    clocks: keyed(
      v.object({
        label: words,
        due: whole,
        moment: v.nullable(number),
        since: whole,
        about: v.array(words),
        open: v.boolean(),
        step: v.object(queuedStep),
      }),
    ),
    modifiers: keyed(modifierSchema),
    turn: tally,
    combatSince: v.nullable(tally),
    order: ruleset.order.state.schema,
    heldOrder: v.nullable(ruleset.order.state.schema),
    news: v.array(v.object({ turn: whole, text: words, seen: v.optional(v.record(words, words)) })),
    procedure: v.nullable(procedure),
  });
}

/** What is wrong with the value and where, or null. */
export function faultIn(schema: v.GenericSchema, value: unknown): string | null {
  const issue = v.safeParse(schema, value, { abortEarly: true }).issues?.[0];
  return issue ? `${v.getDotPath(issue) ?? 'value'}: ${issue.message.slice(0, 200)}` : null;
}

/** Checks the shape, then that every id names what it should and that no new id can collide. */
export function faultInEncounter(ruleset: Ruleset, value: unknown): string | null {
  const fault = faultIn(encounterSchema(ruleset), value);
  if (fault) return fault;
  const { icons, nodes, nextId, relations } = value as Encounter;
  for (const [key, { id }] of [...Object.entries(icons), ...Object.entries(nodes)]) {
    if (key !== id || Number(id.replace(/\D+/, '')) >= nextId) return `${key}: its id does not fit the encounter`;
  }
  for (const [kind, sources] of Object.entries(relations)) {
    const ids = Object.entries(sources).flatMap(([from, targets]) => [from, ...Object.keys(targets)]);
    const stray = ids.find((id) => !Object.hasOwn(icons, id) && !Object.hasOwn(nodes, id));
    if (stray !== undefined) return `relations.${kind}: there is no icon or node "${stray}"`;
  }
  return null;
}
