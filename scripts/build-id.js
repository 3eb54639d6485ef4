import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';

const FOLDERS = ['src', 'seeds', 'public'];
const ROOT_FILES = /^(index\.html|package(-lock)?\.json|(vite|tailwind)\.(server\.)?config\.ts)$/;

/** A digest of all that goes into the build. Two screens with the same one speak the same protocol. */
export function buildId() {
  const nested = FOLDERS.flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((name) => join(folder, name)),
  );
  const hash = createHash('sha256');
  for (const path of [...readdirSync('.').filter((name) => ROOT_FILES.test(name)), ...nested].sort()) {
    if (statSync(path).isFile() && !/\.test\.tsx?$/.test(path)) hash.update(path).update(readFileSync(path));
  }
  return hash.digest('hex').slice(0, 12);
}
