import { useDeferredValue, useMemo, useState, type ReactElement } from 'react';
import type { Situation } from '../../analysis/balance';
import { defaultGoal, goalsOf, MOST_PLAYED, partyOf, sceneOf, type Scene } from '../../analysis/scene';
import { count } from '../../dice/dice';
import type { Encounter, Id } from '../../engine/encounter';
import type { Tactics } from '../../engine/tactics';
import { useRuleset } from '../../store/hooks';
import { useSession } from '../../store/session';
import { useStyle } from '../../store/tactics';
import { Balance } from './Balance';
import { Chances, Harm, Length } from './Charts';
import { TacticsForm } from './TacticsForm';
import { FIGHTS, useForecast } from './use-forecast';
import { useTactics } from './use-tactics';

function Results({ situation, scene, seed }: { situation: Situation; scene: Scene; seed: number }): ReactElement {
  const { tally, status, fault, cancel, again } = useForecast(scene, seed);
  const played = tally?.fights ?? 0;
  const { goal } = scene.style;
  const what = `${played.toLocaleString('en')} ${goal === null ? 'fights' : 'runs'}`;
  const party = scene.party.map((id) => scene.encounter.icons[id]?.name).join(' or ');
  const successIs = goal === null ? undefined : situation.tactics.successIs?.(scene.encounter, scene.party, goal);
  return (
    <>
      <div className="flex min-h-control items-center gap-3 text-xs">
        <div
          role="progressbar"
          aria-label="Simulated"
          aria-valuemax={FIGHTS}
          aria-valuenow={played}
          className="h-1 flex-1 rounded-full bg-line"
        >
          <div className="h-full rounded-full bg-accent" style={{ width: `${(100 * played) / FIGHTS}%` }} />
        </div>
        <span className="min-w-24 text-right text-dim">{status === 'cancelled' ? `Stopped after ${what}` : what}</span>
        <button className="btn w-22 text-xs" onClick={status === 'running' ? cancel : again}>
          {status === 'running' ? 'Cancel' : 'Run again'}
        </button>
      </div>
      {scene.leftOut > 0 && (
        <p className="text-xs text-warn">
          Left out as too far off: {count(scene.leftOut, 'icon')}. The nearest {MOST_PLAYED} are played.
        </p>
      )}
      {fault && (
        <p role="alert" className="text-danger">
          The forecast could not go on. {fault}
        </p>
      )}
      {tally && (
        <div className="grid max-h-[48rem] grow gap-2 @xl:grid-cols-2 @4xl:text-base">
          <Chances tally={tally} party={party} successIs={successIs} givesUp={situation.tactics.givesUp} />
          <Length tally={tally} turnName={situation.ruleset.turnName} />
          <Harm tally={tally} />
          <Balance situation={situation} seed={seed} before={tally} />
        </div>
      )}
    </>
  );
}

function ForecastOf({ tactics, encounter }: { tactics: Tactics; encounter: Encounter }): ReactElement {
  const ruleset = useRuleset();
  const manner = useStyle();
  const [seed, setSeed] = useState(1);
  const [chosen, setChosen] = useState<Id | null>();

  const { situation, scene, goals, luck } = useMemo(() => {
    const party = partyOf(tactics, encounter);
    const goals = tactics.runs ? goalsOf(tactics, encounter, party) : [];
    const goal =
      chosen === null ? null : (goals.find(({ id }) => id === chosen)?.id ?? defaultGoal(tactics, encounter));
    const style = { ...manner, goal };
    const points = Object.values(encounter.icons)
      .filter(({ side }) => side === 'player')
      .flatMap(({ id }) => ruleset.monitors(encounter, id))
      .find((monitor) => monitor.style === 'points');
    return {
      situation: { ruleset, tactics, encounter, style },
      scene: sceneOf(ruleset, tactics, encounter, style),
      goals,
      luck: points?.label ?? 'Luck',
    };
  }, [ruleset, tactics, encounter, manner, chosen]);

  return (
    <>
      <TacticsForm style={situation.style} luck={luck} goals={goals} seed={seed} onGoal={setChosen} onSeed={setSeed} />
      {typeof scene === 'string' ? (
        <p className="rounded border bg-panel p-3">{scene}</p>
      ) : (
        <Results situation={situation} scene={scene} seed={seed} />
      )}
    </>
  );
}

/** The forecast follows the encounter: it starts as it is shown, and again after every change. */
export function Forecast(): ReactElement {
  const tactics = useTactics();
  // Deferred, so that an action is painted before its forecast is set up.
  const present = useSession(({ session }) => session?.history.present.encounter);
  const encounter = useDeferredValue(present);
  // A tall prompt rises over this panel, whose end must still scroll clear of it.
  const clearance = encounter?.procedure?.prompt ? 'landscape:scroll-pb-[25dvh] landscape:pb-[25dvh]' : '';
  return (
    <section
      aria-label="Forecast"
      className={`@container flex h-full flex-col gap-1.5 overflow-y-auto *:shrink-0 bg-ground px-3 py-2 ${clearance}`}
    >
      {tactics && encounter && <ForecastOf tactics={tactics} encounter={encounter} />}
    </section>
  );
}
