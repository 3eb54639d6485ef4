import AxeBuilder from '@axe-core/playwright';
import { expect, test } from './gm';

const RESEARCH = 'Research cameras';

test('Sam hacks the cameras in four taps, number for number', async ({ gm, page }) => {
  await gm.openStarter(RESEARCH);
  const taps = await gm.count(async () => {
    await gm.tap('Hack');
    await gm.answer('Security cameras');
    await expect(gm.prompt).toContainText('Sam: hack with 15 dice');
    await expect(gm.prompt).toContainText(/4\s*Threshold/);
    await expect(gm.region('Odds')).toContainText('79.1%');
    await gm.answer(5);
    await expect(gm.prompt).toContainText('Sam: resist Detection with 10 dice');
    await page.reload();
    await gm.answer(3);
  });
  expect(taps).toBe(4);
  await expect(gm.log).toContainText('Sam hacks Security cameras: 5 hits against 4.');
  await gm.expectBoxes('Sam Detection', 1);
  await expect(gm.monitor('Sam Detection')).toHaveAttribute('aria-valuemax', '5');

  await gm.tap('Next');
  await gm.nextUntil('Sam');
  await gm.tap('Own System');
  await gm.answer('Security cameras');
  await expect(gm.prompt).toContainText('Sam: hack with 14 dice');
});

test('an alarm, a fight and a purge, with the board open', async ({ gm }) => {
  await gm.openStarter(RESEARCH);
  const shown = (await gm.openBoard()).getByRole('main');
  const samAgain = async (): Promise<void> => {
    await gm.tap('Next');
    await gm.nextUntil('Sam');
  };
  await gm.tap('Hack');
  await gm.answer('Security cameras', 5, 0);
  await samAgain();
  await gm.tap('Hack');
  await gm.answer('Security cameras', 5, 3);
  await expect(shown).toContainText('Alarms go off in and around Security cameras.');
  await expect(gm.row('Okafor')).toContainText('Hunting Sam');
  await expect(shown).not.toContainText(/Okafor|gardener|Security desk/);

  await gm.askForEveryRoll();
  await gm.nextUntil('Okafor');
  await gm.tap('Log On');
  await gm.answer('Security cameras');
  await gm.tap('Attack');
  await gm.answer('Allow it anyway', 'Sam', 4, 2, 1);
  await gm.expectBoxes('Sam Deck', 4);
  await expect(shown).toContainText('A gardener with long shears hits Sam.');

  await samAgain();
  await gm.tap('Jack Out');
  await samAgain();
  await gm.tap('Purge');
  await gm.answer(2);
  await gm.expectBoxes('Sam Detection', 0);
});

test('a program from the catalogue reaches the table', async ({ gm, page }) => {
  await gm.openStarter(RESEARCH);
  await gm.tap('Catalogue');
  await gm.tap('Add to Attack catalogue');
  const name = page.getByRole('group', { name: 'Attack catalogue' }).getByRole('textbox', { name: 'Name' }).last();
  await name.fill('Crowbar');
  await name.press('Enter');
  await gm.tap('Inspect Sam');
  await page.getByRole('combobox', { name: 'Load attack' }).selectOption('Crowbar 3');
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await gm.tap('Attack');
  await gm.prompt.getByRole('radio', { name: 'Crowbar 3' }).click();
  await expect(gm.prompt).toContainText('attack what with Crowbar?');
});

test('an SR4 encounter is copied in one step, with what was assumed', async ({ gm }) => {
  await gm.openStarter('Clinic break-in');
  await gm.tap('Menu');
  await gm.tap('Copy to Paradigm');
  await expect(gm.dialog).toContainText('Each system rating is twice the node’s System');
  await gm.tap('Close', gm.dialog);
  await gm.tap('Hack');
  await gm.answer('Patient records');
  await expect(gm.prompt).toContainText('System rating 8');
});
