import { defineConfig, type Plugin } from 'vite';
import { buildId } from './scripts/build-id.js';

const stamp: Plugin = {
  name: 'build-id',
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'build-id', source: buildId() });
  },
};

// The libraries are bundled, so that the package has no runtime dependencies.
export default defineConfig({
  publicDir: false,
  plugins: [stamp],
  // The bundler turns the optional native helpers of ws into empty modules, which ws would then call.
  define: { 'process.env.WS_NO_BUFFER_UTIL': 'true', 'process.env.WS_NO_UTF_8_VALIDATE': 'true' },
  build: {
    ssr: 'src/server/cli.ts',
    outDir: 'dist/server',
    target: 'node20',
    emitAssets: true,
    license: { fileName: 'licenses.md' },
  },
  ssr: { noExternal: true },
});
