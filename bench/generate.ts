import { readFileSync } from 'node:fs';
import type { Browser } from '@playwright/test';
import type { Timing } from './analysis';
import { importEncounter } from './dashboard';
import { medianOf, newContext, timeInput } from './timing';

const GOAL_MS = 200;

/** From the tap until the map has painted a node of the new system, each in a fresh page and from a fresh seed. */
export async function benchGenerate(browser: Browser, origin: string): Promise<Timing[]> {
  const ms = await medianOf(5, async () => {
    const context = await newContext(browser);
    const page = await context.newPage();
    await importEncounter(page, origin, readFileSync('seeds/sr2.json', 'utf8'));
    for (const text of ['Generate', 'Ultra', 'Huge']) await page.getByText(text, { exact: true }).click();
    // As text, since the transpiler adds helpers to a function that the page does not have.
    await page.evaluate(`void (window.mapped = new Promise((done) => {
      const nodes = () => [...document.querySelectorAll('[data-node]')];
      const before = new Set(nodes().map((node) => node.dataset.node));
      new MutationObserver(() => nodes().some((node) => !before.has(node.dataset.node) && node.checkVisibility({ visibilityProperty: true })) &&
        painted().then((at) => done(at - inputAt))
      ).observe(document.body, { childList: true, subtree: true, attributes: true });
    }))`);
    await timeInput(page.getByText('Generate system'));
    const taken = await page.evaluate<number>('mapped');
    await context.close();
    return taken;
  });
  return [{ label: 'An SR2 system of 60 nodes, on the Ultra track', ms, goalMs: GOAL_MS }];
}
