import { minifySync } from 'vite';
import { SCREEN_CHUNK, screenOf } from './screen-chunks.js';

/** @typedef {import('vite').Rolldown.OutputChunk} Chunk */

/** Where the app notes the ruleset of the encounter that was opened last. */
export const LAST_RULESET = 'hotsim-ruleset';

/** Chromium then compiles a file on another thread as it arrives, not function by function as they are called. */
const COMPILE_AT_ONCE = '//# allFunctionsCalledOnLoad\n';

/**
 * Has the page fetch the code of its first screen beside the app's own, not after it: Home's, or the likely ruleset's.
 * A wrong guess costs only the fetch.
 * @returns {import('vite').Plugin}
 */
export function firstScreen() {
  return {
    name: 'first-screen',
    generateBundle: {
      // The hint counts only at the very top, where Vite puts a line of its own.
      order: 'post',
      handler(_options, bundle) {
        for (const chunk of Object.values(bundle))
          if (chunk.type === 'chunk' && (chunk.isEntry || SCREEN_CHUNK.test(chunk.name)))
            chunk.code = COMPILE_AT_ONCE + chunk.code;
      },
    },
    transformIndexHtml(html, { bundle = {}, chunk: entry }) {
      /** @type {(file: string) => string[]} */
      const needs = (first) => {
        const files = new Set([first]);
        for (const file of files) for (const each of /** @type {Chunk} */ (bundle[file]).imports) files.add(each);
        return [...files].filter((file) => file !== entry?.fileName);
      };
      const screens = Object.values(bundle).flatMap((chunk) =>
        (chunk.type === 'chunk' ? chunk.moduleIds : [])
          .flatMap(screenOf)
          .map((screen) => [screen, needs(chunk.fileName)]),
      );
      const script = `try {
  const screen = location.hash.startsWith('#/encounter/') ? localStorage['${LAST_RULESET}'] : location.hash.slice(2) || 'home';
  for (const href of ${JSON.stringify(Object.fromEntries(screens))}[screen] ?? [])
    document.head.append(Object.assign(document.createElement('link'), { rel: 'modulepreload', crossOrigin: '', href }));
} catch {}`;
      // Ahead of the style sheet, which it would otherwise wait for.
      return html.replace('</title>', () => `</title><script>${minifySync('first-screen.js', script).code}</script>`);
    },
  };
}
