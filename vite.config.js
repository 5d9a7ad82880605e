import { fileURLToPath } from 'node:url';

const local = (path) => fileURLToPath(new URL(path, import.meta.url));

/** Examples, tests and benchmarks import the engine by its package name, from source. */
export const alias = [
  { find: /^copra$/, replacement: local('src/index.ts') },
  { find: /^copra\/(\w+)$/, replacement: local('src/$1/index.ts') },
];

/** A cross-origin isolated page has a fine clock. */
export const headers = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};

export default { resolve: { alias } };
