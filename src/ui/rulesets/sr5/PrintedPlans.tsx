import type { ReactElement } from 'react';
import { shapeOf } from '../../../rulesets/sr5/players-plan';
import type { Sr5 } from '../../../rulesets/sr5/stats';
import { useEncounter } from '../../../store/use-encounter';
import { Captions } from './Captions';
import { Landmarks, Tokens } from './Pieces';
import { PlanSheet, Sculpting } from './PlanDrawing';
import { captionsIn, hostsOf, tokensIn } from './scene';

export function PrintedPlans(): ReactElement {
  const encounter = useEncounter<Sr5>();
  const unbreached = { ...encounter, clocks: {} };
  return (
    <>
      {hostsOf(encounter)
        .filter(({ stats }) => stats.plan.elements.length > 0)
        .map((host) => (
          <figure key={host.id} inert className="break-inside-avoid">
            <figcaption className="heading">Inside {host.name}</figcaption>
            <PlanSheet room="h-[110mm]">
              <Sculpting shapes={host.stats.plan.elements.map((element) => shapeOf(unbreached, host, element))} />
              <Captions captions={captionsIn(unbreached, host)} elements={host.stats.plan.elements} />
              <Landmarks host={host} tokens={tokensIn(encounter, host, null)} />
              <Tokens host={host} tokens={tokensIn(encounter, host, null)} selected={null} onMoving={() => undefined} />
            </PlanSheet>
          </figure>
        ))}
    </>
  );
}
