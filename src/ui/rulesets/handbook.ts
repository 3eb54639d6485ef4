import type { Handbook, Help } from '../../engine/handbook';
import { painted } from '../../store/after-paint';
import { useRuleset } from '../../store/hooks';
import { eachLoadedOnUse } from '../kit/later';

// Tooltips ask for it at once, and must not hold up the first paint.
const useLoaded = eachLoadedOnUse((id) =>
  painted().then(async () => (await import('../../rulesets/extras')).loadHandbook(id)),
);

/** Undefined while it loads. */
export function useHandbook(): Handbook | undefined {
  return useLoaded(useRuleset().id);
}

export function useHelp(): Help {
  return useHandbook()?.help ?? {};
}
