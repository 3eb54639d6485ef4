import { clinicWithBells, exportFrom, importFile } from './files';
import { expect, test } from './gm';
import { holdStore } from './storage';

const CLINIC = 'Clinic break-in';

test.use({ serviceWorkers: 'block' });

test('with full storage the GM is told, plays on, exports, and saves once there is room', async ({ gm, page }) => {
  await gm.openStarter(CLINIC);
  await gm.saved();
  await page.evaluate(() => {
    const { add } = IDBObjectStore.prototype;
    Object.assign(window, { makeRoom: () => (IDBObjectStore.prototype.add = add) });
    IDBObjectStore.prototype.add = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  await gm.tap('Next');
  const alert = page.getByRole('alert').filter({ hasText: 'not being saved' });
  await expect(alert).toContainText('storage is full');
  await gm.tap('Next');
  await expect(gm.acting).toContainText('Brick');
  expect(await exportFrom(gm, () => gm.tap('Export', alert))).toContain(CLINIC);

  await page.evaluate('makeRoom()');
  await gm.tap('Try again');
  await gm.saved();
  await page.reload();
  await expect(gm.acting).toContainText('Brick');
});

test('when another page holds the storage, the GM is told and can export', async ({ gm, page, context }) => {
  await page.clock.install();
  await page.goto('/');
  await importFile(gm, await clinicWithBells());
  await gm.tap('Time');
  await gm.tap('1 turn');
  await gm.monitor('Wren Matrix').press('ArrowRight');
  await gm.saved();
  // Past the 50 undo steps that a reload keeps, so that the start of the log is in the database alone.
  for (let pressed = 0; pressed < 52; pressed++) await page.keyboard.press('n');
  await gm.saved();
  await page.reload();
  await expect(gm.log).toContainText('Time is up: Bell.');

  const holder = await holdStore(context, 'heads');
  await gm.monitor('Wren Matrix').press('ArrowRight');
  const alert = page.getByRole('alert').filter({ hasText: 'not answering' });
  await expect.poll(() => page.clock.fastForward(10_000).then(() => alert.count())).toBe(1);
  expect(await exportFrom(gm, () => gm.tap('Export', alert))).toContain(CLINIC);

  await holder.close();
  await gm.saved();
  await page.reload();
  await gm.expectBoxes('Wren Matrix', 2);
});

test('with a blocked database a starter can still be played', async ({ gm, page }) => {
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException('Site data is blocked.', 'SecurityError');
    };
  });
  await page.goto('/');
  await expect(page.getByRole('alert').first()).toContainText('Site data is blocked.');
  await gm.tap(CLINIC);
  await gm.tap('Next');
  await expect(gm.acting).toContainText('Sable');
  await expect(page.getByRole('alert').filter({ hasText: 'not being saved' })).toBeVisible();

  // Going Home must not drop the only copy.
  await page.getByRole('link', { name: 'Home' }).click();
  await page.getByRole('link', { name: 'Back to it' }).click();
  await expect(gm.acting).toContainText('Sable');
});

test('one damaged record costs one action', async ({ gm, page }) => {
  await gm.openStarter(CLINIC);
  await gm.tap('Next');
  await gm.tap('Next');
  await gm.saved();
  await page.evaluate(async () => {
    const result = <Value>(request: IDBRequest<Value>) =>
      new Promise<Value>((resolve) => (request.onsuccess = () => resolve(request.result)));
    const db = await result(indexedDB.open('hotsim'));
    const last = await result(db.transaction('frames', 'readwrite').objectStore('frames').openCursor(null, 'prev'));
    await result(last!.update({ ...last!.value, text: '{"icons":' }));
  });
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('damaged');
  await expect(gm.acting).toContainText('Sable');
});

test('a map that fails to load leaves the rest working', async ({ gm, page }) => {
  await page.route('**/NodeMap-*.js', (route) => route.abort());
  await gm.openStarter(CLINIC);
  await expect(page.getByRole('alert')).toContainText('The map could not be loaded');
  await gm.tap('Attack');
  await gm.answer('Orderly', 9);
  await expect(gm.log).toContainText('Wren hits Orderly');
});

test('a failed save can be exported though nothing more can be loaded', async ({ gm, page }) => {
  await gm.openStarter(CLINIC);
  await gm.saved();
  await page.route(/\/assets\/(?!index-|first-)/, (route) => route.abort());
  await page.reload();
  await expect(page.getByRole('alert').first()).toContainText('could not be loaded');
  await page.evaluate(() => {
    IDBObjectStore.prototype.add = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  await page.keyboard.press('n');
  const alert = page.getByRole('alert').filter({ hasText: 'not being saved' });
  expect(await exportFrom(gm, () => gm.tap('Export', alert))).toContain(CLINIC);
  await page.getByRole('link', { name: 'Home' }).click();
  await expect(page.getByRole('link', { name: 'Back to it' })).toBeVisible();
});

test('help that fails to load takes no button with it', async ({ gm, page }) => {
  await page.route('**/handbook-*.js', (route) => route.abort());
  await gm.openStarter(CLINIC);
  await gm.tap('Add');
  await expect(page.getByRole('alert')).toContainText('This dialog could not be loaded');
  await gm.tap('Close');
  await gm.tap('Attack');
  await gm.answer('Orderly', 9);
  await expect(gm.log).toContainText('Wren hits Orderly');
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a dialog that fails to load can be closed', async ({ gm, page }) => {
  await page.route('**/TimeDialog-*.js', (route) => route.abort());
  await gm.openStarter(CLINIC);
  await gm.tap('Time');
  await expect(page.getByRole('alert')).toContainText('This dialog could not be loaded');
  await expect(page.getByRole('button', { name: 'Close', exact: true })).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toHaveCount(0);
  await page.keyboard.press('n');
  await expect(gm.acting).toContainText('Sable');
});
