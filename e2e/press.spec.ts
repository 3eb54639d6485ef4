import { expect, test } from './gm';

test('a button that is held down and then left does nothing, and shows nothing of what it would do', async ({
  gm,
  page,
}) => {
  await gm.openStarter('Clinic break-in');
  const board = await gm.openBoard();
  await gm.tap('Attack');
  await gm.answer('Orderly');
  const [order, log, shown] = await Promise.all(
    [gm.order, gm.log, board.getByRole('main')].map((part) => part.innerText()),
  );

  await gm.prompt.getByRole('button', { name: '11', exact: true }).hover();
  await page.mouse.down();
  const waiting = page.locator('[aria-hidden="true"] [aria-label="Actions"]');
  await expect(waiting).toBeAttached();
  await expect(waiting).not.toBeInViewport();
  await page.mouse.move(600, 20);
  await page.mouse.up();

  await expect(gm.prompt).toContainText('Wren: attack with 11 dice');
  await expect(gm.order).toHaveText(order, { useInnerText: true });
  await expect(gm.log).toHaveText(log, { useInnerText: true });
  await expect(board.getByRole('main')).toHaveText(shown, { useInnerText: true });

  // The waiting actions must not take this key as well: 2 would be Wren's second action.
  await page.keyboard.press('2');
  await expect(gm.log).toContainText('2 hits against');
  await expect(gm.region('Actions')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Undo' })).toContainText('Wren: Attack');
});

test('after a click the keyboard stands at the next question', async ({ gm }) => {
  await gm.openStarter('Clinic break-in');
  await gm.tap('Attack');
  await gm.answer('Orderly');
  await expect(gm.prompt.getByRole('heading', { name: 'Wren: attack with 11 dice' })).toBeFocused();
});

test('a key that comes before the paint answers the new question, not the one that has gone', async ({ gm, page }) => {
  await gm.openStarter('Clinic break-in');
  await gm.askForEveryRoll();
  await gm.tap('Attack');
  await gm.answer('Orderly');
  await expect(gm.prompt).toContainText('Wren: attack with 11 dice');
  await page.evaluate(async () => {
    for (const key of ['2', '3']) {
      document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true, cancelable: true }));
      await Promise.resolve();
    }
  });
  await expect(gm.log).toContainText('2 hits against 3');
  await expect(page.locator('.face')).toHaveCount(1);
});

test('a monitor’s pad closes without touching what is under it, and gives the focus back', async ({ gm, page }) => {
  await gm.openStarter('Clinic break-in');
  await gm.tap('Attack');
  const monitor = gm.monitor('Orderly Matrix');

  await monitor.press('Enter');
  await expect(gm.dialog.getByRole('button', { name: '1', exact: true })).toBeFocused();
  await page.keyboard.press('n');
  await page.keyboard.press('Escape');
  await expect(gm.dialog).toBeHidden();
  await expect(monitor).toBeFocused();

  const next = await page.getByRole('button', { name: 'Next', exact: true }).boundingBox();
  await monitor.click();
  await expect(gm.dialog).toBeVisible();
  await page.mouse.click(next.x + 10, next.y + 10);
  await expect(gm.dialog).toBeHidden();

  await monitor.click();
  await gm.dialog.getByRole('button', { name: 'Close' }).press('Shift+Tab');
  await expect(gm.dialog).toBeHidden();

  await expect(gm.acting).toContainText('Wren');
  await expect(gm.prompt).toBeVisible();
  await gm.expectBoxes('Orderly Matrix', 0);
});

test('rows that a held button would add or move stay out of the order until it is let go', async ({ gm, page }) => {
  await gm.openStarter('Freight yard');
  const rows = gm.order.getByRole('listitem');
  const places = () => rows.evaluateAll((all) => all.map((row) => [row.textContent, row.getBoundingClientRect().top]));
  await page.evaluate(() => document.fonts.ready);
  const before = await places();

  await page.getByRole('button', { name: 'Raise Alert' }).hover();
  await page.mouse.down();
  const waiting = gm.order.locator('li[aria-hidden]', { hasText: 'Searchlight' });
  await expect(waiting).toBeAttached();
  await expect(waiting).toBeHidden();
  expect(await places()).toEqual(before);

  await page.mouse.up();
  await expect(gm.order.locator('li[aria-hidden]')).toHaveCount(0);
  await expect(rows.filter({ hasText: 'Searchlight' })).toBeVisible();
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect.poll(places).toEqual(before);
});

test('a monitor that is held down and then left opens no pad, and leaves nothing for the keyboard to find', async ({
  gm,
  page,
}) => {
  await gm.openStarter('Clinic break-in');
  await gm.monitor('Orderly Matrix').hover();
  await page.mouse.down();
  const pad = page.locator('dialog');
  await expect(pad).toBeAttached();
  await expect(pad).not.toBeInViewport();
  await expect(gm.dialog).toBeHidden();
  await page.mouse.move(600, 20);
  await page.mouse.up();
  await expect(pad).not.toBeAttached();
  await gm.expectBoxes('Orderly Matrix', 0);
});

test('a box on a monitor’s pad fills it, and gives the focus back', async ({ gm, page }) => {
  await gm.openStarter('Clinic break-in');
  const monitor = gm.monitor('Orderly Matrix');
  await monitor.click({ delay: 100 });
  await gm.dialog.getByRole('button', { name: '3', exact: true }).click({ delay: 100 });
  await gm.expectBoxes('Orderly Matrix', 3);
  await expect(page.locator('dialog')).not.toBeAttached();
  await expect(monitor).toBeFocused();

  // The same box again changes nothing, so one Undo takes back all three.
  await monitor.click({ delay: 100 });
  await gm.dialog.getByRole('button', { name: '3', exact: true }).click({ delay: 100 });
  await expect(page.locator('dialog')).not.toBeAttached();
  await page.getByRole('button', { name: 'Undo' }).click();
  await gm.expectBoxes('Orderly Matrix', 0);
});

test('a press that comes to nothing leaves the encounter marked as saved', async ({ gm, page }) => {
  await gm.openStarter('Clinic break-in');
  const saved = page.getByText('Saved', { exact: true });
  await expect(saved).toBeVisible();
  await page.getByRole('button', { name: 'Undo' }).click({ force: true });
  await expect(saved).toBeVisible();
  await page.getByRole('button', { name: 'Next', exact: true }).click({ button: 'right' });
  await expect(saved).toBeVisible();
  await expect(gm.acting).toContainText('Wren');
});

async function middleOf(control) {
  const { x, y, width, height } = await control.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Presses twice in one spot, with `between` run in between. The events carry their own times, so load cannot part them. */
async function pressTwice(control, between = async () => {}, byTouch = false) {
  const input = await control.page().context().newCDPSession(control.page());
  const spot = await middleOf(control);
  const start = Date.now() / 1000;
  for (const clickCount of [1, 2]) {
    for (const isDown of [true, false]) {
      const timestamp = start + (clickCount - 1) * 0.18 + (isDown ? 0 : 0.06);
      await (byTouch
        ? input.send('Input.dispatchTouchEvent', {
            type: isDown ? 'touchStart' : 'touchEnd',
            touchPoints: isDown ? [{ ...spot, radiusX: 12, radiusY: 12 }] : [],
            timestamp,
          })
        : input.send('Input.dispatchMouseEvent', {
            type: isDown ? 'mousePressed' : 'mouseReleased',
            button: 'left',
            clickCount,
            timestamp,
            ...spot,
          }));
    }
    if (clickCount === 1) await between();
  }
}

const button = (page, name) => page.getByRole('button', { name, exact: true });

test('on Home a double click opens one encounter, and deletes one', async ({ gm, page }) => {
  await gm.openStarter('Freight yard');
  await page.getByRole('link', { name: 'Home' }).click();
  const deletes = button(page, 'Delete');
  await expect(deletes).toHaveCount(1);
  await button(page, 'Clinic break-in').first().dblclick();
  await gm.saved();
  await page.getByRole('link', { name: 'Home' }).click();
  await expect(deletes).toHaveCount(2);

  await deletes.first().scrollIntoViewIfNeeded();
  await pressTwice(deletes.first(), () => expect(deletes).toHaveCount(1));
  await gm.tap('Undo');
  await expect(deletes).toHaveCount(2);
});

for (const hasTouch of [false, true]) {
  test.describe(hasTouch ? 'a double tap' : 'a double click', () => {
    test.use({ hasTouch });

    test('answers one roll, opens a pad once, and still counts twice on Next', async ({ gm, page }) => {
      await gm.openStarter('Clinic break-in');
      await gm.askForEveryRoll();
      await gm.tap('Attack');
      await gm.answer('Orderly');
      await pressTwice(button(gm.prompt, '3'), () => expect(gm.prompt).toContainText('defend with'), hasTouch);
      await gm.saved();
      await expect(gm.prompt).toContainText('defend with');
      await page.keyboard.press('Escape');

      await pressTwice(gm.monitor('Wren Matrix'), () => expect(gm.dialog).toBeVisible(), hasTouch);
      await gm.tap(2, gm.dialog);
      await gm.expectBoxes('Wren Matrix', 2);

      await pressTwice(button(page, 'Next'), undefined, hasTouch);
      await expect(gm.acting).toContainText('Brick');
    });
  });
}

test('Enter after a number that has been sent does not press the last button clicked', async ({ gm, page }) => {
  await gm.openStarter('Clinic break-in');
  await gm.tap('Sable initiative');
  await expect(gm.prompt).toBeVisible();
  await button(page, 'Sable initiative').focus();
  await Promise.all([page.keyboard.press('0'), page.keyboard.press('Enter')]);
  await gm.saved();
  await expect(gm.prompt).toBeHidden();
});

test('the focus comes back from two dialogs that close together', async ({ gm, page }) => {
  await gm.openStarter('Clinic break-in');
  await gm.add('Attack IC', 4);
  await expect(button(page, 'Add')).toBeFocused();
});

test.describe('by touch', () => {
  test.use({ hasTouch: true });

  test('two fingers at once do nothing, and leave the encounter marked as saved', async ({ gm, page }) => {
    await gm.openStarter('Clinic break-in');
    await gm.saved();
    await expect(gm.log).toBeVisible();
    const input = await page.context().newCDPSession(page);
    const touchPoints = [
      { id: 0, ...(await middleOf(button(page, 'Next'))) },
      { id: 1, ...(await middleOf(button(page, 'Attack'))) },
    ];
    await input.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
    await expect(page.getByText('Saving', { exact: true })).toBeVisible();
    await input.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await gm.saved();
    await expect(gm.acting).toContainText('Wren');
  });
});
