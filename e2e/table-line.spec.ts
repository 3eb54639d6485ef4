import type { Page, WebSocketRoute } from '@playwright/test';
import type { Gm } from './gm';
import { expect, grant, pairingLinks, test, type Device } from './table-fixtures';

/** A device's Wi-Fi, which can be slow to bring answers, or gone. */
class Wifi {
  private held: (() => void)[] | null = null;
  private isDown = false;
  private ends: WebSocketRoute[] = [];

  readonly carry = async (page: Page): Promise<void> => {
    // With the clock stopped, the device never gives up on a line that is only slow.
    await page.clock.setFixedTime(Date.now());
    await page.routeWebSocket(/device/, (toPage) => {
      if (this.isDown) return toPage.close();
      const toServer = toPage.connectToServer();
      this.ends = [toPage, toServer];
      toServer.onMessage((message) => (this.held ? this.held.push(() => toPage.send(message)) : toPage.send(message)));
    });
  };

  /** Nothing reaches the device until the job is done. */
  async slowDuring(job: () => Promise<unknown>): Promise<void> {
    const held: (() => void)[] = (this.held = []);
    await job();
    this.held = null;
    for (const deliver of held) deliver();
  }

  async downDuring(device: Device, job?: () => Promise<unknown>): Promise<void> {
    this.isDown = true;
    for (const end of this.ends) await end.close();
    await expect(device.stale).toBeVisible();
    await job?.();
    this.isDown = false;
    await expect(device.stale).toBeHidden({ timeout: 30_000 });
  }
}

type Join = (link: string, prepare: (page: Page) => Promise<unknown>) => Promise<Device>;

/** The starter of SR5, with a GM remote or with Echo's seat. */
async function pair(gm: Gm, join: Join, role: 'player' | 'remote'): Promise<[Device, Wifi]> {
  await gm.openStarter('Glass pagoda');
  const wifi = new Wifi();
  const device = await join((await pairingLinks(gm))[role], wifi.carry);
  if (role === 'player') await grant(gm, 'Player 1', 'Echo');
  await gm.tap('Close', gm.dialog);
  await expect(device.monitor('Echo Matrix')).toBeVisible();
  return [device, wifi];
}

async function spike(gm: Gm): Promise<void> {
  await gm.tap('Data Spike');
  await gm.answer('Archivist');
}

test('a glitch outlasts a phone’s sleep, unless its roll has ended meanwhile', async ({ gm, join }) => {
  const [seat, wifi] = await pair(gm, join, 'player');
  await spike(gm);
  const glitch = seat.prompt.getByRole('button', { name: 'Glitch', exact: true });
  await glitch.click();
  await wifi.downDuring(seat, () => gm.monitor('Archivist Matrix').press('ArrowRight'));
  await expect(glitch).toHaveAttribute('aria-pressed', 'true');

  await wifi.downDuring(seat, async () => {
    await gm.tap('Cancel');
    await spike(gm);
  });
  await expect(glitch).toHaveAttribute('aria-pressed', 'false');
});

test('Blitz outlasts a phone’s sleep', async ({ gm, join }) => {
  const [seat, wifi] = await pair(gm, join, 'player');
  while (!(await gm.page.getByRole('banner').getByText('Turn 2').isVisible())) await gm.tap('Next');
  await seat.prompt.getByRole('radio', { name: 'Yes' }).click();
  await expect(seat.prompt).toContainText('5D6');
  await wifi.downDuring(seat);
  await seat.answer(20);
  await gm.expectBoxes('Echo Edge', 1);
});

test('a result tapped twice on a slow line counts once, and is not said to have failed', async ({ gm, join }) => {
  const [seat, wifi] = await pair(gm, join, 'player');
  await gm.askForEveryRoll();
  await spike(gm);
  await expect(seat.prompt).toBeVisible();
  await wifi.slowDuring(() => seat.answer(4, 4));
  await expect(gm.prompt).toContainText('Archivist: defend');
  // Messages keep their order, so a refusal would have come before this.
  await seat.tick('Echo Edge', 1);
  await expect.poll(() => seat.received.at(-1)).toContain('"filled":1');
  expect(seat.received.join()).not.toContain('"refused"');
});

for (const role of ['remote', 'player'] as const) {
  test(`arrow keys on a ${role}’s monitor all count on a slow line, and overwrite nobody’s`, async ({ gm, join }) => {
    const [device, wifi] = await pair(gm, join, role);
    const threeMore = async (): Promise<void> => {
      for (let box = 0; box < 3; box++) await device.monitor('Echo Matrix').press('ArrowRight');
    };
    await wifi.slowDuring(threeMore);
    await gm.expectBoxes('Echo Matrix', 3);
    await expect.poll(() => device.received.at(-1)).toContain('"filled":3');
    expect(device.received.join()).not.toContain('"refused"');

    await wifi.slowDuring(async () => {
      await gm.monitor('Echo Matrix').press('Home');
      await threeMore();
    });
    await expect.poll(() => device.received.join()).toContain('"refused"');
    await device.expectBoxes('Echo Matrix', 0);
    await gm.expectBoxes('Echo Matrix', 0);
  });
}

test('a seat’s open pad does not overwrite what the GM has marked since', async ({ gm, join }) => {
  const [seat] = await pair(gm, join, 'player');
  await seat.monitor('Echo Matrix').click();
  await gm.monitor('Echo Matrix').press('ArrowRight');
  await expect.poll(() => seat.received.at(-1)).toContain('"filled":1');
  await seat.tap(4, seat.dialog);
  await expect.poll(() => seat.received.join()).toContain('"refused"');
  await seat.expectBoxes('Echo Matrix', 1);
});
