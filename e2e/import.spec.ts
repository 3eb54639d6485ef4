import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { LAYOUTS } from '../src/import/fixtures/layouts';
import { expect, test } from './gm';

const fixture = (name: string) => readFileSync(`src/import/fixtures/${name}`);
const file = (name: string, buffer: Buffer = fixture(name)) => ({ name, mimeType: 'application/octet-stream', buffer });
const preview = (page: Page) => page.getByRole('dialog', { name: 'Import preview' });
const field = (page: Page, label: string) => preview(page).getByLabel(label, { exact: true });

async function choose(page: Page, ...files: ReturnType<typeof file>[]) {
  await page.getByLabel('Import', { exact: true }).setInputFiles(files);
}

function paste(page: Page, text: string) {
  return page.evaluate((words) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', words);
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, text);
}

function drop(page: Page, text: string) {
  return page.evaluate((roster) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([roster], 'roster.csv'));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  }, text);
}

test('a UTF-16 save is previewed, corrected and added to the party', async ({ gm, page }) => {
  await page.goto('/');
  await choose(page, file('hacker.chum', Buffer.from(`\ufeff${fixture('hacker.chum')}`, 'utf16le')));
  await expect(field(page, 'Name')).toHaveValue('Étincelle');
  await expect(field(page, 'Hacking')).toHaveValue('5');
  await expect(preview(page)).toContainText('Of 3 devices, Pocket Owl was picked');
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  await field(page, 'Willpower').fill('6');
  await field(page, 'Device in use').focus();
  await field(page, 'Device in use').selectOption({ index: 1 });
  await expect(field(page, 'Response')).toHaveValue('6');
  await gm.tap('Add to the party');
  await gm.tap('New encounter with the party');
  await gm.expectBoxes('Étincelle Stun', 4);
  await expect(gm.monitor('Étincelle Stun')).toHaveAttribute('aria-valuemax', '11');
});

test('a save that has lost its accents to an old code page is read, and the GM is told', async ({ page }) => {
  await page.goto('/');
  await choose(page, file('hacker.chum', Buffer.from(fixture('hacker.chum').toString(), 'latin1')));
  await expect(field(page, 'Hacking')).toHaveValue('5');
  await expect(preview(page)).toContainText('Some letters in hacker.chum are not UTF-8');
});

test('corrections in the preview outlast a change of ruleset', async ({ page }) => {
  await page.goto('/');
  await choose(page, file('hacker.chum'));
  await field(page, 'Name').fill('Spark');
  await field(page, 'Willpower').fill('6');
  await field(page, 'Response').fill('2');
  await field(page, 'Ruleset').focus();
  await field(page, 'Ruleset').selectOption({ label: 'SR5 host dives' });
  await expect(preview(page)).toContainText('Your changes to Response do not carry over');
  await expect(field(page, 'Name')).toHaveValue('Spark');
  await expect(field(page, 'Willpower')).toHaveValue('6');
  await field(page, 'Ruleset').selectOption({ label: 'SR4 cybercombat' });
  await expect(field(page, 'Response')).toHaveValue('2');
});

test('several files at once, a packed one among them, each find their ruleset', async ({ gm, page }) => {
  await page.goto('/');
  await choose(
    page,
    file('decker.chum5lz'),
    file('hacker.chum'),
    file('export.json'),
    file('cut.chum5', fixture('decker.chum5').subarray(0, 500)),
  );
  await expect(page.getByRole('alert')).toContainText('cut.chum5 was not imported. It is cut short');
  await gm.tap('Dismiss');
  await gm.tap('Add to the party');
  await gm.expectBoxes('Quill Matrix', 4);
  await gm.expectBoxes('Zündholz Stun', 2);
  await gm.expectBoxes('Étincelle Physical', 2);
});

test('a file that cannot be read names its cause and changes nothing', async ({ gm, page }) => {
  await page.goto('/');
  const causes: [ReturnType<typeof file>, string][] = [
    [file('too-large.chum5lz'), 'too large once unpacked'],
    [file('huge.chum', Buffer.alloc(20 * 1024 * 1024 + 1)), 'the limit is 20 MB'],
    [file('old.csv', Buffer.from(LAYOUTS.roster, 'latin1')), 'save it as UTF-8'],
  ];
  for (const [bad, cause] of causes) {
    await choose(page, bad);
    await expect(page.getByRole('alert')).toContainText(cause);
    await gm.tap('Dismiss');
  }
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(page.getByRole('link', { name: 'Continue' })).toHaveCount(0);
});

test('a pasted SR2 table becomes a map', async ({ gm, page }) => {
  await page.goto('/');
  await gm.tap('Paste text');
  await page.getByLabel('Text to read').fill(LAYOUTS.sr2Table);
  await gm.tap('Read the text');
  await expect(preview(page).getByRole('img', { name: 'Map' })).toContainText('DS-1 Invoices');
  await preview(page)
    .getByRole('button', { name: /^Trace and Dump/ })
    .click();
  await expect(field(page, 'Rating')).toHaveValue('3');
  await gm.tap('Open in a new encounter');
  await expect(page.getByRole('meter', { name: 'SPU-4 Stores load' })).toBeVisible();
  await expect(page.locator('.react-flow__edge')).toHaveCount(5);
});

test('an SR5 host’s attributes are shown and corrected as totals', async ({ gm, page }) => {
  await page.goto('/');
  await gm.tap('Paste text');
  await page.getByLabel('Text to read').fill('Bank, Rating 5, A6 S5 D8 F7');
  await gm.tap('Read the text');
  await expect(field(page, 'Data Processing')).toHaveValue('8');
  await field(page, 'Firewall').fill('9');
  await gm.tap('Open in a new encounter');
  await gm.tap('Menu');
  await gm.tap('Print, map image and recap');
  await expect(gm.dialog).toContainText('A6 S5 D8 F9');
});

test('an import gives the players neither a hidden node’s name nor a roster’s NPCs', async ({ gm, page }) => {
  await page.goto('/');
  await choose(page, file('crew.csv', Buffer.from('Name,Side,Init\nAsh,PC,9\nAssassin,NPC,12')));
  const join = preview(page).getByRole('button', { name: 'Add to the party' });
  await expect(preview(page)).toContainText('Assassin');
  await expect(join).toBeHidden();
  await preview(page).getByRole('switch', { name: 'Include' }).last().click();
  await expect(join).toBeVisible();
  await gm.tap('Close');

  await choose(page, file('site.txt', Buffer.from('Ares black site: Device Rating 5')));
  await gm.tap('Open in a new encounter');
  await gm.tap('Menu');
  await gm.tap('Print, map image and recap');
  await expect(gm.dialog).toContainText('Ares black site');
  await page.getByRole('radio', { name: 'For the players' }).click();
  await expect(gm.dialog).toContainText('Players’ handout');
  await expect(gm.dialog).not.toContainText('Ares black site');
});

test('a row’s side is changed without opening it, and a title is left out', async ({ gm, page }) => {
  await gm.openStarter('Clinic break-in');
  await paste(page, 'Name,Init\nAsh,9\nMole,8\nLone Star,\nSniper,7');
  const sides = preview(page).getByRole('radiogroup', { name: 'Side' });
  await expect(sides.getByRole('radio', { checked: true })).toHaveText(['Player', 'Player', 'Enemy']);
  await sides.nth(1).getByRole('radio', { name: 'Enemy' }).click();
  await gm.tap('Add to this encounter');
  await expect(gm.row('Mole')).toBeVisible();
  const board = (await gm.openBoard()).locator('body');
  await expect(board).toContainText('Ash');
  await expect(board).not.toContainText(/Mole|Lone Star|Sniper/);
});

test('a file that is dropped on a preview joins it', async ({ gm, page }) => {
  await page.goto('/');
  await choose(page, file('hacker.chum'));
  await field(page, 'Name').fill('Spark');
  await field(page, 'Name').blur();
  await drop(page, LAYOUTS.roster);
  await expect(preview(page).last()).toContainText('Björn');
  await gm.tap('Open in a new encounter', preview(page).last());
  await expect(gm.monitor('Björn Physical')).toBeVisible();
  await expect(gm.monitor('Spark Physical')).toBeVisible();
});

test('pasted and dropped things join a running fight, each as one step of undo', async ({ gm, page }) => {
  await gm.openStarter('Clinic break-in');
  await paste(page, 'Terrier (IC 5): Attack 5, Armor 2');
  await gm.tap('Add to this encounter');
  await expect(gm.row('Terrier')).toContainText('IC 5 · Attack 5');

  await drop(page, LAYOUTS.roster);
  await gm.tap('Add to this encounter');
  await expect(gm.monitor('Björn Physical')).toBeVisible();
  await gm.tap('Undo');
  await expect(gm.row('Björn')).toHaveCount(0);
  await expect(gm.row('Terrier')).toBeVisible();
  await expect(gm.acting).toContainText('Wren');
});

test('a tab that has become a board imports nothing that is pasted into it', async ({ gm, page }) => {
  await gm.openStarter('Clinic break-in');
  const dashboard = page.url();
  await page.goto('/#/board');
  await expect(gm.region('Actions')).toBeHidden();
  await paste(page, 'Terrier (IC 5): Attack 5, Armor 2');

  await page.goto(dashboard);
  await gm.wholeDashboard();
  await paste(page, 'Mastiff (IC 4): Attack 4');
  await gm.tap('Add to this encounter');
  await expect(gm.row('Mastiff')).toBeVisible();
  await expect(gm.dialog).toBeHidden();
  await expect(gm.row('Terrier')).toHaveCount(0);
});

test('a Savage Worlds preview writes traits as dice', async ({ gm, page }) => {
  await gm.openStarter('Warehouse host');
  await paste(page, 'Mastiff (IC): Hacking d10, Vigor d12+1\nClerk: Vigor d6, Spirit d4, Toughness 6');
  await expect(preview(page)).toContainText('Hacking d10, Vigor d12+1');
  await expect(preview(page)).toContainText('Vigor d6, Spirit d4, Toughness 6');
});
