import { cancelClock } from './clocks';
import {
  newId,
  thingOf,
  type Encounter,
  type Icon,
  type Id,
  type MatrixNode,
  type Modifier,
  type Relations,
  type Shape,
} from './encounter';
import { clearFrom, clearTo, enter, link, relate } from './relations';

export type IconSeed<S extends Shape = Shape> = Pick<Icon<S>, 'name' | 'stats'> & Partial<Icon<S>>;
export type NodeSeed<S extends Shape = Shape> = Pick<MatrixNode<S>, 'name' | 'stats'> & Partial<MatrixNode<S>>;

/**
 * A piece of an encounter to drop into another: a preset, a copy, a template, an import, a generated system.
 * Its ids are its own and are replaced as it is inserted. In `relations`, `monitors` and `modifiers`, any other id names
 * a record already there.
 */
export interface Fragment<S extends Shape = Shape> {
  nodes?: NodeSeed<S>[];
  icons?: IconSeed<S>[];
  links?: [Id, Id][];
  /** Pairs of icon and node. */
  presence?: [Id, Id][];
  relations?: Relations;
  monitors?: Encounter['monitors'];
  /** They stand until they are lifted. */
  modifiers?: Modifier[];
}

/** "Guard 2". A `#` keeps the number from reading as IC's rating or as part of the name: "Killer #2", "Unit 7 #2". */
export function copyName(name: string, kind: string, number: number): string {
  return `${name} ${kind === 'ic' || /\d$/.test(name) ? '#' : ''}${number}`;
}

/** Gives each name once: one that is in use gets the next free number. */
function namer(things: Record<Id, { name: string }>): (seed: IconSeed | NodeSeed) => string {
  const taken = new Set(Object.values(things).map(({ name }) => name));
  const tried = new Map<string, number>();
  return ({ name, stats }) => {
    const stem = name.replace(/ #?\d+$/, '');
    let number = tried.get(stem) ?? 1;
    while (taken.has(name)) name = copyName(stem, stats.kind, ++number);
    tried.set(stem, number);
    taken.add(name);
    return name;
  };
}

/** The opposition starts hidden, so that nothing reaches the board by accident. */
export function addIcon<S extends Shape>(encounter: Encounter<S>, seed: IconSeed<S>): Icon<S> {
  const { side = 'enemy' } = seed;
  const id = newId(encounter, 'i');
  const visibility = side === 'enemy' ? 'hidden' : 'known';
  // Parsed back from JSON, since a seed may hold a draft or share its stats with another.
  const own = JSON.parse(JSON.stringify(seed)) as IconSeed<S>;
  return (encounter.icons[id] = { looks: '', notes: '', visibility, dormant: false, overrides: {}, ...own, side, id });
}

function addNode<S extends Shape>(encounter: Encounter<S>, seed: NodeSeed<S>): MatrixNode<S> {
  const id = newId(encounter, 'n');
  const own = JSON.parse(JSON.stringify(seed)) as NodeSeed<S>;
  return (encounter.nodes[id] = { looks: '', notes: '', visibility: 'hidden', x: 0, y: 0, ...own, id });
}

/** Returns the new ids, nodes first. `before` is a quick reading of the encounter, such as `ctx.peek()`. */
export function insert<S extends Shape>(
  encounter: Encounter<S>,
  fragment: Fragment<S>,
  before: Encounter<S> = encounter,
): Id[] {
  const renamed = new Map<Id | undefined, Id>();
  const addAll = <Seed extends IconSeed<S> | NodeSeed<S>>(
    add: (encounter: Encounter<S>, seed: Seed) => { id: Id },
    others: Record<Id, { name: string }>,
    seeds: Seed[] = [],
  ): Id[] => {
    const nameOf = namer(others);
    return seeds.map((seed) => {
      const { id } = add(encounter, { ...seed, name: nameOf(seed) });
      renamed.set(seed.id, id);
      return id;
    });
  };
  const added = [...addAll(addNode, before.nodes, fragment.nodes), ...addAll(addIcon, before.icons, fragment.icons)];
  const found = (id: Id): Id | undefined => renamed.get(id) ?? thingOf(before, id)?.id;
  const join = (from: Id, to: Id, how: (from: Id, to: Id) => void): void => {
    const [first, second] = [from, to].map(found);
    if (first && second && first !== second) how(first, second);
  };
  for (const [kind, sources] of Object.entries(fragment.relations ?? {})) {
    for (const [from, targets] of Object.entries(sources)) {
      for (const [to, strength] of Object.entries(targets))
        join(from, to, (a, b) => relate(encounter, kind, a, b, strength));
    }
  }
  for (const [from, to] of fragment.links ?? []) join(from, to, (a, b) => link(encounter, a, b));
  for (const [icon, node] of fragment.presence ?? []) join(icon, node, (a, b) => enter(encounter, a, b, false));
  for (const [owner, tracks] of Object.entries(fragment.monitors ?? {})) {
    const id = found(owner);
    if (id) encounter.monitors[id] = { ...encounter.monitors[id], ...tracks };
  }
  for (const modifier of fragment.modifiers ?? []) {
    const on = found(modifier.on ?? '');
    if (on) encounter.modifiers[newId(encounter, 'm')] = { ...modifier, on };
  }
  return added;
}

/** Deletes an icon or node with all that hangs on it. */
export function remove(encounter: Encounter, id: Id): void {
  delete encounter.icons[id];
  delete encounter.nodes[id];
  delete encounter.monitors[id];
  for (const kind of Object.keys(encounter.relations)) {
    clearFrom(encounter, kind, id);
    clearTo(encounter, kind, id);
  }
  for (const [key, { about }] of Object.entries(encounter.clocks)) if (about.includes(id)) cancelClock(encounter, key);
  for (const [key, { on }] of Object.entries(encounter.modifiers)) if (on === id) delete encounter.modifiers[key];
}
