import { readFile } from 'node:fs/promises';
import { clinicWithBells, exportFrom, importFile } from './files';
import { expect, Gm, test } from './gm';

const CLINIC = 'Clinic break-in';

test.use({ serviceWorkers: 'block' });

async function pauseInMidAttack(gm: Gm) {
  await gm.openStarter(CLINIC);
  await gm.askForEveryRoll();
  await gm.tap('Attack');
  await gm.answer('Orderly', 5);
}

test('a reload in mid-attack comes back at the same prompt, undo included', async ({ gm, page }) => {
  await pauseInMidAttack(gm);
  await page.reload();
  await expect(gm.prompt).toContainText('Orderly: defend with 8 dice');
  await gm.answer(2, 2);
  await gm.expectBoxes('Orderly Matrix', 6);
  await gm.tap('Undo');
  await gm.expectBoxes('Orderly Matrix', 0);
  await gm.saved();
  await page.reload();
  await gm.tap('Redo');
  await gm.expectBoxes('Orderly Matrix', 6);
  await expect(gm.log).toContainText('5 hits against 2');
});

test('export, wipe and import give an equal encounter', async ({ gm, browser }) => {
  const exportOpen = (from: Gm) => exportFrom(from, () => from.tap('Menu').then(() => from.tap('Export', from.dialog)));
  await pauseInMidAttack(gm);
  const file = await exportOpen(gm);

  const wiped = new Gm(await browser.newPage());
  await wiped.page.goto('/');
  await importFile(wiped, file);
  await expect(wiped.prompt).toContainText('Orderly: defend with 8 dice');
  expect(JSON.parse(await exportOpen(wiped))).toEqual(JSON.parse(file));
  await wiped.page.close();
});

test('a bad import names its cause and changes nothing', async ({ gm, page }) => {
  const good = await readFile('seeds/sr4.json', 'utf8');
  await page.goto('/');
  const files: [string | Buffer, RegExp][] = [
    [good.slice(0, 2000), /cut short/],
    [good.replace('"format": 1', '"format": 9'), /newer version/],
    [good.replace('"willpower": 4', '"willpower": "four"'), /damaged.*willpower/],
    [Buffer.alloc(21 * 1024 * 1024, ' '), /20 MB/],
  ];
  for (const [content, cause] of files) {
    await importFile(gm, content);
    await expect(page.getByRole('alert').filter({ hasText: cause })).toBeVisible();
  }
  await expect(page.getByRole('link', { name: 'Continue' })).toBeHidden();
});

test('encounters are renamed, copied, deleted and brought back', async ({ gm, page }) => {
  await gm.openStarter(CLINIC);
  await page.getByRole('link', { name: 'Home' }).click();
  const listed = gm.region('Your encounters').getByRole('listitem');
  await gm.tap('Rename');
  await page.getByRole('textbox', { name: 'New title' }).fill('Friday');
  await page.keyboard.press('Enter');
  await expect(listed).toContainText(['Friday']);
  await gm.tap('Copy');
  await expect(listed).toContainText(['Friday (copy)', 'Friday']);
  await gm.tap('Delete', listed.first());
  await expect(listed).toHaveCount(1);
  await gm.tap('Undo');
  await expect(listed).toHaveCount(2);
  await page.getByRole('link', { name: 'Continue' }).click();
  await expect(gm.acting).toContainText('Wren');
});

test('after a reload, the log keeps up with a long run of undos', async ({ gm, page }) => {
  await page.goto('/');
  await importFile(gm, await clinicWithBells());
  await gm.tap('Attack');
  await gm.answer('Orderly', 9);
  await gm.tap('Time');
  await gm.tap('1 turn');
  await expect(gm.log).toContainText('Time is up: Bell.');
  await gm.saved();
  await page.reload();
  await gm.tap('Undo');
  await expect(gm.log).toContainText('Wren hits Orderly');
});

test('Undo brings back both of two encounters with one title', async ({ gm, page }) => {
  for (let opened = 0; opened < 2; opened++) {
    await gm.openStarter(CLINIC);
    await gm.saved();
  }
  await page.goto('/');
  const deletes = page.getByRole('button', { name: 'Delete', exact: true });
  for (const left of [2, 1]) {
    await expect(deletes).toHaveCount(left);
    await deletes.first().click();
  }
  await expect(deletes).toHaveCount(0);
  await gm.tap('Undo');
  await expect(deletes).toHaveCount(2);
});

test('a reload keeps notes that are still being typed', async ({ gm, page }) => {
  await gm.openStarter(CLINIC);
  await gm.saved();
  const notes = page.getByRole('textbox', { name: 'Encounter notes' });
  await notes.fill('The nurse is the mole.');
  await page.reload();
  await expect(notes).toHaveValue('The nurse is the mole.');
});

test('Back to a deleted encounter says so, and can bring it back', async ({ gm, page }) => {
  await gm.openStarter('Clinic break-in');
  await page.getByRole('link', { name: 'Home' }).click();
  await gm.tap('Delete');
  await expect(page.getByRole('link', { name: 'Continue' })).toBeHidden();
  await page.goBack();
  await expect(page.getByText('It has been deleted.')).toBeVisible();
  await gm.tap('Bring it back');
  await expect(gm.acting).toContainText('Wren');
});

test('Cancel says when it cannot take back the whole action', async ({ gm, page }) => {
  const cancel = page.getByRole('button', { name: 'Cancel' });
  await gm.openStarter('Clinic break-in');
  await gm.askForEveryRoll();
  await gm.tap('Attack');
  await gm.answer('Orderly', 5);
  await expect(cancel).toHaveText('Cancel');
  await gm.monitor('Brick Stun').press('ArrowRight');
  await expect(cancel).toContainText('only the rest');
});
