import AxeBuilder from '@axe-core/playwright';
import { readFile } from 'node:fs/promises';
import { expect, test, type Gm } from './gm';

const NAME = '<b>*x*</b>';

async function saved(gm: Gm, button: string) {
  const [download] = await Promise.all([gm.page.waitForEvent('download'), gm.tap(button)]);
  return readFile(await download.path());
}

test('paper, map and recap keep names as text, and the players’ keep the secrets', async ({ gm, page }) => {
  await gm.openStarter('Clinic break-in');
  await gm.tap('Inspect Wren', gm.order);
  await gm.region('Inspector').getByLabel('Name', { exact: true }).fill(NAME);
  await gm.tap('Menu');
  await gm.tap('Print, map image and recap');
  await expect(gm.dialog).toContainText('Night Surgeon');
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  const svg = String(await saved(gm, 'Map as SVG'));
  expect(svg).toContain('&lt;b&gt;*x*&lt;/b&gt;');
  expect(svg).toContain('Night Surgeon');
  expect(svg).not.toContain('var(');
  expect((await saved(gm, 'Map as PNG')).toString('latin1', 1, 4)).toBe('PNG');
  expect(String(await saved(gm, 'Recap'))).toContain(String.raw`\<b\>\*x\*\</b\>`);

  await page.getByRole('radio', { name: 'For the players' }).click();
  for (const button of ['Map as SVG', 'Recap'])
    expect(String(await saved(gm, button))).not.toMatch(/Night Surgeon|Cold storage/);

  await page.emulateMedia({ media: 'print' });
  await expect(gm.order).toBeHidden();
  const printed = await page.locator('body').innerText();
  expect(printed).toContain(NAME);
  expect(printed).not.toMatch(/Night Surgeon|Cold storage|Johnson/);
});
