import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createTempDirectory } from '../../../test/support.ts';
import { ModuleGraph } from './module-graph.ts';

const MODELS = 'node_modules/@aspectgraph/models';
const LAYERS = 'node_modules/@aspectgraph/layers';
const EXPORTS = { '.': { default: './dist/index.js' }, './ops/*': { default: './dist/ops/*.js' } };
const LINEAR = "export const linear = (x) => scale(x, [1, 2], '// a', `/* ${x /* b */} */`, /\\/*c/);";
const BARREL = "export { First } from './first.js';\nexport { Second } from './second.js';\n";

const createManifest = (name, fields) => JSON.stringify({ name, version: '1.0.0', exports: EXPORTS, ...fields });

const FILES = {
  'package.json': createManifest('app', { dependencies: { '@aspectgraph/models': '*', printer: '*' } }),
  'dist/train.js': "const { First: Model } = await import('@aspectgraph/models');\nawait import('./excluded.js');",
  'dist/excluded.js': '',
  'dist/render.js': "import 'printer';",
  'node_modules/printer/package.json': createManifest('printer'),
  'node_modules/math/package.json': createManifest('math'),
  [`${MODELS}/package.json`]: createManifest('@aspectgraph/models', {
    sideEffects: false,
    dependencies: { '@aspectgraph/layers': '*' },
  }),
  [`${MODELS}/dist/index.js`]: BARREL,
  [`${MODELS}/dist/first.js`]: "import { linear } from '@aspectgraph/layers';\nimport '@aspectgraph/layers/ops/sum';",
  [`${MODELS}/dist/second.js`]: '',
  [`${LAYERS}/package.json`]: createManifest('@aspectgraph/layers', { dependencies: { math: '*' } }),
  [`${LAYERS}/dist/index.js`]: "export { linear } from './ops/linear.js';\nexport { unused } from './gradients.js';",
  [`${LAYERS}/dist/gradients.js`]: "require('math');\nnew Worker(new URL('../dist/worker.js', import.meta.url));",
  [`${LAYERS}/dist/worker.js`]: '',
  [`${LAYERS}/dist/ops/linear.js`]: LINEAR,
  [`${LAYERS}/dist/ops/sum.js`]: '',
};

function collectDigests(changes = {}, entry = './dist/train.js') {
  const directory = createTempDirectory();
  for (const [path, text] of Object.entries({ ...FILES, ...changes })) {
    mkdirSync(dirname(join(directory, path)), { recursive: true });
    writeFileSync(join(directory, path), text);
  }
  return new ModuleGraph(directory).collectDigests([entry], ['./dist/excluded.js']);
}

const editLinear = (...replacement) => ({ [`${LAYERS}/dist/ops/linear.js`]: LINEAR.replace(...replacement) });
const original = collectDigests();

test.each([
  ['a number', editLinear('2', '3')],
  ['a string that resembles a comment', editLinear('// a', '// b')],
  ['a template that resembles a comment', editLinear('} */', '}! */')],
  ['a regular expression that resembles a comment', editLinear('*c', '*d')],
  ['a dynamically imported module', { [`${MODELS}/dist/first.js`]: 'edited;' }],
  ['a subpath export', { [`${LAYERS}/dist/ops/sum.js`]: 'edited;' }],
  ['a module that is loaded for its side effects', { [`${LAYERS}/dist/gradients.js`]: 'edited;' }],
  ['a worker script', { [`${LAYERS}/dist/worker.js`]: 'edited;' }],
  ['the target of a re-export', { [`${MODELS}/dist/index.js`]: BARREL.replace('First', 'Other as First') }],
  ['a statement in a barrel file', { [`${MODELS}/dist/index.js`]: `${BARREL}register();` }],
  ["a library's version", { 'node_modules/math/package.json': createManifest('math', { version: '2.0.0' }) }],
])('the digests change with %s', (_, changes) => {
  expect(collectDigests(changes)).not.toEqual(original);
});

test.each([
  ['comments', editLinear(/^.*$/, "/** It's `linear`. */\n$& // import './sum.js'\n")],
  ['a comment in a template expression', editLinear('/* b */', '')],
  ['a comment that reformats a list', editLinear('[1, 2]', '[\n  1, // One.\n  2,\n]')],
  ['a module that is not imported', { 'dist/render.js': 'edited;' }],
  ['an excluded module', { 'dist/excluded.js': 'edited;' }],
  ['an unused library', { 'node_modules/printer/package.json': createManifest('printer', { version: '2.0.0' }) }],
  ['an edit of another model', { [`${MODELS}/dist/second.js`]: 'edited;' }],
  [
    'a new model',
    { [`${MODELS}/dist/index.js`]: `${BARREL}export { Third } from './third.js';`, [`${MODELS}/dist/third.js`]: '' },
  ],
  [
    'workspace packages as peers, as in a tarball',
    { 'package.json': createManifest('app', { peerDependencies: { '@aspectgraph/models': '*', absent: '*' } }) },
  ],
])('the digests are the same in another directory, with %s', (_, changes) => {
  expect(collectDigests(changes)).toEqual(original);
});

test('a missing entry is an error', () => {
  expect(() => collectDigests({}, './dist/moved.js')).toThrow('Cannot resolve ./dist/moved.js');
});
