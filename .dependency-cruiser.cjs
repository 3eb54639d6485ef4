const TEST = '\\.test\\.tsx?$';
const rule = (name, from, to) => ({ name, severity: 'error', from: { path: from, pathNot: TEST }, to });

module.exports = {
  forbidden: [
    rule('rules-know-no-screen-or-storage', '^src/(dice|engine|rulesets|analysis)/', {
      path: '^src/(ui|store|saves|table|import|server)/|node_modules/(react|react-dom|zustand|idb)/',
    }),
    rule('dice-stand-alone', '^src/dice/', { path: '^src/', pathNot: '^src/dice/' }),
    rule('engine-imports-no-ruleset', '^src/engine/', { path: '^src/(rulesets|analysis)/' }),
    rule('no-ruleset-imports-another', '^src/rulesets/([^/]+)/', {
      path: '^src/rulesets/[^/]+/',
      pathNot: '^src/rulesets/($1|common)/',
    }),
    rule('server-knows-no-rules', '^src/server/', { path: '^src/(dice|engine|rulesets|analysis|ui|store)/' }),
    rule('test-helpers-stay-in-tests', '^src/(?!testing/)', { path: '^src/testing/' }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
  },
};
