import { readFileSync } from 'node:fs';
import type { Browser, Page } from '@playwright/test';
import { COLUMNS, ROWS, type Element } from '../src/rulesets/sr5/plan';
import { HOST, Pagoda } from '../src/testing/pagoda';
import { importEncounter } from './dashboard';
import { labelled, newContext, throttled } from './timing';

const ELEMENTS = 200;
const MOVES = 240;
const GOAL_MS = Math.ceil(1000 / 60);

/** Text, because tsx adds helpers to functions that a page does not have. */
const NOTE_FRAMES = `{
  window.frameTimes = [];
  let last;
  requestAnimationFrame(function frame(now) {
    if (last) frameTimes.push(now - last);
    last = now;
    requestAnimationFrame(frame);
  });
}`;

/** Walls, glass, doors and steam all over the plan, with ways between them. */
function crowdedPlan(): string {
  const elements = Array.from({ length: ELEMENTS }, (_, id): Element => {
    const cell = Math.floor((id * COLUMNS * ROWS) / ELEMENTS);
    const from = { x: cell % COLUMNS, y: Math.floor(cell / COLUMNS) };
    const kind = id % 10 === 0 ? 'cloud' : id % 10 === 5 ? 'door' : 'wall';
    const to = { x: from.x + (kind === 'cloud' ? 1 : id % 2), y: from.y + (kind === 'cloud' ? 1 : 1 - (id % 2)) };
    return { id, kind, name: `Element ${id}`, opaque: kind !== 'cloud' && id % 3 > 0, from, to };
  });
  const table = new Pagoda(false);
  const { encounter } = table.set(HOST, 'stats.plan', { ...table.host.stats.plan, elements, nextId: ELEMENTS });
  return JSON.stringify({ ...JSON.parse(readFileSync('seeds/sr5.json', 'utf8')), encounter });
}

/** Drags Echo round the plan, over a new cell nearly every frame, with her sight line to Archivist following. */
async function frameTimes(page: Page): Promise<number[]> {
  await labelled(page, 'Archivist on the plan').click();
  await page.waitForTimeout(1000);
  const sheet = await labelled(page, `Floor plan of ${HOST}`).boundingBox();
  if (!sheet) throw new Error('The floor plan is not on the screen');
  await labelled(page, 'Echo on the plan').hover();
  await page.mouse.down();
  await page.evaluate(NOTE_FRAMES);
  for (let move = 0; move < MOVES; move++) {
    const [across, down] = [0.5 + 0.45 * Math.cos(move / 8), 0.5 + 0.45 * Math.sin(move / 8)];
    await page.mouse.move(sheet.x + sheet.width * across, sheet.y + sheet.height * down);
  }
  return page.evaluate<number[]>('frameTimes');
}

/** The time from frame to frame while an icon is dragged, at the processor's own speed and at a quarter of it. */
export async function benchFloorPlan(
  browser: Browser,
  origin: string,
): Promise<{ label: string; ms: number; goalMs: number }[]> {
  const timings = [];
  for (const rate of [1, 4]) {
    const context = await newContext(browser);
    try {
      const page = await throttled(context, rate);
      await importEncounter(page, origin, crowdedPlan());
      const times = (await frameTimes(page)).sort((first, second) => first - second);
      const label = `Frame while dragging among ${ELEMENTS} elements${rate > 1 ? `, slowed ${rate}x` : ''}`;
      timings.push(
        { label: `${label} (mean)`, ms: times.reduce((sum, ms) => sum + ms) / times.length, goalMs: GOAL_MS },
        { label: `${label} (p95)`, ms: times[Math.ceil(times.length * 0.95) - 1] ?? NaN, goalMs: GOAL_MS },
      );
    } finally {
      await context.close();
    }
  }
  return timings;
}
