// These run the built package in new processes, whose libraries and caches the environment decides.
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findCompiler } from '../src/install-tensorflow.ts';
import { runCommand } from '../src/run.ts';
import { buildPackage } from './child-process.ts';

const PACKAGE = join(import.meta.dirname, '..');
let root;

async function evaluate(expression, env = {}) {
  const script = `import * as backends from ${JSON.stringify(join(PACKAGE, 'dist/index.js'))};
    console.log(JSON.stringify(await ${expression}));`;
  const minimalEnv = { HOME: join(root, 'home'), XDG_CACHE_HOME: '', PATH: root, CXX: '', ASPECTGRAPH_LIBTORCH: '' };
  return JSON.parse(
    await runCommand([process.execPath, '--input-type=module', '-e', script], { env: { ...minimalEnv, ...env } }),
  );
}

async function diagnose(env) {
  return Object.fromEntries((await evaluate('backends.diagnose()', env)).map((check) => [check.name, check]));
}

beforeAll(async () => {
  root = mkdtempSync(join(tmpdir(), 'backends-'));
  mkdirSync(join(root, 'home'));
  await buildPackage();
});

afterAll(() => rmSync(root, { recursive: true }));

test('choosing loads no TensorFlow.js', async () => {
  const isTfjsLoaded = (call) => evaluate(`backends.${call}.then(() => '_tfGlobals' in globalThis)`);
  expect(await isTfjsLoaded('chooseBackend({ install: false })')).toBe(false);
  expect(await isTfjsLoaded("useBackend({ backend: 'wasm', purpose: 'prediction' })")).toBe(true);
});

test("starting wasm adds no listener for the host program's uncaught errors", async () => {
  const countListeners = "() => ['uncaughtException', 'unhandledRejection'].map((name) => process.listenerCount(name))";
  const opening = "backends.openBackend({ backend: 'wasm', purpose: 'prediction' })";
  expect(await evaluate(`${opening}.then(${countListeners})`)).toEqual([0, 0]);
});

test('on a machine with only Node, the diagnosis passes wasm, has a remedy for the rest and installs nothing', async () => {
  expect(await diagnose()).toMatchObject({
    node: { ok: true },
    pip: { ok: false, remedy: expect.stringContaining('Install Python') },
    compiler: { ok: false, remedy: expect.stringContaining('g++') },
    libtorch: { ok: false, remedy: expect.stringContaining('pnpm exp setup libtorch') },
    tensorflow: { ok: false, remedy: expect.stringContaining('pnpm exp setup tensorflow') },
    wasm: { ok: true },
  });
  expect(readdirSync(join(root, 'home'))).toEqual([]);
});

(process.platform === 'linux' ? describe : describe.skip)('on Linux', () => {
  const withDriver = (env) => ({ LD_LIBRARY_PATH: root, CUDA_VISIBLE_DEVICES: '0,1', ...env });

  beforeAll(async () => {
    const source = join(import.meta.dirname, 'fake-driver.cc');
    await runCommand([...(await findCompiler()).command, '-shared', '-fPIC', source, '-o', join(root, 'libcuda.so.1')]);
  });

  test("the diagnosis lists the driver's GPUs, and detects a libtorch that does not load", async () => {
    mkdirSync(join(root, 'torch/lib'), { recursive: true });
    writeFileSync(join(root, 'torch/lib/libtorch_cpu.so'), 'cut short');
    writeFileSync(join(root, 'torch/version.py'), "__version__ = '2.13.0'");
    const { gpu, libtorch } = await diagnose(withDriver({ ASPECTGRAPH_LIBTORCH: root }));
    expect(gpu.detail).toBe(
      'cuda:0 First GPU (compute capability 7.5, driver for CUDA 12); ' +
        'cuda:1 Second GPU (compute capability 12.0, driver for CUDA 12)',
    );
    expect(libtorch).toMatchObject({ ok: false, detail: expect.stringMatching(/does not run: .*libtorch_cpu\.so/) });
  });

  test('reads the free memory and the compute mode of each GPU', async () => {
    const capacities = "Promise.all(['cuda:0', 'cuda:1'].map(backends.probeGpuCapacity))";
    expect(await evaluate(capacities, withDriver())).toEqual([
      { freeBytes: 10 * 2 ** 30, isExclusive: false },
      { freeBytes: 11 * 2 ** 30, isExclusive: true },
    ]);
  });

  test.each([
    ['100', 'the NVIDIA driver sees no GPU (CUDA_VISIBLE_DEVICES is "0,1")'],
    ['803', 'the NVIDIA driver failed in cuInit: driver and library do not match (code 803)'],
  ])('cuda is rejected when the driver starts with status %s', async (status, cause) => {
    const choice = "backends.chooseBackend({ device: 'cuda' }).catch((error) => error.message)";
    expect(await evaluate(choice, withDriver({ FAKE_CUDA_STATUS: status }))).toBe(`Cannot run on cuda: ${cause}.`);
  });
});
