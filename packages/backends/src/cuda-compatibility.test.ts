import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { explainIncompatibility, PYPI_BUILD } from './cuda-compatibility.ts';

const root = mkdtempSync(join(tmpdir(), 'backends-'));
afterAll(() => rmSync(root, { recursive: true }));

/** A CUDA 12 build whose Python binding has `architectures` among other C strings. */
function createBuild(architectures) {
  const libraryDirectory = mkdtempSync(join(root, 'lib-'));
  writeFileSync(
    join(libraryDirectory, 'libtorch_python.so'),
    `\0sm_count\0${architectures}\0sm_90 or later is needed\0`,
  );
  return { version: '2.12.0', cuda: 12.8, libraryDirectory };
}

test.each([
  ['sm_75 sm_80 sm_86 sm_90 sm_100 sm_120', 8.9, true],
  ['sm_75 sm_80 sm_86 sm_90 sm_100 sm_120', 12.1, true],
  ['sm_75 sm_80 sm_86 sm_90 sm_100 sm_120', 7, false],
  ['sm_75 sm_80 sm_86 sm_90 sm_100 sm_120', 11, false],
  ['sm_50 sm_60 sm_70 sm_90', 6.1, true],
  ['sm_50 sm_60 sm_70 sm_90', 12, false],
  ['sm_80 sm_90 compute_90', 12, true],
  ['sm_100a', 10, true],
  ['sm_100a', 10.3, false],
  ['no list', 9, true],
])('a build for %s on compute capability %d is accepted: %s', (architectures, capability, isAccepted) => {
  const explanation = explainIncompatibility(createBuild(architectures), { capability, driverCuda: 13 });
  expect(explanation).toEqual(
    isAccepted ? undefined : expect.stringContaining('has no kernels for compute capability'),
  );
});

test.each([
  [7, 13, /too old\. To use the GPU, run `python3 -m pip install .*torch==2\.14\.0 --index-url \S+cu126`/],
  [8, 12, /Update the NVIDIA driver to one for CUDA 13, or run .*torch==2\.14\.0 --index-url \S+cu126`/],
  [12, 12, /torch==2\.11\.0 --index-url \S+cu128`/],
  [7, 11, /Update the NVIDIA driver to one for CUDA 12\.$/],
  [3.7, 11, /Point ASPECTGRAPH_LIBTORCH at a PyTorch that is built for this GPU/],
])('compute capability %d with a CUDA %d driver has an exact remedy', (capability, driverCuda, remedy) => {
  expect(explainIncompatibility(PYPI_BUILD, { capability, driverCuda })).toMatch(remedy);
});
