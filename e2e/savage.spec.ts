import AxeBuilder from '@axe-core/playwright';
import { expect, test } from './gm';

const WAREHOUSE = 'Warehouse host';

test('an attack with real dice takes four taps', async ({ gm }) => {
  await gm.openStarter(WAREHOUSE);
  await expect(gm.acting).toContainText('Dex');
  const taps = await gm.count(async () => {
    await gm.tap('Attack');
    await gm.answer('Watchdog', 7, 10);
  });
  expect(taps).toBe(4);
  await expect(gm.prompt).toBeHidden();
  await gm.expectBoxes('Watchdog Wounds', 1);
  await expect(gm.row('Watchdog')).toContainText('Crashed');
});

test('a fight through to hot-sim dumpshock with a Soak, and the board open', async ({ gm, page }) => {
  await gm.openStarter(WAREHOUSE);
  const shown = (await gm.openBoard()).getByRole('main');
  await expect(shown).toContainText('K♠');
  await expect(shown).not.toContainText(/7♣|Stocktaker|clerk|Magpie/);
  await gm.askForEveryRoll();
  await gm.tap('Attack');
  await gm.answer('Watchdog', 3);

  await gm.nextUntil('Watchdog');
  await gm.tap('Attack');
  await gm.answer('Dex', 7, 17, 'Soak', 5);
  await gm.expectBoxes('Dex Wounds', 2);
  await expect(shown).toContainText('Dex takes 2 wounds and is Shaken.');

  await gm.nextUntil('Stocktaker');
  await gm.tap('Attack');
  await gm.answer('Dex', 6, 13, 'No Soak');
  await expect(gm.prompt).toContainText('Dex: resist dumpshock with d6 and the Wild Die');
  await gm.answer(3);
  await gm.saved();
  await page.reload();
  await gm.answer('Soak', 4, 2);
  await gm.expectBoxes('Dex Wounds', 4);
  await gm.expectBoxes('Dex Body', 0);
  await gm.expectBoxes('Dex Bennies', 2);
  await expect(shown).toContainText('Dex: Stunned 2 rounds');
  await expect(shown).toContainText('7♣');
});

test('a card from a real deck takes two taps, and a Joker pays its Bennies', async ({ gm, page }) => {
  await gm.openStarter(WAREHOUSE);
  await page.getByRole('switch', { name: 'Real deck' }).click();
  await gm.tap('Inspect Dex');
  await gm.tap('Lark initiative');
  await expect(page.getByRole('group', { name: 'Conditions' })).toBeVisible();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await gm.answer('JKR');
  await expect(gm.acting).toContainText('Lark');
  await expect(gm.monitor('Dex Bennies')).toHaveAttribute('aria-valuetext', '4 of 4 left');
  await expect(page.getByRole('group', { name: 'Dealer' })).toContainText('Shuffle next');
});

test('a runner who is bleeding out is so in the library and in the next encounter', async ({ gm, page }) => {
  await gm.openStarter(WAREHOUSE);
  await gm.monitor('Lark Wounds').click();
  await gm.tap(4, gm.dialog);
  await gm.answer(2, 3);
  for (const name of ['Menu', 'Party and templates', 'Add this encounter’s players']) await gm.tap(name);
  await expect(gm.region('Party')).toContainText('Bleeding out');
  await expect(gm.region('Party')).toContainText('Clear all wounds and Bennies');
  await page.goto('/#/');
  await gm.tap('Library');
  await gm.tap('New encounter with the party');
  await expect(gm.row('Guard 1')).toBeHidden();
  await gm.tap('Stabilize: Lark');
  await expect(gm.row('Lark')).toContainText('Incapacitated');
});
