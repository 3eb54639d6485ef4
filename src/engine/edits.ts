import type { GenericSchema } from 'valibot';
import { count } from '../dice/dice';
import { stepNamed } from './actions';
import { cancelClock, remind, setClock } from './clocks';
import { Refusal, type Edit, type Path } from './commands';
import { iconOf, nodeOf, type Context } from './context';
import {
  boxes,
  MOST_ICONS,
  MOST_NODES,
  newId,
  setBoxes,
  thingOf,
  type Encounter,
  type Icon,
  type Id,
  type MatrixNode,
} from './encounter';
import { insert, remove } from './fragment';
import { impose, lift } from './modifiers';
import { clearFrom, enter, link, PRESENCE, relate, relation, sourcesOf } from './relations';
import { boxesText } from './ruleset';
import { faultIn, iconSchema, modifierSchema, nodeSchema, settableSchemas } from './schema';
import { clamp, signed } from './terms';

function check(schema: GenericSchema, value: unknown): void {
  const fault = faultIn(schema, value);
  if (fault) throw new Refusal(`That value does not fit (${fault}).`);
}

function checkThings(ctx: Context, ids: Id[]): void {
  const { icons, nodes } = ctx.peek();
  const [icon, node] = [iconSchema(ctx.ruleset), nodeSchema(ctx.ruleset)];
  for (const id of ids) check(icons[id] ? icon : node, icons[id] ?? nodes[id]);
}

export function setAt(root: object, path: Path, value: unknown): void {
  let holder = root as Record<string | number, unknown>;
  for (const key of path.slice(0, -1)) {
    if (!Object.hasOwn(holder, key) || typeof holder[key] !== 'object')
      throw new Refusal('That field is no longer there.');
    holder = holder[key] as typeof holder;
  }
  const last = path.at(-1) ?? 'id';
  if (last === '__proto__' || (path.length < 2 && last === 'id')) throw new Refusal('That field cannot be set.');
  if (value === null && path[0] === 'overrides') delete holder[last];
  else holder[last] = structuredClone(value);
}

function named(ctx: Context, id: Id): string {
  const thing = thingOf(ctx.encounter, id);
  if (!thing) throw new Refusal('That is no longer in the encounter.');
  return thing.name;
}

function listed(ctx: Context, ids: Id[]): string {
  return ids.length === 1 && ids[0] ? named(ctx, ids[0]) : count(ids.length, 'item');
}

/** An edit can alter the length of a thing's monitors, and of those in a node. That neither crashes nor revives. */
function fitMonitors(ctx: Context, ids: Id[], before: Encounter): void {
  const now = ctx.peek();
  for (const owner of new Set(ids.flatMap((id) => [id, ...sourcesOf(before, PRESENCE, id)]))) {
    if (!now.monitors[owner]) continue;
    const earlier = ctx.ruleset.monitors(before, owner);
    // With a new mark, the party has written the lasting boxes to go with the new sheet.
    const fromParty = before.icons[owner]?.member !== now.icons[owner]?.member;
    for (const { track, label, capacity, overflow = 0, crashes, lasting } of ctx.ruleset.monitors(now, owner)) {
      const was = !(fromParty && lasting) && earlier.find((each) => each.track === track && each.capacity !== capacity);
      const filled = boxes(now, owner, track);
      let fitted = Math.min(filled, capacity + overflow);
      if (was && crashes) fitted = was.filled < was.capacity ? Math.min(filled, capacity - 1) : capacity;
      if (fitted === filled) continue;
      setBoxes(ctx.encounter, owner, track, fitted);
      if (was) ctx.log`${named(ctx, owner)} ${label}: ${fitted} of ${capacity}, was ${was.filled} of ${was.capacity}.`;
    }
  }
}

function set(ctx: Context, { id, path, value }: Edit & { type: 'set' }): void {
  if (id === undefined) {
    const part = path[0] as keyof Encounter;
    const schema = settableSchemas(ctx.ruleset)[part];
    if (!schema) throw new Refusal('That field cannot be set.');
    setAt(ctx.encounter, path, value);
    return check(schema, ctx.peek()[part]);
  }
  setAt(ctx.encounter.nodes[id] ?? iconOf(ctx, id), path, value);
  checkThings(ctx, [id]);
}

function fill(ctx: Context, edit: Edit & { type: 'fill' }): string {
  const { encounter, ruleset } = ctx;
  const name = named(ctx, edit.owner);
  const monitor = ruleset.monitors(encounter, edit.owner).find(({ track }) => track === edit.track);
  if (!monitor || !Number.isInteger(edit.boxes)) throw new Refusal(`${name} has no such monitor.`);
  const { capacity, overflow = 0 } = monitor;
  const filled = clamp(edit.boxes, 0, capacity + overflow);
  setBoxes(encounter, edit.owner, edit.track, filled);
  const unit = filled > capacity ? '' : monitor.style === 'points' ? ' spent' : ' filled';
  ctx.log`${name} ${monitor.label}: ${boxesText({ capacity, filled })}${unit}, was ${monitor.filled}.`;
  ruleset.onFilled?.(ctx, edit.owner, edit.track, monitor.filled);
  return `${name}: ${monitor.label} to ${filled}`;
}

export function checkTurns(turns: number | undefined): void {
  if (turns !== undefined && !(Number.isInteger(turns) && turns >= 1 && turns <= 1_000_000)) {
    throw new Refusal('A time must be a whole number of turns, from 1 to a million.');
  }
}

/** What the parts of one edit have done, for the rules to see when it is whole. */
interface Touched {
  ids: Id[];
  placed: [Icon, MatrixNode][];
}

function carryOut(ctx: Context, edit: Edit, touched: Touched): string {
  const { encounter, ruleset } = ctx;
  const edited = (ids: Id[], label: string): string => (touched.ids.push(...ids), label);
  switch (edit.type) {
    case 'insert': {
      const before = ctx.peek();
      const { icons = [], nodes = [] } = edit.fragment;
      if (
        Object.keys(before.icons).length + icons.length > MOST_ICONS ||
        Object.keys(before.nodes).length + nodes.length > MOST_NODES
      ) {
        throw new Refusal(`An encounter holds at most ${MOST_ICONS} icons and ${MOST_NODES} nodes.`);
      }
      const ids = insert(encounter, edit.fragment, before);
      checkThings(ctx, ids);
      // A fragment that adds nothing may still write boxes, and the rules must see those.
      const written = ids.length > 0 ? ids : Object.keys(edit.fragment.monitors ?? {});
      return edited(written, edit.label ?? `Add ${listed(ctx, ids)}`);
    }
    case 'remove': {
      const label = `Delete ${listed(ctx, edit.ids)}`;
      for (const id of edit.ids) remove(encounter, id);
      return edited(edit.ids, label);
    }
    case 'set':
      set(ctx, edit);
      return edited(edit.id === undefined ? [] : [edit.id], edit.label);
    case 'position': {
      const ids = Object.keys(edit.positions);
      for (const [id, { x, y }] of Object.entries(edit.positions))
        Object.assign(nodeOf(ctx, id), { x: Math.round(x) + 0, y: Math.round(y) + 0 });
      checkThings(ctx, ids);
      return `Move ${listed(ctx, ids)}`;
    }
    case 'link': {
      const [from, to] = [nodeOf(ctx, edit.from), nodeOf(ctx, edit.to)];
      if (from.id === to.id) throw new Refusal('A node cannot be linked to itself.');
      link(encounter, from.id, to.id, edit.linked);
      return edited([from.id, to.id], `${edit.linked ? 'Link' : 'Unlink'} ${from.name} and ${to.name}`);
    }
    case 'place': {
      const [icon, node] = [iconOf(ctx, edit.icon), nodeOf(ctx, edit.node)];
      const stays = edit.how !== 'leave';
      if (edit.how === 'move') clearFrom(encounter, PRESENCE, icon.id);
      relate(encounter, PRESENCE, icon.id, node.id, Number(stays));
      if (stays) touched.placed.push([icon, node]);
      return edited([icon.id], `${icon.name} ${stays ? 'to' : 'leaves'} ${node.name}`);
    }
    case 'fill':
      return fill(ctx, edit);
    case 'impose': {
      const { label, value, scope, on } = edit.modifier;
      check(modifierSchema, edit.modifier);
      checkTurns(edit.turns);
      ctx.log`${label}${value === 0 ? '' : ` (${signed(value)})`} on ${on === null ? 'everyone' : named(ctx, on)}.`;
      impose(encounter, newId(encounter, 'm'), { label, value, scope, on }, edit.turns);
      return `Set ${label}`;
    }
    case 'lift': {
      const label = `Lift ${encounter.modifiers[edit.key]?.label ?? 'modifier'}`;
      lift(encounter, edit.key);
      return label;
    }
    case 'remind':
      checkTurns(edit.turns);
      setClock(encounter, newId(encounter, 'c'), edit, remind, { label: edit.label, open: edit.open });
      return `Start ${edit.label}`;
    case 'cancel-clock': {
      const label = `Cancel ${encounter.clocks[edit.key]?.label ?? 'clock'}`;
      // A timed modifier shares its clock's key, and would otherwise stay for ever.
      if (encounter.modifiers[edit.key]) lift(encounter, edit.key);
      else cancelClock(encounter, edit.key);
      return label;
    }
    case 'step':
      if (!stepNamed(ruleset, edit.name)) throw new Refusal(`This ruleset has no "${edit.name}".`);
      ctx.queue({ name: edit.name }, edit.args);
      return edit.label;
    case 'batch':
      for (const each of edit.edits) carryOut(ctx, each, touched);
      return edit.label;
  }
}

/** Carries out one of the GM's changes, and returns its label for undo. */
export function applyEdit(ctx: Context, edit: Edit, before: Encounter): string {
  const touched: Touched = { ids: [], placed: [] };
  const label = carryOut(ctx, edit, touched);
  if (touched.ids.length === 0) return label;
  fitMonitors(ctx, touched.ids, before);
  ctx.ruleset.onEdited?.(ctx, [...new Set(touched.ids)], before);
  // Only an icon that the rules have let stay reveals its node.
  for (const [icon, node] of touched.placed) {
    if (relation(ctx.encounter, PRESENCE, icon.id, node.id)) enter(ctx.encounter, icon.id, node.id, false);
    else ctx.log`${icon} is not online.`;
  }
  return label;
}
