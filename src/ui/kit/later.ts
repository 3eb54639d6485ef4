import { lazy, type ComponentType } from 'react';

/** A component that is loaded when it is first shown: `later(() => import('./Map'), 'Map')`. */
export function later<Name extends string, Props>(
  load: () => Promise<Record<Name, ComponentType<Props>>>,
  name: Name,
): ComponentType<Props> {
  return lazy(async () => ({ default: (await load())[name] })) as ComponentType<Props>;
}
