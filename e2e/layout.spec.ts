import type { Locator } from '@playwright/test';
import { expect, test, type Gm } from './gm';

const LANDSCAPE = { width: 1024, height: 768 };
const PORTRAIT = { width: 820, height: 1180 };
const LONG_NAME = 'Renraku Red Samurai Hunter-Killer';

test.use({ hasTouch: true, viewport: LANDSCAPE });

/** Neither clipped nor covered. A ratio of 1 is missed by rounding wherever a box ends on part of a pixel. */
async function expectInSight(thing: Locator): Promise<void> {
  await expect(thing).toBeInViewport({ ratio: 0.98 });
  const isOnTop = (element: Element): boolean => {
    const { left, width, bottom } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(left + width / 2, bottom - 3));
  };
  await expect.poll(() => thing.evaluate(isOnTop)).toBe(true);
}

/** Whether these letters of an element's text are drawn, and not lost to an ellipsis. */
function shows(thing: Locator, ending: string): Promise<boolean> {
  return thing.evaluate((element, letters) => {
    const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const text = texts.currentNode as Text;
      if (!text.data.endsWith(letters) || !text.parentElement) continue;
      const range = new Range();
      range.selectNode(text);
      return range.getBoundingClientRect().right <= text.parentElement.getBoundingClientRect().right + 0.5;
    }
    return false;
  }, ending);
}

async function rename(gm: Gm, from: string, to: string): Promise<void> {
  await gm.tap(`Inspect ${from}`);
  await gm.region('Inspector').getByRole('textbox', { name: 'Name', exact: true }).fill(to);
  await gm.page.keyboard.press('Enter');
}

for (const viewport of [LANDSCAPE, PORTRAIT]) {
  test.describe(`a tablet of ${viewport.width} by ${viewport.height}`, () => {
    test.use({ viewport });

    test('keeps the newest log line above a tall prompt', async ({ gm }) => {
      await gm.openStarter('Clinic break-in');
      await gm.tap('Attack');
      await gm.answer('Orderly', 1);
      await gm.tap('Inspect Wren');
      await gm.tap('Attack');
      await gm.answer('Allow it anyway', 'Orderly');
      await expect(gm.prompt).toContainText('attack with 11 dice');
      await expectInSight(gm.log.getByRole('listitem').last());
    });

    test('keeps the map’s buttons above a tall prompt', async ({ gm, page }) => {
      await gm.openStarter('Freight yard');
      await gm.tap('Attack');
      await gm.answer('Gatekeeper');
      for (const size of ['usual', 'enlarged']) {
        if (size === 'enlarged') await gm.tap('Enlarge the panel');
        for (const name of ['Zoom out', 'Tidy the map']) await expectInSight(page.getByRole('button', { name }));
      }
      await gm.tap('Enlarge the panel');
      await expectInSight(gm.log);
    });

    test('keeps the last row above a tall prompt, and Quick add while it has the focus', async ({ gm, page }) => {
      await gm.openStarter('Freight yard');
      await page.getByLabel('Quick add').fill('Guard 1/1 x12');
      await page.keyboard.press('Enter');
      await gm.tap('Attack');
      await gm.answer('Gatekeeper');
      const last = gm.order.getByRole('listitem').last();
      await expect(async () => {
        await last.evaluate((row) => row.scrollIntoView({ block: 'end' }));
        const [row, prompt] = [await last.boundingBox(), await page.locator('.face.asking').last().boundingBox()];
        expect(Math.abs(row!.y + row!.height - prompt!.y)).toBeLessThan(2);
      }).toPass({ timeout: 10_000 });
      await page.keyboard.press('q');
      await expectInSight(page.getByLabel('Quick add'));
    });

    test('keeps Add above a tall result', async ({ gm, page }) => {
      await gm.openStarter('Clinic break-in');
      await rename(gm, 'Orderly', LONG_NAME);
      await rename(gm, 'Wren', `Not the ${LONG_NAME}`);
      await gm.tap('Attack');
      await gm.answer(LONG_NAME, 5);
      await expect(gm.region('Actions')).toContainText('5 hits');
      await expectInSight(page.getByRole('button', { name: 'Add', exact: true }));
    });

    test('opens the map with the whole of the players’ nodes', async ({ gm, page }) => {
      await gm.openStarter('Clinic break-in');
      for (const name of ['Front desk', 'Patient records'])
        await expectInSight(page.locator('[data-node]').filter({ hasText: name }));
    });
  });
}

for (const [screen, options] of Object.entries({
  'a tablet': {},
  'a laptop zoomed to 200%': { hasTouch: false, viewport: { width: 683, height: 384 } },
})) {
  test.describe(screen, () => {
    test.use(options);

    test('has room in the top bar for all of an alert’s actions', async ({ gm, page }) => {
      await gm.openStarter('Freight yard');
      await gm.tap('Raise Alert');
      for (const name of ['Raise Alert', 'Clear Alert', 'Free Roll', 'Undo', 'Menu'])
        await expectInSight(page.getByRole('button', { name, exact: true }));
    });
  });
}

test('a long name is cut before its number, and before what Undo would undo', async ({ gm, page }) => {
  const name = `${LONG_NAME} 12`;
  await gm.openStarter('Clinic break-in');
  await rename(gm, 'Wren', name);
  for (const place of [gm.row(name), gm.region('Actions'), page.getByLabel(`${name} on the map`).first()])
    await expect.poll(() => shows(place, ' 12')).toBe(true);
  await gm.tap('Attack');
  await gm.answer('Orderly', 1);
  await expect.poll(() => shows(page.getByRole('button', { name: 'Undo', exact: true }), 'Attack')).toBe(true);
});

test('the buttons of a long dialog stay in sight as it scrolls', async ({ gm, page }) => {
  const expectToStay = async (name: string) => {
    const body = gm.dialog.locator('> [tabindex]');
    for (const end of [0, 1]) {
      const scrolled = await body.evaluate((element, share) => {
        element.scrollTop = share * element.scrollHeight;
        return element.scrollTop > 0;
      }, end);
      expect(scrolled).toBe(end === 1);
      await expectInSight(gm.dialog.getByRole('button', { name, exact: true }));
    }
  };
  await page.setViewportSize({ width: 1024, height: 500 });
  await page.goto('/');
  await page.getByLabel('Import', { exact: true }).setInputFiles('src/import/fixtures/hacker.chum');
  await expect(gm.dialog.getByLabel('Hacking', { exact: true })).toBeVisible();
  await expectToStay('Open in a new encounter');

  await gm.tap('Close');
  await gm.tap('Clinic break-in');
  await gm.tap('Menu');
  await gm.tap('Print, map image and recap');
  await expect(gm.dialog).toContainText('Night Surgeon');
  await expectToStay('Print');
});

test('a form’s note stays in the column of what it explains', async ({ gm, page }) => {
  await page.setViewportSize(PORTRAIT);
  await gm.openStarter('Clinic break-in');
  await gm.tap('Inspect Wren');
  await gm.tap('Stats');
  const group = await gm.dialog.getByRole('group', { name: 'Living persona bonuses' }).boundingBox();
  const note = await gm.dialog.getByText('For a technomancer').boundingBox();
  expect(note?.x).toBe(group?.x);
});

test('a short monitor’s label is level with the others, in the order and on the board', async ({ gm }) => {
  await gm.openStarter('Clinic break-in');
  const board = await gm.openBoard();
  for (const row of [gm.row('Brick'), board.getByRole('listitem').filter({ hasText: 'Brick' })]) {
    const [stun, edge] = await Promise.all(['Stun', 'Edge'].map((label) => row.getByText(label).boundingBox()));
    expect(edge?.y).toBeCloseTo(stun?.y ?? 0, 0);
  }
});
