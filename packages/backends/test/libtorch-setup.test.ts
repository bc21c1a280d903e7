import {
  existsSync,
  globSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

let root;
import.meta.jest.unstable_mockModule('../../files/src/cache-directory.ts', () => ({
  getCachePath: (...segments) => join(root, 'cache', ...segments),
}));
const { chooseBackend, chooseBackendOn } = await import('../src/choose.ts');
const { getLibtorchCachePath, readLibtorch } = await import('../src/find-libtorch.ts');
const { hostEnvironment } = await import('../src/host-environment.ts');

const original = { ...process.env };
let lines;
const choose = (options = {}) =>
  chooseBackend({ backend: 'libtorch', device: 'cpu', log: (line) => lines.push(line), ...options });
const listCacheEntries = () => readdirSync(join(root, 'cache/backends'));
const readCalls = () =>
  readFileSync(join(root, 'calls'), 'utf8')
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
const readInstallCalls = () => readCalls().filter((args) => args.includes('install'));

function configureFakePython(settings) {
  process.env.FAKE_PYTHON = JSON.stringify({ calls: join(root, 'calls'), ...settings });
}

function writeTorch(name, version, files = ['libtorch_cpu.so']) {
  const directory = join(root, name, 'torch');
  mkdirSync(join(directory, 'lib'), { recursive: true });
  for (const file of files) writeFileSync(join(directory, 'lib', file), '');
  writeFileSync(join(directory, 'version.py'), `__version__ = '${version}'\ncuda: Optional[str] = '12.8'\n`);
  return directory;
}

beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), 'backends test '));
  lines = [];
  const script = `#!/bin/sh\nexec "${process.execPath}" "${join(import.meta.dirname, 'fake-python.cjs')}" "$@"\n`;
  writeFileSync(join(root, 'python3'), script, { mode: 0o755 });
  writeFileSync(join(root, 'calls'), '');
  process.env.PATH = root;
  delete process.env.ASPECTGRAPH_LIBTORCH;
  configureFakePython({});
});

afterEach(() => {
  process.env = { ...original };
  rmSync(root, { recursive: true });
});

describe('finding libtorch', () => {
  test.each(['..', '.', 'lib'])('ASPECTGRAPH_LIBTORCH may be %s from the torch directory', async (step) => {
    const directory = writeTorch('own', '2.11.0+cpu');
    process.env.ASPECTGRAPH_LIBTORCH = join(directory, step);
    expect(await choose()).toMatchObject({ version: '2.11.0', location: join(directory, 'lib') });
    expect(readCalls()).toEqual([]);
  });

  test('a wrong or old ASPECTGRAPH_LIBTORCH is an error, even when another backend would do', async () => {
    const anyBackend = { backend: undefined, purpose: 'prediction' };
    process.env.ASPECTGRAPH_LIBTORCH = join(root, 'typo');
    await expect(choose(anyBackend)).rejects.toThrow(/ASPECTGRAPH_LIBTORCH is ".*typo", which contains no libtorch/);
    process.env.ASPECTGRAPH_LIBTORCH = writeTorch('old', '2.9.1');
    await expect(choose(anyBackend)).rejects.toThrow('2.9.1. 2.11.0 or later is needed');
  });

  test.each([
    [['libtorch_cpu.dylib'], undefined],
    [['torch_cpu.dll', 'torch_cuda.dll'], 12.8],
    [['libtorch_cpu.so', 'libtorch_cuda.so'], 12.8],
  ])('reads a build with %j', (files, cuda) => {
    const directory = writeTorch('own', '2.12.0.dev20260101', files);
    expect(readLibtorch(directory)).toEqual({ version: '2.12.0', libraryDirectory: join(directory, 'lib'), cuda });
  });

  test('reads the official archive, which has no version.py', () => {
    const directory = writeTorch('own', '', ['libtorch_cpu.so', 'libtorch_cuda.so']);
    rmSync(join(directory, 'version.py'));
    writeFileSync(join(directory, 'build-version'), '2.13.0+cu126\n');
    expect(readLibtorch(directory)).toMatchObject({ version: '2.13.0', cuda: 12.6 });
  });

  test('ignores the path that earlier versions saved, which may have come from a working directory', async () => {
    mkdirSync(join(root, 'cache/backends'), { recursive: true });
    writeFileSync(join(root, 'cache/backends/python-torch.txt'), writeTorch('download', '2.12.0'));
    expect((await choose({ install: false })).location).toBeUndefined();
  });

  test('queries Python once, and again only when its torch has been removed', async () => {
    const torch = writeTorch('site-packages', '2.12.1');
    configureFakePython({ torch });
    expect(await choose()).toEqual(await choose());
    expect(readCalls()).toHaveLength(1);

    rmSync(torch, { recursive: true });
    configureFakePython({ torch: writeTorch('venv', '2.14.0') });
    expect((await choose()).version).toBe('2.14.0');
    expect(readInstallCalls()).toEqual([]);
  });
});

describe('installing libtorch', () => {
  test("installs once, ignoring Python's outdated torch, and logs the directory", async () => {
    configureFakePython({ torch: writeTorch('site-packages', '2.9.1') });
    expect((await choose()).location).toBe(join(getLibtorchCachePath({ cuda: false }), 'torch/lib'));
    expect(lines).toEqual([
      expect.stringContaining(getLibtorchCachePath({ cuda: false })),
      '  Downloading torch-2.16.0.whl (5 MB)',
    ]);
    expect(readInstallCalls()).toEqual([
      expect.arrayContaining(['--no-deps', '--no-cache-dir', '--ignore-requires-python', 'torch==2.16.0']),
    ]);
    const before = readCalls().length;
    await choose();
    expect(readCalls()).toHaveLength(before);
  });

  test('a dry run writes nothing, and predicts the real choice', async () => {
    const dry = await choose({ install: false });
    expect(existsSync(join(root, 'cache'))).toBe(false);
    expect({ ...(await choose()), location: undefined }).toEqual(dry);
  });

  const getRequirements = (args) => args.filter((argument) => /[=>]=/.test(argument));
  const chooseWithGpu = () => {
    const probeGpus = async () => ({ gpus: [{ name: 'H100', capability: 9, driverCuda: 13 }] });
    const host = { ...hostEnvironment, probeGpus, chooseCudaKernelPath: async () => 'graphs' };
    return chooseBackendOn(host, { backend: 'libtorch', log: () => undefined });
  };

  test('with no GPU, keeps only the libraries of a CUDA build that the CPU needs', async () => {
    configureFakePython({ cuda: true });
    await choose();
    expect(getRequirements(readInstallCalls()[1])).toEqual([
      'cuda-toolkit[cudart,cupti]==13.0.2; platform_system == "Linux"',
    ]);
    expect(globSync('{torch,nvidia}/**/*.*', { cwd: getLibtorchCachePath({ cuda: false }) }).sort()).toEqual([
      'nvidia/cu13/lib/libcudart.so.13',
      'nvidia/cu13/lib/libcupti.so.13',
      'torch/lib/libtorch_cpu.so',
      'torch/version.py',
    ]);
  });

  test("a GPU that appears later gets the full build with NVIDIA's libraries, and no other dependency", async () => {
    configureFakePython({ cuda: true });
    await choose();
    const location = join(getLibtorchCachePath({ cuda: true }), 'torch/lib');
    expect(await chooseWithGpu()).toMatchObject({ device: 'cuda:0', location });
    expect(getRequirements(readInstallCalls().at(-1))).toEqual([
      'cuda-toolkit[cublas,cudart,cupti]==13.0.2; platform_system == "Linux"',
      'nvidia-cudnn-cu13==9.20.0.48; platform_system == "Linux"',
    ]);
  });

  test('a full install that is already in the cache serves the CPU and the GPU', async () => {
    writeTorch('cache/backends/torch-2.16.0', '2.16.0', ['libtorch_cpu.so', 'libtorch_cuda.so']);
    expect((await choose()).location).toBe((await chooseWithGpu()).location);
    expect(readCalls()).toEqual([]);
  });

  test("a failed install leaves no files, and reports pip's error", async () => {
    configureFakePython({ cuda: true, fail: true });
    await expect(choose()).rejects.toThrow('No space left on device');
    expect(listCacheEntries()).toEqual([]);
  });

  test('two installs at once both succeed', async () => {
    const [first, second] = await Promise.all([choose(), choose()]);
    expect(first).toEqual(second);
    expect(listCacheEntries()).toEqual(['torch-2.16.0-cpu']);
  });

  test('removes a stale staging directory, but not a recent one', async () => {
    for (const name of ['old', 'new']) mkdirSync(join(root, `cache/backends/.installing-${name}`), { recursive: true });
    utimesSync(join(root, 'cache/backends/.installing-old'), 0, 0);
    await choose();
    expect(listCacheEntries().sort()).toEqual(['.installing-new', 'torch-2.16.0-cpu']);
  });

  test('a corrupt cache is reported with its path', async () => {
    await choose();
    rmSync(join(getLibtorchCachePath({ cuda: false }), 'torch/lib'), { recursive: true });
    await expect(choose()).rejects.toThrow(`${getLibtorchCachePath({ cuda: false })} is damaged`);
  });

  test('a missing pip is reported with installation instructions', async () => {
    rmSync(join(root, 'python3'));
    await expect(choose()).rejects.toThrow(/pip was not found\. Install Python/);
  });
});
