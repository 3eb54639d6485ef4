import { readFile } from 'node:fs/promises';
import type { Gm } from './gm';

export async function exportFrom(gm: Gm, tap: () => Promise<void>): Promise<string> {
  const [download] = await Promise.all([gm.page.waitForEvent('download'), tap()]);
  return readFile(await download.path(), 'utf8');
}

export function importFile(gm: Gm, content: string | Buffer) {
  return gm.page
    .getByLabel('Import', { exact: true })
    .setInputFiles({ name: 'run.hotsim.json', mimeType: 'application/json', buffer: Buffer.from(content) });
}

/** The SR4 starter, whose log will be longer after one turn than the part that a reload reads. */
export async function clinicWithBells(): Promise<string> {
  const starter = JSON.parse(await readFile('seeds/sr4.json', 'utf8'));
  // Each rings in the coming turn, and so has a line.
  for (let clock = 0; clock < 70; clock++) {
    const step = { name: 'remind', args: { label: 'Bell' } };
    const since = starter.encounter.turn;
    starter.encounter.clocks[`bell${clock}`] = {
      label: 'Bell',
      due: since + 1,
      moment: null,
      since,
      about: [],
      open: false,
      step,
    };
  }
  return JSON.stringify(starter);
}
