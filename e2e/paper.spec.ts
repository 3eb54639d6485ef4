import AxeBuilder from '@axe-core/playwright';
import { readFile } from 'node:fs/promises';
import type { Encounter, Icon } from '../src/engine/encounter';
import { PRESENCE } from '../src/engine/relations';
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

async function openChanged(gm: Gm, change: (icons: Record<string, unknown>[], encounter: Encounter) => void) {
  const file = JSON.parse(await readFile('seeds/sr4.json', 'utf8'));
  change(Object.values(file.encounter.icons), file.encounter);
  await gm.page.goto('/');
  await gm.page
    .getByLabel('Import', { exact: true })
    .setInputFiles({ name: 'changed.json', mimeType: 'application/json', buffer: Buffer.from(JSON.stringify(file)) });
  await gm.tap('Menu');
  await gm.tap('Print, map image and recap');
}

test('the players’ paper numbers lookalikes as the board does', async ({ gm, page }) => {
  await openChanged(gm, (icons) => {
    for (const icon of icons.filter(({ name }) => name === 'Orderly' || name === 'Night Surgeon'))
      Object.assign(icon, { visibility: 'seen', looks: 'Nurse' });
  });
  await page.getByRole('radio', { name: 'For the players' }).click();
  const copies = [await gm.dialog.innerText(), await saved(gm, 'Map as SVG'), await saved(gm, 'Recap')];
  for (const copy of copies) expect(String(copy)).toMatch(/Nurse 1[^]*Nurse 2/);
});

test('a stat block that is longer than a page runs on, and not over the next', async ({ gm, page }) => {
  await openChanged(gm, (icons) => {
    icons.find(({ name }) => name === 'Orderly')!.notes = 'A long note.\n'.repeat(110);
  });
  await expect(gm.dialog).toContainText('A long note.');
  await page.emulateMedia({ media: 'print' });
  // Columns are broken as pages are, and can be measured.
  await page.addStyleTag({ content: '.printed { width: 186mm; height: 273mm; columns: 186mm; column-fill: auto }' });
  const pieces = await page
    .locator('.printed')
    .getByText('A long note.')
    .evaluate((note) => [...note.getClientRects()].map(({ height }) => height));
  expect(Math.max(...pieces)).toBeLessThan((274 * 96) / 25.4);
});

test('a heading on paper is in one unbreakable block with its first cards', async ({ gm }) => {
  await gm.openStarter('Clinic break-in');
  await gm.tap('Menu');
  await gm.tap('Print, map image and recap');
  const block = gm.dialog.getByRole('heading', { name: 'Runners and allies' }).locator('..');
  await expect(block).toHaveCSS('break-inside', 'avoid');
  await expect(block).toContainText('Wren');
});

test('the SR5 sheet opens with a map that can be read, and has the notes before the floor plans', async ({ gm }) => {
  await gm.openStarter('Glass pagoda');
  await gm.tap('Menu');
  await gm.tap('Print, map image and recap');
  await expect(gm.dialog).toContainText(/The job:[^]*Inside Glass pagoda/i);
  const name = await gm.dialog.locator('[data-map]').getByText('Temple lion').boundingBox();
  expect(name!.height).toBeGreaterThan(11);
});

test('the SR2 sheet gives a rating once, and wraps a long track between its threes', async ({ gm }) => {
  await gm.openStarter('Freight yard');
  await gm.tap('Menu');
  await gm.tap('Print, map image and recap');
  await expect(gm.dialog).toContainText('MPCP 12');
  await expect.soft(gm.dialog).not.toContainText('Working MPCP');
  const tops = await gm.dialog.getByRole('img', { name: 'Hacking Pool: 0 of 17' }).evaluate((track) => {
    track.style.width = '80px';
    return [...track.querySelectorAll('i')].map((box) => box.getBoundingClientRect().top);
  });
  expect(tops.filter((top) => top === tops[0])).toHaveLength(3);
});

test('a drawn map narrows a line that is too wide, and stretches none', async ({ gm }) => {
  const names: Record<string, string> = { Wren: 'Little illicit file list', Orderly: 'WWWWMMMMWWWW' };
  await openChanged(gm, (icons) => icons.forEach((icon) => (icon.name = names[String(icon.name)] ?? icon.name)));
  const map = gm.dialog.locator('[data-map]');
  await expect.soft(map.getByText(names.Orderly!)).toHaveAttribute('textLength');
  await expect(map.getByText(names.Wren!).first()).not.toHaveAttribute('textLength');
});

test('a full node takes the room below it on a drawn map, and no more', async ({ gm }) => {
  await openChanged(gm, (icons, encounter) => {
    const orderly = icons.find(({ name }) => name === 'Orderly') as unknown as Icon;
    Object.values(encounter.nodes).forEach((node, place) => {
      Object.assign(node, { x: place < 2 ? 0 : place * 300, y: place === 1 ? 240 : 0 });
      for (let copy = 1; place < 2 && copy <= 7; copy++) {
        const id = orderly.id.replace(/\d+/, `9${place}${copy}`);
        encounter.icons[id] = { ...orderly, id, name: `${place === 0 ? 'Upper' : 'Lower'} ${copy}` };
        encounter.relations[PRESENCE]![id] = { [node.id]: 1 };
      }
    });
    encounter.nextId = 1000;
  });
  const map = gm.dialog.locator('[data-map]');
  await expect(map).toContainText('Lower 7');
  await expect(map.getByText(/^and \d+ more$/)).toHaveCount(1);
  await expect(gm.dialog.getByText(/^Holds: .*Upper\s7/)).toBeVisible();
});

test('a large map may take most of its page', async ({ gm }) => {
  await openChanged(gm, (_, encounter) => {
    const [first] = Object.values(encounter.nodes);
    for (let row = 0; row < 12; row++) {
      const id = first!.id.replace(/\d+/, String(900 + row));
      encounter.nodes[id] = { ...first!, id, x: 0, y: 900 + row * 150 };
    }
    encounter.nextId = 1000;
  });
  expect((await gm.dialog.locator('[data-map]').boundingBox())!.height).toBeGreaterThan(700);
});
