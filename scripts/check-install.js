// Installs the package in the two ways that a user can, into a temporary folder, and runs the command from each.
// Both start from the last commit, so uncommitted changes are not tried.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';

const port = Number(process.env.HOTSIM_TEST_PORT ?? 20790) + 3;
const origin = `http://localhost:${port}`;
const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
const scratch = mkdtempSync(join(tmpdir(), 'hotsim-install-'));
const opened = join(scratch, 'opened');

function run(cwd, command, ...args) {
  return execFileSync(command, args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] }).trim();
}

function folder(name) {
  mkdirSync(join(scratch, name));
  return join(scratch, name);
}

async function until(what, isSo) {
  for (let tries = 0; !(await isSo()); tries++) {
    assert(tries < 300, `Gave up waiting until ${what}`);
    await sleep(100);
  }
}

/** Stand-ins for the system's own openers, which note the address that they are given. */
const openers = folder('openers');
for (const name of ['xdg-open', 'open'])
  writeFileSync(join(openers, name), `#!/bin/sh\nprintf %s "$1" > '${opened}'\n`, { mode: 0o755 });

async function whileServing(hotsim, flags, check) {
  rmSync(opened, { force: true });
  const args = ['--port', port, '--data-dir', join(scratch, 'data'), '--lan-address', '127.0.0.2', ...flags];
  const env = { ...process.env, PATH: openers + delimiter + process.env.PATH };
  const server = spawn(hotsim, args, { cwd: scratch, env, stdio: ['ignore', 'pipe', 'inherit'] });
  const ended = once(server, 'exit');
  try {
    const [said] = await Promise.race([once(server.stdout, 'data'), ended]);
    assert(String(said).includes(origin), 'The server did not start');
    await check();
  } finally {
    server.kill();
    await ended;
  }
}

async function tryCommand(hotsim) {
  assert.equal(run(scratch, hotsim, '--version'), version);
  assert.match(run(scratch, hotsim, '--help'), /--no-open/);
  await whileServing(hotsim, ['--no-open'], async () => {
    const page = await (await fetch(origin)).text();
    for (const file of [page.match(/assets\/[\w-]+\.js/)[0], 'sw.js', 'manifest.webmanifest', 'backups'])
      assert.equal((await fetch(`${origin}/${file}`)).status, 200, file);
    await sleep(500);
    assert(!existsSync(opened), 'It opened the browser despite --no-open');
  });
  await whileServing(hotsim, [], () =>
    until('the browser is opened', () => existsSync(opened) && readFileSync(opened, 'utf8') === origin),
  );
}

try {
  const quietly = ['--no-audit', '--no-fund', '--prefer-offline', '--loglevel=error'];
  const clone = join(scratch, 'clone');
  run('.', 'git', 'clone', '--quiet', '-c', 'advice.detachedHead=false', '.', clone);

  run(clone, 'npm', 'ci', ...quietly);
  const tarball = join(scratch, run(clone, 'npm', 'pack', '--silent', '--pack-destination', scratch));
  const prefix = folder('global');
  run(scratch, 'npm', 'install', '--global', '--prefix', prefix, tarball, ...quietly);

  const project = folder('project');
  writeFileSync(join(project, 'package.json'), '{}');
  run(project, 'npm', 'install', `git+${pathToFileURL(clone)}`, ...quietly);

  // Neither may lean on the checkout that it came from.
  rmSync(clone, { recursive: true });
  await tryCommand(join(prefix, 'bin', 'hotsim'));
  console.log('The tarball gives a working hotsim command.');
  await tryCommand(join(project, 'node_modules', '.bin', 'hotsim'));
  console.log('The git URL gives a working hotsim command.');
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
