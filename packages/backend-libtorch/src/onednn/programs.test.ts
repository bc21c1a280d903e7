import { chooseBackend } from '@aspectgraph/backends';
import { bindCInterface } from '../ffi/c-interface.ts';
import { Memory } from '../memory/memory.ts';
import { Torch } from '../memory/torch.ts';
import { bindOneDnn } from './c-interface.ts';
import { applyBinary } from './primitives.ts';
import { Programs } from './programs.ts';

(process.platform === 'linux' && process.arch === 'x64' ? describe : describe.skip)('on Linux for x86', () => {
  let torch, dnnl;
  beforeAll(async () => {
    const { location } = await chooseBackend({ backend: 'libtorch', device: 'cpu' });
    torch = new Torch(bindCInterface(location, { cuda: false }), 'cpu');
    dnnl = bindOneDnn(location);
  }, 1_800_000);

  /** x⁴ + x², in which x² must outlive the step that makes x⁴. */
  function definePolynomial(programs) {
    const recorded = [];
    const program = programs.define((recorder, [x]) => {
      recorded.push(x.shape[0]);
      const square = applyBinary(recorder, 'multiply', [x, x], 'float32');
      return [
        applyBinary(
          recorder,
          'add',
          [applyBinary(recorder, 'multiply', [square, square], 'float32'), square],
          'float32',
        ),
      ];
    });
    const run = (values, offset = 0) =>
      torch.scope(() => {
        const memory = Memory.retain(torch, torch.upload(Float32Array.from(values), 'float32'));
        const [result] = program([{ memory, shape: [values.length - offset], offset }]);
        const hostValues = new Float32Array(result.shape[0]);
        torch.download(result.memory.handle, hostValues, 'float32');
        for (const element of [memory, result.memory]) element.release();
        return [...hostValues];
      });
    return { recorded, run };
  }

  test('a program is recorded once per shape, and runs on the memory of each call', () => {
    const { recorded, run } = definePolynomial(new Programs(dnnl, torch));
    expect(run([1, 2])).toEqual([2, 20]);
    expect(run([9, 3, -2], 1)).toEqual([90, 20]);
    expect(run(new Array(20_000).fill(3))).toEqual(new Array(20_000).fill(90));
    expect(run([0, 4])).toEqual([0, 272]);
    expect(recorded).toEqual([2, 20_000]);
  });

  test('the least recently used program is evicted, and is recorded again on demand', () => {
    const { recorded, run } = definePolynomial(new Programs(dnnl, torch, 6));
    for (const length of [1, 2, 1, 3, 1, 2]) expect(run(new Array(length).fill(2))).toEqual(new Array(length).fill(20));
    expect(recorded).toEqual([1, 2, 3, 2]);
  });
});
