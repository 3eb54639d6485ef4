import AxeBuilder from '@axe-core/playwright';
import type { Locator, Page } from '@playwright/test';
import { expect, test, type Gm } from './gm';

const planOf = (page: Page): Locator => page.getByRole('application', { name: /^Floor plan of/ });
const piece = (page: Page, name: string): Locator => page.getByRole('button', { name: `${name} on the plan` });
const sightLine = (page: Page): Locator => page.getByRole('status', { name: 'Sight line' });

/** The pixel of a point on the plan, which is 20 cells by 14. */
async function pixel(page: Page, x: number, y: number): Promise<[number, number]> {
  const box = (await planOf(page).boundingBox())!;
  return [box.x + (box.width * x) / 20, box.y + (box.height * y) / 14];
}

async function drag(page: Page, x: number, y: number, toX: number, toY: number): Promise<void> {
  await page.mouse.move(...(await pixel(page, x, y)));
  await page.mouse.down();
  await page.mouse.move(...(await pixel(page, toX, toY)), { steps: 3 });
  await page.mouse.up();
}

async function newHost(gm: Gm, layout: string): Promise<void> {
  await gm.openEmpty('SR5 host dives');
  await gm.add('Host', 4);
  await gm.tap('Layouts');
  await gm.tap(layout, gm.dialog);
}

test('Echo breaks a wall, attacks through the hole and sees it close', async ({ gm, page }) => {
  await gm.openStarter('Glass pagoda');
  await gm.askForEveryRoll();
  const board = await gm.openBoard();
  const archivist = board.getByRole('img', { name: 'Archivist', exact: true });

  await gm.tap('Data Spike');
  await gm.answer('Archivist');
  await expect(gm.prompt).toContainText('Data Spike with 10 dice');
  await expect(sightLine(page)).toHaveText('Echo to Archivist: −3 dice, through Steam (−1), Lacquer wall (−2)');
  await gm.tap('Cancel');

  await gm.tap('Data Spike');
  await page.mouse.click(...(await pixel(page, 10, 7)));
  await gm.answer(3, 2, 1);
  await expect(gm.log).toContainText('A hole opens in Lacquer wall');
  await expect(gm.region('Clocks')).toContainText('Lacquer wall repairs');
  await expect(archivist).toBeVisible();

  await gm.tap('Next');
  await gm.nextUntil('Echo');
  await gm.tap('Data Spike');
  await gm.answer('Archivist');
  await expect(gm.prompt).toContainText('Data Spike with 12 dice');
  await gm.answer(4, 2, 3);
  await gm.expectBoxes('Archivist Matrix', 4);

  for (let phases = 0; phases < 2; phases++) {
    await gm.tap('Next');
    await gm.nextUntil('Echo');
  }
  await expect(planOf(page)).toContainText('Lacquer wall hole');
  await gm.tap('Next');
  await expect(gm.log).toContainText('The host repairs Lacquer wall');
  await expect(planOf(page)).not.toContainText('hole');
  await expect(archivist).toBeHidden();
});

test('icons in one cell keep their places, whoever acts or is selected', async ({ gm, page }) => {
  await gm.openStarter('Glass pagoda');
  const [echo, archivist] = [piece(page, 'Echo'), piece(page, 'Archivist')];
  const places = async () => [await echo.boundingBox(), await archivist.boundingBox()] as const;
  await archivist.dragTo(echo);
  await expect.poll(async () => new Set((await places()).map((box) => box?.x)).size).toBe(1);
  const before = await places();
  expect(before[0]?.y).not.toBe(before[1]?.y);
  await gm.nextUntil('Archivist');
  await expect(archivist.locator('.border-accent')).toBeVisible();
  expect(await places()).toEqual(before);
  await echo.click();
  await expect(echo.locator('.border-ink')).toBeVisible();
  expect(await places()).toEqual(before);
});

test('the board draws an arrow, an outline and the icon as marks add up', async ({ gm, page }) => {
  await gm.openStarter('Glass pagoda');
  const board = await gm.openBoard();
  await gm.tap('Inspect Echo');
  const marks = (name: string) =>
    page.getByRole('radiogroup', { name: 'Marks on Archivist' }).getByRole('radio', { name }).click();
  await marks('1');
  await expect(board.getByRole('figure')).toContainText('Archivist is to the east');
  await marks('2');
  await expect(board.getByRole('img', { name: 'Outline of Archivist' })).toBeVisible();
  await marks('3');
  await expect(board.getByRole('img', { name: 'Archivist', exact: true })).toBeVisible();

  const taps = await gm.count(async () => {
    await gm.tap('Data Spike');
    await gm.answer('Archivist');
    await expect(gm.prompt).toContainText('Data Spike with 13 dice');
    await gm.answer(5);
  });
  expect(taps).toBe(3);
  await expect(gm.log).toContainText(/Echo (hits|misses) Archivist/);
  for (const each of [page, board]) expect((await new AxeBuilder({ page: each }).analyze()).violations).toEqual([]);
});

test('the GM sketches with the mouse and the keyboard, and a drag is one step of undo', async ({ gm, page }) => {
  const tool = (name: string) => page.getByRole('radio', { name, exact: true }).click();
  await gm.openStarter('Glass pagoda');
  await gm.tap('Layouts');
  await gm.tap('Empty', gm.dialog);
  await tool('Room');
  await drag(page, 10, 3, 14, 7);
  await tool('Door');
  await page.mouse.click(...(await pixel(page, 10, 5.8)));
  await tool('Steam');
  await planOf(page).focus();
  for (const key of 'Left Left Enter Left Left Up Up Up Enter'.split(' '))
    await page.keyboard.press(key === 'Enter' ? key : `Arrow${key}`);
  await tool('Move');
  await gm.tap('Archivist on the plan');
  await expect(sightLine(page)).toHaveText('Echo to Archivist: −3 dice, through Steam (−1), Door (−2)');

  await drag(page, 4.5, 5.5, 11.5, 4.5);
  await gm.answer('Stay put');
  await drag(page, 4.5, 5.5, 9.5, 5.5);
  await expect(sightLine(page)).toHaveText('Echo to Archivist: −2 dice, through Door (−2)');
  await gm.tap('Undo');
  await expect(sightLine(page)).toContainText('−3 dice');

  await page.mouse.click(...(await pixel(page, 10, 6.5)));
  await gm.dialog.getByRole('switch', { name: 'Open' }).click();
  await gm.tap('Close', gm.dialog);
  await expect(sightLine(page)).toHaveText('Echo to Archivist: −1 die, through Steam (−1)');
});

test('a host is made from one rating in three taps', async ({ gm, page }) => {
  await gm.openStarter('Glass pagoda');
  const taps = await gm.count(() => gm.add('Host', 6));
  expect(taps).toBe(3);
  await expect(gm.region('Inspector')).toContainText('Rating 6 · A7 S6 D9 F8');
  await expect(page.getByRole('application', { name: 'Floor plan of Host' })).toBeVisible();
});

test('End combat is offered once the only decker is bricked', async ({ gm }) => {
  await gm.openEmpty('SR5 host dives');
  for (const preset of [['Decker', 6], ['Killer IC'], ['Host', 3]]) await gm.add(...preset);
  const board = await gm.openBoard();
  await gm.tap('Next');
  await gm.nextUntil('Killer IC');
  await gm.monitor('Decker Matrix').press('End');
  await gm.answer(0);
  await expect(gm.row('Decker')).toContainText('Bricked');
  await gm.tap('End combat', gm.region('Actions'));
  await expect(board.getByRole('log')).toContainText('Combat ends.');
});

test.describe('on a tablet', () => {
  test.use({ hasTouch: true, viewport: { width: 820, height: 1180 } });

  test('a dive begins from nothing, and a tap meant for a target erases nothing', async ({ gm, page }) => {
    await gm.openEmpty('SR5 host dives');
    await gm.tap(4, page.getByRole('group', { name: 'Host Rating' }));
    await gm.tap('Layouts');
    await gm.tap('Office', gm.dialog);
    await gm.add('Decker', 6);
    await gm.tap('Next');
    await gm.askForEveryRoll();
    await page.getByRole('radio', { name: 'Erase' }).tap();

    await gm.tap('Hack on the Fly');
    await page.touchscreen.tap(...(await pixel(page, 5, 7)));
    await gm.answer(3, 2);
    await expect(planOf(page)).toContainText('Reception door 1 mark');
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  });

  test('a room is drawn, an icon moved and a door picked by taps alone', async ({ gm, page }) => {
    const tool = (name: string) => page.getByRole('radio', { name, exact: true }).tap();
    const tapAt = async (x: number, y: number) => page.touchscreen.tap(...(await pixel(page, x, y)));
    await gm.openEmpty('SR5 host dives');
    await gm.add('Host', 3);
    await gm.add('Decker', 5);
    await tool('Room');
    await tapAt(12, 3);
    await tapAt(19, 11);
    await tool('Door');
    await tapAt(12, 6);
    await tool('Move');

    await gm.tap('Place Decker');
    await tapAt(9.5, 6.5);
    await expect(piece(page, 'Decker')).toHaveAccessibleDescription(/^Column 10, row 7/);
    await expect(page.getByRole('button', { name: 'Place Decker' })).toHaveAttribute('aria-pressed', 'false');

    // On the wall, just past the end of the door.
    await gm.tap('Hack on the Fly');
    await tapAt(12, 7.4);
    await gm.answer(5);
    await expect(gm.log).toContainText(/Decker .* Door/);
  });

  test('the sight line is given in full beside the choice of host', async ({ gm, page }) => {
    await page.setViewportSize({ width: 1024, height: 768 });
    await gm.openStarter('Glass pagoda');
    await gm.tap('Inspect Archivist');
    await expect(sightLine(page)).toContainText('Lacquer wall (−2)');
    expect(await sightLine(page).evaluate((line) => line.scrollHeight - line.clientHeight)).toBe(0);
  });

  test('icons in one cell cover neither each other nor a landmark’s name', async ({ gm, page }) => {
    await gm.openEmpty('SR5 host dives');
    await gm.add('Host', 3);
    await expect(piece(page, 'IC post')).toHaveText('IC post');
    await gm.add('Patrol IC');
    await gm.add('File');
    await expect(piece(page, 'IC post')).toHaveText('');
    const [file, ic] = [await piece(page, 'File').boundingBox(), await piece(page, 'Patrol IC').boundingBox()];
    expect(Math.round(Math.abs(file!.y - ic!.y))).toBeGreaterThanOrEqual(44);
  });

  test('a crowd stays on the plan, in a tray that points at its cell', async ({ gm, page }) => {
    await page.setViewportSize({ width: 768, height: 1024 });
    await gm.openEmpty('SR5 host dives');
    await gm.add('Host', 4);
    const crowd = ['Patrol IC', 'Probe IC', 'Killer IC', 'File'];
    for (const name of crowd) await gm.add(name);
    await expect(piece(page, 'File')).toBeVisible();
    const plan = (await planOf(page).boundingBox())!;
    for (const name of crowd) expect((await piece(page, name).boundingBox())!.y).toBeGreaterThanOrEqual(plan.y);
    const notches = (await page.locator('.plan-notches').boundingBox())!;
    const [x, y] = await pixel(page, 17.5, 7.5);
    expect(Math.hypot(notches.x + notches.width / 2 - x, notches.y + notches.height / 2 - y)).toBeLessThan(1);
  });

  test('a door is picked by a tap although the decker stands against it', async ({ gm, page }) => {
    await newHost(gm, 'Office');
    await gm.add('Decker', 6);
    await gm.tap('Place Decker');
    await page.touchscreen.tap(...(await pixel(page, 4.5, 6.5)));
    await expect(piece(page, 'Decker')).toHaveAccessibleDescription(/^Column 5, row 7/);
    await gm.tap('Hack on the Fly');
    await page.touchscreen.tap(...(await pixel(page, 5, 6.7)));
    await expect(sightLine(page)).toHaveText('Decker to Reception door: clear');
  });

  test('sight lines and the marks on doors are shown out of combat too', async ({ gm, page }) => {
    await newHost(gm, 'Vault');
    await gm.add('Decker', 6);
    await gm.askForEveryRoll();
    await gm.tap('Hack on the Fly');
    await gm.answer('Outer door', 3, 2);
    await expect(planOf(page)).toContainText('Outer door 1 mark');
    await gm.add('File');
    await expect(sightLine(page)).toContainText('Decker to File: −');
  });

  test('the marks on a door stay on show while the host’s own or someone in the meat acts', async ({ gm, page }) => {
    await gm.openStarter('Glass pagoda');
    await gm.askForEveryRoll();
    await gm.tap('Hack on the Fly');
    await gm.answer('Security door', 3, 2);
    for (const name of ['Archivist', 'Tallow']) {
      await gm.nextUntil(name);
      await expect(page.getByRole('button', { name: /^Place/ })).toHaveText(name === 'Tallow' ? 'Place' : /Archivist/);
      await expect(planOf(page)).toContainText('Security door 1 mark');
    }
  });

  test('a new icon puts the pen down, and the plan tells the way in and what a tap does', async ({ gm, page }) => {
    await newHost(gm, 'Office');
    await page.getByRole('radio', { name: 'Steam' }).tap();
    await gm.add('Patrol IC');
    await expect(page.getByRole('radio', { name: 'Move' })).toBeChecked();

    await gm.add('Grid');
    await gm.add('Decker', 6);
    await expect(sightLine(page)).toHaveText('Decker is outside. Mark Host, then use Enter Host.');
    await gm.askForEveryRoll();
    await gm.tap('Hack on the Fly');
    await gm.answer('Host', 3, 2);
    await expect(sightLine(page)).toHaveText('Decker is outside. Use Enter Host.');
    await gm.tap('Enter Host');
    await gm.answer('Host');
    await gm.tap('Data Spike');
    await expect(sightLine(page)).toHaveText('Tap the target, here or on the prompt.');
  });

  test('Place stays clear of the dock after a miss', async ({ gm, page }) => {
    await page.setViewportSize({ width: 1024, height: 768 });
    await gm.openStarter('Glass pagoda');
    await gm.askForEveryRoll();
    await gm.tap('Data Spike');
    await gm.answer('Archivist', 1, 3);
    await expect(page.getByRole('button', { name: 'Hit the Scenery' })).toBeVisible();
    const place = (await page.getByRole('button', { name: 'Place Echo' }).boundingBox())!;
    expect(place.y + place.height).toBeLessThanOrEqual((await gm.region('Actions').boundingBox())!.y);
  });

  test('the starter’s wall is named clear of the spider behind it', async ({ gm, page }) => {
    await page.setViewportSize({ width: 1024, height: 768 });
    await gm.openStarter('Glass pagoda');
    await gm.tap('Data Spike');
    const wall = (await planOf(page).getByText('Lacquer wall').boundingBox())!;
    const spider = (await planOf(page).getByText('Archivist').boundingBox())!;
    expect(wall.y + wall.height).toBeLessThanOrEqual(spider.y);
  });

  test('a neighbour does not cover the acting icon', async ({ gm, page }) => {
    await page.setViewportSize({ width: 768, height: 1024 });
    await gm.openStarter('Glass pagoda');
    await gm.tap('Inspect Koi');
    await gm.tap('Place Koi');
    await page.touchscreen.tap(...(await pixel(page, 4.5, 6.5)));
    await expect(piece(page, 'Koi')).toHaveAccessibleDescription(/^Column 5, row 7/);
    await gm.tap('Close the inspector');
    await expect(page.getByRole('button', { name: 'Place Echo' })).toBeVisible();
    await page.touchscreen.tap(...(await pixel(page, 4.5, 5.5)));
    await expect(gm.region('Inspector').getByRole('textbox', { name: 'Name' })).toHaveValue('Echo');
  });

  test('captions are neither cut off at the edge nor written over each other', async ({ gm, page }) => {
    await page.setViewportSize({ width: 1024, height: 768 });
    await newHost(gm, 'Office');
    await gm.add('Decker', 6);
    await gm.askForEveryRoll();
    const caption = async (name: string) => (await planOf(page).locator('p', { hasText: name }).boundingBox())!;
    await gm.tap('Data Spike');
    expect((await caption('Wall 6')).x).toBeGreaterThanOrEqual((await pixel(page, -0.5, 0))[0] - 1);
    await page.touchscreen.tap(...(await pixel(page, 5, 9.5)));
    await gm.answer(1, 0, 6);
    const [door, wall] = [await caption('Reception door'), await caption('2 of 4 boxes')];
    expect(wall.y).toBeGreaterThanOrEqual(door.y + door.height);
  });

  test('on a small plan, captions make room for each other and for an icon’s name', async ({ gm, page }) => {
    await page.setViewportSize({ width: 1024, height: 768 });
    await newHost(gm, 'Office');
    await gm.add('Decker', 6);
    await gm.add('Technomancer', 6);
    await gm.tap('Data Spike');
    await expect(planOf(page)).toContainText('Wall 6');
    const collisions = (): Promise<string[]> =>
      planOf(page).evaluate((plan) => {
        const [captions, names] = [[...plan.querySelectorAll('p')], [...plan.querySelectorAll('button .plan-name')]];
        const collide = (one: DOMRect, other: DOMRect): boolean =>
          Math.min(one.right, other.right) - Math.max(one.left, other.left) > 2 &&
          Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 2;
        return captions.flatMap((caption, index) =>
          [...captions.slice(index + 1), ...names]
            .filter((other) => collide(caption.getBoundingClientRect(), other.getBoundingClientRect()))
            .map((other) => `${caption.textContent} and ${other.textContent}`),
        );
      });
    await expect.poll(collisions).toEqual([]);
    await page.setViewportSize({ width: 768, height: 1024 });
    await expect.poll(collisions).toEqual([]);
  });
});

test('a long name is given in full where the plan has room', async ({ gm, page }) => {
  await page.setViewportSize({ width: 1440, height: 900 });
  await gm.openStarter('Glass pagoda');
  const name = piece(page, 'Consignment ledger').getByText('Consignment ledger');
  expect(await name.evaluate((label) => label.scrollWidth - label.clientWidth)).toBe(0);
});

test('a tap on the bare floor of a second host leaves its plan on show', async ({ gm, page }) => {
  await gm.openStarter('Glass pagoda');
  await gm.add('Host', 4);
  await gm.add('Spider', 4);
  const plan = page.getByRole('application', { name: 'Floor plan of Host' });
  await plan.click({ position: { x: 200, y: 100 } });
  await expect(gm.region('Inspector').getByRole('textbox', { name: 'Name' }).first()).toHaveValue('Host');
  await expect(plan).toBeVisible();
});

test('Escape drops the first end of a stroke, and nothing else', async ({ gm, page }) => {
  await gm.openStarter('Glass pagoda');
  await gm.add('Host', 4);
  const plan = page.getByRole('application', { name: 'Floor plan of Host' });
  const hint = page.getByRole('status', { name: 'Sight line' });
  await page.getByRole('radio', { name: 'Room' }).click();
  await plan.click({ position: { x: 200, y: 100 } });
  await expect(hint).toHaveText('Tap the other end.');
  await page.keyboard.press('Escape');
  await expect(hint).toContainText('Drag from corner to corner');
  await expect(plan).toBeVisible();
});

test('the printed plan has the open door open, and no hole that is about to close', async ({ gm, page }) => {
  await gm.openStarter('Glass pagoda');
  await gm.askForEveryRoll();
  await gm.tap('Data Spike');
  await page.mouse.click(...(await pixel(page, 10, 7)));
  await gm.answer(3, 2, 1);
  await expect(gm.log).toContainText('A hole opens in Lacquer wall');
  await gm.tap('Menu');
  await gm.tap('Print, map image and recap');
  const plan = gm.dialog.locator('figure', { hasText: 'Inside Glass pagoda' });
  // Only a gap is dashed. The Moon gate runs from (3, 5) to (3, 8).
  const gaps = plan.locator('path[stroke-dasharray][d]');
  await expect(gaps).toHaveCount(1);
  await expect(gaps).toHaveAttribute('d', 'M3 5L3 8');
  await expect(plan).not.toContainText('hole');
});

test('a run ends with the file, out of the host and without dumpshock', async ({ gm, page }) => {
  await gm.openEmpty('SR5 host dives');
  await gm.add('Host', 4);
  await gm.add('File');
  await gm.add('Decker', 6);
  await gm.askForEveryRoll();
  const board = await gm.openBoard();
  const takeFromMore = async (action: string) => {
    await gm.tap('More');
    await gm.tap(action, gm.dialog);
  };

  await gm.tap('Matrix Perception');
  await gm.answer('File', 1);
  for (const action of ['Hack on the Fly', 'Edit File']) {
    await gm.tap(action);
    await gm.answer('File', 3, 2);
  }
  await gm.tap('Exit Host');
  await expect(sightLine(page)).toContainText('To end the run unharmed, Switch Mode to AR, then Jack Out.');
  await takeFromMore('Switch Mode');
  await gm.answer('AR');
  await expect(sightLine(page)).toContainText('To end the run unharmed, Jack Out.');
  await takeFromMore('Jack Out');
  await expect(board.getByText('Offline', { exact: true })).toBeVisible();
  await gm.expectBoxes('Decker Physical', 0);
});

test('the opposition starts with nobody spotted, though the walls were drawn last', async ({ gm }) => {
  await gm.openEmpty('SR5 host dives');
  await gm.add('Host', 5);
  await gm.add('Decker', 5);
  await gm.add('Spider', 4);
  await gm.tap('Layouts');
  await gm.tap('Vault', gm.dialog);
  await gm.tap('Next');
  await expect(gm.acting).toBeVisible();
  await expect(gm.order).not.toContainText('Track');
  await expect(gm.page.getByText('Untracked icons are lost')).toBeHidden();
});
