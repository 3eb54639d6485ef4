import { exportFrom, importFile } from './files';
import { expect, Gm, test } from './gm';

const CLINIC = 'Clinic break-in';

test.use({ serviceWorkers: 'block' });

test('a second tab waits, and takes over with nothing lost', async ({ gm, page, context }) => {
  await gm.openStarter(CLINIC);
  await gm.tap('Next');
  await gm.saved();
  const second = new Gm(await context.newPage());
  await second.page.goto(page.url());
  await second.tap('Take over');
  await expect(second.acting).toContainText('Sable');
  await expect(page.getByText('Hotsim is open in another tab')).toBeVisible();
  await second.tap('Next');
  await second.saved();
  await second.page.close();
  await expect(gm.acting).toContainText('Brick');
});

async function secondTab({ page }: Gm): Promise<Gm> {
  const second = new Gm(await page.context().newPage());
  await second.page.goto(page.url());
  await expect(second.page.getByText('Hotsim is open in another tab')).toBeVisible();
  return second;
}

test('a tab that takes over gets what the first had not written yet', async ({ gm, page }) => {
  await gm.openStarter(CLINIC);
  await gm.saved();
  const [waiting, second] = [await secondTab(gm), await secondTab(gm)];
  // A save waits for the next frame, which a busy or covered window is slow to paint.
  await page.evaluate(() => (window.requestAnimationFrame = () => 0));
  await page.keyboard.press('n');
  await expect(gm.acting).toContainText('Sable');
  await second.tap('Take over');
  await expect(second.acting).toContainText('Sable');
  await second.tap('Next');
  await second.saved();
  await waiting.tap('Take over');
  await expect(waiting.acting).toContainText('Brick');
});

test('a double click on Take over still waits for the first tab to save', async ({ gm, page }) => {
  await gm.openStarter(CLINIC);
  await gm.saved();
  const second = await secondTab(gm);
  await page.evaluate(() => (window.requestAnimationFrame = () => 0));
  await page.keyboard.press('n');
  await expect(gm.acting).toContainText('Sable');
  // Both clicks come before the first tab can answer.
  await second.page.getByRole('button', { name: 'Take over' }).evaluate((button: HTMLElement) => {
    button.click();
    button.click();
  });
  await expect(second.acting).toContainText('Sable');
});

test('a tab that does not answer is taken over at the second press', async ({ gm, page }) => {
  await page.addInitScript(() => Object.defineProperty(BroadcastChannel.prototype, 'onmessage', { set: () => null }));
  await gm.openStarter(CLINIC);
  await gm.saved();
  const second = await secondTab(gm);
  await second.tap('Take over');
  await second.tap('Take over');
  await expect(second.acting).toContainText('Wren');
  await expect(page.getByText('Hotsim is open in another tab')).toBeVisible();
  await second.page.close();
  await expect(gm.acting).toContainText('Wren');
});

async function hangAndBeTakenOver({ page }: Gm, second: Gm) {
  const cdp = await page.context().newCDPSession(page);
  await cdp.send('Debugger.enable');
  // It stops between the tap and the save.
  const hung = new Promise((resolve) => cdp.once('Debugger.paused', resolve));
  await cdp.send('Runtime.evaluate', {
    expression: `setTimeout(() => { document.querySelector('[aria-label=Next]').click(); debugger; })`,
  });
  await hung;
  await second.tap('Take over');
  await second.tap('Take over');
  return async () => void (await cdp.send('Debugger.resume'));
}

for (const playsFirst of [true, false]) {
  test(`a hung tab that wakes ${playsFirst ? 'after' : 'before'} the other plays keeps its work as a copy`, async ({
    gm,
    page,
  }) => {
    await gm.openStarter(CLINIC);
    await gm.saved();
    const second = await secondTab(gm);
    const wake = await hangAndBeTakenOver(gm, second);
    await expect(second.acting).toContainText('Wren');
    const wound = () => second.monitor('Wren Matrix').press('ArrowRight');
    if (playsFirst) await wound().then(() => second.saved());

    await wake();
    await expect(page.getByText('Hotsim is open in another tab')).toBeVisible();
    if (!playsFirst) await wound();
    await second.saved();
    await expect(page.getByRole('alert').filter({ hasText: `${CLINIC} (unsaved work)` })).toBeVisible();
    await second.page.close();
    await expect(gm.acting).toContainText('Wren');
    await gm.expectBoxes('Wren Matrix', 1);

    await page.getByRole('link', { name: 'Home' }).click();
    await gm.region('Your encounters').getByText(`${CLINIC} (unsaved work)`).click();
    await expect(gm.acting).toContainText('Sable');
    await gm.expectBoxes('Wren Matrix', 0);
  });
}

test('a hung tab that cannot make the copy exports its work', async ({ gm, page }) => {
  await gm.openStarter(CLINIC);
  await gm.saved();
  // The code that stores a copy comes with Home's.
  await page.route('**/first-home-*.js', (route) => route.abort());
  await page.reload();
  await expect(gm.acting).toContainText('Wren');
  const second = await secondTab(gm);
  const wake = await hangAndBeTakenOver(gm, second);
  await expect(second.acting).toContainText('Wren');
  const file = await exportFrom(gm, wake);
  await expect(page.getByRole('alert').filter({ hasText: 'in your downloads' })).toBeVisible();
  await second.page.getByRole('link', { name: 'Home' }).click();
  await importFile(second, file);
  await expect(second.acting).toContainText('Sable');
});

test('a tab that is taken over closes its dialogs', async ({ gm, page }) => {
  await gm.openStarter(CLINIC);
  await gm.tap('Add');
  await expect(gm.dialog).toBeVisible();
  await (await secondTab(gm)).tap('Take over');
  await expect(page.getByText('Hotsim is open in another tab')).toBeVisible();
  await expect(page.getByRole('dialog')).toHaveCount(0);
});
