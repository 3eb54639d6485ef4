import type { Handbook, Help } from '../../engine/handbook';
import { painted } from '../../store/after-paint';
import { useRuleset } from '../../store/hooks';
import { eachLoadedOnUse } from '../kit/later';

// Tooltips ask for it at once, and must not hold up the first paint.
const useLoaded = eachLoadedOnUse<Handbook | Error>((id) =>
  painted()
    .then(async () => (await import('../../rulesets/extras')).loadHandbook(id))
    .catch((error: Error) => error),
);

/** Undefined while it loads. */
export function useHandbook(): Handbook | undefined {
  const loaded = useLoaded(useRuleset().id);
  if (loaded instanceof Error) throw loaded;
  return loaded;
}

/** Empty if it cannot be loaded: the buttons work without their tooltips. */
export function useHelp(): Help {
  const loaded = useLoaded(useRuleset().id);
  return loaded instanceof Error ? {} : (loaded?.help ?? {});
}
