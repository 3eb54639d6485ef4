/** @typedef {import('vite').Rolldown.ChunkingContext} Graph */

const RULESET = /\/src\/rulesets\/(\w+)\/ruleset\.ts$/;

/** What this many rulesets need is one chunk, though a ruleset may then load a little that it does not use. */
const SHARED_WIDELY = 4;

export const RULESET_CHUNK = /\brules-/;

/**
 * Names a module's chunk after the rulesets that cannot start without it, or gives null to leave a lazy one to the bundler.
 * Left alone, a ruleset is cut wherever a lazy panel shares a module with it, and each cut costs bytes and a request.
 * @param {string} id
 * @param {Graph} graph
 * @returns {string | null}
 */
export function rulesetChunk(id, graph) {
  const reached = new Set([id]);
  for (const each of reached) {
    const module = graph.getModuleInfo(each);
    if (module?.isEntry) return null;
    for (const importer of module?.importers ?? []) reached.add(importer);
  }
  const rulesets = [...reached].flatMap((each) => RULESET.exec(each)?.[1] ?? []);
  if (rulesets.length >= SHARED_WIDELY) return 'rules-common';
  return rulesets.length > 0 ? `rules-${rulesets.sort().join('-')}` : null;
}
