import { expect, Gm, test } from './gm';

type Taps = (string | number)[];

interface Evening {
  ruleset: string;
  /** Presets, each with its rating. The node comes last, as when a new GM begins with the people. */
  presets: Taps[];
  player: string;
  foe: string;
  /** What the player does in each phase: an action, then every answer. The last of them crashes the foe. */
  phases: [string, ...Taps][];
}

const SR2_ATTACK: [string, ...Taps] = ['Attack', 'Killer', 6, 0];

const EVENINGS: Evening[] = [
  {
    ruleset: 'SR4 cybercombat',
    presets: [['Hacker', 4], ['Attack IC', 3], ['Security device 4']],
    player: 'Hacker',
    foe: 'Attack IC',
    phases: [['Attack', 'Attack IC', 9, 0, 0]],
  },
  {
    ruleset: 'SR2 system design',
    presets: [['Fuchi Cyber-6'], ['Killer', 3], ['Green SAN', 4]],
    player: 'Decker',
    foe: 'Killer',
    phases: [['Change Range', 'Contact'], ['Execute Utility', 'SAN', 6, 0], SR2_ATTACK, SR2_ATTACK, SR2_ATTACK],
  },
  {
    ruleset: 'SR4 New Matrix Paradigm',
    presets: [
      ['Decker', 4],
      ['White IC agent', 3],
      ['System', 4],
    ],
    player: 'Decker',
    foe: 'White IC agent',
    phases: [['Attack', 'White IC agent', 9, 0, 0]],
  },
  {
    ruleset: 'Savage Worlds',
    presets: [
      ['Decker', 'd8'],
      ['Killer IC', 'd6'],
      ['Host', 1],
    ],
    player: 'Decker',
    foe: 'Killer IC',
    phases: [['Attack', 'Killer IC', 7, 10]],
  },
  {
    ruleset: 'SR5 host dives',
    presets: [['Decker', 6], ['Killer IC'], ['Host', 3]],
    player: 'Decker',
    foe: 'Killer IC',
    phases: [['Data Spike', 'Killer IC', 7, 0, 0]],
  },
];

test.describe('by touch', () => {
  test.use({ hasTouch: true, viewport: { width: 1024, height: 768 } });

  for (const { ruleset, presets, player, foe, phases } of EVENINGS) {
    test(`${ruleset} goes from an empty screen to the end of a fight`, async ({ gm }) => {
      await gm.openEmpty(ruleset);
      for (const preset of presets) await gm.add(...preset);
      const board = await gm.openBoard();
      await gm.askForEveryRoll();
      for (const [action, ...answers] of phases) {
        await gm.tap('Next');
        await gm.nextUntil(player);
        await gm.tap(action, gm.region('Actions'));
        await gm.answer(...answers);
      }
      await expect(gm.row(foe)).toContainText('Crashed');
      await gm.tap('End combat', gm.region('Actions'));
      await expect(board.getByRole('log')).toContainText('Combat ends.');
    });
  }

  test('an enlarged floor plan has larger cells, and the fight goes on under it', async ({ gm, page }) => {
    await page.setViewportSize({ width: 820, height: 1180 });
    await gm.openStarter('Glass pagoda');
    await gm.tap('Enlarge the panel');
    await expect.poll(async () => (await page.getByRole('application').boundingBox())!.width / 20).toBeGreaterThan(35);
    await gm.tap('Data Spike');
    await gm.tap('Archivist on the plan');
    await expect(gm.prompt).toContainText('Data Spike with 10 dice');
    await gm.tap('Enlarge the panel');
    await expect(gm.order).toBeVisible();
  });

  test('a file’s name has room, and a decker’s stats need no scrolling', async ({ gm, page }) => {
    await gm.openEmpty('Savage Worlds');
    await gm.add('Decker', 'd8');
    await gm.tap('Stats');
    await expect(gm.dialog.getByLabel('Extra Bennies')).toBeInViewport();

    await page.setViewportSize({ width: 820, height: 1180 });
    await gm.openEmpty('SR2 system design');
    await gm.add('Green Datastore', 4);
    const files = page.getByRole('group', { name: /^Files/ });
    await files.getByRole('button', { name: /^Add to/ }).tap();
    expect((await files.getByRole('textbox').boundingBox())!.width).toBeGreaterThan(120);
  });
});

test('Add begins with nodes, tells the sides apart, and the first node takes in those who wait', async ({ gm }) => {
  const preset = (name: string) => gm.dialog.getByRole('button', { name, exact: true });
  const inspector = gm.region('Inspector');
  await gm.openEmpty('SR4 cybercombat');
  await gm.tap('Add a node');
  await expect(gm.dialog.getByRole('group').first()).toHaveAccessibleName('Nodes');
  await expect(preset('Hacker')).toHaveText(/Hacker\s+PC/);
  await expect(preset('Spider')).toHaveAccessibleDescription('enemy');
  await gm.tap('Close', gm.dialog);

  await gm.add('Guard', 8);
  await gm.add('Hacker', 4);
  await expect(inspector).toContainText('No node yet.');
  await gm.add('Security device 4');
  await gm.tap('Inspect Hacker');
  await expect(inspector.getByRole('button', { name: 'Leave Security device' })).toBeVisible();
  await expect(inspector.getByLabel('Move to')).toHaveCount(0);
  await gm.tap('Inspect Guard');
  await expect(inspector.getByLabel('Move to')).toHaveCount(1);

  await gm.tap('Undo');
  await gm.tap('Inspect Hacker');
  await expect(inspector).toContainText('No node yet.');
});

test('the keys run the fight again after an edit', async ({ gm, page }) => {
  const inspector = gm.region('Inspector');
  await gm.openEmpty('SR4 cybercombat');
  await gm.add('Hacker', 4);
  await inspector.getByLabel('Name', { exact: true }).fill('Kestrel');
  await page.keyboard.press('Enter');
  await page.keyboard.press('n');
  await expect(gm.acting.getByRole('button', { name: 'Inspect Kestrel', exact: true })).toBeVisible();

  await inspector.getByLabel('GM notes').fill('Owes a favour');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('button', { name: 'Undo' })).toHaveAccessibleDescription('Edit Kestrel: notes');
  await page.keyboard.press('u');
  await expect(inspector.getByLabel('GM notes')).toHaveValue('');
});

test('a rating can be typed, and Escape leaves Quick add', async ({ gm, page }) => {
  await gm.openEmpty('SR4 cybercombat');
  await gm.add('Attack IC');
  await expect(gm.dialog.getByRole('button', { name: '1', exact: true })).toBeFocused();
  await page.keyboard.press('4');
  await expect(gm.row('Attack IC')).toContainText('IC 4');
  await page.getByLabel('Quick add').press('Escape');
  await page.keyboard.press('n');
  await expect(gm.log).toContainText('Combat begins.');
});

test('the board’s news stands under a short order, and under the map beside a long one', async ({ gm, page }) => {
  await gm.openEmpty('SR4 cybercombat');
  await gm.add('Hacker', 4);
  const board = await gm.openBoard();
  const left = async () => (await board.getByRole('log').boundingBox())?.x;
  await expect.poll(left).toBe(0);
  await page.getByLabel('Quick add').fill('Guard 8/1 x8');
  await page.keyboard.press('Enter');
  await expect.poll(left).toBeGreaterThan(500);
});

test('the board keeps the actor in sight when tall rows do not all fit', async ({ gm, page }) => {
  await gm.openEmpty('SR4 cybercombat');
  await gm.add('Security device 4');
  await gm.add('Military device 5');
  await gm.add('Hacker', 4);
  await page.getByLabel('Also in').selectOption({ label: 'Security device' });
  for (let copies = 0; copies < 9; copies++) await gm.tap('Duplicate');
  const board = await gm.openBoard();
  const last = board.getByRole('listitem').last();
  await gm.tap('Next');
  await expect(board.getByRole('heading')).toContainText('Turn 1');
  await expect(last).toContainText('Hacker 10');
  await expect(last).not.toBeInViewport({ ratio: 0.95 });
  for (let phases = 0; phases < 9; phases++) await gm.tap('Next');
  await expect(last).toHaveAttribute('aria-current');
  await expect(last).toBeInViewport({ ratio: 0.95 });
});

test('IC that look alike are numbered as they are revealed, for the players and the GM', async ({ gm, page }) => {
  await gm.openEmpty('SR4 cybercombat');
  await gm.add('Black Hammer IC', 4);
  await gm.add('Blackout IC', 4);
  await gm.tap('Board');
  const board = await gm.openBoard();
  await gm.tap('Reveal Blackout IC');
  await expect(board.getByRole('listitem')).toHaveText([/A tall shadow\s*Unharmed/]);
  await gm.tap('Reveal Black Hammer IC');
  await expect(page.getByRole('list', { name: 'Who is who' }).getByRole('listitem')).toHaveText([
    'A tall shadow 1 is Blackout IC',
    'A tall shadow 2 is Black Hammer IC',
  ]);
  await expect(board.getByRole('listitem')).toContainText(['A tall shadow 2', 'A tall shadow 1']);
  await expect(gm.row('Black Hammer IC').getByTitle('Number 2 on the board')).toBeVisible();

  // Counted afresh down the order, Black Hammer would be number 1.
  await gm.saved();
  await page.reload();
  await expect(gm.row('Black Hammer IC').getByTitle('Number 2 on the board')).toBeVisible();
});

test('the dock asks for a missing initiative', async ({ gm }) => {
  await gm.openEmpty('SR5 host dives');
  await gm.add('Decker', 4);
  await gm.tap('Next');
  const score = gm.order.getByRole('button', { name: 'Decker initiative' });
  await expect(score).toHaveText('?');
  await gm.tap('Enter initiative: Decker');
  await gm.answer(14);
  // Data Processing 4 + Intuition 4 + the dice.
  await expect(score).toHaveText('22');
  await expect(gm.region('Actions')).not.toContainText('Enter initiative');
});

test('a blanked board stays blank when the GM reloads', async ({ gm, page }) => {
  await gm.openStarter('Clinic break-in');
  const board = await gm.openBoard();
  const blank = page.getByRole('button', { name: 'Blank the board' });
  await blank.click();
  await expect(board.getByRole('listitem')).toHaveCount(0);
  await gm.saved();
  await page.reload();
  await expect(blank).toHaveAttribute('aria-pressed', 'true');
  await expect(board.getByRole('listitem')).toHaveCount(0);
  await blank.click();
  await expect(board.getByRole('list', { name: 'Initiative order' })).toContainText('Wren');
});

test('the blank and the board’s numbers pass to a tab that takes over, and back', async ({ gm, page, context }) => {
  await gm.openEmpty('SR4 cybercombat');
  await gm.add('Attack IC', 3);
  await gm.add('Attack IC', 6);
  await gm.tap('Reveal Attack IC');
  await gm.tap('Reveal Attack IC #2');
  await gm.tap('Blank the board');
  await gm.saved();

  const second = new Gm(await context.newPage());
  await second.page.goto(page.url());
  await second.tap('Take over');
  // The quicker one stands first, and would be 1 if the two were numbered afresh.
  await expect(second.row('Attack IC #2').getByTitle('Number 2 on the board')).toBeVisible();
  await expect(second.order.getByRole('listitem').first()).toContainText('Attack IC #2');
  const [board] = await Promise.all([context.waitForEvent('page'), second.tap('Open board')]);
  await expect(board.getByRole('heading')).toHaveText('HOTSIM');
  await second.tap('Show it');
  await expect(board.getByRole('listitem')).toHaveCount(2);

  await second.page.close();
  await expect(page.getByRole('button', { name: 'Blank the board' })).toHaveAttribute('aria-pressed', 'false');
});

test('long names stay on their card of the board’s map, with their numbers', async ({ gm, page }) => {
  await gm.openStarter('Freight yard');
  const rename = async (name: string) => {
    await gm.region('Inspector').getByRole('textbox', { name: 'Name', exact: true }).fill(name);
    await page.keyboard.press('Enter');
  };
  await gm.tap('Inspect Jinx');
  await rename('Wilhelmina Wormwood-Hammond 2');
  await page.locator('[data-node]').getByText('Gate', { exact: true }).click();
  await rename('Gate Featherstonehaugh-Okonkwo');
  const map = (await gm.openBoard()).getByRole('img', { name: 'Map' });
  await expect(map).toContainText(/Featherstone.*Wilhelmina.*… 2/);
  const card = map.locator('> g').filter({ hasText: 'Featherstone' });
  const rightOf = async (part: string) =>
    Math.max(...(await card.locator(part).evaluateAll((all) => all.map((each) => each.getBoundingClientRect().right))));
  expect(await rightOf('text')).toBeLessThan(await rightOf('rect'));
});

test('a roll’s dialog closes when the roll is called off, and stays closed', async ({ gm, page }) => {
  await gm.openStarter('Freight yard');
  const rerollWithKarma = async () => {
    await gm.tap('Deception');
    await gm.answer('Gatekeeper');
    await gm.prompt.getByRole('radio', { name: 'Reroll', exact: true }).click();
    await gm.answer(4, 1);
  };
  await rerollWithKarma();
  await page.getByRole('button', { name: /^Change roll: Jinx: reroll/ }).click();
  await gm.dialog.getByRole('radio', { name: 'None' }).click();
  await gm.expectBoxes('Jinx Karma', 0);
  await gm.tap('Undo');
  await rerollWithKarma();
  await gm.expectBoxes('Jinx Karma', 1);
  await expect(page.getByRole('dialog')).toHaveCount(0);
});
