import { readFileSync } from 'node:fs';
import type { Locator } from '@playwright/test';
import type { Gm } from './gm';
import { expect, grant, pairingLinks, test, type Device } from './table-fixtures';

const UPRIGHT = { width: 360, height: 640 };
const SMALLEST = { width: 320, height: 568 };
const ON_ITS_SIDE = { width: 844, height: 390 };

type Join = (link: string) => Promise<Device>;

async function pair(gm: Gm, join: Join, role: 'remote' | 'board', size: typeof UPRIGHT) {
  const device = await join((await pairingLinks(gm))[role]);
  await device.page.setViewportSize(size);
  await gm.tap('Close', gm.dialog);
  return device;
}

async function seatOf(gm: Gm, join: Join, ...characters: string[]) {
  const seat = await join((await pairingLinks(gm)).player);
  await seat.page.setViewportSize(UPRIGHT);
  for (const character of characters) await grant(gm, 'Player 1', character);
  await gm.tap('Close', gm.dialog);
  return seat;
}

const isCutOff = (text: Locator) =>
  text.evaluate((element) => element.scrollWidth > element.clientWidth || element.scrollHeight > element.clientHeight);

/** Whether a tap on its middle would land on something else. */
const isCovered = (control: Locator) =>
  control.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return !element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });

test('a remote’s open pad does not follow it into the next encounter', async ({ gm, join }) => {
  await gm.openStarter('Clinic break-in');
  const remote = await pair(gm, join, 'remote', UPRIGHT);
  await remote.monitor('Wren Matrix').click();
  await expect(remote.dialog).toBeVisible();
  await gm.page.goBack();
  await gm.tap('Glass pagoda');
  await expect(remote.acting).toContainText('Echo');
  await expect(remote.dialog).toBeHidden();
});

test('the GM’s list of actions closes when a device moves the turn on', async ({ gm, join }) => {
  await gm.openStarter('Clinic break-in');
  const remote = await pair(gm, join, 'remote', UPRIGHT);
  await gm.tap('More');
  await expect(gm.dialog).toContainText('Wren: all actions');
  await remote.tap('Next');
  await expect(gm.dialog).toBeHidden();
  await expect(gm.page.getByText('The turn has gone to someone else.')).toBeVisible();
});

test('a seat’s glitch outlasts a choice of Edge, but not its roll', async ({ gm, join }) => {
  await gm.openStarter('Clinic break-in');
  const seat = await seatOf(gm, join, 'Wren');
  await gm.askForEveryRoll();
  await gm.nextUntil('Orderly');
  await gm.tap('Attack');
  await gm.answer('Wren', 4);
  const glitch = seat.prompt.getByRole('button', { name: 'Glitch', exact: true });
  await glitch.click();
  await seat.prompt.getByRole('radio', { name: 'Add before' }).click();
  await expect(seat.prompt).toContainText('sixes again');
  await expect(glitch).toHaveAttribute('aria-pressed', 'true');
  await seat.answer(1);
  await expect(seat.prompt).toContainText('Wren: resist');
  await expect(glitch).toHaveAttribute('aria-pressed', 'false');
});

for (const [starter, action, target] of [
  ['Freight yard', 'Attack', 'Gatekeeper'],
  ['Research cameras', 'Hack', 'Security cameras'],
] as const) {
  test(`in ${starter}, a small phone has a roll’s keys in sight, and its options within reach`, async ({
    gm,
    join,
  }) => {
    await gm.openStarter(starter);
    const remote = await pair(gm, join, 'remote', UPRIGHT);
    await remote.tap(action);
    await remote.answer(target);
    for (const size of [UPRIGHT, ON_ITS_SIDE]) {
      await remote.page.setViewportSize(size);
      await remote.prompt.getByRole('heading').scrollIntoViewIfNeeded();
      for (const name of ['0', 'Roll for me'])
        await expect(remote.prompt.getByRole('button', { name, exact: true })).toBeInViewport({ ratio: 1 });
      await remote.prompt.getByRole('radio').last().click({ trial: true });
    }
  });
}

for (const [starter, character, action, target, option] of [
  ['Freight yard', 'Jinx', 'Attack', 'Gatekeeper', 'Karma'],
  ['Research cameras', 'Sam', 'Hack', 'Security cameras', 'Edge'],
  ['Warehouse host', 'Dex', 'Attack', 'Watchdog', 'Benny rerolls'],
] as const) {
  test(`in ${starter}, the keys of the smallest phone do not cover ${option}`, async ({ gm, join }) => {
    await gm.openStarter(starter);
    const [seat, remote] = [await seatOf(gm, join, character), await pair(gm, join, 'remote', SMALLEST)];
    await remote.tap(action);
    await remote.answer(target);
    const values = ({ prompt }: Device) => prompt.getByRole('radiogroup', { name: option }).getByRole('radio');
    await expect(values(remote).first()).toBeVisible();
    for (const value of await values(remote).all()) expect(await isCovered(value)).toBe(false);
    for (const size of [SMALLEST, { width: SMALLEST.height, height: SMALLEST.width }]) {
      await seat.page.setViewportSize(size);
      await expect(seat.prompt.getByRole('button', { name: 'Roll for me' })).toBeInViewport({ ratio: 1 });
      for (const value of await values(seat).all()) expect(await isCovered(value)).toBe(false);
    }
  });
}

test('a remote that was scrolled down shows the next question from its top', async ({ gm, join }) => {
  await gm.openStarter('Freight yard');
  await gm.askForEveryRoll();
  const remote = await pair(gm, join, 'remote', { width: 640, height: 300 });
  await remote.tap('Attack');
  await remote.answer('Gatekeeper');
  await remote.prompt.getByRole('radio').last().click({ trial: true });
  const question = remote.prompt.getByRole('heading');
  await expect(question).not.toBeInViewport();
  await remote.answer(5);
  await expect(question).toContainText('Gatekeeper: resist');
  await expect(question).toBeInViewport({ ratio: 1 });
});

test('a small phone’s Undo says which action', async ({ gm, join }) => {
  await gm.openStarter('Clinic break-in');
  const remote = await pair(gm, join, 'remote', UPRIGHT);
  await gm.nextUntil('Night Surgeon');
  await gm.tap('Full Defense');
  const undo = remote.page.getByRole('button', { name: 'Undo' });
  expect(await isCutOff(undo.getByText('Night Surgeon: Full Defense'))).toBe(false);
});

test('a stale phone does not turn to a board that it cannot fetch', async ({ gm, join }) => {
  await gm.openStarter('Clinic break-in');
  const seat = await seatOf(gm, join, 'Wren');
  await seat.page.context().setOffline(true);
  await expect(seat.stale).toBeVisible();
  await expect(seat.page.getByRole('button', { name: 'Board' })).toBeDisabled();
  await seat.page.context().setOffline(false);
  await seat.tap('Board');
  await expect(seat.page.getByText('Front desk')).toBeVisible();
});

test('a long name is cut short before its number', async ({ gm, join }) => {
  await gm.openStarter('Clinic break-in');
  const name = 'Knight Errant High Threat Response trooper';
  await gm.page.getByRole('textbox', { name: 'Quick add' }).fill(`${name} 9/1 x2`);
  await gm.page.keyboard.press('Enter');
  const board = await pair(gm, join, 'board', { width: 1280, height: 720 });
  const remote = await pair(gm, join, 'remote', UPRIGHT);
  await gm.nextUntil(`${name} 2`);
  for (const place of [board.acting, board.page.locator('p', { hasText: /^Now/ }), remote.acting]) {
    await expect(place).toContainText(`${name} 2`);
    await expect(place.getByText('2', { exact: true })).toBeInViewport({ ratio: 0.9 });
  }
});

test('out of combat, a long title stays on the board', async ({ gm, join }) => {
  const file = JSON.parse(readFileSync('seeds/sr4.json', 'utf8'));
  file.encounter.title = 'Part two: the long night run on the records office of the Redmond clinic, by way of the roof';
  file.encounter.combatSince = null;
  await gm.page.goto('/');
  await gm.page.getByLabel('Import').setInputFiles({
    name: 'long.hotsim.json',
    mimeType: 'application/json',
    buffer: Buffer.from(JSON.stringify(file)),
  });
  const board = await pair(gm, join, 'board', { width: 1280, height: 720 });
  for (const size of [{ width: 1280, height: 720 }, UPRIGHT]) {
    await board.page.setViewportSize(size);
    await expect(board.page.getByRole('heading', { name: file.encounter.title })).toBeInViewport({ ratio: 1 });
  }
});

test('a monitor flashes for damage, and not when its row changes hands', async ({ gm, join }) => {
  await gm.openStarter('Clinic break-in');
  const seat = await seatOf(gm, join, 'Sable', 'Brick');
  const flashes: string[] = [];
  await seat.page.exposeFunction('flashed', (monitor: string) => flashes.push(monitor));
  await seat.page.evaluate(`Element.prototype.animate = function () {
    flashed(this.closest('[aria-label]').ariaLabel.split(':')[0]);
  }`);
  await gm.tap('Inspect Brick', gm.order);
  await gm.tap('Delete', gm.region('Inspector'));
  await expect(seat.region('Brick')).toBeHidden();
  await gm.tap('Undo');
  await expect(seat.region('Brick')).toBeVisible();
  await gm.monitor('Wren Matrix').press('ArrowRight');
  await expect.poll(() => flashes).toContain('Wren Matrix');
  expect(new Set(flashes)).toEqual(new Set(['Wren Matrix']));
});

test('a seat keeps a character whom the GM renames', async ({ gm, join }) => {
  await gm.openStarter('Clinic break-in');
  const seat = await seatOf(gm, join, 'Brick');
  await gm.tap('Inspect Brick', gm.order);
  await gm.region('Inspector').getByRole('textbox', { name: 'Name', exact: true }).fill('Mortar');
  await gm.page.keyboard.press('Enter');
  await expect(seat.region('Mortar')).toBeVisible();
  await gm.tap('Undo');
  await expect(seat.region('Brick')).toBeVisible();
});

test('a remote sets what the players know of the icon whose turn it is', async ({ gm, join }) => {
  await gm.openStarter('Freight yard');
  const remote = await pair(gm, join, 'remote', { width: 1024, height: 768 });
  await gm.nextUntil('Gatekeeper');
  await remote.tap('Act as Gatekeeper');
  await remote.page.getByRole('radio', { name: 'Known' }).click();
  await remote.tap('Board');
  await expect(remote.acting).toContainText('Gatekeeper');
});

const LONG_NAME = 'Maximiliana “Glitterbomb” Okonkwo-Vasquez of Redmond';

async function rename(gm: Gm, name: string, to: string): Promise<void> {
  await gm.tap(`Inspect ${name}`, gm.order);
  await gm.region('Inspector').getByRole('textbox', { name: 'Name', exact: true }).fill(to);
  await gm.page.keyboard.press('Enter');
}

test('a phone’s Undo says which action, however long the actor’s name', async ({ gm, join }) => {
  await gm.openStarter('Clinic break-in');
  await rename(gm, 'Wren', LONG_NAME);
  const remote = await pair(gm, join, 'remote', UPRIGHT);
  await gm.tap('Attack');
  await expect(remote.page.getByRole('button', { name: 'Undo' }).getByText(/^: Attack/)).toBeInViewport({ ratio: 0.9 });
});

test('a long name on the board does not cut the short one beside it', async ({ gm, join }) => {
  await gm.openStarter('Clinic break-in');
  await gm.page.getByRole('textbox', { name: 'Quick add' }).fill(`${LONG_NAME} 40/1`);
  await gm.page.keyboard.press('Enter');
  const board = await pair(gm, join, 'board', { width: 1920, height: 1080 });
  const spotlights = board.page.locator('.spotlights');
  await expect(spotlights).toContainText(LONG_NAME);
  expect(await isCutOff(spotlights.getByText('Wren'))).toBe(false);
});

test('a remote has the dashboard’s words for what the players know', async ({ gm, join }) => {
  await gm.openStarter('Clinic break-in');
  const remote = await pair(gm, join, 'remote', SMALLEST);
  await gm.tap('Inspect Orderly', gm.order);
  await remote.tap('Act as Orderly');
  const words = await gm.page
    .getByRole('radiogroup', { name: 'What the players see' })
    .getByRole('radio')
    .allInnerTexts();
  await expect(remote.page.getByRole('radio')).toHaveText(words);
});

test('a remote shows the numbers that the board gives to look-alikes', async ({ gm, join }) => {
  await gm.openEmpty('SR4 cybercombat');
  await gm.add('Black Hammer IC', 4);
  await gm.add('Blackout IC', 4);
  const remote = await pair(gm, join, 'remote', UPRIGHT);
  await gm.tap('Reveal Blackout IC');
  await gm.tap('Reveal Black Hammer IC');
  const row = (name: string) => remote.page.getByRole('button', { name: `Act as ${name}` });
  await expect(row('Blackout IC').getByTitle('Number 1 on the board')).toBeVisible();
  await expect(row('Black Hammer IC').getByTitle('Number 2 on the board')).toBeVisible();
});

test('a remote on a phone tells all that the last action did, and no more of the log', async ({ gm, join }) => {
  await gm.openStarter('Research cameras');
  const remote = await pair(gm, join, 'remote', UPRIGHT);
  await gm.tap('Hack');
  await gm.answer('Security cameras', 5, 'Glitch', 3);
  const lines = remote.page.getByRole('log').locator('p:visible');
  await expect(lines).toContainText(['hacks Security cameras', 'glitches', 'Detection', 'strikes', 'is traced']);
  await gm.tap('Raise Alert');
  await expect(lines.first()).not.toContainText('hacks');
});

test('a remote says where an icon is, ends combat and lets time pass', async ({ gm, join }) => {
  await gm.openStarter('Clinic break-in');
  const remote = await pair(gm, join, 'remote', UPRIGHT);
  await expect(remote.acting).toContainText('In Front desk, Patient records');
  await remote.tap('Time');
  await remote.tap('End combat', remote.dialog);
  await expect(gm.log).toContainText('Combat ends.');
  await expect(remote.region('Actions')).toContainText('Next to begin combat');
  await remote.tap('Time');
  await expect(remote.dialog).not.toContainText('End combat');
  await remote.tap('5 minutes', remote.dialog);
  await expect(gm.page.getByRole('button', { name: 'Undo' })).toContainText('Pass 5 minutes');
});

test('a remote lets the IC play, but no player', async ({ gm, join }) => {
  await gm.openStarter('Clinic break-in');
  const remote = await pair(gm, join, 'remote', UPRIGHT);
  const letPlay = remote.page.getByRole('button', { name: /^Let the/ });
  await gm.nextUntil('Orderly');
  await expect(letPlay).toHaveAccessibleDescription('Attack: Wren');
  await remote.tap('Let the IC play');
  await expect(remote.prompt).toContainText('Wren: defend');
  await remote.tap('Undo');
  await expect(gm.prompt).toBeHidden();
  await gm.nextUntil('Wren');
  await expect(remote.acting).toContainText('Wren');
  await expect(letPlay).toHaveCount(0);
});

test('a remote offers to end a fight that is over', async ({ gm, join }) => {
  await gm.openStarter('Clinic break-in');
  const remote = await pair(gm, join, 'remote', UPRIGHT);
  await expect(remote.region('Actions')).not.toContainText('End combat');
  for (const enemy of ['Orderly Matrix', 'Night Surgeon Matrix', 'Guard 1 Stun', 'Guard 2 Stun', 'Guard 3 Stun'])
    await gm.monitor(enemy).press('End');
  await remote.tap('End combat', remote.region('Actions'));
  await expect(remote.page.getByRole('heading', { name: 'No combat' })).toBeVisible();
});

test('a seat is told to leave the modifiers out of a trait roll', async ({ gm, join }) => {
  await gm.openStarter('Warehouse host');
  const seat = await seatOf(gm, join, 'Dex');
  await gm.tap('Attack');
  await gm.prompt.locator('[data-choice]').first().click();
  await expect(seat.prompt).toContainText('before modifiers');
});
