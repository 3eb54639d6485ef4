import type { Browser } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { median } from './timing';

const SIZE = 2 * 1024 * 1024;
const RUNS = 5;
const GOAL_MS = 300;

/** The test decker, weighed down with gear: elements are far slower to read than the portrait that fills a real file. */
function largeCharacter(): Buffer {
  const save = readFileSync(new URL('../src/import/fixtures/decker.chum5', import.meta.url), 'utf8');
  const fields = Array.from({ length: 50 }, (_, place) => `      <property${place}>False</property${place}>\r\n`).join(
    '',
  );
  const gear = `    <gear>\r\n      <name>Glow stick</name>\r\n      <category>Survival Gear</category>\r\n${fields}    </gear>\r\n`;
  return Buffer.from(save.replace('\n  <gears>', `$&${gear.repeat(Math.ceil(SIZE / gear.length))}`));
}

/** From choosing the file on a fresh Home to the painted preview, loading the importer included. The median of five. */
export async function benchImport(
  browser: Browser,
  origin: string,
): Promise<{ label: string; ms: number; goalMs: number }[]> {
  const buffer = largeCharacter();
  const times: number[] = [];
  for (let run = 0; run < RUNS; run++) {
    const context = await browser.newContext({ serviceWorkers: 'block' });
    const page = await context.newPage();
    await page.goto(origin);
    // As text, since the transpiler adds helpers to a function that the page does not have.
    await page.evaluate(`void (window.timed = new Promise((resolve) => addEventListener('change', () => {
      const start = performance.now();
      new MutationObserver(() => document.querySelector('dialog input[aria-label=Willpower]') &&
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)))
      ).observe(document.body, { childList: true, subtree: true });
    }, { capture: true, once: true })))`);
    await page
      .getByLabel('Import', { exact: true })
      .setInputFiles({ name: 'large.chum5', mimeType: 'text/xml', buffer });
    times.push(await page.evaluate<number>('window.timed'));
    await context.close();
  }

  return [{ label: 'Import a 2 MB character', ms: median(times), goalMs: GOAL_MS }];
}
