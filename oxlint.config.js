import { defineConfig } from 'oxlint';

/**
 * The folders of `src/`, each with its kind. A folder imports only from those above it,
 * and only from the kinds that its own may use.
 */
export const LAYERS = {
  puzzle: 'pure',
  dictionary: 'pure',
  solver: 'pure',
  maker: 'pure',
  formats: 'pure',
  themes: 'pure',
  pages: 'pure',
  recipes: 'pure',
  picture: 'pure',
  documents: 'pure',
  library: 'pure',
  game: 'pure',
  together: 'pure',
  platform: 'browser',
  store: 'state',
  ui: 'view',
  cli: 'node',
  wordlists: 'node',
  site: 'node',
};

const NO_NODE = { group: ['node:*', 'node:*/*'], message: 'This code runs in browsers.' };
const NO_REACT = {
  group: ['react', 'react/*', 'react-dom', 'react-dom/*', 'zustand', 'zustand/*'],
  message: 'Only the store and the ui know React.',
};

const KINDS = {
  pure: { uses: ['pure'], packages: [NO_NODE, NO_REACT] },
  browser: { uses: ['pure', 'browser'], packages: [NO_NODE, NO_REACT] },
  state: { uses: ['pure', 'browser', 'state'], packages: [NO_NODE] },
  view: { uses: ['pure', 'state', 'view'], packages: [NO_NODE] },
  node: { uses: ['pure'], packages: [NO_REACT] },
};

const folders = Object.keys(LAYERS);
const pureFolders = folders.filter((folder) => LAYERS[folder] === 'pure');

function restrictImports({ files, pathToSource, allowed, packages }) {
  const barred = {
    group: folders
      .filter((folder) => !allowed.includes(folder))
      .map((folder) => `${pathToSource}/${folder}/**`),
    message: 'Imports run one way: see docs/architecture.md.',
  };
  return { files, rules: { 'no-restricted-imports': ['error', { patterns: [barred, ...packages] }] } };
}

const layerRules = folders.map((folder, place) => {
  const { uses, packages } = KINDS[LAYERS[folder]];
  const allowed = [folder, ...folders.slice(0, place).filter((above) => uses.includes(LAYERS[above]))];
  return restrictImports({ files: [`src/${folder}/**`], pathToSource: '../**', allowed, packages });
});

const libraryRule = restrictImports({
  files: ['src/index.ts'],
  pathToSource: '.',
  allowed: pureFolders,
  packages: KINDS.pure.packages,
});

const purityRule = {
  files: pureFolders.map((folder) => `src/${folder}/**`),
  rules: {
    'no-restricted-globals': [
      'error',
      ...['window', 'document', 'navigator', 'location', 'localStorage', 'fetch'],
      ...['process', 'Buffer', 'performance', 'crypto', 'setTimeout', 'setInterval', 'globalThis'],
    ],
    'no-restricted-properties': [
      'error',
      { object: 'Math', property: 'random', message: 'Take a Random as an argument.' },
      { object: 'Date', property: 'now', message: 'Take the time as an argument.' },
    ],
  },
};

const typingRule = {
  files: ['src/**'],
  rules: {
    'typescript/no-explicit-any': 'error',
    'typescript/no-unsafe-assignment': 'error',
    'typescript/no-unsafe-argument': 'error',
    'typescript/no-unsafe-member-access': 'error',
    'typescript/no-unsafe-return': 'error',
    'typescript/no-unsafe-call': 'error',
    'typescript/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
  },
};

export default defineConfig({
  plugins: ['typescript', 'oxc', 'react', 'jsx-a11y', 'import'],
  // AssemblyScript has types of its own, which its compiler checks.
  ignorePatterns: ['/kernel/'],
  categories: { correctness: 'error' },
  rules: {
    eqeqeq: 'error',
    'prefer-const': 'error',
    'import/no-cycle': 'error',
    'react/rules-of-hooks': 'error',
    'react/no-danger': 'error',
    'typescript/no-misused-spread': 'off',
    'jsx-a11y/prefer-tag-over-role': 'off',
    'typescript/unbound-method': 'off',
  },
  overrides: [...layerRules, libraryRule, purityRule, typingRule],
});
