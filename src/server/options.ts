import { isIPv4 } from 'node:net';
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import envPaths from 'env-paths';

const PORT = 20700;
const DATA_DIR = envPaths('hotsim', { suffix: '' }).data;

export const HELP = `Usage: hotsim [options]

Serves Hotsim, a game master's dashboard for Shadowrun Matrix encounters, and opens it in the browser.

  --port <number>        The port (default ${PORT}). The browser keeps separate saves for each port.
  --data-dir <folder>    The folder that holds "backups" (default ${DATA_DIR})
  --lan-address <IPv4>   This machine's address for paired devices (default: its private network address)
  --lan-name <name>      A name for that address, such as laptop.local, to put in the pairing links
  --no-open              Do not open the browser
  -v, --version          Print the version
  -h, --help             Print this help`;

export interface Options {
  port: number;
  dataDir: string;
  lanAddress?: string;
  lanName?: string;
  open: boolean;
  help: boolean;
  version: boolean;
}

/** Throws an error whose message is for the user. */
export function readOptions(args: string[]): Options {
  const { values } = parseArgs({
    args,
    options: {
      port: { type: 'string', default: String(PORT) },
      'data-dir': { type: 'string', default: DATA_DIR },
      'lan-address': { type: 'string' },
      'lan-name': { type: 'string' },
      'no-open': { type: 'boolean', default: false },
      version: { type: 'boolean', short: 'v', default: false },
      help: { type: 'boolean', short: 'h', default: false },
    },
  });
  const { 'lan-address': lanAddress, 'lan-name': lanName, 'data-dir': dataDir, help, version } = values;
  const port = Number(values.port);
  if (!/^\d+$/.test(values.port) || port < 1 || port > 65535)
    throw new Error(`--port must be a number from 1 to 65535, not "${values.port}".`);
  if (lanAddress !== undefined && (!isIPv4(lanAddress) || lanAddress === '0.0.0.0'))
    throw new Error(
      `--lan-address must be one IPv4 address of this machine, such as 192.168.1.20, not "${lanAddress}".`,
    );
  if (lanName !== undefined && (!/^[a-z][a-z\d.-]*$/i.test(lanName) || !URL.canParse(`http://${lanName}`)))
    throw new Error(`--lan-name must be a host name, such as laptop.local, not "${lanName}".`);
  if (dataDir === '') throw new Error('--data-dir must name a folder.');
  // Shells leave the ~ of `--data-dir=~/runs` as it is, and those of Windows any ~.
  const folder = resolve(dataDir.replace(/^~(?=$|[/\\])/, homedir));
  return { port, dataDir: folder, lanAddress, lanName, open: !values['no-open'], help, version };
}
