import { readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import type { Page, WebSocketRoute } from '@playwright/test';
import type { Gm } from './gm';
import { expect, grant, pairingLinks, test } from './table-fixtures';
import { LAN_ADDRESS, SPARE_PORT } from './table-server';

const STARTER = 'Clinic break-in';

/** Stands between a device and the server, to hold messages back or put others in. */
class Line {
  asleep = false;
  toServer!: WebSocketRoute;

  readonly tap = (page: Page) =>
    page.routeWebSocket(/device/, (toPage) => {
      const toServer = (this.toServer = toPage.connectToServer());
      toServer.onMessage((message) => this.asleep || toPage.send(message));
    });
}

/** The status with which the server answers on the local network. */
const lan = () =>
  fetch(`http://${LAN_ADDRESS}:${SPARE_PORT}/`).then(
    ({ status }) => status,
    () => 'closed',
  );

async function closeDialog(gm: Gm) {
  await gm.tap('Close', gm.dialog);
}

async function expectAccessible(page: Page) {
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
}

test('laptop, board and two devices play one fight, on plain HTTP', async ({ gm, join, server }) => {
  await gm.openStarter(STARTER);
  await gm.askForEveryRoll();
  const board = await gm.openBoard();
  const links = await pairingLinks(gm);
  const [remote, seat] = [await join(links.remote), await join(links.player)];
  await grant(gm, 'Player 1', 'Wren');
  await expectAccessible(gm.page);
  await closeDialog(gm);
  expect(await seat.page.evaluate(() => isSecureContext)).toBe(false);

  await remote.tap('Attack');
  await remote.answer('Orderly');
  await expect(seat.prompt).toContainText('Wren: attack with 11 dice');
  await expectAccessible(seat.page);
  await expectAccessible(remote.page);
  await seat.answer(5);
  await expect(remote.prompt).toContainText('Orderly: defend');
  await expect(seat.prompt).toBeHidden();
  await remote.answer(2);
  await expect(gm.prompt).toContainText('Orderly: resist');
  await gm.answer(2);
  await remote.expectBoxes('Orderly Matrix', 6);
  for (const [hits, boxes] of [
    [3, 5],
    [2, 6],
  ] as const) {
    await remote.page.getByRole('button', { name: /^Change roll: Orderly: resist/ }).click();
    await remote.answer(hits);
    await remote.expectBoxes('Orderly Matrix', boxes);
  }
  await expect(board.getByRole('listitem').filter({ hasText: 'Hurt' })).toHaveCount(1);

  await seat.tick('Wren Edge', 1);
  await gm.expectBoxes('Wren Edge', 1);
  await remote.expectBoxes('Wren Edge', 1);
  await remote.tick('Orderly Matrix', 10);
  await expect(board.getByRole('list', { name: 'Initiative order' })).toContainText('Crashed');
  await remote.tap('Undo');
  await remote.expectBoxes('Orderly Matrix', 6);

  const rows = await seat.order.getByRole('listitem').count();
  await remote.tap('Reveal Night Surgeon');
  await expect(gm.row('Night Surgeon')).not.toContainText('Hidden');
  await expect(seat.order.getByRole('listitem')).toHaveCount(rows + 1);
  await expect(remote.page.getByRole('button', { name: 'Reveal Night Surgeon' })).toBeHidden();
  await remote.tap('Next');
  await expect(gm.acting).not.toContainText('Wren');
  await remote.tap('Raise Alert');
  await expect(remote.page.getByRole('group', { name: 'GM actions' })).not.toContainText('No alert');
  await seat.tap('Board');
  await expect(seat.acting).toHaveText((await board.locator('[aria-current]').textContent())!);

  for (const link of Object.values(links)) expect(server.output).not.toContain(link.split('=')[1]);
});

test('five players enter initiative at once', async ({ gm, join }) => {
  const characters = ['Wren', 'Sable', 'Brick', 'Moth', 'Deacon'];
  await gm.openStarter(STARTER);
  const { player } = await pairingLinks(gm);
  const seats = [];
  for (const [place, character] of characters.entries()) {
    seats.push(await join(player));
    await grant(gm, `Player ${place + 1}`, character);
  }
  await closeDialog(gm);
  while (!(await gm.page.getByRole('banner').getByText('Turn 2').isVisible())) await gm.tap('Next');
  const score = (name: string) => gm.page.getByRole('button', { name: `${name} initiative` });
  for (const name of characters) await expect(score(name)).toHaveText('?');

  await Promise.all(seats.map((seat) => seat.answer(3)));
  for (const name of characters) await expect(score(name)).toHaveText(/\d/);
  await expect(score('Wren')).toHaveText('14');
});

test('no secret reaches a seat or a board, and a hidden icon’s turn sends them nothing', async ({ gm, join }) => {
  const file = JSON.parse(readFileSync('seeds/sr4.json', 'utf8'));
  file.encounter.notes = 'S3CR3T';
  for (const thing of Object.values<Record<string, string>>({ ...file.encounter.icons, ...file.encounter.nodes })) {
    thing.notes = 'S3CR3T';
    if (thing.visibility === 'hidden') thing.looks = 'S3CR3T';
    if (thing.visibility !== 'known') thing.name = `S3CR3T ${thing.name}`;
  }
  file.encounter.revealOnAttack = false;
  await gm.page.goto('/');
  await gm.page.getByLabel('Import').setInputFiles({
    name: 'marked.hotsim.json',
    mimeType: 'application/json',
    buffer: Buffer.from(JSON.stringify(file)),
  });
  const links = await pairingLinks(gm);
  const [seat, board] = [await join(links.player), await join(links.board)];
  await grant(gm, 'Player 1', 'Wren');
  await closeDialog(gm);
  await gm.askForEveryRoll();
  await gm.nextUntil('S3CR3T Night Surgeon');

  // Messages keep their order, so these two ticks fence in whatever the hidden icon's doings send.
  await gm.monitor('Wren Edge').press('ArrowRight');
  await seat.expectBoxes('Wren Edge', 1);
  await expect(board.page.getByRole('img', { name: 'Wren Edge: 2 of 3 left' })).toBeVisible();
  const before = [seat, board].map(({ received }) => received.length);
  await gm.tap('Full Defense');
  await gm.monitor('S3CR3T Night Surgeon Matrix').press('ArrowRight');
  await gm.saved();
  await gm.monitor('Wren Edge').press('ArrowRight');
  await seat.expectBoxes('Wren Edge', 2);
  await expect(board.page.getByRole('img', { name: 'Wren Edge: 1 of 3 left' })).toBeVisible();
  expect([seat, board].map(({ received }) => received.length - 1)).toEqual(before);

  for (let undone = 0; undone < 3; undone++) await gm.tap('Undo');
  await gm.tap('Attack');
  await gm.answer('Wren', 4);
  await expect(seat.prompt).toContainText('Wren: defend');
  await seat.answer(1);
  await expect(seat.prompt).toContainText('Wren: resist');
  await seat.answer(3);
  await seat.expectBoxes('Wren Physical', 4);
  for (const device of [seat, board]) {
    expect(device.received.join() + (await device.page.content())).not.toMatch(/S3CR3T|Black Hammer/);
  }
});

test('a seat is refused every GM command, even with the GM remote’s ticket', async ({ gm, join }) => {
  await gm.openStarter(STARTER);
  const links = await pairingLinks(gm);
  const line = new Line();
  const [remote, seat] = [await join(links.remote), await join(links.player, line.tap)];
  await grant(gm, 'Player 1', 'Wren');
  await closeDialog(gm);
  await expect(seat.monitor('Wren Matrix')).toBeVisible();
  await expect(remote.acting).toBeVisible();

  const { ticket, actor } = JSON.parse(remote.received.at(-1)!).view.remote;
  const refusals = () => seat.received.filter((text) => text.includes('"refused"')).length;
  const ownTicket = () => JSON.parse(seat.received.at(-1)!).view.seat.characters[0].monitors[0].ticket;
  for (const request of [
    ...['next', 'undo', 'redo', 'cancel', 'blank', 'end-combat'].map((type) => ({ type })),
    { type: 'pass-time', turns: 1 },
    { type: 'act', action: 'Attack', actor: actor.id },
    { type: 'act-as', actor: actor.id },
    { type: 'show', id: actor.id, visibility: 'hidden' },
    { type: 'roll', key: '', typed: 'app' },
    { type: 'pick', key: '', value: 0 },
    { type: 'skip', key: '' },
    { type: 'override', key: '', override: { struck: [], total: 9 } },
  ]) {
    const [before, own] = [refusals(), ownTicket()];
    for (const each of [ticket, own]) line.toServer.send(JSON.stringify({ type: 'request', ticket: each, request }));
    await expect.poll(() => refusals() === before + 2 && seat.received.at(-1)!.includes('"view"')).toBe(true);
  }
  await expect(gm.page.getByRole('button', { name: 'Undo' })).toBeDisabled();
  await expect(seat.acting).toContainText('Wren');
});

test('a tablet that slept through five changes catches up and overwrites nothing', async ({ gm, join }) => {
  await gm.openStarter(STARTER);
  const line = new Line();
  const remote = await join((await pairingLinks(gm)).remote, line.tap);
  await closeDialog(gm);
  await remote.monitor('Wren Matrix').click();

  line.asleep = true;
  await gm.monitor('Wren Matrix').focus();
  for (let box = 0; box < 5; box++) await gm.page.keyboard.press('ArrowRight');
  await remote.page.keyboard.press('Enter');
  await expect(remote.stale).toBeVisible();
  await expect(remote.page.getByRole('button', { name: 'Next' })).toBeDisabled();
  expect(remote.sent.join()).toContain('"fill"');

  line.asleep = false;
  await remote.expectBoxes('Wren Matrix', 5);
  await expect(remote.stale).toBeHidden();
  await gm.expectBoxes('Wren Matrix', 5);
});

test('two Nexts at once advance once, while the GM’s tab has no frames or timers', async ({ gm, join }) => {
  await gm.openStarter(STARTER);
  const { remote: link } = await pairingLinks(gm);
  const line = new Line();
  const [first, second] = [await join(link), await join(link, line.tap)];
  await expect(second.acting).toContainText('Wren');
  await gm.page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    Object.assign(window, { requestAnimationFrame: () => 0, setTimeout: () => 0, setInterval: () => 0 });
  });
  await second.page.clock.setFixedTime(Date.now());
  line.asleep = true;
  await first.tap('Next');
  await expect(first.acting).not.toContainText('Wren');
  await second.tap('Next');
  await expect.poll(() => second.received.join()).toContain('The table has moved on');
  await first.tap('Undo');
  await expect(first.acting).toContainText('Wren');
  await expect(first.page.getByRole('button', { name: 'Undo' })).toBeDisabled();
});

test('devices outlast reloads and a restart of the server, until revoked or pairing is off', async ({
  gm,
  join,
  server,
}) => {
  await gm.openStarter(STARTER);
  expect(await lan()).toBe('closed');
  const links = await pairingLinks(gm);
  expect(await lan()).toBe(200);
  const seat = await join(links.player);
  await grant(gm, 'Player 1', 'Wren');
  const other = await join(links.player);
  await expect(other.order).toBeVisible();
  await closeDialog(gm);

  await server.kill();
  await expect(seat.stale).toBeVisible();
  await gm.monitor('Wren Matrix').press('ArrowRight');
  await server.start();
  await seat.expectBoxes('Wren Matrix', 1);
  await gm.page.reload();
  await gm.monitor('Wren Matrix').press('ArrowRight');
  await seat.expectBoxes('Wren Matrix', 2);

  await gm.tap('Pair a device');
  await gm.tap('Revoke Player 2');
  await expect(other.page.getByRole('heading')).toHaveText('This device is not paired');
  await other.page.reload();
  await expect(other.page.getByRole('heading')).toHaveText('This device is not paired');
  await seat.page.reload();
  await seat.expectBoxes('Wren Matrix', 2);

  await gm.dialog.getByRole('switch', { name: 'Pairing' }).click();
  await expect(seat.page.getByRole('heading')).toHaveText('The GM has turned pairing off');
  await expect.poll(lan).toBe('closed');
});

test('pairing is off when a laptop wakes the next day', async ({ gm, join }) => {
  await gm.openStarter(STARTER);
  const { player } = await pairingLinks(gm);
  const seat = await join(player);
  await expect(seat.order).toBeVisible();
  await closeDialog(gm);

  await gm.page.clock.setFixedTime(Date.now() + 24 * 60 * 60_000);
  await expect(seat.page.getByRole('heading')).toHaveText('The GM has turned pairing off');
  await expect.poll(lan).toBe('closed');
  expect((await pairingLinks(gm)).player).not.toBe(player);
});

test('a device of another version is told so', async ({ gm, join }) => {
  await gm.openStarter(STARTER);
  const seat = await join((await pairingLinks(gm)).player, (page) =>
    page.routeWebSocket(/device/, (toPage) => {
      const toServer = toPage.connectToServer();
      toPage.onMessage((text) => toServer.send(JSON.stringify({ ...JSON.parse(String(text)), build: 'another' })));
    }),
  );
  await expect(seat.page.getByRole('heading')).toHaveText('The versions of Hotsim differ');
  await expect(gm.page.getByRole('alert')).toContainText('different version');
});
