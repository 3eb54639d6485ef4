import { readFileSync } from 'node:fs';
import type { Browser, Page } from '@playwright/test';
import type { Encounter } from '../src/engine/encounter';
import { nodesOf } from '../src/engine/relations';
import type { Ruleset } from '../src/engine/ruleset';
import { ruleset as sr4 } from '../src/rulesets/sr4/ruleset';
import type { Sr4 } from '../src/rulesets/sr4/stats';
import { starterOf } from '../src/testing/starter';
import { Table } from '../src/testing/table';
import { FACE, importEncounter, PROMPT } from './dashboard';
import { generatedEncounter } from './encounters';
import { labelled, median, newContext } from './timing';

export interface Timing {
  label: string;
  ms: number;
  goalMs?: number;
}

const SAMPLES = 5;
/** By then the workers have ended their rehearsal. */
const REHEARSED_MS = 2500;
const FRAME_MS = 1000 / 60;
const ODDS = `${FACE} [aria-label="Odds"][aria-busy="false"] li`;
const ESTIMATE = '[aria-label="Chances"] li';
const FINISHED = '[aria-label="Simulated"][aria-valuenow="10000"]';
const PROPOSAL = '[aria-label="Balance"] [aria-busy="false"]';

/** For each starter, the first action and its target. */
const OPENINGS: Record<string, [action: string, target: string]> = {
  sr4: ['Attack', 'Orderly'],
  paradigm: ['Hack', 'Security cameras'],
  savage: ['Attack', 'Watchdog'],
  sr2: ['Deception', 'Gatekeeper'],
  sr5: ['Data Spike', 'Archivist'],
};

interface Duel {
  decker: string;
  ic: string;
  node?: Record<string, unknown>;
}

/** Jinx would jack out of a fight in a Red node, so hers is made Green. */
const DUELS: Record<string, Duel> = {
  sr4: { decker: 'Wren', ic: 'Orderly' },
  paradigm: { decker: 'Sam', ic: 'Thresher' },
  savage: { decker: 'Dex', ic: 'Watchdog' },
  sr2: { decker: 'Jinx', ic: 'Railyard Dog', node: { code: 'Green', rating: 4 } },
  sr5: { decker: 'Echo', ic: 'Temple lion' },
};

/** Clicks, then gives the time until each selector has matched, and the longest wait for a frame after the first has. */
async function timeUntil(
  page: Page,
  click: string,
  ...selectors: string[]
): Promise<{ ms: number[]; frameMs: number }> {
  const control = await page.locator(click).first().elementHandle();
  await page.waitForTimeout(500);
  // Text, because the compiler adds helpers to functions that the page would not have.
  const watch = await page.evaluateHandle(`(control) => new Promise((done) => {
    const [selectors, ms, from] = [${JSON.stringify(selectors)}, [], performance.now()];
    let [frameMs, last] = [0, 0];
    requestAnimationFrame(function frame(now) {
      if (last) frameMs = Math.max(frameMs, now - last);
      if (ms.length > 0) last = now;
      if (ms.length < selectors.length) requestAnimationFrame(frame);
    });
    const observer = new MutationObserver(() => {
      while (ms.length < selectors.length && document.querySelector(selectors[ms.length])) ms.push(performance.now() - from);
      if (ms.length === selectors.length) observer.disconnect(), done({ ms, frameMs });
    });
    control.click();
    observer.observe(document, { childList: true, subtree: true, attributes: true });
  })`);
  return watch.evaluate((run, target) => (run as (target: unknown) => never)(target), control);
}

function asFile(encounter: Encounter): string {
  return JSON.stringify({ ...JSON.parse(readFileSync(`seeds/${encounter.ruleset}.json`, 'utf8')), encounter });
}

/** Twenty dice to attack, to defend and to resist, against a hot-sim user who may crash into dumpshock. */
function twentyDice(): string {
  const table = new Table<Sr4>(sr4, starterOf('sr4')).fill('Wren', 'matrix', 2);
  for (const [name, key] of [
    ['Orderly', 'attack'],
    ['Wren', 'defense'],
    ['Wren', 'armor'],
    ['Wren', 'biofeedback'],
  ] as const)
    table.set(name, `overrides.${key}`, 20 - (table.standing(name, key) ?? 0));
  while (table.actor !== 'Orderly') table.next();
  return asFile(table.encounter);
}

/** The starter's decker against three copies of one of its IC, and nothing else. */
async function threeIc(id: string, { decker, ic, node }: Duel): Promise<string> {
  const { ruleset } = (await import(`../src/rulesets/${id}/ruleset.ts`)) as { ruleset: Ruleset };
  const table = new Table(ruleset, starterOf(id), false);
  const here = nodesOf(table.encounter, table.id(decker)).at(-1)?.name ?? '';
  const { stats } = table.icon(ic);
  const enemies = Object.values(table.encounter.icons).filter(({ side }) => side === 'enemy');
  const elsewhere = Object.values(table.encounter.nodes).filter(({ name }) => name !== here);
  table.send({ type: 'remove', ids: [...enemies, ...elsewhere].map((thing) => thing.id) });
  for (const [key, value] of Object.entries(node ?? {})) table.set(here, `stats.${key}`, value);
  for (const name of ['First', 'Second', 'Third']) table.addIcon({ name, stats, visibility: 'known' }, here);
  return asFile(table.encounter);
}

/** Each sample has a page of its own, so that every timing is of a first use, with nothing compiled yet. */
async function mediansOf(
  browser: Browser,
  origin: string,
  file: string,
  sample: (page: Page) => Promise<number[]>,
): Promise<number[]> {
  const samples: number[][] = [];
  while (samples.length < SAMPLES) {
    const context = await newContext(browser);
    const page = await context.newPage();
    await importEncounter(page, origin, file);
    await page.waitForTimeout(REHEARSED_MS);
    samples.push(await sample(page));
    await context.close();
  }
  return (samples[0] ?? []).map((_, at) => median(samples.map((each) => each[at] ?? NaN)));
}

export async function timeAnalysis(browser: Browser, origin: string, rulesets: string[]): Promise<Timing[]> {
  const timings: Timing[] = [];
  async function measure(
    file: string,
    goals: Record<string, number | undefined>,
    sample: (page: Page) => Promise<number[]>,
  ): Promise<void> {
    const medians = await mediansOf(browser, origin, file, sample);
    timings.push(...Object.entries(goals).map(([label, goalMs], at) => ({ label, ms: medians[at] ?? NaN, goalMs })));
  }
  const odds =
    (action: string, target: string) =>
    async (page: Page): Promise<number[]> => {
      await labelled(page, action).first().click();
      return (await timeUntil(page, `${PROMPT} [aria-label="${target}"]`, ODDS)).ms;
    };
  const forecast = async (page: Page): Promise<number[]> => {
    const { ms, frameMs } = await timeUntil(page, 'button:has-text("Simulate")', ESTIMATE, FINISHED);
    return [...ms, frameMs];
  };
  const forecastGoals = (of: string): Record<string, number> => ({
    [`First estimate, ${of}`]: 200,
    [`10,000 fights, ${of}`]: 2000,
    [`Longest frame meanwhile, ${of}`]: Math.ceil(FRAME_MS),
  });

  const asked = <Case>(cases: Record<string, Case>): [string, Case][] =>
    Object.entries(cases).filter(([id]) => rulesets.includes(id));

  if (rulesets.includes('sr4'))
    await measure(twentyDice(), { 'Odds, 20 dice in every pool, to dumpshock': 50 }, odds('Attack', 'Wren'));
  for (const [id, duel] of asked(DUELS))
    await measure(await threeIc(id, duel), forecastGoals(`${id}, a decker against three IC`), forecast);
  if (rulesets.includes('sr4'))
    await measure(await generatedEncounter('sr4', 200), forecastGoals('sr4 with 200 icons'), forecast);
  for (const [id, opening] of asked(OPENINGS)) {
    const starter = asFile(starterOf(id));
    await measure(starter, { [`Odds, ${id} starter`]: 50 }, odds(...opening));
    // A run through a whole system is several fights long, so the goal for one does not hold.
    const wholeGoals = { [`First estimate, ${id} starter`]: 200, [`10,000 times, ${id} starter`]: undefined };
    await measure(starter, wholeGoals, forecast);
    await measure(starter, { [`Balance to Even, ${id} starter`]: 10_000 }, async (page) => {
      await timeUntil(page, 'button:has-text("Simulate")', ESTIMATE);
      return (await timeUntil(page, '[aria-label="Even"]', PROPOSAL)).ms;
    });
  }
  return timings;
}
