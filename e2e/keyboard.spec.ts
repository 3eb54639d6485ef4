import type { Page } from '@playwright/test';
import { expect, test } from './gm';

async function command(page: Page, words: string): Promise<void> {
  await page.keyboard.press('/');
  await expect(page.getByRole('combobox', { name: 'Search commands' })).toBeFocused();
  await page.keyboard.type(words);
  await expect(page.getByRole('dialog').getByRole('option', { selected: true })).toBeVisible();
  await page.keyboard.press('Enter');
}

test('the palette adds a preset, and takes the focus to what it inspects', async ({ gm, page }) => {
  await gm.openEmpty('SR4 cybercombat');
  await expect(page.getByLabel('Quick add')).toBeVisible();
  await command(page, 'add security');
  await command(page, 'add hammer');
  await expect(gm.dialog).toHaveAccessibleName('Black Hammer IC: rating');
  await page.keyboard.press('4');
  await expect(gm.row('Black Hammer IC')).toContainText('IC 4');

  await command(page, 'inspect security');
  await expect(gm.region('Inspector').getByRole('heading', { name: 'Security device' })).toBeFocused();
  await page.keyboard.press('Tab');
  await expect(page.getByLabel('Name', { exact: true })).toBeFocused();
});

test('letters typed while the palette is on its way are no shortcuts', async ({ gm, page }) => {
  let arrive = () => {};
  const arrived = new Promise<void>((resolve) => (arrive = resolve));
  await page.route('**/Palette-*.js', (route) => arrived.then(() => route.continue()));
  await gm.openStarter('Clinic break-in');
  await page.keyboard.type('/wren');
  arrive();
  await expect(page.getByRole('combobox', { name: 'Search commands' })).toBeFocused();
  await expect(gm.acting).toContainText('Wren');
});

test('the palette says when it has found nothing', async ({ gm, page }) => {
  await gm.openStarter('Clinic break-in');
  await page.keyboard.press('/');
  await page.getByRole('combobox', { name: 'Search commands' }).fill('dragon');
  await expect(gm.dialog).toContainText('Nothing has all of those words.');
});

test('a monitor is found by name and filled with digits', async ({ gm, page }) => {
  await gm.openStarter('Clinic break-in');
  await command(page, 'guard 2 stun');
  const one = gm.dialog.getByRole('button', { name: '1', exact: true });
  await expect(one).toBeFocused();
  await page.keyboard.press('1');
  await expect(one).toHaveAttribute('data-typed');
  await page.keyboard.press('0');
  await gm.expectBoxes('Guard 2 Stun', 10);
  await expect(gm.row('Guard 2')).toContainText('Unconscious');
});

test('a choice that waits for Enter shows it', async ({ gm, page }) => {
  await gm.openStarter('Clinic break-in');
  await gm.nextUntil('Sable');
  await gm.tap('Roll Dice');
  await expect(gm.prompt).toContainText('How many dice?');
  await page.keyboard.press('2');
  await expect(gm.prompt.locator('[data-typed]')).toHaveText('2');
  await page.keyboard.press('Enter');
  await expect(gm.prompt).toContainText('with 2 dice');
});

test('P lets the IC play, but not from a field', async ({ gm, page }) => {
  await gm.openStarter('Clinic break-in');
  await gm.nextUntil('Orderly');
  await gm.askForEveryRoll();
  const play = page.getByRole('button', { name: 'Let the IC play' });
  await expect(play).toBeVisible();
  await page.getByLabel('Quick add').press('p');
  await expect(play).toBeVisible();
  await page.keyboard.press('Escape');
  await page.keyboard.press('p');
  await expect(gm.prompt).toContainText('Orderly: attack');
});

test('the focus goes back to the actions when a question is over', async ({ gm, page }) => {
  await gm.openStarter('Clinic break-in');
  await gm.region('Actions').getByRole('button', { name: 'Attack', exact: true }).press('Enter');
  await expect(gm.prompt.getByRole('heading')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(gm.region('Actions').getByRole('heading', { name: 'Wren' })).toBeFocused();
});

test('the palette puts a whole name first, and has the ruleset’s own commands', async ({ gm, page }) => {
  await gm.openStarter('Freight yard');
  await page.keyboard.press('/');
  await gm.dialog.getByRole('combobox').fill('inspect gate');
  await expect(gm.dialog.getByRole('option').first()).toHaveText('Inspect Gate');
  await gm.dialog.getByRole('combobox').fill('generate');
  await expect(gm.dialog.getByRole('option')).toHaveText(['Generate a system']);
  await page.keyboard.press('Enter');
  await expect(gm.dialog).toContainText('Seed');
});
