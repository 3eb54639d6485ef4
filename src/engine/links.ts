import { byAge, type Id } from './encounter';
import { LINK, type Graph } from './relations';

/** Each link once. */
export function links({ relations }: Graph): [Id, Id][] {
  return Object.entries(relations[LINK] ?? {}).flatMap(([from, targets]) =>
    Object.keys(targets).flatMap((to): [Id, Id][] => (byAge(from, to) < 0 ? [[from, to]] : [])),
  );
}
