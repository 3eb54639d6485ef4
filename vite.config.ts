import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { buildId } from './scripts/build-id.js';
import { firstScreen, LAST_RULESET } from './scripts/first-screen.js';
import { screenChunk } from './scripts/screen-chunks.js';

const GROUND = '#080c11';

const offline = VitePWA({
  // The app registers the worker itself, once it is usable.
  injectRegister: false,
  includeManifestIcons: false,
  manifest: {
    name: 'Hotsim',
    short_name: 'Hotsim',
    display: 'standalone',
    theme_color: GROUND,
    background_color: GROUND,
    icons: [
      { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
  },
  workbox: {
    globPatterns: ['**/*'],
    globIgnores: ['manifest.webmanifest', 'licenses.md'],
    ignoreURLParametersMatching: [/./],
    // Routes are in the fragment, so no other path is a page.
    navigateFallback: null,
    clientsClaim: true,
    inlineWorkboxRuntime: true,
  },
});

export default defineConfig(({ command }) => {
  // A NODE_ENV inherited from a test run would put React's development build in the bundle.
  if (command === 'build') process.env.NODE_ENV = 'production';
  return {
    base: './',
    plugins: [react(), tailwindcss(), firstScreen(), offline],
    define: {
      'import.meta.env.BUILD_ID': JSON.stringify(buildId()),
      'import.meta.env.LAST_RULESET': JSON.stringify(LAST_RULESET),
      // Spares the first load React's link to its developer tools.
      ...(command === 'build' && { __REACT_DEVTOOLS_GLOBAL_HOOK__: 'undefined' }),
    },
    build: {
      outDir: 'dist/app',
      target: 'es2022',
      // Listing every lazy part's imports would cost the first load 1 kB, and the page fetches the first screen's itself.
      modulePreload: false,
      license: { fileName: 'licenses.md' },
      rolldownOptions: {
        optimization: { inlineConst: { mode: 'all', pass: 2 } },
        output: {
          codeSplitting: {
            includeDependenciesRecursively: false,
            groups: [{ name: screenChunk }],
          },
        },
      },
    },
    worker: { format: 'es' },
  };
});
