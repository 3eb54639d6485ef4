import type { NodeKind } from './stats';

/** What a node is sculpted as. The players see this from next door, and so it never names the kind. */
export const SHAPES: Record<NodeKind, [string, ...string[]]> = {
  cpu: ['A tower', 'A throne room', 'A dome'],
  san: ['A gatehouse', 'A drawbridge', 'An archway'],
  spu: ['A hall', 'A courtyard', 'A rotunda', 'A gallery'],
  datastore: ['A library', 'A cellar', 'A maze', 'A cabinet'],
  port: ['A pyramid', 'A booth', 'A window'],
  slave: ['A sphere', 'A switchboard', 'An engine'],
  junction: ['A crossroads', 'A stairwell', 'A bridge'],
};

/** For a node that is made by hand. */
export function plainLooks(kind: NodeKind): string {
  return SHAPES[kind][0];
}
