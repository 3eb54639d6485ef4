import AxeBuilder from '@axe-core/playwright';
import { expect, test, type Gm } from './gm';

const chances = (gm: Gm) => gm.region('Forecast').getByRole('group', { name: 'Chances' });

async function finished(gm: Gm) {
  await expect(gm.region('Forecast').getByRole('progressbar')).toHaveAttribute('aria-valuenow', '10000', {
    timeout: 90_000,
  });
  return chances(gm).innerText();
}

test('a forecast starts at once, can be cancelled, and repeats itself for a seed', async ({ gm, page }) => {
  await gm.openStarter('Clinic break-in');
  const forecast = gm.region('Forecast');
  await gm.tap('Simulate');
  const first = await finished(gm);
  for (const outcome of ['Success', 'Crash', 'Knock-out', 'Death', 'Trace', 'Alarm'])
    await expect(chances(gm)).toContainText(new RegExp(`${outcome} <?[\\d.]+% [\\d.]+–[\\d.]+`));
  await expect(forecast).toContainText(/[\d.]+ turns.*[\d.]+ rolls/);
  await expect(forecast.getByRole('group', { name: 'Who does the harm' }).getByRole('listitem').first()).toContainText(
    'Night Surgeon',
  );
  expect((await new AxeBuilder({ page }).include('[aria-label="Forecast"]').analyze()).violations).toEqual([]);

  // Both taps are made in the page, so that the second cannot come too late.
  await forecast.getByRole('button', { name: 'Run again' }).evaluate(async (button: HTMLElement) => {
    button.click();
    await Promise.resolve();
    button.click();
  });
  await expect(forecast).toContainText('Stopped after 0 fights');
  await gm.tap('Run again', forecast);
  expect(await finished(gm)).toBe(first);
});

test('balance proposes ratings, and one undo takes them back', async ({ gm }) => {
  await gm.openStarter('Clinic break-in');
  await gm.tap('Simulate');
  const balance = gm.region('Forecast').getByRole('group', { name: 'Balance' });
  await gm.tap('Deadly', balance);
  await expect(balance.getByRole('row', { name: /^After (8|9)\d\.\d%/ })).toBeVisible({ timeout: 90_000 });
  await expect(balance.getByRole('list', { name: 'Proposed ratings' })).toContainText(/Night Surgeon Rating 4 → [5-9]/);
  await gm.tap('Apply', balance);
  await expect(gm.row('Night Surgeon')).toContainText(/IC [5-9]/);
  await gm.tap('Undo');
  for (const name of ['Orderly', 'Night Surgeon']) await expect(gm.row(name)).toContainText('IC 4');
});

test('a long name with no spaces leaves Apply in sight', async ({ gm }) => {
  const name = 'Night_Surgeon_Renraku_Arcology_Experimental_Countermeasure';
  await gm.openStarter('Clinic break-in');
  await gm.tap('Inspect Night Surgeon', gm.order);
  const field = gm.region('Inspector').getByRole('textbox', { name: 'Name', exact: true });
  await field.fill(name);
  await field.press('Enter');
  await gm.tap('Simulate');
  const balance = gm.region('Forecast').getByRole('group', { name: 'Balance' });
  await gm.tap('Deadly', balance);
  await expect(balance.getByRole('list', { name: 'Proposed ratings' })).toContainText(name, { timeout: 90_000 });
  await expect(balance.getByRole('button', { name: 'Apply' })).toBeInViewport();
  expect(await balance.evaluate((part) => part.scrollWidth - part.clientWidth)).toBe(0);
});

test('the IC plays in one tap, and pauses for the player’s roll', async ({ gm }) => {
  await gm.openStarter('Clinic break-in');
  await gm.nextUntil('Orderly');
  // The attack is typed, since the app’s own roll might have no hit to defend against.
  await gm.askForEveryRoll();
  await gm.tap('Let the IC play');
  await expect(gm.prompt).toContainText('Orderly: attack with 8 dice');
  await gm.answer(4);
  await gm.askForEveryRoll();
  await expect(gm.prompt).toContainText('Wren: defend with 11 dice');
  await gm.answer(1, 2);
  await gm.expectBoxes('Wren Matrix', 5);
  await expect(gm.page.getByRole('button', { name: 'Let the IC play' })).toBeHidden();
});

test('a run is forecast to the node that is chosen', async ({ gm }) => {
  await gm.openStarter('Research cameras');
  await gm.tap('Simulate');
  await gm.region('Forecast').getByRole('combobox', { name: 'Goal' }).selectOption('Run to Security cameras');
  expect(await finished(gm)).toMatch(/Success\s+9\d\.\d%/);
  await expect(gm.region('Forecast')).toContainText('10,000 runs');
});

for (const title of ['Clinic break-in', 'Freight yard', 'Research cameras', 'Warehouse host', 'Glass pagoda']) {
  test(`${title} is forecast, and its opposition plays in one tap`, async ({ gm, page }) => {
    await gm.openStarter(title);
    await gm.tap('Simulate');
    await expect(chances(gm)).toContainText(/Success [<>]?[\d.]+%/);
    if (title === 'Freight yard') await expect(chances(gm)).toContainText(/Success is a download of .+ \(\d+ Mp\)/);
    if (title === 'Glass pagoda') await expect(chances(gm)).toContainText('Success is an edit of Consignment ledger.');
    await gm.tap('Map');
    // Its security decker sleeps until an alarm sounds next door.
    if (title === 'Research cameras') {
      await gm.tap('Hack');
      await gm.answer('Security cameras', 5, 4);
      await gm.tap('Raise Alert');
    }

    const play = page.getByRole('button', { name: /^Let the (IC|NPC) play$/ });
    for (let pressed = 0; pressed < 30 && !(await play.isVisible()); pressed++) await gm.tap('Next');
    const [action] = (await play.getAttribute('aria-description'))!.split(':');
    await play.click();
    await expect(page.getByRole('button', { name: 'Undo', exact: true })).toContainText(action!);
  });
}
