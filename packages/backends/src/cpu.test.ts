import { parseCpuInfo } from './cpu.ts';

const formatEntry = (chip, core, flags = 'avx2') =>
  `physical id\t: ${chip}\ncore id\t\t: ${core}\nflags\t\t: ${flags}\n\n`;

test('counts physical cores across sockets', () => {
  expect(
    parseCpuInfo(formatEntry(0, 0) + formatEntry(0, 1) + formatEntry(1, 0) + formatEntry(0, 0) + formatEntry(0, 1))
      .coreCount,
  ).toBe(3);
  expect(parseCpuInfo('processor\t: 0\nFeatures\t: fp asimd\n').coreCount).toBe(0);
});

test.each([
  ['avx512f avx512_bf16', true],
  ['amx_bf16 amx_tile', true],
  ['avx512f avx512_fp16', false],
])('bfloat16 with %s is %s', (flags, expected) => {
  expect(parseCpuInfo(formatEntry(0, 0, flags)).bfloat16).toBe(expected);
});
