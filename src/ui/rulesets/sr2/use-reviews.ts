import { useEffect, useMemo, useState } from 'react';
import { LINK, PRESENCE } from '../../../engine/relations';
import { reviewAll, type Design, type Review } from '../../../rulesets/sr2/design';
import type { Sr2, Sr2Encounter } from '../../../rulesets/sr2/stats';
import { useDerived } from '../../../store/hooks';
import { currentSession } from '../../../store/session';

export function useSr2<Value>(derive: (encounter: Sr2Encounter) => Value): Value {
  return useDerived<Value, Sr2>(derive);
}

export function currentEncounter(): Sr2Encounter {
  return currentSession().history.present.encounter as Sr2Encounter;
}

/** Long enough for the change itself to be painted first. */
const CHECK_AFTER_MS = 60;

export function useReviews(): Review[] {
  const design = useSr2(({ nodes, icons, relations }): Design => ({
    nodes,
    icons,
    relations: { [LINK]: relations[LINK] ?? {}, [PRESENCE]: relations[PRESENCE] ?? {} },
  }));
  const [checked, setChecked] = useState(design);
  useEffect(() => {
    const timer = setTimeout(() => setChecked(design), CHECK_AFTER_MS);
    return () => clearTimeout(timer);
  }, [design]);
  return useMemo(() => reviewAll(checked), [checked]);
}
