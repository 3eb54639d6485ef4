import { useEffect, useState } from 'react';
import { flushSync } from 'react-dom';
import type { Odds } from '../../analysis/odds';
import { likeliest } from '../../analysis/quiet-context';
import type { Encounter, Id } from '../../engine/encounter';
import { painted } from '../../store/after-paint';
import { causeOf } from '../../store/notices';
import { askOdds, startOdds } from '../forecast/workers';

/** Past this many records, copying the encounter to the worker waits until the prompt has been painted. */
const LARGE = 150;
/** By then the first screen has loaded all its parts. */
export const WARM_UP_AFTER_MS = 1000;

/** Whom the odds are against. At a choice they are those of its likeliest answer, so most choices have none. */
export function subjectOf({ procedure }: Encounter): { target: Id | null; caption: string } | null {
  const prompt = procedure?.prompt;
  if (!procedure || !prompt) return null;
  if (prompt.type === 'roll') return { target: procedure.target, caption: '' };
  const choice = likeliest(prompt.choices);
  if (!choice || choice.hindrance) return null;
  if (prompt.key.endsWith('/target')) return { target: choice.value, caption: `if ${choice.label}` };
  return procedure.target === null ? null : { target: procedure.target, caption: `if ${choice.label}` };
}

/** The odds of this very state, or why there are none; null while they are being worked out. */
export function useOdds(shown: Encounter | null): Odds | string | null {
  const [answer, setAnswer] = useState<{ of: Encounter; odds: Odds | string } | null>(null);
  useEffect(() => {
    if (!shown) return;
    const stop = new AbortController();
    const ask = (): void =>
      void askOdds(shown, stop.signal)
        .catch((error: unknown) => `The odds could not be worked out. ${causeOf(error)}`)
        .then((odds) => stop.signal.aborted || flushSync(() => setAnswer({ of: shown, odds })));
    if (shown.nextId < LARGE) ask();
    else void painted().then(ask);
    return () => stop.abort();
  }, [shown]);
  return answer?.of === shown ? answer.odds : null;
}

export function useWarmUp(rulesetId: string): void {
  useEffect(() => {
    startOdds(rulesetId);
    // Whatever goes wrong in it is met again by the first real question, which tells of it.
    const warm = (): unknown => import('../forecast/warm-up').then(({ warmUp }) => warmUp()).catch(() => null);
    const timer = setTimeout(warm, WARM_UP_AFTER_MS);
    return () => clearTimeout(timer);
  }, [rulesetId]);
}
