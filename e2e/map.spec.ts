import { expect, test, type Gm } from './gm';

test.use({ viewport: { width: 1024, height: 768 }, hasTouch: true });

function overlapping(gm: Gm) {
  return gm.page.locator('[data-node]').evaluateAll((cards) => {
    const boxes = cards.map((card) => card.getBoundingClientRect());
    return boxes.flatMap((a, place) =>
      boxes
        .slice(place + 1)
        .filter((b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom),
    ).length;
  });
}

test('tidies a map so that no card covers another', async ({ gm, page }) => {
  await gm.openStarter('Freight yard');
  await expect(page.locator('[data-node]')).toHaveCount(10);
  await gm.tap('Tidy the map');
  await expect(page.getByRole('button', { name: 'Undo', exact: true })).toContainText('Move 10 items');
  await expect.poll(() => overlapping(gm)).toBe(0);
});

test('shows a card lower down while the one above is too tall, and drags it from there', async ({ gm, page }) => {
  await gm.openEmpty('SR2 system design');
  for (const name of ['Green SAN', 'Green SPU']) await gm.add(name, 4);
  const [upper, lower] = [page.locator('[data-node]').first(), page.locator('[data-node]').last()];
  const drag = async (across: number, down: number) => {
    await lower.hover({ position: { x: 60, y: 12 } });
    const { x, y } = (await lower.boundingBox())!;
    await page.mouse.down();
    // The first move only begins the drag.
    await page.mouse.move(x + 60, y + 20);
    await page.mouse.move(x + 60 + across, y + 20 + down, { steps: 4 });
    await page.mouse.up();
  };
  const [above, beside] = [(await upper.boundingBox())!, (await lower.boundingBox())!];
  await drag(above.x - beside.x, above.y - beside.y + above.height + 30);
  await upper.getByText('SAN', { exact: true }).tap();
  for (const name of ['Trace & Report', 'Trace & Dump', 'Trace & Burn']) await gm.add(name, 4);
  await expect(upper.getByRole('button', { name: /on the map/ })).toHaveCount(3);
  await expect.poll(() => overlapping(gm)).toBe(0);

  await lower.hover();
  const lowered = (await lower.boundingBox())!;
  await drag(40, 20);
  await expect.poll(async () => (await lower.boundingBox())!.y - lowered.y).toBeCloseTo(20, -1);
});

test('puts new nodes clear of a card that is tall with icons', async ({ gm, page }) => {
  await gm.openEmpty('SR2 system design');
  await gm.add('Green SAN', 4);
  for (const name of ['Trace & Report', 'Trace & Dump', 'Trace & Burn']) await gm.add(name, 4);
  for (let added = 0; added < 2; added++) {
    await page.locator('[data-node]').first().getByText('SAN', { exact: true }).tap();
    await gm.add('Green SPU', 4);
  }
  await expect(page.locator('[data-node]')).toHaveCount(3);
  await expect.poll(() => overlapping(gm)).toBe(0);
});

/** For each link, how many cards it touches: its own two, if it is in plain sight. */
function cardsOnLinks(gm: Gm) {
  return gm.page.locator('.react-flow__edge-path').evaluateAll((links: SVGPathElement[]) =>
    links.map((link) => {
      const points = Array.from({ length: 100 }, (_, step) =>
        link.getPointAtLength((link.getTotalLength() * step) / 99).matrixTransform(link.getScreenCTM()!),
      );
      return [...document.querySelectorAll('[data-node]')]
        .map((card) => card.getBoundingClientRect())
        .filter((box) => points.some(({ x, y }) => x > box.left && x < box.right && y > box.top && y < box.bottom))
        .length;
    }),
  );
}

test('takes a link round a card that stands between its ends', async ({ gm, page }) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  await gm.openEmpty('SR2 system design');
  for (const name of ['Green SAN', 'Green SPU', 'Green CPU']) await gm.add(name, 4);
  await page.getByRole('combobox', { name: 'Link to' }).selectOption({ label: 'SAN' });
  await expect.poll(() => cardsOnLinks(gm)).toEqual([2, 2, 2]);
});
