import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import type { Browser, Page } from '@playwright/test';
import { WebSocket } from 'ws';
import { TableServer } from '../e2e/table-server';

const DEVICES = 8;
const WARM_UP = 10;
const TAPS = 100;
const GOAL_MS = 50;
const REST_MS = 150;

/** Scripts are text, because tsx adds helpers to functions that a page does not have. */
const NOW = 'performance.timeOrigin + performance.now()';
const NOTE_TAPS = `addEventListener('pointerup', (event) => (window.tappedAt = performance.timeOrigin + event.timeStamp), true)`;
/** A message posted from an animation frame arrives just after that frame has been painted. */
const AWAIT_PAINT = `void (window.painted = new Promise((resolve) => {
  const observer = new MutationObserver(() => {
    observer.disconnect();
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(${NOW});
    requestAnimationFrame(() => port2.postMessage(null));
  });
  observer.observe(document.querySelector('.board'), { subtree: true, childList: true, attributes: true, characterData: true });
}))`;

/** A player's seat that receives every view but draws none, since a real phone would not use this machine's processor. */
async function seatAt(link: string, place: number): Promise<WebSocket> {
  const { origin } = new URL(link);
  const socket = new WebSocket(`${origin.replace('http', 'ws')}/device`, { origin });
  await once(socket, 'open');
  const build = readFileSync('dist/server/build-id', 'utf8');
  socket.send(JSON.stringify({ type: 'hello', build, token: link.split('=')[1], key: `${place}`.repeat(32) }));
  await once(socket, 'message');
  return socket.on('error', () => undefined);
}

/** Ticks and clears a box of Wren's, which changes the board every time. */
async function p95(remote: Page, board: Page): Promise<number> {
  await board.locator('.board').waitFor();
  await remote.getByRole('slider', { name: 'Wren Matrix' }).press('ArrowRight');
  const times: number[] = [];
  for (let tap = 0; tap < WARM_UP + TAPS; tap++) {
    const key = await remote.getByRole('button', { name: tap % 2 ? 'Redo' : 'Undo', exact: true }).boundingBox();
    await remote.waitForTimeout(REST_MS);
    await board.evaluate(AWAIT_PAINT);
    await remote.touchscreen.tap((key?.x ?? 0) + 20, (key?.y ?? 0) + 20);
    times.push((await board.evaluate<number>('painted')) - (await remote.evaluate<number>('tappedAt')));
  }
  return times.slice(WARM_UP).sort((first, second) => first - second)[Math.ceil(TAPS * 0.95) - 1] ?? NaN;
}

/** From a finger leaving a GM remote to the change being painted on each kind of board. */
export async function benchRemote(browser: Browser): Promise<{ label: string; ms: number; goalMs: number }[]> {
  const server = new TableServer();
  await server.start();
  const laptop = await browser.newContext({ viewport: { width: 1366, height: 768 } });
  const phone = await browser.newContext({ viewport: { width: 390, height: 844 }, hasTouch: true });
  const television = await browser.newContext({ viewport: { width: 1280, height: 720 } });
  try {
    const gm = await laptop.newPage();
    await gm.goto(server.origin);
    await gm.getByText('Ready to work offline').waitFor();
    await gm.getByRole('button', { name: 'Clinic break-in' }).click();
    await gm.getByRole('button', { name: 'Pair a device' }).click();
    const link = async (name: string): Promise<string> =>
      (await gm.getByRole('link', { name }).getAttribute('href')) ?? '';
    const playerLink = await link('Player link');
    const [remote, pairedBoard] = [await phone.newPage(), await television.newPage()];
    await remote.goto(await link('GM remote link'));
    await remote.evaluate(NOTE_TAPS);
    await pairedBoard.goto(await link('Board link'));
    for (let place = 1; place <= DEVICES - 2; place++) {
      await seatAt(playerLink, place);
      const characters = gm.getByRole('group', { name: `Characters of Player ${place}` }).getByRole('button');
      await characters.nth(place % 5).click();
    }
    await gm.getByRole('button', { name: 'Close' }).click();
    const paired = await p95(remote, pairedBoard);

    await television.close();
    await seatAt(playerLink, DEVICES - 1);
    const [boardWindow] = await Promise.all([
      laptop.waitForEvent('page'),
      gm.getByRole('button', { name: 'Open board' }).click(),
    ]);
    return [
      { label: `Remote tap to a paired board, ${DEVICES} devices (p95)`, ms: paired, goalMs: GOAL_MS },
      {
        label: `Remote tap to the board window, ${DEVICES} devices (p95)`,
        ms: await p95(remote, boardWindow),
        goalMs: GOAL_MS,
      },
    ];
  } finally {
    await Promise.all([laptop.close(), phone.close(), television.close()]);
    await server.dispose();
  }
}
