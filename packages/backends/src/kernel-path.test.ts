import { chooseCpuKernelPath, getRequestedKernelPath } from './kernel-path.ts';

afterEach(() => {
  delete process.env.ASPECTGRAPH_ONEDNN;
  delete process.env.ASPECTGRAPH_CUDA_TUNING;
});

test.each([
  ['cuda:0', {}, undefined, undefined],
  ['cuda:0', { ASPECTGRAPH_CUDA_TUNING: 'on' }, undefined, 'graphs'],
  ['cuda:0', { ASPECTGRAPH_CUDA_TUNING: 'off' }, undefined, 'operators'],
  ['cuda:0', { ASPECTGRAPH_CUDA_TUNING: 'off' }, 'graphs', 'graphs'],
  ['cuda:0', { ASPECTGRAPH_ONEDNN: 'off' }, undefined, undefined],
  ['cpu', { ASPECTGRAPH_ONEDNN: 'off' }, undefined, 'operators'],
  ['cpu', { ASPECTGRAPH_CUDA_TUNING: 'on' }, undefined, undefined],
])('on %s, the environment %j and the option %s request %s', (device, environment, option, expected) => {
  Object.assign(process.env, environment);
  expect(getRequestedKernelPath(device, option)).toBe(expected);
});

test('rejects a path of the other device, and an unknown override', () => {
  expect(() => getRequestedKernelPath('cpu', 'graphs')).toThrow('graphs does not exist on cpu');
  expect(() => getRequestedKernelPath('cuda:1', 'onednn')).toThrow('onednn does not exist on cuda:1');
  process.env.ASPECTGRAPH_CUDA_TUNING = 'yes';
  expect(() => getRequestedKernelPath('cuda:0')).toThrow('Choose from on, off');
});

test('oneDNN needs a symbol table, and for bfloat16 the instructions', () => {
  expect(chooseCpuKernelPath({ precision: 'float32', location: import.meta.dirname }, {})).toBe('operators');
  expect(chooseCpuKernelPath({ precision: 'bfloat16' }, { bfloat16: false })).toBe('operators');
});
