import AxeBuilder from '@axe-core/playwright';
import { expect, test } from './gm';

test('the odds follow the target, Edge and each roll, and leave the prompt where it is', async ({ gm, page }) => {
  await gm.openStarter('Clinic break-in');
  await gm.askForEveryRoll();
  const board = await gm.openBoard();
  const odds = gm.region('Odds');
  await gm.tap('Attack');
  await gm.answer('Orderly');
  const key = gm.prompt.getByRole('button', { name: '5', exact: true });
  const place = await key.boundingBox();
  await expect(odds).toContainText('Hit 59.5%');
  await expect(odds).toContainText('Crash 0.9%');
  await expect(odds.getByRole('img', { name: /^Matrix boxes: 0 at 40\.6%/ })).toBeVisible();
  expect(await key.boundingBox()).toEqual(place);
  await expect(board.locator('body')).not.toContainText('%');
  expect((await new AxeBuilder({ page }).include('[aria-label="Odds"]').analyze()).violations).toEqual([]);

  await gm.prompt.getByRole('radio', { name: 'Reroll misses' }).click();
  await expect(odds).toContainText(/Hit 9\d\.\d%/);
  await gm.prompt.getByRole('radio', { name: 'None' }).click();

  // Fewer than 5 hits on 8 dice; then, with 5 net hits, none on 6.
  await gm.answer(5);
  await expect(odds).toContainText('Hit 91.2%');
  await gm.answer(0);
  await expect(odds).toContainText('Crash 8.8%');
  await gm.answer(2);
  await expect(odds).toBeHidden();
});

test('the odds never show the figures of an earlier prompt', async ({ gm }) => {
  await gm.openStarter('Clinic break-in');
  await gm.askForEveryRoll();
  await gm.tap('Attack');
  await gm.answer('Orderly');
  await expect(gm.region('Odds')).toContainText('59.5%');
  const justAfter = await gm.prompt
    .getByRole('button', { name: '5', exact: true })
    .evaluate(async (key: HTMLElement) => {
      key.click();
      await Promise.resolve();
      const face = document.querySelector('.dock .scenery:not([aria-hidden])')!;
      return ['Prompt', 'Odds'].map((name) => face.querySelector(`[aria-label="${name}"]`)!.textContent);
    });
  expect(justAfter[0]).toContain('Orderly: defend');
  expect(justAfter[1]).not.toContain('%');
});

test('the odds use the game’s own word for a glitch', async ({ gm }) => {
  await gm.openStarter('Warehouse host');
  await gm.tap('Attack');
  await gm.answer('Watchdog');
  // Ones on both the d8 and the Wild Die.
  await expect(gm.region('Odds')).toContainText('Critical failure 2.1%');
});

test('the odds do not call damage harmless before its number is given', async ({ gm }) => {
  await gm.openStarter('Warehouse host');
  await gm.nextUntil('Anvil');
  await gm.tap('Deal Damage');
  await expect(gm.region('Odds')).toContainText('They depend on the answers.');
  await expect(gm.region('Odds')).not.toContainText('exact');
});

test('the odds put a price on overclocking', async ({ gm }) => {
  await gm.openStarter('Research cameras');
  await gm.tap('Hack');
  await gm.answer('Security cameras');
  const odds = gm.region('Odds');
  await expect(odds).toContainText('Success 79.1%');
  await expect(odds).toContainText('Detection · Sam 0 avg 1.0');
  const isCut = (caption: Element) =>
    caption.scrollWidth > caption.clientWidth || caption.scrollHeight > caption.clientHeight + 2;
  expect(await odds.getByText('Detection · Sam').evaluate(isCut)).toBe(false);
  // Two hits or more on 15 dice.
  await gm.prompt.getByRole('radio', { name: '+2' }).click();
  await expect(odds).toContainText('Success 98.1%');
  await expect(odds.getByRole('img', { name: /^Sam Deck boxes/ })).toBeVisible();
  await expect(odds).not.toContainText('Detection');
});

test.describe('on a tablet', () => {
  test.use({ hasTouch: true, viewport: { width: 1024, height: 768 } });

  test('a tall prompt keeps clear of the odds, and has its pad in one row below them', async ({ gm }) => {
    await gm.openStarter('Freight yard');
    await gm.tap('Deception');
    await gm.answer('Gatekeeper');
    await expect(gm.region('Odds')).toContainText('Success');
    const odds = (await gm.region('Odds').boundingBox())!;
    const boxOf = async (name: string) => (await gm.prompt.getByRole('button', { name, exact: true }).boundingBox())!;
    const [terms, first, last] = [await boxOf('Security Code terms'), await boxOf('0'), await boxOf('Roll for me')];
    expect(terms.x + terms.width).toBeLessThan(odds.x);
    expect(last.y).toBe(first.y);
    expect(last.y).toBeGreaterThan(odds.y + odds.height);
  });
});
