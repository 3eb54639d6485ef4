import type { Browser, Page } from '@playwright/test';
import { answerAll, importEncounter, timeNext, timeReload } from './dashboard';
import { generatedEncounter } from './encounters';
import { newContext } from './timing';

const ACTIONS = 20_000;
const STAGES = 4;

/** Presses Next, and fills and clears boxes, as fast as the page will go. */
function playOn(page: Page, actions: number): Promise<void> {
  return page.evaluate(async (count) => {
    for (let action = 0; action < count; action++) {
      const key = ['ArrowRight', 'ArrowLeft'][action % 4];
      if (key)
        document.querySelector('[role="slider"]')?.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
      else document.querySelector<HTMLElement>('[aria-label="Next"]')?.click();
      await (action % 10 === 0 ? new Promise(requestAnimationFrame) : undefined);
    }
  }, actions);
}

/** Next and a reload before and after a long evening, and the heap along the way. */
export async function timeEvening(browser: Browser, origin: string): Promise<string[]> {
  const context = await newContext(browser);
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  const throttle = (rate: number): Promise<unknown> => session.send('Emulation.setCPUThrottlingRate', { rate });
  await importEncounter(page, origin, await generatedEncounter('sr4', 10));
  await throttle(4);
  const before = { reload: await timeReload(page), next: await timeNext(page, 31) };

  await throttle(1);
  const heaps: string[] = [];
  for (let stage = 0; stage < STAGES; stage++) {
    await playOn(page, ACTIONS / STAGES);
    await session.send('HeapProfiler.collectGarbage');
    heaps.push(((await session.send('Runtime.getHeapUsage')).usedSize / 2 ** 20).toFixed(1));
  }
  await answerAll(page);
  await throttle(4);
  const after = { next: await timeNext(page, 31), reload: await timeReload(page) };
  await context.close();

  const change = (job: 'next' | 'reload'): string =>
    `${before[job].toFixed(0)} ms, then ${after[job].toFixed(0)} ms: ${(after[job] / before[job]).toFixed(2)}x (goal 1.2x)`;
  return [
    `Next: ${change('next')}`,
    `Reload: ${change('reload')}`,
    `Heap after each ${ACTIONS / STAGES} actions: ${heaps.join(', ')} MB`,
  ];
}
