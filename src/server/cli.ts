import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import sirv from 'sirv';

const { values } = parseArgs({
  options: {
    port: { type: 'string', default: '20700' },
    'no-open': { type: 'boolean' },
    'data-dir': { type: 'string' },
    'lan-address': { type: 'string' },
  },
});
createServer(sirv(fileURLToPath(new URL('../app', import.meta.url)), { dev: true })).listen(
  Number(values.port),
  '127.0.0.1',
  () => console.log(`Hotsim is at http://localhost:${values.port}`),
);
