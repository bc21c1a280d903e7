// A fake python3 with pip. FAKE_PYTHON is JSON: { calls, torch?, cuda?, fail? }.
/* eslint-disable @typescript-eslint/no-require-imports */
const { appendFileSync, mkdirSync, writeFileSync } = require('node:fs');
const { dirname, join } = require('node:path');

const { calls, torch, cuda, fail } = JSON.parse(process.env.FAKE_PYTHON);
const args = process.argv.slice(2);
appendFileSync(calls, `${JSON.stringify(args)}\n`);

/** Returns an ELF file whose only section is a symbol table, which the official build also has. */
function createUnstrippedLibrary() {
  const [sectionOffset, sectionCount, symbolTableType] = [64, 1, 2];
  const bytes = Buffer.alloc(128);
  bytes.writeUInt32LE(sectionOffset, 40);
  bytes.writeUInt16LE(sectionCount, 60);
  bytes.writeUInt32LE(symbolTableType, sectionOffset + 4);
  return bytes;
}

function writeTargetFile(path, content = '') {
  const file = join(args[args.indexOf('--target') + 1], path);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content);
}

if (args[0] === '-c') {
  if (!torch) process.exit(1);
  console.log(torch);
} else if (args.includes('--version')) {
  console.log('pip 99.0');
} else if (args.includes('torch==2.16.0')) {
  console.log('Collecting torch==2.16.0\n  Downloading torch-2.16.0.whl (5 MB)');
  writeTargetFile('torch/lib/libtorch_cpu.so', createUnstrippedLibrary());
  writeTargetFile('torch/version.py', `__version__ = '2.16.0'\ncuda: Optional[str] = ${cuda ? "'13.0'" : 'None'}\n`);
  writeTargetFile('torch/include/torch.h');
  if (cuda) for (const name of ['cuda', 'global_deps', 'python']) writeTargetFile(`torch/lib/libtorch_${name}.so`);
  const requirements = [
    'sympy>=1.13.3',
    'cuda-toolkit[cublas,cudart,cupti]==13.0.2; platform_system == "Linux"',
    'nvidia-cudnn-cu13==9.20.0.48; platform_system == "Linux"',
    'triton==3.7.0; platform_system == "Linux"',
  ];
  writeTargetFile('torch-2.16.0.dist-info/METADATA', requirements.map((line) => `Requires-Dist: ${line}\n`).join(''));
} else if (fail) {
  console.error('ERROR: No space left on device');
  process.exit(1);
} else {
  for (const name of ['cudart', 'cupti', 'nvperf_host']) writeTargetFile(`nvidia/cu13/lib/lib${name}.so.13`);
}
