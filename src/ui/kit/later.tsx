import { useEffect, useReducer, type ComponentType, type ReactElement } from 'react';

/**
 * A hook that gives something once it has loaded, and throws to the nearest `Guard` if it cannot be.
 * Suspense is not used for this, since it holds what has loaded back for up to 300 ms.
 */
function loadedOnUse<Value>(load: () => Promise<Value>): () => Value | undefined {
  let loading: Promise<unknown> | undefined;
  let result: { value: Value } | { error: unknown } | undefined;
  return function useLoaded() {
    const [, renderAgain] = useReducer((renders: number) => renders + 1, 0);
    const shown = result;
    useEffect(() => {
      if (shown) return;
      loading ??= load().then(
        (value) => (result = { value }),
        (error: unknown) => (result = { error }),
      );
      void loading.then(renderAgain);
    }, [shown]);
    if (shown && 'error' in shown) throw shown.error;
    return shown?.value;
  };
}

/** The same, for each of several things. */
export function eachLoadedOnUse<Value>(load: (key: string) => Promise<Value>): (key: string) => Value | undefined {
  const hooks = new Map<string, () => Value | undefined>();
  return function useEach(key) {
    const useLoaded = hooks.get(key) ?? loadedOnUse(() => load(key));
    hooks.set(key, useLoaded);
    return useLoaded();
  };
}

/** The components of one module, which is loaded when any of them is first shown. */
export function partsOf<Parts>(load: () => Promise<Parts>): <Name extends keyof Parts>(name: Name) => Parts[Name] {
  const useModule = loadedOnUse(load);
  return <Name extends keyof Parts>(name: Name) =>
    function Later(props: object): ReactElement | null {
      const Loaded = useModule()?.[name] as ComponentType | undefined;
      return Loaded ? <Loaded {...props} /> : null;
    } as Parts[Name];
}

/** A component that is loaded when it is first shown: `later(() => import('./Map'), 'Map')`. */
export function later<Name extends string, Props extends object>(
  load: () => Promise<Record<Name, ComponentType<Props>>>,
  name: Name,
): ComponentType<Props> {
  return partsOf(load)(name);
}
