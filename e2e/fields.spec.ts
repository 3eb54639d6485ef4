import { expect, test, type Gm } from './gm';

const CLINIC = 'Clinic break-in';

const WAYS_OUT: Record<string, (gm: Gm) => Promise<void>> = {
  Escape: ({ page }) => page.keyboard.press('Escape'),
  'a click outside': ({ page }) => page.mouse.click(5, 400),
  'its Close button': (gm) => gm.tap('Close', gm.dialog),
};

for (const [way, leave] of Object.entries(WAYS_OUT)) {
  test(`what is typed in a dialog is kept when it is closed by ${way}`, async ({ gm, page }) => {
    await gm.openStarter(CLINIC);
    await gm.tap('Inspect Orderly');
    await gm.tap('Stats');
    await gm.dialog.getByRole('spinbutton', { name: 'Rating', exact: true }).first().fill('6');
    await leave(gm);
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await expect(gm.row('Orderly')).toContainText('IC 6');
    await gm.tap('Undo');
    await expect(gm.row('Orderly')).toContainText('IC 4');
  });
}

test('notes that are still being typed are kept when the browser goes back', async ({ gm, page }) => {
  await gm.openStarter(CLINIC);
  const notes = page.getByRole('textbox', { name: 'Encounter notes' });
  await notes.fill('The nurse is the mole.');
  await page.goBack();
  await expect(page.getByRole('button', { name: 'Rename' })).toBeVisible();
  await page.goForward();
  await expect(notes).toHaveValue('The nurse is the mole.');
});

test('a dialog does not act on its old number in place of one that it refuses', async ({ gm, page }) => {
  await gm.openStarter(CLINIC);
  await gm.tap('Time');
  const howLong = gm.dialog.getByRole('spinbutton', { name: 'How long' }).first();
  await howLong.fill('2000');
  await gm.tap('Pass time');
  await expect(gm.dialog.getByRole('alert')).toContainText('from 1 to 1440');
  await howLong.fill('3');
  await gm.tap('Pass time');
  await expect(page.getByRole('button', { name: 'Undo', exact: true })).toContainText('Pass 3 minutes');
});

test('Quick add numbers copies under the name as typed, and tells of a number that may be a count', async ({
  gm,
  page,
}) => {
  await gm.openStarter('Clinic break-in');
  for (const line of ['Knuckles 8/1 x2', 'Knuckles 8/1 x2', '4 Hellhounds 9/2']) {
    await page.getByLabel('Quick add').fill(line);
    await page.keyboard.press('Enter');
  }
  for (const name of ['Knuckles 1', 'Knuckles 4', '4 Hellhounds']) await expect(gm.row(name)).toBeVisible();
  await expect(page.getByText('For 4 of them, write x4 after the name.')).toBeVisible();
});

test('Quick add explains itself, and the Add beside it takes the typed line', async ({ gm, page }) => {
  await gm.openEmpty('SR2 system design');
  await page.getByLabel('Quick add').fill('Ganger 4/1 x2');
  await expect(page.getByText('Reaction 4, one initiative die')).toBeVisible();
  await gm.tap('Add');
  await expect(gm.row('Ganger 2')).toBeVisible();
  await gm.tap('Add');
  await expect(gm.dialog).toHaveAccessibleName('Add');
});

test('a new title on Home is typed over the old one', async ({ gm, page }) => {
  await gm.openStarter('Clinic break-in');
  await page.getByRole('link', { name: 'Home' }).click();
  await gm.tap('Rename');
  await page.keyboard.type('Friday');
  await expect(page.getByLabel('New title')).toHaveValue('Friday');
});

test('the inspector opens at the name, however far the last icon was scrolled', async ({ gm }) => {
  await gm.openStarter('Freight yard');
  const inspector = gm.region('Inspector');
  const name = inspector.getByRole('textbox', { name: 'Name', exact: true });
  await gm.tap('Inspect Jinx');
  await inspector.getByRole('spinbutton', { name: 'Sensors' }).fill('5');
  await gm.page.keyboard.press('Enter');
  await expect(name).not.toBeInViewport();

  await gm.tap('Inspect Gatekeeper');
  await expect(name).toHaveValue('Gatekeeper');
  await expect(name).toBeInViewport();
});

test('Ctrl+Z in the stats takes back the last edit, and not the last one typed', async ({ gm, page }) => {
  await gm.openStarter('Clinic break-in');
  await gm.tap('Inspect Wren', gm.order);
  await gm.tap('Stats');
  const body = gm.dialog.getByLabel('Body', { exact: true });
  await body.focus();
  await page.keyboard.type('6');
  await page.keyboard.press('Tab');
  const removals = gm.dialog.getByRole('button', { name: /^Remove/ });
  const before = await removals.count();
  await removals.first().click();
  await expect(removals).toHaveCount(before - 1);
  await page.keyboard.press('Control+z');
  await expect(removals).toHaveCount(before);
  await expect(body).toHaveValue('6');
});

test('a menu opens on a letter or an arrow, and chooses only on Enter', async ({ gm, page }) => {
  await gm.openStarter('Clinic break-in');
  await gm.tap('Inspect Orderly', gm.order);
  await page.getByLabel('Move to').focus();
  for (const key of ['ArrowDown', 'ArrowDown', 'ArrowDown']) await page.keyboard.press(key);
  await expect(page.getByRole('button', { name: 'Leave Patient records' })).toBeVisible();
  const second = await page.getByLabel('Move to').getByRole('option').nth(2).textContent();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('button', { name: `Leave ${second}` })).toBeVisible();
  await expect(gm.acting).toContainText('Wren');
});

for (const [ruleset, most] of Object.entries({ 'SR4 cybercombat': 4, 'SR5 host dives': 5 }))
  test(`Quick add names the number that is out of range in ${ruleset}`, async ({ gm, page }) => {
    await gm.openEmpty(ruleset);
    await page.getByLabel('Quick add').fill(`Troll 9/${most + 1}`);
    await page.keyboard.press('Enter');
    await expect(page.getByRole('alert')).toContainText(`must be a whole number from 1 to ${most}.`);
  });

test('a dormant icon whose node is deleted can still be found', async ({ gm, page }) => {
  await gm.openStarter('Clinic break-in');
  await page.locator('[data-node]').getByText('Cold storage').click();
  await gm.tap('Delete');
  await gm.tap('Anesthetist', gm.region('Dormant, in no node'));
  await expect(page.getByLabel('Name', { exact: true })).toHaveValue('Anesthetist');
});
