import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import type { Browser, Page } from '@playwright/test';
import { WebSocket } from 'ws';
import { TableServer } from '../e2e/table-server';
import { chooseImport } from './dashboard';

const DEVICES = 8;
const WARM_UP = 10;

const REST_MS = 150;

/** Scripts are text, because tsx adds helpers to functions that a page does not have. */
const NOW = 'performance.timeOrigin + performance.now()';
const NOTE_TAPS = `addEventListener('pointerup', (event) => (window.tappedAt = performance.timeOrigin + event.timeStamp), true)`;
/** A message posted from an animation frame arrives just after that frame has been painted. */
const awaitPaint = (selector: string): string => `void (window.painted = new Promise((resolve) => {
  const observer = new MutationObserver(() => {
    observer.disconnect();
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(${NOW});
    requestAnimationFrame(() => port2.postMessage(null));
  });
  observer.observe(document.querySelector('${selector}'), { subtree: true, childList: true, attributes: true, characterData: true });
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

/** Ticks and clears a box of the acting player's, which changes the remote and the board every time. */
async function timeTaps(remote: Page, board: Page, taps: number): Promise<{ remote: number[]; board: number[] }> {
  await board.locator('.board').waitFor();
  const monitor = remote.locator('[aria-current] [role="slider"]').first();
  const filled = Number(await monitor.getAttribute('aria-valuenow'));
  await monitor.press('ArrowRight');
  await monitor.and(remote.locator(`[aria-valuenow="${filled + 1}"]`)).waitFor();
  const times = { remote: [] as number[], board: [] as number[] };
  for (let tap = 0; tap < WARM_UP + taps; tap++) {
    const key = await remote.locator(`[aria-label="${tap % 2 ? 'Redo' : 'Undo'}"]:enabled`).boundingBox();
    await remote.waitForTimeout(REST_MS);
    await Promise.all([board.evaluate(awaitPaint('.board')), remote.evaluate(awaitPaint('[aria-current]'))]);
    await remote.touchscreen.tap((key?.x ?? 0) + 20, (key?.y ?? 0) + 20);
    const [onBoard, onRemote] = [await board.evaluate<number>('painted'), await remote.evaluate<number>('painted')];
    const tappedAt = await remote.evaluate<number>('tappedAt');
    if (tap < WARM_UP) continue;
    times.remote.push(onRemote - tappedAt);
    times.board.push(onBoard - tappedAt);
  }
  return times;
}

/** From a finger leaving a GM remote to the change being painted: on the remote, a paired board and the board window. */
export async function timeRemote(browser: Browser, file: string, taps: number): Promise<number[][]> {
  const server = new TableServer();
  await server.start();
  const laptop = await browser.newContext({ viewport: { width: 1366, height: 768 } });
  const phone = await browser.newContext({ viewport: { width: 390, height: 844 }, hasTouch: true });
  const television = await browser.newContext({ viewport: { width: 1280, height: 720 } });
  try {
    const gm = await laptop.newPage();
    await gm.goto(server.origin);
    await gm.getByText('Ready to work offline').waitFor();
    await chooseImport(gm, file);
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
      await characters.nth(place % (await characters.count())).click();
    }
    await gm.getByRole('button', { name: 'Close' }).click();
    const paired = await timeTaps(remote, pairedBoard, taps);

    await television.close();
    await seatAt(playerLink, DEVICES - 1);
    const [boardWindow] = await Promise.all([
      laptop.waitForEvent('page'),
      gm.getByRole('button', { name: 'Open board' }).click(),
    ]);
    return [paired.remote, paired.board, (await timeTaps(remote, boardWindow, taps)).board];
  } finally {
    await Promise.all([laptop.close(), phone.close(), television.close()]);
    await server.dispose();
  }
}
