import { Check, Info, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { count } from '../../../dice/dice';
import { icBudget, nodeLimit } from '../../../rulesets/sr2/limits';
import { showStage } from '../../../store/show-stage';
import { GenerateButton } from './GenerateButton';
import { useReviews, useSr2 } from './use-reviews';

export function MapTools(): ReactElement {
  const reviews = useReviews();
  // On a tablet the figures would cover the node where the fight is.
  const inCombat = useSr2(({ combatSince }) => combatSince !== null);
  const faults = reviews.flatMap((review) => review.faults);
  const broken = faults.filter(({ advice }) => !advice).length;
  const Mark = broken > 0 ? TriangleAlert : faults.length > 0 ? Info : Check;
  const [only] = reviews.length === 1 ? reviews : [];
  return (
    <>
      <GenerateButton leading={reviews.length === 0} />
      {reviews.length === 0 && <p className="self-center px-1 text-dim">A whole system, with a decker at its gate.</p>}
      {reviews.length > 0 && (
        <button
          className="btn"
          data-tone={broken > 0 ? 'danger' : faults.length > 0 ? 'warn' : 'calm'}
          title="Open the design checks"
          onClick={() => showStage('Design')}
        >
          <Mark size={15} aria-hidden className="text-tone" />
          {broken > 0 ? count(broken, 'design fault') : 'Within limits'}
          {only?.cpu && (
            <span
              className={`font-normal text-dim ${inCombat ? 'max-xl:hidden' : ''}`}
            >{`SPUs, junctions ${only.counted}/${nodeLimit(only.cpu.stats)} · IC ${only.points}/${icBudget(only.cpu.stats)}`}</span>
          )}
        </button>
      )}
    </>
  );
}
