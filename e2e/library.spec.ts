import AxeBuilder from '@axe-core/playwright';
import { exportFrom } from './files';
import { expect, test, type Gm } from './gm';
import { holdStore } from './storage';

async function openLibrary(gm: Gm) {
  await gm.tap('Menu');
  await gm.tap('Party and templates');
}

async function goHome(gm: Gm) {
  await gm.saved();
  await gm.page.goto('/#/');
}

/** The library has monitors of the same names as the encounter's, so it must be gone before one is pressed. */
async function startWithParty(gm: Gm) {
  await gm.tap('Library');
  await gm.tap('New encounter with the party');
  await expect(gm.page.getByRole('dialog')).toHaveCount(0);
}

test('the party carries its wounds and Edge to the next encounter, until they are cleared', async ({ gm, page }) => {
  await gm.openStarter('Clinic break-in');
  await openLibrary(gm);
  await gm.tap('Add this encounter’s players');
  await expect(gm.region('Party')).toContainText('Deacon');
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await gm.tap('Close');
  for (const monitor of ['Wren Stun', 'Wren Stun', 'Brick Edge']) await gm.monitor(monitor).press('ArrowRight');
  await goHome(gm);
  await page.reload();

  await startWithParty(gm);
  await expect(gm.row('Wren')).toBeVisible();
  await gm.expectBoxes('Wren Stun', 2);
  await gm.expectBoxes('Brick Edge', 1);

  await openLibrary(gm);
  await gm.tap('Clear Wren');
  await expect(gm.dialog.getByRole('slider', { name: 'Wren Stun' })).toHaveAttribute('aria-valuenow', '0');
  await gm.tap('Close');
  await gm.expectBoxes('Wren Stun', 0);
  await gm.expectBoxes('Brick Edge', 1);

  await goHome(gm);
  await page.getByRole('link', { name: /^Clinic break-in/ }).click();
  await gm.expectBoxes('Wren Stun', 2);
  await gm.tap('Update here');
  await gm.expectBoxes('Wren Stun', 0);
});

test('wounds reach the party from the encounter that it was taken from, and from a copy', async ({ gm, page }) => {
  const partyStun = async (filled: number) => {
    await goHome(gm);
    await gm.tap('Library');
    await gm.expectBoxes('Wren Stun', filled);
    await gm.tap('Close');
  };
  await gm.openStarter('Clinic break-in');
  await goHome(gm);
  await gm.tap('Library');
  await page.getByLabel('Take the players from').selectOption({ label: 'Clinic break-in' });
  await expect(gm.region('Party')).toContainText('Deacon');
  await gm.tap('Close');
  await page.getByRole('link', { name: 'Continue' }).click();
  await gm.monitor('Wren Stun').press('ArrowRight');
  await partyStun(1);

  await gm.tap('Copy');
  await page.getByRole('link', { name: /^Clinic break-in \(copy\)/ }).click();
  await openLibrary(gm);
  await expect(gm.region('Party')).toContainText('Deacon');
  await gm.tap('Close');
  await gm.monitor('Wren Stun').press('ArrowRight');
  await partyStun(2);
});

test('an old encounter comes back from a file without its old party, and can be updated in mid-fight', async ({
  gm,
  page,
}) => {
  await gm.openStarter('Clinic break-in');
  await openLibrary(gm);
  await gm.tap('Add this encounter’s players');
  await gm.tap('Close');
  await gm.monitor('Wren Matrix').press('ArrowRight');
  await openLibrary(gm);
  const [download] = await Promise.all([page.waitForEvent('download'), gm.tap('Export everything')]);
  await gm.tap('Close');
  await gm.monitor('Wren Stun').press('ArrowRight');
  await goHome(gm);

  await page.getByLabel('Import', { exact: true }).setInputFiles(await download.path());
  await page.getByRole('switch', { name: 'Replace Clinic break-in' }).click();
  await gm.tap('Restore', gm.dialog);
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await page.getByRole('link', { name: 'Continue' }).click();
  await gm.expectBoxes('Wren Stun', 0);
  await gm.tap('Update here');
  await gm.expectBoxes('Wren Stun', 1);
  await gm.expectBoxes('Wren Matrix', 1);
  await expect(gm.acting).toContainText('Wren');

  await gm.saved();
  await page.reload();
  await openLibrary(gm);
  await expect(gm.region('Party')).toContainText('Deacon');
  await gm.tap('Close');
  await page.keyboard.press('u');
  await gm.expectBoxes('Wren Stun', 0);
  await goHome(gm);
  await gm.tap('Library');
  await gm.expectBoxes('Wren Stun', 1);
});

test('an older encounter adds its wounds to the party’s, and undoing an update takes none away', async ({
  gm,
  page,
}) => {
  await gm.openStarter('Glass pagoda');
  await openLibrary(gm);
  await gm.tap('Add this encounter’s players');
  await expect(gm.region('Party')).toContainText('Juniper');
  await goHome(gm);
  await startWithParty(gm);
  for (const key of ['ArrowRight', 'ArrowRight']) await gm.monitor('Echo Stun').press(key);
  await goHome(gm);

  await page.getByRole('link', { name: /^Glass pagoda/ }).click();
  await gm.monitor('Echo Stun').press('ArrowRight');
  await gm.tap('Update here');
  await gm.expectBoxes('Echo Stun', 3);
  await gm.saved();
  await page.reload();
  await gm.tap('Undo');
  await gm.expectBoxes('Echo Stun', 1);
  await gm.tap('Undo');
  await gm.expectBoxes('Echo Stun', 0);
  await goHome(gm);
  await gm.tap('Library');
  await gm.expectBoxes('Echo Stun', 2);
});

test('changes to a member add up although the first is still being stored', async ({ gm, page, context }) => {
  await gm.openStarter('Clinic break-in');
  await goHome(gm);
  await gm.tap('Library');
  await page.getByLabel('Take the players from').selectOption({ label: 'Clinic break-in' });
  await gm.expectBoxes('Wren Stun', 0);

  const holder = await holdStore(context, 'shelf');
  for (let presses = 0; presses < 3; presses++) await gm.monitor('Wren Stun').press('ArrowRight');
  await gm.expectBoxes('Wren Stun', 3);
  await holder.close();

  await gm.tap('New encounter with the party');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await gm.expectBoxes('Wren Stun', 3);
});

test('a template is found and dropped into a running fight', async ({ gm, page }) => {
  await gm.openStarter('Clinic break-in');
  await gm.monitor('Orderly Matrix').press('ArrowRight');
  await gm.tap('Inspect Orderly', gm.order);
  await gm.tap('Keep in the library');
  await page.getByLabel('Template name').fill('Ward guard');
  await gm.tap('Keep as a template');
  await openLibrary(gm);
  await page.getByRole('searchbox').fill('nothing like it');
  await expect(gm.dialog).toContainText('No template has those words');
  await page.getByRole('searchbox').fill('ic ward');
  await gm.tap('Add Ward guard');
  await gm.expectBoxes('Orderly #2 Matrix', 0);
  await expect(gm.acting).toContainText('Wren');
});

test('one file restores everything, and replaces newer work only when told to', async ({ gm, page, browser }) => {
  await gm.openStarter('Clinic break-in');
  await openLibrary(gm);
  await gm.tap('Add this encounter’s players');
  await expect(gm.region('Party')).toContainText('Deacon');
  const [download] = await Promise.all([page.waitForEvent('download'), gm.tap('Export everything')]);
  const path = await download.path();
  await gm.tap('Close');
  await gm.monitor('Orderly Matrix').press('ArrowRight');
  await goHome(gm);

  await page.getByLabel('Import', { exact: true }).setInputFiles(path);
  await expect(gm.dialog.getByRole('button', { name: 'Restore', exact: true })).toBeDisabled();
  await page.getByRole('switch', { name: 'Replace Clinic break-in' }).click();
  await gm.tap('Restore', gm.dialog);
  await page.getByRole('link', { name: 'Continue' }).click();
  await gm.expectBoxes('Orderly Matrix', 0);

  const elsewhere = await browser.newPage();
  await elsewhere.goto('/');
  await elsewhere.getByLabel('Import', { exact: true }).setInputFiles(path);
  await gm.tap('Restore', elsewhere.getByRole('dialog'));
  await expect(elsewhere.getByRole('alert')).toContainText('Restored 5 party members, 1 encounter.');
  await elsewhere.close();
});

test('the file of everything has the play that could not be saved', async ({ gm, page }) => {
  await gm.openStarter('Clinic break-in');
  await gm.saved();
  await page.evaluate(() => {
    IDBObjectStore.prototype.add = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  await gm.monitor('Orderly Matrix').press('ArrowRight');
  await expect(page.getByRole('alert').filter({ hasText: 'not being saved' })).toBeVisible();
  await openLibrary(gm);
  const file = await exportFrom(gm, () => gm.tap('Export everything'));
  expect(JSON.parse(file).encounters).toHaveLength(1);
  expect(file).toContain('Orderly Matrix: 1 of');
});

test('a note on a member is kept when the tap that leaves the field changes them too', async ({ gm, page }) => {
  await gm.openStarter('Clinic break-in');
  await gm.monitor('Brick Stun').press('ArrowRight');
  await openLibrary(gm);
  await gm.tap('Add this encounter’s players');
  await expect(gm.region('Party')).toContainText('Deacon');
  await goHome(gm);
  await gm.tap('Library');
  await gm.tap('Edit Brick');
  await page.getByLabel('GM notes').fill('Owes the fixer');
  // In one task, so that the second change always begins before the first is stored.
  await page.getByRole('button', { name: 'Clear Brick' }).evaluate((button: HTMLElement) => {
    button.focus();
    button.click();
  });
  await gm.expectBoxes('Brick Stun', 0);
  await page.reload();
  await gm.tap('Library');
  await gm.tap('Edit Brick');
  await expect(page.getByLabel('GM notes')).toHaveValue('Owes the fixer');
});
