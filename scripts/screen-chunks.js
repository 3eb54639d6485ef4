/** @typedef {import('vite').Rolldown.ChunkingContext} Graph */

const SCREEN = /\/src\/(?:rulesets\/(\w+)\/ruleset\.ts|ui\/(home)\/Home\.tsx)$/;
/** The rest of the dashboard, and the screens of other windows and devices. */
const LATER_SCREEN = /\/src\/ui\/(dashboard|board|remote)\/(?:rest\.ts|Board\.tsx|Remote\.tsx)$/;
/** What this many rulesets need goes with the app, though a screen may then load a little that it does not use. */
const SHARED_WIDELY = 4;
/** Three rulesets share it, and it is smaller than the cost of a chunk of its own. */
const TINY = '/src/dice/sum.ts';
const APP = 'app';

export const SCREEN_CHUNK = /\bfirst-/;

/**
 * The first screen that this module is the root of, if any: a ruleset's dashboard, or Home.
 * @param {string} id
 * @returns {string[]}
 */
export function screenOf(id) {
  const [, ruleset, home] = SCREEN.exec(id) ?? [];
  return [ruleset ?? home ?? []].flat();
}

/**
 * Names a module's chunk after the screens that cannot do without it, or gives null to leave it to the bundler.
 * Left alone, a screen is cut wherever a dialog shares a module with it, and each cut costs bytes and a request.
 * @param {string} id
 * @param {Graph} graph
 * @returns {string | null}
 */
export function screenChunk(id, graph) {
  // Each picture would otherwise be a request of its own. No dashboard starts with any.
  if (id.includes('/lucide-react/')) return 'pictures';
  const reached = new Set([id]);
  for (const each of reached) {
    const module = graph.getModuleInfo(each);
    if (module?.isEntry) return APP;
    for (const importer of module?.importers ?? []) reached.add(importer);
  }
  const screens = [...reached].flatMap(screenOf).sort();
  if (screens.length >= SHARED_WIDELY || id.endsWith(TINY)) return APP;
  if (screens.length > 0) return `first-${screens.join('-')}`;
  const laterScreens = [...reached].flatMap((each) => LATER_SCREEN.exec(each)?.[1] ?? []);
  return laterScreens.sort().join('-') || null;
}
