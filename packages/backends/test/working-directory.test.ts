// Runs the built package with the real Python, in a directory whose files would record that they were executed.
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { runCommand } from '../src/run.ts';
import { buildPackage } from './child-process.ts';

const root = mkdtempSync(join(tmpdir(), 'backends-'));
beforeAll(buildPackage);
afterAll(() => rmSync(root, { recursive: true }));

function createWorkingDirectory() {
  const directory = mkdtempSync(join(root, 'work-'));
  const markerPath = join(directory, 'executed');
  const pythonModule = `open(${JSON.stringify(markerPath)}, 'w')\n`;
  const shellScript = `#!/bin/sh\n: > '${markerPath}'\n`;
  const files = {
    'pip.py': pythonModule,
    'sitecustomize.py': pythonModule,
    'torch/__init__.py': pythonModule,
    'torch/version.py': "__version__ = '2.13.0'\n",
    'torch/lib/libtorch_cpu.so': '',
    python3: shellScript,
    'c++': shellScript,
    'bin/python3': shellScript,
  };
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(directory, name)), { recursive: true });
    writeFileSync(join(directory, name), content, { mode: 0o755 });
  }
  return { directory, markerPath };
}

test.each([
  ['the default environment', {}],
  ['relative entries in PATH', { PATH: `bin:.::${process.env.PATH}` }],
  ['relative entries in PYTHONPATH', { PYTHONPATH: '.:' }],
])('with %s, nothing in the working directory is executed or loaded', async (_, env) => {
  const { directory, markerPath } = createWorkingDirectory();
  const script = `import { diagnose } from ${JSON.stringify(join(import.meta.dirname, '../dist/index.js'))};
    console.log(JSON.stringify(await diagnose()));`;
  const output = await runCommand([process.execPath, '--input-type=module', '-e', script], {
    cwd: directory,
    env: { XDG_CACHE_HOME: join(root, 'cache'), ASPECTGRAPH_LIBTORCH: '', CXX: '', ...env },
  });
  expect(existsSync(markerPath)).toBe(false);
  expect(output).not.toContain(directory);
  expect(JSON.parse(output)).toContainEqual({ name: 'pip', ok: true, detail: expect.stringMatching(/^pip \d/) });
});
