import type { Page } from '@playwright/test';
import { chromiumLaunch } from './chromium';
import { expect, Gm, test as base } from './gm';
import { LAN_ADDRESS, SPARE_PORT, TableServer } from './table-server';

/** Under a name, unlike a loopback address, a page is as limited as on a real network's plain HTTP. */
const LAN_NAME = 'table.test';

/** A paired device. Its controls have the dashboard's names. */
export class Device extends Gm {
  readonly received: string[] = [];
  readonly sent: string[] = [];

  constructor(page: Page) {
    super(page);
    page.on('websocket', (socket) => {
      socket.on('framereceived', ({ payload }) => payload !== '{"type":"beat"}' && this.received.push(String(payload)));
      socket.on('framesent', ({ payload }) => this.sent.push(String(payload)));
    });
  }

  get stale() {
    return this.page.getByText('This screen is stale.');
  }

  async tick(monitor: string, box: number) {
    await this.monitor(monitor).click();
    await this.tap(box, this.dialog);
  }
}

/** Turns pairing on, and leaves the dialog open. */
export async function pairingLinks(gm: Gm) {
  await gm.tap('Pair a device');
  const link = async (name: string) => (await gm.dialog.getByRole('link', { name }).getAttribute('href'))!;
  return { player: await link('Player link'), remote: await link('GM remote link'), board: await link('Board link') };
}

export async function grant(gm: Gm, device: string, character: string) {
  await gm.tap(character, gm.dialog.getByRole('group', { name: `Characters of ${device}` }));
}

interface Fixtures {
  server: TableServer;
  /** Opens a link in a browser context of its own; `prepare` runs first. */
  join(link: string, prepare?: (page: Page) => Promise<unknown>): Promise<Device>;
}

export const test = base.extend<Fixtures>({
  launchOptions: [chromiumLaunch(`--host-resolver-rules=MAP ${LAN_NAME} ${LAN_ADDRESS}`), { scope: 'worker' }],
  baseURL: `http://localhost:${SPARE_PORT}`,
  server: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = new TableServer(['--lan-name', LAN_NAME]);
      await server.start();
      await use(server);
      await server.dispose();
    },
    { auto: true },
  ],
  join: async ({ browser }, use) => {
    const pages: Page[] = [];
    const errors: string[] = [];
    await use(async (link, prepare) => {
      const context = await browser.newContext({ viewport: { width: 390, height: 844 }, hasTouch: true });
      const page = await context.newPage();
      page.on('pageerror', (error) => errors.push(error.message));
      pages.push(page);
      const device = new Device(page);
      await prepare?.(page);
      await page.goto(link);
      return device;
    });
    for (const page of pages) await page.context().close();
    expect(errors).toEqual([]);
  },
});

export { expect };
