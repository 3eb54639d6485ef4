import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

/** The browser in `CHROMIUM`, else one on the PATH, else Playwright's own. */
export function chromiumLaunch(...args: string[]): { executablePath: string | undefined; args: string[] } {
  const onPath = (process.env.PATH ?? '').split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  return {
    executablePath: process.env.CHROMIUM ?? onPath.find((path) => existsSync(path)),
    args: ['--disable-quic', '--disable-gpu', ...args],
  };
}
