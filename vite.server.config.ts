import { defineConfig } from 'vite';

// One file with its libraries inside, so that the package has no runtime dependencies.
export default defineConfig({
  publicDir: false,
  build: { ssr: 'src/server/cli.ts', outDir: 'dist/server', target: 'node20' },
  ssr: { noExternal: true },
});
