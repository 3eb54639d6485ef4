import type { Browser, Page } from '@playwright/test';
import { labelled, median, medianOf, medianReload, newContext, throttled, timeInput, usable } from './timing';

const SAMPLES = 15;
/** The dock keeps the face that has gone until after the paint. */
export const FACE = '.scenery:not([aria-hidden])';
export const PROMPT = `${FACE} [aria-label="Prompt"]`;

export const JOBS = [
  'Next',
  'Next by key',
  'Attack',
  'Damage',
  'Damage by key',
  'Undo',
  'Alert',
  'Edit',
  'Drag',
  'Reload',
  'Import',
  'Export',
] as const;
export type Timings = Record<(typeof JOBS)[number], number>;

export function chooseImport(page: Page, text: string): Promise<void> {
  return page
    .getByLabel('Import', { exact: true })
    .setInputFiles({ name: 'bench.hotsim.json', mimeType: 'application/json', buffer: Buffer.from(text) });
}

export async function importEncounter(page: Page, origin: string, text: string): Promise<number> {
  await page.goto(origin);
  await chooseImport(page, text);
  const from = await page.evaluate<number>('inputAt');
  const { ms } = await usable(page);
  await page.getByText('Saved', { exact: true }).waitFor();
  return ms - from;
}

/** Lets the app answer whatever is asked, and returns the time of each tap. */
export async function answerAll(page: Page): Promise<number[]> {
  const taps: number[] = [];
  while (await page.locator(PROMPT).count()) {
    const [appRolls, choices] = [
      page.locator(`${PROMPT} button`, { hasText: /(Roll|Draw) for me/ }),
      page.locator(`${PROMPT} button[data-choice]`),
    ];
    taps.push(
      await timeInput(
        (await appRolls.count())
          ? appRolls
          : (await choices.count())
            ? choices
            : page.locator(`${PROMPT} button`, { hasText: 'Cancel' }),
      ),
    );
  }
  return taps;
}

export async function timeNext(page: Page, samples: number = SAMPLES, key?: string): Promise<number> {
  return medianOf(samples, async () => {
    const ms = await timeInput(labelled(page, 'Next'), key);
    await answerAll(page);
    return ms;
  });
}

export async function timeReload(page: Page): Promise<number> {
  await page.getByText('Saved', { exact: true }).waitFor();
  return medianReload(page);
}

/** Takes an action and undoes it, several times. Returns every tap of the action, and the undos. */
async function takeAndUndo(page: Page, button: string): Promise<{ taps: number[][]; undos: number[] }> {
  const [taps, undos]: [number[][], number[]] = [[], []];
  for (let sample = 0; sample < 9; sample++) {
    taps.push([await timeInput(page.locator(button)), ...(await answerAll(page))]);
    undos.push(await timeInput(labelled(page, 'Undo')));
  }
  return { taps, undos };
}

/** The slowest tap of a job, by its median. */
function slowestTap({ taps }: { taps: number[][] }): number {
  return Math.max(...(taps[0] ?? []).map((_, place) => median(taps.map((each) => each[place] ?? each.at(-1) ?? NaN))));
}

async function timeDrag(page: Page): Promise<number> {
  await page.locator('button[aria-pressed]', { hasText: /^Map$/ }).click();
  await page.waitForTimeout(1000);
  const { x, y } = await page.evaluate(() => {
    const corners = [...document.querySelectorAll('[data-node]')]
      .map((node) => node.getBoundingClientRect())
      .map((box) => ({ x: box.x + 8, y: box.y + 8 }));
    return (
      corners.find((corner) => document.elementFromPoint(corner.x, corner.y)?.closest('[data-node]')) ?? { x: 0, y: 0 }
    );
  });
  await page.mouse.move(x, y);
  await page.mouse.down();
  const ms = await medianOf(15, async (step) => {
    await page.mouse.move(x + 10 + step * 3, y + step);
    return page.evaluate('lastInput');
  });
  await page.mouse.up();
  return ms;
}

async function timeExport(page: Page): Promise<number> {
  await labelled(page, 'Menu').click();
  const downloaded = page.waitForEvent('download');
  await timeInput(page.locator('dialog button', { hasText: /^Export$/ }));
  await downloaded;
  return page.evaluate('performance.now() - inputAt');
}

/** Every job on one encounter, with the map and the board open. */
export async function timeDashboard(browser: Browser, origin: string, file: string): Promise<Timings> {
  const context = await newContext(browser);
  const page = await throttled(context);
  const Import = await importEncounter(page, origin, file);
  // Chromium throttles a page by spinning a core, and two such pages would leave none for the browser itself.
  const board = await context.newPage();
  await board.goto(`${origin}/#/board`);
  await labelled(board, 'Initiative order').waitFor();
  await page.bringToFront();
  await page.waitForTimeout(1500);

  const attack = await takeAndUndo(page, '[aria-label="Actions"] button');
  const Alert = slowestTap(await takeAndUndo(page, '[aria-label="GM actions"] button'));
  const monitor = page.locator('[aria-current] [role="slider"]');
  const fills: number[][] = [];
  for (let sample = 0; sample < SAMPLES; sample++)
    fills.push([await timeInput(monitor), await timeInput(page.locator(`dialog [aria-label="${1 + (sample % 2)}"]`))]);
  const byKey = await medianOf(SAMPLES, (sample) => timeInput(monitor, sample % 2 ? 'ArrowLeft' : 'ArrowRight'));
  await timeInput(page.locator('[aria-current] [aria-label^="Inspect"]'));
  const Edit = await medianOf(SAMPLES + 1, (sample) =>
    timeInput(page.locator('[aria-label="What the players see"] button').nth(sample % 2 ? 2 : 1)),
  );
  await timeInput(labelled(page, 'Close the inspector'));
  const timings = {
    Next: await timeNext(page),
    'Next by key': await timeNext(page, SAMPLES, 'n'),
    Attack: slowestTap(attack),
    Damage: slowestTap({ taps: fills }),
    'Damage by key': byKey,
    Undo: median(attack.undos),
    Alert,
    Edit,
    Drag: await timeDrag(page),
  };
  const rest = { Export: await timeExport(page), Reload: await timeReload(page), Import };
  await context.close();
  return { ...timings, ...rest };
}
