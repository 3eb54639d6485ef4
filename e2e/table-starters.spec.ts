import { readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { expect, grant, pairingLinks, test, type Device } from './table-fixtures';

const OPENINGS = [
  ['sr4', 'Wren', 'Attack', 'Orderly'],
  ['sr2', 'Jinx', 'Attack', 'Gatekeeper'],
  ['paradigm', 'Sam', 'Hack', 'Security cameras'],
  ['savage', 'Dex', 'Attack', 'Watchdog'],
  ['sr5', 'Echo', 'Data Spike', 'Archivist'],
] as const;

async function expectWholePad({ page, prompt }: Device) {
  await expect(prompt.getByRole('heading')).toBeInViewport({ ratio: 1 });
  await expect(prompt.getByRole('button', { name: 'Roll for me' })).toBeInViewport({ ratio: 1 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize()!.width);
  expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);
}

for (const [id, character, action, target] of OPENINGS) {
  test(`in ${id}, a remote begins an action and a seat rolls for it, on phones`, async ({ gm, join }) => {
    await gm.openStarter(JSON.parse(readFileSync(`seeds/${id}.json`, 'utf8')).encounter.title);
    const links = await pairingLinks(gm);
    const [remote, seat] = [await join(links.remote), await join(links.player)];
    await grant(gm, 'Player 1', character);
    await gm.tap('Close', gm.dialog);
    await expect(seat.region(character)).toContainText('Your turn');

    await remote.tap(action);
    await remote.answer(target);
    for (const device of [remote, seat]) await expectWholePad(device);
    const title = await seat.prompt.getByRole('heading').innerText();
    await seat.answer(2);
    await expect(gm.page.getByRole('button', { name: `Change roll: ${title}` })).toHaveAccessibleDescription(/^2\b/);
  });
}

test('a card from a real deck is entered on a phone', async ({ gm, join }) => {
  await gm.openStarter('Warehouse host');
  const remote = await join((await pairingLinks(gm)).remote);
  await gm.tap('Close', gm.dialog);
  await remote.tap('Lark initiative');
  for (const name of ['A♠', '2♠', '2♣', 'JKR', 'Draw for me'])
    await expect(remote.prompt.getByRole('button', { name, exact: true })).toBeInViewport({ ratio: 1 });
  await remote.answer('2♠');
  await expect(gm.row('Lark')).toContainText('2♠');
});
