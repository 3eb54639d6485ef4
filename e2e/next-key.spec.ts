import AxeBuilder from '@axe-core/playwright';
import { generatedEncounter } from '../bench/encounters';
import { importFile } from './files';
import { expect, test } from './gm';

/** Presses N until the face that waits for the next press has these words. */
async function nextUntilWaiting(page, words) {
  const waiting = page.locator('.scenery[aria-hidden][inert]');
  // Nothing is built ahead until the whole dashboard has loaded.
  await expect(async () => {
    await page.keyboard.press('n');
    await expect(waiting).toBeAttached({ timeout: 3000 });
  }).toPass();
  for (let pressed = 0; pressed < 20 && !(await waiting.textContent()).includes(words); pressed++) {
    // The face that is shown has woken, or it would pass for the waiting one as it leaves.
    await expect(page.locator('.scenery[inert]')).toHaveCount(1);
    await page.keyboard.press('n');
  }
  await expect(waiting).toContainText(words);
  return waiting;
}

test('the face that waits for N is out of sight and of reach, and works once it is shown', async ({ gm, page }) => {
  await gm.openStarter('Clinic break-in');
  const waiting = await nextUntilWaiting(page, 'More');
  await expect(waiting).not.toBeInViewport();
  await gm.saved();
  expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);

  await gm.region('Actions').getByRole('button').last().focus();
  await page.keyboard.press('Tab');
  await expect(page.getByRole('button', { name: 'Next', exact: true })).toBeFocused();

  const coming = await waiting.locator('h2').textContent();
  await page.keyboard.press('n');
  await expect(gm.region('Actions').getByRole('heading')).toHaveText(coming);
  await gm.tap('More');
  await expect(gm.dialog).toBeVisible();
});

test('P and the digits go to the icon that acts, not to the IC that waits for N', async ({ gm, page }) => {
  await gm.openStarter('Clinic break-in');
  await expect(await nextUntilWaiting(page, 'Orderly')).toContainText('Let the IC play');
  await expect(gm.acting).toContainText(/Brick|Wren/);
  await page.keyboard.press('p');
  await page.keyboard.press('1');
  await expect(gm.prompt).toBeVisible();
  await expect(page.getByRole('button', { name: 'Undo' })).toContainText(/Brick: Roll Dice|Wren: Attack/);
});

test('a question that waits for N takes the focus once it is shown', async ({ gm, page }) => {
  await gm.openStarter('Clinic break-in');
  await gm.askForEveryRoll();
  await page.keyboard.press('/');
  await page.getByRole('combobox', { name: 'Search commands' }).fill('inspect patient records');
  await expect(gm.dialog.getByRole('option', { selected: true })).toContainText('Patient records');
  await page.keyboard.press('Enter');
  await gm.tap('Reboot', gm.region('Inspector'));
  await nextUntilWaiting(page, 'Cancel');
  await expect(gm.prompt).toBeHidden();
  await page.locator(':focus').blur();
  await page.keyboard.press('n');
  await expect(gm.prompt.getByRole('heading')).toBeFocused();
});

test('the focus stays in the dock when N takes its button away, and is left alone elsewhere', async ({ gm, page }) => {
  await gm.openStarter('Clinic break-in');
  await nextUntilWaiting(page, 'More');
  await gm.region('Actions').getByRole('button', { name: 'More' }).focus();
  await page.keyboard.press('n');
  await expect(gm.region('Actions').getByRole('heading')).toBeFocused();
  await page.keyboard.press('Tab');
  await expect(gm.region('Actions').getByRole('button').first()).toBeFocused();

  await gm.monitor('Guard 2 Stun').focus();
  await nextUntilWaiting(page, 'More');
  await expect(gm.monitor('Guard 2 Stun')).toBeFocused();
});

test('a row that N will move waits out of reach, and takes over the focus', async ({ gm, page }) => {
  await gm.openStarter('Freight yard');
  await nextUntilWaiting(page, 'More');
  const waiting = gm.order.locator('li[aria-hidden][inert]');
  await expect(waiting).toBeAttached();
  await expect(waiting).toBeHidden();
  expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);

  const name = await gm.acting.getByRole('slider').first().getAttribute('aria-label');
  await expect(waiting.locator(`[aria-label="${name}"]`)).toBeAttached();
  await gm.monitor(name).focus();
  await page.keyboard.press('n');
  await expect(gm.acting.getByRole('slider', { name })).toBeHidden();
  await expect(gm.monitor(name)).toBeFocused();
  await page.keyboard.press('ArrowRight');
  await gm.expectBoxes(name, 1);
});

test('in a long order, Tab goes on from the rows in sight once the focused one has scrolled away', async ({
  gm,
  page,
}) => {
  await page.goto('/');
  await importFile(gm, await generatedEncounter('sr4', 60));
  const focused = gm.order.locator(':focus');
  await gm.order.getByRole('slider').first().focus();
  await expect(gm.order.getByRole('listitem')).toHaveCount(60);
  await gm.order.getByRole('listitem').nth(40).scrollIntoViewIfNeeded();
  await expect(gm.order.getByRole('listitem').first().getByRole('slider')).toHaveCount(0);
  await expect(gm.order.locator('..')).toBeFocused();
  await page.keyboard.press('Tab');
  await expect(focused).toBeInViewport();
});
