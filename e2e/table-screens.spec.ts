import type { Gm } from './gm';
import { expect, pairingLinks, test, type Device } from './table-fixtures';

const UPRIGHT = { width: 360, height: 640 };

type Join = (link: string) => Promise<Device>;

async function pair(gm: Gm, join: Join, role: 'remote' | 'board', size: typeof UPRIGHT) {
  const device = await join((await pairingLinks(gm))[role]);
  await device.page.setViewportSize(size);
  await gm.tap('Close', gm.dialog);
  return device;
}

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
