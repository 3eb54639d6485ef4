import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { Die } from './dice';

export interface Generator {
  die: Die;
  state(): number[];
}

export function stateFromSeed(seed: number): number[] {
  const stream = xoroshiro128plus(seed);
  // The first numbers from nearby seeds resemble each other.
  stream.jump();
  return [...stream.getState()];
}

export function generatorAt(state: readonly number[]): Generator {
  const stream = xoroshiro128plusFromState(state);
  return { die: (sides) => uniformInt(stream, 1, sides), state: () => [...stream.getState()] };
}
