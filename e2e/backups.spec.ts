import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import { chromiumLaunch } from './chromium';
import { Gm } from './gm';
import { expect, test } from './table-fixtures';
import type { TableServer } from './table-server';

const STARTER = 'Clinic break-in';

function filesOnDisk({ folder }: TableServer) {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.json'));
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name), 'utf8')]));
}

async function tickAndAwaitBackup(gm: Gm, server: TableServer, box: number) {
  await gm.monitor('Wren Matrix').press('ArrowRight');
  await expect.poll(() => Object.values(filesOnDisk(server)).join()).toContain(`"label":"Wren: Matrix to ${box}"`);
}

test('wiped browser storage is restored from disk, which it never overwrites', async ({
  gm,
  page,
  context,
  server,
}) => {
  await gm.openStarter(STARTER);
  await tickAndAwaitBackup(gm, server, 1);
  await gm.tap('Attack');
  await gm.answer('Orderly');
  await expect.poll(() => Object.values(filesOnDisk(server)).join()).toContain('Wren: attack with 11 dice');
  await page.goto('about:blank');
  const before = filesOnDisk(server);

  const cdp = await context.newCDPSession(page);
  await cdp.send('Storage.clearDataForOrigin', { origin: server.origin, storageTypes: 'all' });
  await page.goto('/');
  await expect(gm.region('Backups on disk')).toContainText('1 encounter');
  await expect(page.getByRole('link', { name: 'Continue' })).toBeHidden();
  await gm.tap('Restore');
  await page.getByRole('link', { name: 'Continue' }).click();
  await gm.expectBoxes('Wren Matrix', 1);
  await expect(gm.prompt).toContainText('Wren: attack with 11 dice');
  await expect(gm.log).toContainText('Wren Matrix: 1 of 11');
  await tickAndAwaitBackup(gm, server, 2);
  expect(filesOnDisk(server)).toMatchObject(before);
});

test('the GM goes back to an earlier save, and keeps the later one', async ({ gm, page, server }) => {
  await gm.openStarter(STARTER);
  await tickAndAwaitBackup(gm, server, 1);
  await tickAndAwaitBackup(gm, server, 2);
  await page.getByRole('link', { name: 'Home' }).click();
  await gm.tap('Backups');
  await gm.dialog.getByText(STARTER).click();
  const earlier = gm.dialog.getByRole('listitem').filter({ hasText: 'Wren: Matrix to 1' });
  await expect(earlier).toBeVisible();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await gm.tap('Restore', earlier);
  await gm.expectBoxes('Wren Matrix', 1);

  await page.getByRole('link', { name: 'Home' }).click();
  await page.getByRole('link', { name: new RegExp(`^${STARTER} [^(]`) }).click();
  await gm.expectBoxes('Wren Matrix', 2);
});

test('the party comes back from disk with its wounds, and can go back to an earlier save', async ({
  gm,
  page,
  context,
  server,
}) => {
  await gm.openStarter(STARTER);
  await gm.tap('Menu');
  await gm.tap('Party and templates');
  await gm.tap('Add this encounter’s players');
  await expect(gm.region('Party')).toContainText('Deacon');
  await gm.tap('Close');
  const shelves = () => Object.keys(filesOnDisk(server)).filter((name) => name.includes('shelf-')).length;
  await expect.poll(shelves).toBe(1);
  await gm.monitor('Wren Stun').press('ArrowRight');
  await tickAndAwaitBackup(gm, server, 1);
  await page.goto('about:blank');

  const cdp = await context.newCDPSession(page);
  await cdp.send('Storage.clearDataForOrigin', { origin: server.origin, storageTypes: 'all' });
  await page.goto('/');
  await gm.tap('Restore');
  await expect(page.getByRole('link', { name: 'Continue' })).toBeVisible();
  await gm.tap('Library');
  await gm.expectBoxes('Wren Stun', 1);
  await gm.tap('Close');

  await gm.tap('Backups');
  await gm.dialog.locator('summary').filter({ hasText: 'Party and templates' }).last().click();
  await gm.tap('Restore', gm.dialog.getByRole('listitem').last());
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await gm.tap('Library');
  await gm.expectBoxes('Wren Stun', 0);
});

test('a second browser’s party does not keep the first one’s from being restored', async ({ browser, server }) => {
  const shelves = () => new Set(Object.keys(filesOnDisk(server)).flatMap((name) => name.match(/shelf-\w+/) ?? [])).size;
  const inNewBrowser = async (visit: (gm: Gm) => Promise<void>) => {
    const page = await browser.newPage();
    await page.goto(server.origin);
    await visit(new Gm(page));
    await page.close();
  };
  for (const [place, starter] of [STARTER, 'Freight yard'].entries()) {
    await inNewBrowser(async (gm) => {
      for (const name of [starter, 'Menu', 'Party and templates', 'Add this encounter’s players']) await gm.tap(name);
      await expect.poll(shelves).toBe(place + 1);
    });
  }
  const restoreAndOpenParty = async (gm: Gm) => {
    await gm.tap('Restore');
    await expect(gm.page.getByRole('link', { name: 'Continue' })).toBeVisible();
    for (const name of [STARTER, 'Menu', 'Party and templates']) await gm.tap(name);
  };
  await inNewBrowser(async (gm) => {
    await restoreAndOpenParty(gm);
    await expect(gm.region('Party')).toContainText('Deacon');
    await gm.tap('Remove Deacon from the party', gm.region('Party'));
    const hasNoDeacon = (text: string) => /Wren/.test(text) && /Jinx/.test(text) && !/Deacon/.test(text);
    await expect.poll(() => Object.values(filesOnDisk(server)).some(hasNoDeacon)).toBe(true);
  });
  // The older folders have been restored once, so they bring back nobody who has left since.
  await inNewBrowser(async (gm) => {
    await restoreAndOpenParty(gm);
    await expect(gm.region('Party')).toContainText('Wren');
    await expect(gm.region('Party')).not.toContainText('Deacon');
  });
});

test('a page that is put away stops reading the database for backups, until it is shown again', async ({
  gm,
  page,
  server,
}) => {
  const keepers = () => page.workers().filter((worker) => worker.url().includes('backup-worker')).length;
  const tell = (type: string) => page.evaluate((name) => dispatchEvent(new PageTransitionEvent(name)), type);
  await gm.openStarter(STARTER);
  await tickAndAwaitBackup(gm, server, 1);
  expect(keepers()).toBe(1);
  await tell('pagehide');
  await expect.poll(keepers).toBe(0);
  await tell('pageshow');
  await tickAndAwaitBackup(gm, server, 2);
});

test('the database is read for backups only after a change', async ({ gm, page, server }) => {
  await gm.openStarter(STARTER);
  await tickAndAwaitBackup(gm, server, 1);
  const worker = page.workers().find((each) => each.url().includes('backup-worker'))!;
  // The worker posts a message at the end of each round.
  const readsInNextRound = () =>
    worker.evaluate(async () => {
      const [{ transaction }, post] = [IDBDatabase.prototype, self.postMessage];
      const roundEnds = () =>
        new Promise((resolve) => (self.postMessage = (fault: unknown) => resolve(post.call(self, fault))));
      let reads = 0;
      await roundEnds();
      IDBDatabase.prototype.transaction = function (...args) {
        reads++;
        return transaction.apply(this, args);
      };
      await roundEnds();
      IDBDatabase.prototype.transaction = transaction;
      self.postMessage = post;
      return reads;
    });
  await expect.poll(readsInNextRound, { timeout: 60_000 }).toBe(0);
  await tickAndAwaitBackup(gm, server, 2);
});

test('backups go on after the connection to the database has been replaced', async ({ gm, page, server }) => {
  await gm.openStarter(STARTER);
  await tickAndAwaitBackup(gm, server, 1);
  await page.getByRole('link', { name: 'Home' }).click();
  await expect(page.getByRole('link', { name: 'Continue' })).toBeVisible();
  await page.evaluate(
    () => new Promise((resolve) => (indexedDB.deleteDatabase('hotsim').onsuccess = () => resolve(null))),
  );
  await gm.tap(STARTER);
  await gm.monitor('Wren Matrix').press('ArrowRight');
  await tickAndAwaitBackup(gm, server, 2);
});

test('a folder that cannot be written is reported, and play goes on', async ({ gm, page, server }) => {
  writeFileSync(join(server.folder, 'backups'), 'A file is in the way.');
  await gm.openStarter(STARTER);
  await expect(page.getByRole('alert')).toContainText('Backups to disk are failing');
  rmSync(join(server.folder, 'backups'));
  await tickAndAwaitBackup(gm, server, 1);
});

test('20 hard kills of the browser lose no action that was shown as saved', async ({ playwright, server }) => {
  test.setTimeout(600_000);
  const KILLS = 20;
  let address = '';
  for (let kills = 0; kills <= KILLS; kills++) {
    const context = await playwright.chromium.launchPersistentContext(join(server.folder, 'profile'), {
      ...chromiumLaunch(),
      baseURL: server.origin,
      viewport: { width: 1366, height: 768 },
    });
    const page = context.pages()[0]!;
    const gm = new Gm(page);
    await (kills === 0 ? gm.openStarter(STARTER) : page.goto(address));
    address = page.url();
    const noted = gm.log.getByText(/^Wren Matrix:/);
    await gm.expectBoxes('Wren Matrix', kills % 2);
    await expect(noted).toHaveCount(kills);
    if (kills === KILLS) return context.close();

    const cdp = await context.browser()!.newBrowserCDPSession();
    const { processInfo } = await cdp.send('SystemInfo.getProcessInfo');
    const closed = context.waitForEvent('close');
    await gm.monitor('Wren Matrix').press(kills % 2 ? 'ArrowLeft' : 'ArrowRight');
    await gm.expectBoxes('Wren Matrix', (kills + 1) % 2);
    await gm.saved();
    // Every other kill lands on the write of one more action, which may be lost but must do no harm.
    if (kills % 2) await gm.askForEveryRoll();
    // Playwright starts the browser as the leader of its own process group.
    process.kill(-processInfo.find(({ type }) => type === 'browser')!.id, 'SIGKILL');
    await closed;
  }
});

test('an open encounter is saved again after the database is lost, and the others can be restored', async ({
  gm,
  page,
  server,
}) => {
  await gm.openStarter('Freight yard');
  await expect.poll(() => Object.values(filesOnDisk(server)).join()).toContain('Freight yard');
  await gm.openStarter(STARTER);
  await tickAndAwaitBackup(gm, server, 1);
  await page.evaluate(
    () => new Promise((resolve) => (indexedDB.deleteDatabase('hotsim').onsuccess = () => resolve(null))),
  );
  await tickAndAwaitBackup(gm, server, 2);
  await expect(page.getByRole('alert')).toContainText('The browser lost its data.');
  await gm.tap('Undo');
  await gm.expectBoxes('Wren Matrix', 1);
  await gm.saved();
  await page.reload();
  await gm.expectBoxes('Wren Matrix', 1);
  await expect(gm.log).toContainText('Wren Matrix: 1 of 11');

  await page.getByRole('link', { name: 'Home' }).click();
  await gm.tap('Backups');
  await expect(gm.region('Backups on disk')).toContainText('Not in this browser: 1 encounter.');
  await gm.tap('Restore', gm.region('Backups on disk'));
  await expect(page.getByRole('link', { name: /^Freight yard/ })).toBeVisible();
});

test('the address of a lost encounter leads to its backup', async ({ gm, page, context, server }) => {
  await gm.openStarter(STARTER);
  await tickAndAwaitBackup(gm, server, 1);
  const address = page.url();
  await page.goto('about:blank');
  const cdp = await context.newCDPSession(page);
  await cdp.send('Storage.clearDataForOrigin', { origin: server.origin, storageTypes: 'all' });
  await page.goto(address);
  await gm.tap('Backups');
  await gm.dialog.getByText(STARTER).click();
  await gm.tap('Restore', gm.dialog.getByRole('listitem').first());
  await gm.expectBoxes('Wren Matrix', 1);
});
