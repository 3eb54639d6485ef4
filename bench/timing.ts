import type { Browser, BrowserContext, Locator, Page } from '@playwright/test';

const THROTTLE = 4;
/** Lets saving and the board finish, as they would between two taps of a person. */
const BETWEEN_TAPS_MS = 150;
/** A click with no time between press and release waits on the press's own frame, by a chance amount. */
const PRESSED_MS = 80;
/** Lets the workers finish the rehearsal that follows every opening, as they have when a GM reloads in mid-evening. */
const BETWEEN_RELOADS_MS = 4000;

/**
 * Runs in every page. It is text, because the compiler adds helpers to functions that the page would not have.
 * `usable` is when the order and Next have first been painted, with the scripts requested before they were there;
 * `home` is the same for the starters, and `whole` for the log with the map or the floor plan.
 */
const INSTRUMENTS = `
  window.painted = () => new Promise((done) => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => done(performance.now());
    port2.postMessage(0);
  }));
  const shown = (...selectors) => new Promise((done) => {
    const observer = new MutationObserver(() => {
      if (!selectors.every((selector) => document.querySelector(selector))) return;
      observer.disconnect();
      const scripts = performance.getEntriesByType('resource').map(({ name }) => name).filter((name) => name.endsWith('.js'));
      painted().then((ms) => done({ ms, scripts }));
    });
    observer.observe(document, { childList: true, subtree: true });
  });
  window.usable = shown('[aria-label="Initiative order"] li', '[aria-label="Next"]');
  window.whole = shown('[aria-label="Log"]', '[data-node], .plan');
  window.home = shown('[aria-labelledby="starters"] button');
  for (const type of ['click', 'keydown', 'change', 'pointermove'])
    addEventListener(type, () => { const from = (window.inputAt = performance.now()); window.lastInput = painted().then((to) => to - from); }, true);
`;

export function quantile(samples: number[], share: number): number {
  return samples.toSorted((first, second) => first - second)[Math.floor(samples.length * share)] ?? NaN;
}

export function median(samples: number[]): number {
  return quantile(samples, 0.5);
}

export async function medianOf(times: number, sample: (index: number) => Promise<number>): Promise<number> {
  const samples: number[] = [];
  for (let index = 0; index < times; index++) samples.push(await sample(index));
  return median(samples);
}

export async function newContext(browser: Browser): Promise<BrowserContext> {
  const context = await browser.newContext({ viewport: { width: 1366, height: 768 }, serviceWorkers: 'block' });
  context.setDefaultTimeout(120_000);
  await context.addInitScript(INSTRUMENTS);
  return context;
}

export async function throttled(context: BrowserContext, rate: number = THROTTLE): Promise<Page> {
  const page = await context.newPage();
  await (await context.newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate });
  return page;
}

export function usable(
  page: Page,
  screen: 'usable' | 'whole' | 'home' = 'usable',
): Promise<{ ms: number; scripts: string[] }> {
  return page.evaluate(screen);
}

export function medianReload(page: Page): Promise<number> {
  return medianOf(7, async () => {
    await page.waitForTimeout(BETWEEN_RELOADS_MS);
    await page.reload();
    return (await usable(page)).ms;
  });
}

/** From the input to the first task after the next frame. Without a key, the input is a click. */
export async function timeInput(control: Locator, key?: string): Promise<number> {
  const page = control.page();
  await (key ? control.first().focus() : control.first().hover());
  await page.waitForTimeout(BETWEEN_TAPS_MS);
  if (key) await page.keyboard.press(key);
  else
    await page.mouse
      .down()
      .then(() => page.waitForTimeout(PRESSED_MS))
      .then(() => page.mouse.up());
  return page.evaluate('lastInput');
}

/** Role queries are slow enough on a long order to disturb the timing, so this goes by label. */
export function labelled(page: Page, label: string): Locator {
  return page.locator(`[aria-label="${label}"]`);
}
