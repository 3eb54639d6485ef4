import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Browser } from '@playwright/test';
import { importEncounter } from './dashboard';
import { labelled, medianOf, medianReload, newContext, throttled, timeInput, usable } from './timing';

export interface Load {
  ms: number;
  gzipKb: number;
}

/** Opens the address in new tabs with an empty cache. It waits for Home, or opens a stored copy of a ruleset's starter. */
export async function timeLoad(browser: Browser, address: string, folder: string, what?: string): Promise<Load> {
  const context = await newContext(browser);
  let target = address;
  if (what && what !== 'Home') {
    const page = await context.newPage();
    await importEncounter(page, address, readFileSync(`seeds/${what}.json`, 'utf8'));
    target = page.url();
    await page.close();
  }
  let scripts: string[] = [];
  const ms = await medianOf(11, async () => {
    const page = await throttled(context);
    await (await context.newCDPSession(page)).send('Network.clearBrowserCache');
    await page.goto(target, { waitUntil: 'commit' });
    const loaded = await usable(page, what === 'Home' ? 'home' : 'usable');
    scripts = loaded.scripts;
    await page.close();
    return loaded.ms;
  });
  await context.close();
  const inline = /<script>(.*?)<\/script>/s.exec(readFileSync(join(folder, 'index.html'), 'utf8'))?.slice(1) ?? [];
  const files = scripts.map((script) => readFileSync(join(folder, new URL(script).pathname)));
  const bytes = [...inline, ...files].map((code) => gzipSync(code).length);
  return { ms, gzipKb: bytes.reduce((sum, size) => sum + size, 0) / 1000 };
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
