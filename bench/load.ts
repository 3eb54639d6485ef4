import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import type { Browser, BrowserContext } from '@playwright/test';
import { importEncounter } from './dashboard';
import { labelled, median, medianOf, medianReload, newContext, throttled, timeInput, usable } from './timing';

const LOADS = 15;
/** Lets the last tab finish closing, or a light page would pay for the heavy one before it. */
const BETWEEN_LOADS_MS = 700;

export interface Site {
  address: string;
  folder: string;
  /** Home, or the ruleset whose starter is stored and opened. The minimal page has neither. */
  screen?: string;
}

export interface Load {
  ms: number;
  /** Until the map and the log are there too. Other screens come all at once. */
  wholeMs: number;
  gzipKb: number;
}

function gzipKb(folder: string, scripts: string[]): number {
  const inline = /<script>(.*?)<\/script>/s.exec(readFileSync(join(folder, 'index.html'), 'utf8'))?.slice(1) ?? [];
  const files = scripts.map((script) => readFileSync(join(folder, new URL(script).pathname)));
  return [...inline, ...files].reduce((sum, code) => sum + gzipSync(code).length, 0) / 1000;
}

async function addressIn(context: BrowserContext, { address, screen }: Site): Promise<string> {
  if (!screen || screen === 'Home') return address;
  const page = await context.newPage();
  await importEncounter(page, address, readFileSync(`seeds/${screen}.json`, 'utf8'));
  const stored = page.url();
  await page.close();
  return stored;
}

async function loadAfresh(context: BrowserContext, address: string, { folder, screen }: Site): Promise<Load> {
  const page = await throttled(context);
  await (await context.newCDPSession(page)).send('Network.clearBrowserCache');
  await page.goto(address, { waitUntil: 'commit' });
  const { ms, scripts } = await usable(page, screen === 'Home' ? 'home' : 'usable');
  const wholeMs = screen && screen !== 'Home' ? (await usable(page, 'whole')).ms : ms;
  await page.close();
  await setTimeout(BETWEEN_LOADS_MS);
  return { ms, wholeMs, gzipKb: gzipKb(folder, scripts) };
}

/** Opens each site in new tabs with an empty cache. They take turns, so that a machine's drift falls on all alike. */
export async function timeLoads(browser: Browser, sites: Site[]): Promise<Load[]> {
  const runs: { site: Site; context: BrowserContext; address: string; loads: Load[] }[] = [];
  for (const site of sites) {
    const context = await newContext(browser);
    runs.push({ site, context, address: await addressIn(context, site), loads: [] });
  }
  for (let round = 0; round < LOADS; round++)
    for (const { site, context, address, loads } of runs) loads.push(await loadAfresh(context, address, site));
  for (const { context } of runs) await context.close();
  return runs.map(({ loads }) => ({
    ms: median(loads.map(({ ms }) => ms)),
    wholeMs: median(loads.map(({ wholeMs }) => wholeMs)),
    gzipKb: median(loads.map(({ gzipKb }) => gzipKb)),
  }));
}

export async function timeMinimal(browser: Browser, address: string): Promise<{ next: number; reload: number }> {
  const context = await newContext(browser);
  const page = await throttled(context);
  await page.goto(address);
  const next = await medianOf(21, () => timeInput(labelled(page, 'Next')));
  const reload = await medianReload(page);
  await context.close();
  return { next, reload };
}
