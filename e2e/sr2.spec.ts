import AxeBuilder from '@axe-core/playwright';
import { expect, test, type Gm } from './gm';

/** With the default choices, it puts Access and a dormant Trace & Dump in the SAN. */
const SEED = 4;

async function expectLoad(gm: Gm, node: string, text: string) {
  await expect(gm.page.getByRole('meter', { name: `${node} load`, exact: true })).toHaveAttribute(
    'aria-valuetext',
    text,
  );
}

async function expectAccessible(gm: Gm) {
  expect((await new AxeBuilder({ page: gm.page }).analyze()).violations).toEqual([]);
}

async function type(gm: Gm, label: string, value: number) {
  const field = gm.page.getByRole('spinbutton', { name: label, exact: true });
  await field.fill(String(value));
  await field.press('Enter');
}

test('shows the starter’s loads, and keeps to the tap budgets', async ({ gm, page }) => {
  await gm.openStarter('Freight yard');
  await expectLoad(gm, 'Gate', '12 of 24');
  await expectLoad(gm, 'Routing', '10 of 15');
  expect(await gm.count(() => gm.tap('Attack').then(() => gm.answer('Gatekeeper', 12)))).toBe(3);
  await expect(gm.log).toContainText('Jinx hits Gatekeeper');
  await gm.tap('Undo');
  await gm.tap('Move');
  await gm.answer('Routing');
  await expectLoad(gm, 'Routing', '19 of 15');
  await expect(page.getByRole('meter', { name: 'Routing load' })).toContainText('Overload');
  expect(await gm.count(() => gm.tap('Raise Alert'))).toBe(1);
  await expect(page.getByRole('banner')).toContainText('Passive alert');
});

test('adds Black IC in three taps, whose attack asks the player for one roll', async ({ gm }) => {
  await gm.openStarter('Freight yard');
  const added = await gm.count(() => gm.add('Black IC', 8));
  expect(added).toBe(3);
  await expectLoad(gm, 'Gate', `${12 + 12} of 24`);
  await gm.askForEveryRoll();
  await gm.tap('Act now');
  await gm.tap('Attack');
  await gm.answer('Jinx', 8);

  await expect(gm.prompt).toContainText('Jinx: resist with 24 dice against 6');
  await gm.answer(1);
  await expect(gm.prompt).toBeHidden();
  await gm.expectBoxes('Jinx Physical', 8 - 1 - 5);
});

test('checks a design as it is edited, fixes it, and builds a construct', async ({ gm, page }) => {
  await gm.openStarter('Freight yard');
  await gm.tap('Inspect Gatekeeper');
  await page.getByRole('combobox', { name: 'Add a program' }).selectOption('Blaster');
  await expectLoad(gm, 'Gate', `${9 + 8 + 2} of 24`);
  await gm.tap('Design');
  await gm
    .region('Design')
    .getByRole('button', { name: /^Routing SPU/ })
    .click();
  await type(gm, 'System Rating', 9);
  await expect(gm.region('Design')).toContainText('Routing is Orange-9, above the CPU’s Red-8.');
  await expectAccessible(gm);
  await gm.tap('Make it Orange-8', gm.region('Design'));
  await expect(gm.region('Design')).toContainText('Within every limit.');
});

test('goes from Generate through a passive alert and a trace to the dump', async ({ gm, page }) => {
  await gm.openStarter('Freight yard');
  const board = await gm.openBoard();
  const taps = await gm.count(async () => {
    await gm.tap('Generate');
    await type(gm, 'Seed', SEED);
    await expectAccessible(gm);
    await gm.tap('Generate system');
  });
  expect(taps).toBeLessThanOrEqual(3);
  await expect(page.getByRole('button', { name: 'Within limits' })).toBeVisible();
  await gm.askForEveryRoll();
  await gm.tap('Change Range');
  await gm.answer('Contact');

  const actAs = async (name: string, action: string, ...answers: (string | number)[]) => {
    await gm.tap(`Inspect ${name}`);
    await gm.tap('Act now');
    await gm.tap(action);
    await gm.answer(...answers);
  };
  await actAs('Access', 'Challenge', 'Jinx');
  await gm.tap('Sound Alert');
  await expect(board.getByText('Passive alert').first()).toBeVisible();
  await actAs('Trace & Dump', 'Trace', 'Jinx', 5);
  await expect(board.getByText('Jinx: Trace')).toBeVisible();

  const shock = gm.prompt.getByText('shake off dump shock');
  for (let pressed = 0; pressed < 60 && !(await shock.isVisible()); pressed++) await gm.tap('Next');
  await gm.answer(2);
  await expect(gm.log).toContainText('Jinx is dumped.');
  await expect(gm.row('Jinx')).toContainText('Offline');
  await expect(board.getByText('Jinx is disoriented for 5 turns.')).toBeVisible();
});

test('generates into an empty encounter, and edits a node and its IC with the load in sight', async ({ gm, page }) => {
  await page.goto('/');
  await gm.tap('New SR2 system design encounter');
  await gm.tap('Generate');
  await type(gm, 'Seed', SEED);
  await gm.tap('Generate system');
  await expect(gm.row('Decker')).toContainText('Gateway');
  await gm.tap('Design');
  await gm.tap('Edit Parking gate');
  await gm.dialog.getByRole('combobox', { name: 'Security Code' }).selectOption('Orange');
  await type(gm, 'System Rating', 5);
  await gm.dialog.getByRole('combobox', { name: 'Add IC' }).selectOption('Tar Pit');
  await expect(gm.dialog).toContainText('Load 8 of 15');
  await gm.dialog.getByRole('combobox', { name: 'Add a program' }).selectOption('Barrier');
  await expect(gm.dialog).toContainText('Load 10 of 15 (Tar Pit + Barrier 10)');
  await expectAccessible(gm);
  await gm.tap('Delete Tar Pit + Barrier');
  await expect(gm.dialog).toContainText('Load 0 of 15');
});

test('a large map opens on the players, shows every card when asked, and links them', async ({ gm, page }) => {
  await page.goto('/');
  await gm.tap('New SR2 system design encounter');
  await gm.tap('Generate');
  await type(gm, 'Seed', SEED);
  await type(gm, 'Nodes', 60);
  await gm.tap('Generate system');
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();
  await page.reload();
  const cards = page.locator('[data-node]');
  await expect(page.getByRole('button', { name: 'Decker on the map' })).toBeInViewport();
  expect(await cards.count()).toBeLessThan(60);

  await gm.tap('Show the whole map');
  await expect(cards).toHaveCount(60);
  const handles = page.getByTitle('Drag to another node to link them');
  await handles.first().dragTo(handles.last(), { steps: 5 });
  await expect(page.getByRole('button', { name: 'Undo' })).toContainText('Link');
});

test('an override gives the number picked to IC that Overload holds at its least rating', async ({ gm, page }) => {
  await gm.openStarter('Freight yard');
  await gm.tap('Move');
  await gm.answer('Routing');
  await gm.add('Access', 1);
  const rating = page.getByRole('button', { name: 'Working rating terms' });
  await expect(rating).toContainText('At least 1');
  await rating.click();
  await gm.tap(4, gm.dialog);
  await expect(rating).toHaveAttribute('aria-description', '4');
});

test('Scramble that is combined into other IC goes on guarding its own file', async ({ gm }) => {
  await gm.openStarter('Freight yard');
  await gm.tap('Design');
  await gm.tap('Edit Manifests');
  const guards = gm.dialog.getByRole('combobox', { name: 'Scramble guards' });
  await expect(guards).toHaveValue('Tonight’s manifest');
  await gm.dialog.getByRole('combobox', { name: 'Add IC' }).selectOption('Barrier');
  await gm.region('Barrier').getByRole('combobox', { name: 'Combine with' }).selectOption('Tally Clerk');
  await expect(gm.region('Barrier + Scramble')).toBeVisible();
  await expect(guards).toHaveValue('Tonight’s manifest');
});
