import AxeBuilder from '@axe-core/playwright';
import { expect, test } from './gm';

const CLINIC = 'Clinic break-in';

test('a whole fight, through to dumpshock, with the board open', async ({ gm, page }) => {
  await gm.openStarter(CLINIC);
  const board = await gm.openBoard();
  const shown = board.getByRole('main');
  await gm.askForEveryRoll();

  await gm.tap('Attack');
  await gm.answer('Orderly');
  await expect(gm.prompt).toContainText('Wren: attack with 11 dice');
  await gm.answer(5, 2, 2);
  await gm.expectBoxes('Orderly Matrix', 6);
  await expect(shown).toContainText('Orderly takes Matrix damage.');
  await expect(shown).not.toContainText(/Night Surgeon|masked|Cold storage/);

  await gm.nextUntil('Guard 1');
  await gm.tap('Undo');
  await expect(gm.acting).toContainText('Night Surgeon');
  await expect(board.locator('[aria-current]')).toContainText('Brick');
  await gm.tap('Attack');
  await gm.answer('Wren', 4, 2, 3);
  await gm.expectBoxes('Wren Physical', 3);
  await expect(shown).toContainText('A masked figure jams Wren’s connection open.');

  await gm.nextUntil('Orderly');
  await gm.tap('Attack');
  await gm.answer('Wren', 6, 1, 2);
  await gm.nextUntil('Wren');
  await gm.tap('Log Off');
  await expect(gm.prompt).toContainText('jammed the connection open');
  await gm.answer('Cancel');
  await gm.tap('Jack Out');
  await gm.answer(1, 3);
  await expect(gm.log).toContainText('Wren fails to jack out');

  await gm.nextUntil('Orderly');
  await gm.tap('Attack');
  await gm.answer('Wren', 3, 1, 1);
  await expect(gm.prompt).toContainText('Wren: resist dumpshock with 8 dice');
  await gm.answer(2);
  await gm.expectBoxes('Wren Physical', 6);
  await expect(shown).toContainText('Wren: Disoriented');
  await expect(shown).not.toContainText('Night Surgeon');

  await page.keyboard.press('b');
  await expect(shown).toHaveText('HOTSIM');
});

test('every job is within its tap budget', async ({ gm, page }) => {
  expect(await gm.count(() => gm.openStarter(CLINIC))).toBe(1);

  const attack = async (...answers: (string | number)[]) => {
    await gm.tap('Attack');
    await gm.answer(...answers);
    await expect(gm.prompt).toBeHidden();
  };
  expect(await gm.count(() => attack('Orderly', 9))).toBe(3);
  await expect(gm.log).toContainText('Wren hits Orderly');
  await expect(page.getByRole('button', { name: 'Undo' }).locator('.truncate')).toHaveText('Wren: Attack');
  await gm.tap('Undo');
  await gm.expectBoxes('Orderly Matrix', 0);

  await gm.tap('Attack');
  await gm.answer('Orderly', 'Dice terms');
  await expect(gm.dialog).toContainText('Cybercombat');
  await gm.tap(14, gm.dialog);
  await expect(gm.prompt).toContainText('attack with 14 dice');
  await gm.answer('Cancel');

  await gm.tap('Delay');
  await expect(gm.acting).toContainText('Sable');
  await gm.tap('Reveal Night Surgeon');
  await expect(gm.row('Night Surgeon')).not.toContainText('Hidden');
  await gm.tap('Raise Alert');
  await expect(gm.log).toContainText('Patient records goes on alert');

  await gm.monitor('Brick Physical').click();
  await gm.tap(5, gm.dialog);
  await gm.expectBoxes('Brick Physical', 5);

  // So many dice that it cannot come up with no hits, which would need no defense.
  await gm.nextUntil('Night Surgeon');
  await gm.tap('Inspect Night Surgeon');
  await gm.tap('Attack dice terms');
  await gm.tap(41, gm.dialog);
  expect(await gm.count(() => attack('Wren', 0, 8))).toBe(4);

  expect(await gm.count(() => gm.add('Trace IC', 5))).toBe(3);
  await expect(gm.row('Trace IC')).toContainText('IC 5');
  expect(await gm.count(() => gm.add('Device', 5))).toBe(3);
  await expect(gm.region('Inspector').getByRole('spinbutton', { name: 'Firewall' })).toHaveValue('5');

  while (!(await page.getByText('Turn 2').isVisible())) await gm.tap('Next');
  await expect(page.getByRole('button', { name: 'Guard 1 initiative' })).toHaveText(/\d/);
  await gm.tap('Moth initiative');
  await gm.answer(3);
  await expect(page.getByRole('button', { name: 'Moth initiative' })).toHaveText('10');
});

test('an encounter is built from nothing', async ({ gm, page }) => {
  await page.goto('/');
  await gm.tap('New SR4 cybercombat encounter');
  for (const preset of ['Device', 'Hacker', 'Attack IC', 'Device']) {
    await gm.tap('Add');
    await gm.tap(preset, gm.dialog);
    await gm.tap(4, gm.dialog);
  }
  const inspector = gm.region('Inspector');
  await inspector.getByRole('textbox', { name: 'Name' }).fill('<b>Vault</b>');
  await page.keyboard.press('Enter');
  await gm.tap('Unlink Device');

  const [device, vault] = [
    page.locator('[data-node]').first(),
    page.locator('[data-node]', { hasText: '<b>Vault</b>' }),
  ];
  await device.getByTitle('Drag to another node').dragTo(vault, { steps: 4 });
  await expect(page.getByRole('button', { name: 'Undo' }).locator('.truncate')).toHaveText(
    'Link Device and <b>Vault</b>',
  );
  await device.getByRole('button', { name: 'Attack IC on the map' }).dragTo(vault, { steps: 4 });
  await expect(vault).toContainText('Attack IC');
  await gm.tap('Undo');
  await vault.dragTo(page.locator('.react-flow__pane'), { targetPosition: { x: 350, y: 60 }, steps: 4 });
  await expect(page.getByRole('button', { name: 'Undo' }).locator('.truncate')).toHaveText('Move <b>Vault</b>');

  await gm.tap('Inspect Attack IC');
  await gm.tap('Duplicate');
  await page.getByRole('textbox', { name: 'Quick add' }).fill('Guard 8/1 x4');
  await page.keyboard.press('Enter');
  await expect(gm.order.getByRole('listitem')).toHaveCount(7);
  await gm.tap('Next');
  await gm.nextUntil('Attack IC #2');
  await gm.tap('Attack');
  await expect(gm.prompt.getByRole('button', { name: 'Hacker' })).toBeVisible();
});

test('a whole fight from the keyboard alone', async ({ gm, page }) => {
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await page.goto('/');
  const starter = page.getByRole('button', { name: CLINIC });
  await expect(starter).toBeVisible();
  while (!(await starter.evaluate((button) => button === document.activeElement))) await press('Tab');
  await press('Enter');
  await page.getByRole('switch', { name: 'Ask for every roll' }).press('Space');

  await press('1', '1', '5', '2', '2');
  await gm.expectBoxes('Orderly Matrix', 6);
  await press('n', 'n', 'n');
  await expect(page.getByRole('status').filter({ hasText: 'to act' })).toHaveText('Night Surgeon to act');
  await press('Control+k');
  await page.getByRole('combobox', { name: 'Search commands' }).fill('surgeon attack');
  await press('Enter');
  await expect(gm.prompt).toContainText('attack whom');
  await press('1', '3', '1', 'Enter', '2');
  await gm.expectBoxes('Wren Physical', 4);
  await press('Control+z');
  await gm.expectBoxes('Wren Physical', 0);

  await gm.monitor('Wren Matrix').press('ArrowRight');
  await gm.expectBoxes('Wren Matrix', 1);
  await press('End', '3');
  await expect(gm.log.locator('[aria-live]')).toContainText('Wren suffers dumpshock');
});

async function openLongOrder(gm) {
  await gm.openStarter('Clinic break-in');
  await gm.page.getByRole('textbox', { name: 'Quick add' }).fill('Ganger 1/1 x50');
  await gm.page.keyboard.press('Enter');
  const rows = gm.order.getByRole('listitem');
  await expect(rows).toHaveCount(60);
  return rows;
}

test('a long order draws whichever rows are scrolled to, and follows the actor', async ({ gm, page }) => {
  const rows = await openLongOrder(gm);
  await rows.last().evaluate((row) => row.scrollIntoView());
  await expect(rows.last().getByRole('slider').first()).toBeInViewport();
  await gm.tap('Next');
  await expect(gm.acting).toContainText('Sable');
  await expect(gm.acting).toBeInViewport();
  await expect(gm.monitor('Brick Stun')).toBeInViewport();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});

test('a long order stays where it is scrolled to, and opens on an actor far down it', async ({ gm, page }) => {
  const rows = await openLongOrder(gm);
  await gm.saved();
  const frames = () =>
    page.evaluate(async () => {
      for (let frame = 0; frame < 20; frame++) await new Promise(requestAnimationFrame);
    });
  await frames();
  await rows.nth(30).evaluate((row) => row.scrollIntoView({ block: 'center' }));
  await frames();
  await expect(rows.nth(30).getByRole('slider').first()).toBeInViewport();

  await page.getByRole('button', { name: 'Next', exact: true }).focus();
  for (let phase = 0; phase < 35; phase++) await page.keyboard.press('n');
  await gm.saved();
  await page.reload();
  await expect(gm.acting).toContainText('Ganger');
  await frames();
  await expect(gm.acting.getByRole('slider').first()).toBeInViewport();
});
