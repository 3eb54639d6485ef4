import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** It stands in for the local network, and is a loopback address too. */
export const LAN_ADDRESS = '127.0.0.2';
export const SPARE_PORT = Number(process.env.HOTSIM_TEST_PORT ?? 20790) + 2;

/** The built server, with a folder of its own, for a test that stops it or must find no backups. */
export class TableServer {
  readonly port = SPARE_PORT;
  readonly origin = `http://localhost:${this.port}`;
  readonly folder = mkdtempSync(join(tmpdir(), 'hotsim-'));
  /** All that it has printed. */
  output = '';
  private process: ChildProcess | undefined;

  constructor(private readonly flags: string[] = []) {}

  async start(cli: string = 'dist/server/cli.js'): Promise<void> {
    const args = ['--port', `${this.port}`, '--no-open', '--data-dir', this.folder, '--lan-address', LAN_ADDRESS];
    const started = (this.process = spawn(process.execPath, [cli, ...args, ...this.flags]));
    for (const stream of [started.stdout, started.stderr]) stream.on('data', (text) => (this.output += text));
    await Promise.race([once(started.stdout, 'data'), once(started, 'close')]);
    if (started.exitCode !== null) throw new Error(this.output);
  }

  async kill(): Promise<void> {
    if (this.process?.kill('SIGKILL')) await once(this.process, 'exit');
    this.process = undefined;
  }

  async dispose(): Promise<void> {
    await this.kill();
    rmSync(this.folder, { recursive: true, force: true });
  }
}
