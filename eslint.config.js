import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

// A package may import only the packages before it.
const LAYERS = [
  'messages',
  'files',
  'datasets',
  'metrics',
  'clustering-cutoff',
  'nn',
  'backend-libtorch',
  'backends',
  'training',
  'encoders',
  'hypergraph-nn',
  'hybrid-graph',
  'parser',
  'baselines',
  'models',
  'viz',
  'analyzer',
  'command-line',
];
const TENSOR_FREE = ['messages', 'files', 'datasets', 'metrics', 'clustering-cutoff', 'viz'];
const BACKEND_FREE = ['training', 'encoders', 'hypergraph-nn', 'hybrid-graph', 'baselines', 'models'];
const TESTS = ['**/*.test.ts', '**/test/**'];

const layering = LAYERS.map((name, index) => {
  const patterns = [
    {
      group: [...LAYERS.slice(index + 1), 'experiments', 'cli'].map((later) => `@aspectgraph/${later}`),
      message: 'A package imports only the packages before it in LAYERS.',
    },
  ];
  if (TENSOR_FREE.includes(name)) patterns.push({ group: ['@tensorflow/*'], message: `${name} uses no tensors.` });
  if (BACKEND_FREE.includes(name)) {
    patterns.push({
      group: ['@aspectgraph/backends', '@aspectgraph/backend-libtorch'],
      message: 'Models run on whichever backend is active.',
    });
  }
  return {
    files: [`packages/${name}/src/**/*.ts`],
    ignores: TESTS,
    rules: { 'no-restricted-imports': ['error', { patterns }] },
  };
});

export default defineConfig(
  { ignores: ['**/dist/', '**/.turbo/', 'results/'] },
  js.configs.recommended,
  tseslint.configs.strict,
  { languageOptions: { globals: globals.node } },
  {
    files: ['**/*.ts'],
    ignores: TESTS,
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  { files: TESTS, languageOptions: { globals: globals.jest } },
  layering,
);
