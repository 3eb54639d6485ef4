import * as v from 'valibot';
import { FAREWELLS } from './protocol';

const words = v.pipe(v.string(), v.maxLength(500));
const whole = v.pipe(v.number(), v.safeInteger());
const bare = <Type extends string>(
  type: Type,
): v.StrictObjectSchema<{ type: v.LiteralSchema<Type, undefined> }, undefined> =>
  v.strictObject({ type: v.literal(type) });

const request = v.variant('type', [
  bare('next'),
  bare('undo'),
  bare('redo'),
  bare('cancel'),
  bare('blank'),
  bare('end-combat'),
  bare('let-play'),
  v.strictObject({ type: v.literal('pass-time'), turns: whole }),
  v.strictObject({ type: v.literal('act'), action: words, actor: v.nullable(words) }),
  v.strictObject({ type: v.literal('act-as'), actor: v.nullable(words) }),
  v.strictObject({ type: v.literal('show'), id: words, visibility: v.picklist(['hidden', 'seen', 'known']) }),
  v.strictObject({ type: v.literal('fill'), owner: words, track: words, was: whole, boxes: whole }),
  v.strictObject({
    type: v.literal('roll'),
    key: words,
    typed: v.union([v.literal('app'), v.strictObject({ value: whole, flag: v.optional(words) })]),
  }),
  v.strictObject({ type: v.literal('pick'), key: words, value: v.union([words, v.number(), v.boolean()]) }),
  v.strictObject({ type: v.literal('skip'), key: words }),
  v.strictObject({
    type: v.literal('override'),
    key: words,
    override: v.strictObject({ struck: v.array(words), total: v.nullable(whole) }),
  }),
]);

/** All that any device can ask for. What it is granted depends on its ticket. */
export type Request = v.InferOutput<typeof request>;

export const deviceMessage = v.variant('type', [
  // Every version must be able to read this one, to say that the versions differ.
  v.object({ type: v.literal('hello'), build: words, token: words, key: v.pipe(words, v.minLength(16)) }),
  v.strictObject({ type: v.literal('request'), ticket: words, request }),
]);
export type DeviceMessage = v.InferOutput<typeof deviceMessage>;
export type Hello = DeviceMessage & { type: 'hello' };

export const gmMessage = v.variant('type', [
  v.object({ type: v.literal('open'), protocol: whole }),
  bare('close'),
  bare('beat'),
  /** The first one admits the device. */
  v.strictObject({ type: v.literal('tell'), to: whole, text: v.string() }),
  v.strictObject({ type: v.literal('dismiss'), to: whole, farewell: v.picklist(FAREWELLS) }),
]);
export type GmMessage = v.InferOutput<typeof gmMessage>;

/** From the server to the GM's tab. `from` numbers a connection. */
export type RelayMessage =
  | { type: 'listening'; origin: string }
  | { type: 'fault'; cause: string }
  | { type: 'beat' }
  | { type: 'left'; from: number }
  | (DeviceMessage & { from: number });

/** Null for anything but JSON that fits the schema. */
export function readMessage<Message>(schema: v.GenericSchema<unknown, Message>, text: string): Message | null {
  const read = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), text, { abortEarly: true });
  return read.success ? read.output : null;
}
