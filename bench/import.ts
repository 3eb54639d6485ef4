import type { Browser } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { median } from './timing';

const SIZE = 2 * 1024 * 1024;
const RUNS = 5;
const GOAL_MS = 300;
/** For inputs far past any real one, which take many seconds if the work grows with their square. */
const STRESS_GOAL_MS = 2000;

/** The test decker, weighed down with gear: elements are far slower to read than the portrait that fills a real file. */
function largeCharacter(): Buffer {
  const save = readFileSync(new URL('../src/import/fixtures/decker.chum5', import.meta.url), 'utf8');
  const fields = Array.from({ length: 50 }, (_, place) => `      <property${place}>False</property${place}>\r\n`).join(
    '',
  );
  const gear = `    <gear>\r\n      <name>Glow stick</name>\r\n      <category>Survival Gear</category>\r\n${fields}    </gear>\r\n`;
  return Buffer.from(save.replace('\n  <gears>', `$&${gear.repeat(Math.ceil(SIZE / gear.length))}`));
}

function hoarder(edition: string, ...categories: string[]): Buffer {
  const gear = categories.map((category) => `<gear><category>${category}</category></gear>`).join('');
  return Buffer.from(`<character><gameedition>${edition}</gameedition>
    <attributes><attribute><name>BOD</name></attribute></attributes>
    <gears>${gear.repeat(4000)}</gears><improvements>${'<improvement/>'.repeat(4000)}</improvements></character>`);
}

/** From choosing the file on a fresh Home to the painted preview, loading the importer included. The median of five. */
async function timeImport(browser: Browser, origin: string, buffer: Buffer): Promise<number> {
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

  return median(times);
}

export async function benchImport(
  browser: Browser,
  origin: string,
): Promise<{ label: string; ms: number; goalMs: number }[]> {
  const programs = 'Programs: Attack 3, Armor 3, Edit 3, Scan 3, Spoof 3, Track 3, Medic 2, Nuke 1\n';
  const inputs: [string, Buffer, number][] = [
    ['Import a 2 MB character', largeCharacter(), GOAL_MS],
    ['Import 4,000 SR4 commlinks', hoarder('SR4', 'Commlink', 'Commlink Upgrade'), STRESS_GOAL_MS],
    ['Import 4,000 SR5 decks', hoarder('SR5', 'Cyberdecks'), STRESS_GOAL_MS],
    ['Import 9,000 lines of programs', Buffer.from(`Ash\nBody 3\n${programs.repeat(9000)}`), STRESS_GOAL_MS],
  ];
  const rows = [];
  for (const [label, buffer, goalMs] of inputs)
    rows.push({ label, ms: await timeImport(browser, origin, buffer), goalMs });
  return rows;
}
