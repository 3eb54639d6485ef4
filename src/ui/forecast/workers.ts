import { wrap, type Remote } from 'comlink';
import type { Odds } from '../../analysis/odds';
import type { Scene } from '../../analysis/scene';
import { added, emptyTally, type Tally } from '../../analysis/tally';
import type { Analyst } from '../../analysis/worker';
import type { Encounter } from '../../engine/encounter';
import { clamp } from '../../engine/terms';

/** One worker, and the scene that it holds. */
interface Lane {
  analyst: Remote<Analyst>;
  broken: Promise<never>;
  scene: Scene | null;
}

const MOST_LANES = 4;
/** Shared among the icons of the scene: 20 fights of four icons. */
const FIRST_BATCH = 80;
/** Short, since a cancel and the odds of the next prompt both wait for the batch under way. */
const BATCH_MS = 30;

const lanes = new Map<number, Lane>();

function laneAt(place: number): Lane {
  const known = lanes.get(place);
  if (known) return known;
  const worker = new Worker(new URL('../../analysis/worker.ts', import.meta.url), { type: 'module' });
  // Comlink would wait for ever on a worker that failed to load.
  const broken = new Promise<never>((_resolve, reject) =>
    worker.addEventListener('error', () => {
      lanes.delete(place);
      worker.terminate();
      reject(new Error('The worker could not be started.'));
    }),
  );
  const lane = { analyst: wrap<Analyst>(worker), broken, scene: null };
  lanes.set(place, lane);
  return lane;
}

function ask<Answer>(place: number, question: (lane: Lane) => Promise<Answer>): Promise<Answer> {
  const lane = laneAt(place);
  return Promise.race([question(lane), lane.broken]);
}

/** Starts a worker ahead of need. If that fails, the first real question tries again and tells of it. */
export function warmUp(rulesetId: string): void {
  ask(0, ({ analyst }) => analyst.load(rulesetId)).catch(() => null);
}

let lastOdds: Promise<unknown> = Promise.resolve();

/** One at a time, so that a question that has been overtaken is never worked on. */
export function askOdds(encounter: Encounter, signal: AbortSignal): Promise<Odds> {
  const odds = lastOdds.then(() => (signal.throwIfAborted(), ask(0, ({ analyst }) => analyst.odds(encounter))));
  lastOdds = odds.catch(() => null);
  return odds;
}

let urgent: Promise<unknown> = Promise.resolve();

/** Gives a job every core: fights played with `onProgress`, which can be read as they stand, wait for it. */
export function ahead<Result>(job: Promise<Result>): Promise<Result> {
  urgent = job.catch(() => null);
  return job;
}

/** Plays the scene once for each state of the dice, on every core. */
export async function playFights(
  scene: Scene,
  dice: number[][],
  signal: AbortSignal,
  onProgress?: (soFar: Tally) => void,
): Promise<Tally> {
  let tally = emptyTally();
  let dealt = 0;
  const work = async (_: unknown, place: number): Promise<void> => {
    for (let size = Math.ceil(FIRST_BATCH / Object.keys(scene.encounter.icons).length); dealt < dice.length;) {
      const batch = dice.slice(dealt, (dealt += size));
      const began = performance.now();
      const played = await ask(place, (lane) => {
        const news = lane.scene === scene ? null : (lane.scene = scene);
        return lane.analyst.simulate(batch, news);
      });
      signal.throwIfAborted();
      tally = added(tally, played);
      onProgress?.(tally);
      size = clamp(Math.round((size * BATCH_MS) / Math.max(1, performance.now() - began)), 1, size * 4);
      if (onProgress) await urgent;
      signal.throwIfAborted();
    }
  };
  await Promise.all(Array.from({ length: clamp(navigator.hardwareConcurrency, 1, MOST_LANES) }, work));
  return tally;
}
