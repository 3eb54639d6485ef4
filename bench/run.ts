import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { chromium, type Browser } from '@playwright/test';
import react from '@vitejs/plugin-react';
import { build, preview } from 'vite';
import { chromiumLaunch } from '../e2e/chromium';
import { timeAnalysis } from './analysis';
import { JOBS, timeDashboard } from './dashboard';
import { generatedEncounter, generatedSystem } from './encounters';
import { timeEvening } from './evening';
import { benchFloorPlan } from './floor-plan';
import { benchGenerate } from './generate';
import { benchImport } from './import';
import { timeLoads, timeMinimal } from './load';
import { timeRemote } from './remote';
import { median, quantile } from './timing';

const PORT = 20780;
const SYSTEM_NODES = 200;
const REMOTE_TAPS = 42;
const [ORIGIN, MINIMAL] = [PORT, PORT + 1].map((port) => `http://localhost:${port}`) as [string, string];

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { rulesets: { type: 'string' }, sizes: { type: 'string', default: '10,200,2000' } },
});
const rulesets = values.rulesets?.split(',') ?? readdirSync('seeds').map((file) => file.replace('.json', ''));
const sizes = values.sizes.split(',').map(Number);
const scratch = mkdtempSync(join(tmpdir(), 'hotsim-bench-'));

function print(...cells: (string | number)[]): void {
  console.log(`| ${cells.map((cell) => (typeof cell === 'number' ? cell.toFixed(0) : cell)).join(' | ')} |`);
}

function heading(...cells: string[]): void {
  console.log();
  print(...cells);
  print(...cells.map(() => '---'));
}

function printAgainstGoals(title: string, timings: { label: string; ms: number; goalMs?: number }[]): void {
  heading(title, 'ms', 'Goal');
  for (const { label, ms, goalMs } of timings) print(label, ms, goalMs ?? 'none');
}

const PARTS: Record<string, (browser: Browser) => Promise<void>> = {
  async load(browser) {
    const screens = ['Home', ...rulesets];
    const loads = await timeLoads(browser, [
      { address: MINIMAL, folder: join(scratch, 'minimal') },
      ...screens.map((screen) => ({ address: ORIGIN, folder: 'dist/app', screen })),
    ]);
    heading('Load to usable', 'ms', 'Of the minimal page (goal 2x)', 'JavaScript, gzip kB (goal 130)', 'Whole');
    loads.forEach(({ ms, wholeMs, gzipKb }, place) => {
      const share = `${(ms / (loads[0]?.ms ?? NaN)).toFixed(2)}x`;
      print(screens[place - 1] ?? 'Minimal React page', ms, share, gzipKb.toFixed(1), wholeMs);
    });
  },
  async actions(browser) {
    heading('ms', 'Icons', 'Minimal Next', 'Minimal reload', ...JOBS);
    const row = async (id: string, size: string | number, file: string): Promise<void> => {
      // Timed again for each row, since a machine's speed drifts.
      const minimal = await timeMinimal(browser, MINIMAL);
      const timings = await timeDashboard(browser, ORIGIN, file);
      print(id, size, minimal.next.toFixed(1), minimal.reload, ...JOBS.map((job) => timings[job]));
    };
    for (const size of sizes) {
      for (const id of rulesets) await row(id, size, await generatedEncounter(id, size));
      if (size === SYSTEM_NODES && rulesets.includes('sr2'))
        await row('sr2', `${size} nodes`, generatedSystem(SYSTEM_NODES));
    }
  },
  async remote(browser) {
    heading('A remote’s tap, median / p95 (goal 50)', 'Icons', 'Remote', 'Paired board', 'Board window');
    for (const size of sizes)
      for (const id of rulesets) {
        const screens = await timeRemote(browser, await generatedEncounter(id, size), REMOTE_TAPS);
        print(id, size, ...screens.map((times) => `${median(times).toFixed(0)} / ${quantile(times, 0.95).toFixed(0)}`));
      }
  },
  analysis: async (browser) => printAgainstGoals('Odds and forecast', await timeAnalysis(browser, ORIGIN, rulesets)),
  import: async (browser) => printAgainstGoals('Import', await benchImport(browser, ORIGIN)),
  generate: async (browser) => printAgainstGoals('Generate', await benchGenerate(browser, ORIGIN)),
  'floor-plan': async (browser) => printAgainstGoals('Floor plan', await benchFloorPlan(browser, ORIGIN)),
  async evening(browser) {
    console.log(['\nA long evening', ...(await timeEvening(browser, ORIGIN))].join('\n- '));
  },
};

process.env.NODE_ENV = 'production';
const minimalPage = {
  configFile: false,
  root: 'bench/minimal',
  logLevel: 'error',
  build: { outDir: join(scratch, 'minimal') },
} as const;
await build({ ...minimalPage, plugins: [react()] });
const minimalServer = await preview({
  ...minimalPage,
  preview: { port: PORT + 1, host: '127.0.0.1', strictPort: true },
});
const server = spawn(
  process.execPath,
  [
    'dist/server/cli.js',
    '--port',
    String(PORT),
    '--no-open',
    '--lan-address',
    '127.0.0.2',
    '--data-dir',
    join(scratch, 'data'),
  ],
  { stdio: ['ignore', 'pipe', 'inherit'] },
);
await once(server.stdout, 'data');
const browser = await chromium.launch(chromiumLaunch());
try {
  console.log(`Chromium ${browser.version()} on ${cpus().length} × ${cpus()[0]?.model}`);
  for (const part of positionals.length > 0 ? positionals : Object.keys(PARTS)) await PARTS[part]?.(browser);
} finally {
  await browser.close();
  server.kill();
  await minimalServer.close();
  rmSync(scratch, { recursive: true, force: true });
}
