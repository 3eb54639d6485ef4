import { useEffect, useRef, useState } from 'react';
import type { Scene } from '../../analysis/scene';
import { diceDealer, type Tally } from '../../analysis/tally';
import { causeOf } from '../../store/notices';
import { playFights } from './workers';

export const FIGHTS = 10_000;
const SHOWN_EVERY_MS = 200;

export interface Progress {
  tally: Tally | null;
  status: 'running' | 'done' | 'cancelled';
  fault?: string;
}

const STARTING: Progress = { tally: null, status: 'running' };

/** Plays the scene, and again whenever it or the seed changes. What it returns is always of the present ones. */
export function useForecast(scene: Scene, seed: number): Progress & { cancel(): void; again(): void } {
  const [attempt, setAttempt] = useState(0);
  const [latest, setLatest] = useState<{ of: unknown[]; progress: Progress } | null>(null);
  const cancel = useRef(() => {});

  useEffect(() => {
    const stop = new AbortController();
    let tally: Tally | null = null;
    let shownAt = -Infinity;
    const show = (status: Progress['status'], fault?: string): void => {
      if (stop.signal.aborted) return;
      setLatest({ of: [scene, seed, attempt], progress: { tally, status, fault } });
      shownAt = performance.now();
      if (status !== 'running') stop.abort();
    };
    cancel.current = () => show('cancelled');
    playFights(scene, FIGHTS, diceDealer(seed), stop.signal, (soFar) => {
      tally = soFar;
      if (performance.now() - shownAt > SHOWN_EVERY_MS) show('running');
    }).then(
      () => show('done'),
      (error: unknown) => show('cancelled', causeOf(error)),
    );
    return () => stop.abort();
  }, [scene, seed, attempt]);

  const isCurrent = latest?.of.every((part, at) => part === [scene, seed, attempt][at]);
  return {
    ...(isCurrent && latest ? latest.progress : STARTING),
    cancel: () => cancel.current(),
    again: () => setAttempt(attempt + 1),
  };
}
