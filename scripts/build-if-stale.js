import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { buildId } from './build-id.js';

// The server is built last, so its stamp vouches for the app too.
const STAMP = 'dist/server/build-id';
const isFresh = existsSync('dist/app/index.html') && existsSync(STAMP) && readFileSync(STAMP, 'utf8') === buildId();

if (!isFresh) {
  // `npm pack` prints the tarball's name on standard output, so nothing else may.
  console.error('Building Hotsim…');
  process.exitCode = spawnSync('npm run --silent build', { shell: true, stdio: ['ignore', 2, 2] }).status ?? 1;
}
