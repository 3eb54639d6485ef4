#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import open from 'open';
import { version } from '../../package.json';
import { HELP, readOptions } from './options';
import { startServer } from './server';

async function main(): Promise<void> {
  const options = readOptions(process.argv.slice(2));
  if (options.help) return console.log(HELP);
  if (options.version) return console.log(version);
  const { origin } = await startServer({ ...options, appDir: fileURLToPath(new URL('../app', import.meta.url)) });
  console.log(`Hotsim is at ${origin}\nBackups go under ${options.dataDir}\nPress Ctrl+C to stop.`);
  if (options.open)
    await open(origin).catch(() => console.log('No browser could be opened: go to that address in one.'));
}

main().catch((error: Error) => {
  console.error(`hotsim: ${error.message}`);
  process.exitCode = 1;
});
