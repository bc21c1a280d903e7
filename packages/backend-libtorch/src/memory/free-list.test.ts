import * as fc from 'fast-check';
import { FreeList } from './free-list.ts';

const CAPACITY = 40;

test('equals a brute-force first-fit search', () => {
  const action = fc.oneof(fc.record({ size: fc.integer({ min: 1, max: 12 }) }), fc.record({ free: fc.nat() }));
  fc.assert(
    fc.property(fc.array(action, { maxLength: 80, size: 'max' }), (actions) => {
      const list = new FreeList(CAPACITY);
      const cells = Array(CAPACITY).fill('.');
      const allocated = [];
      for (const { size, free } of actions) {
        if (size) {
          const start = cells.join('').indexOf('.'.repeat(size));
          expect(list.allocate(size)).toBe(start < 0 ? undefined : start);
          if (start < 0) continue;
          cells.fill('x', start, start + size);
          allocated.push([start, size]);
        } else if (allocated.length > 0) {
          const [[start, length]] = allocated.splice(free % allocated.length, 1);
          list.free(start, length);
          cells.fill('.', start, start + length);
        }
      }
    }),
    { seed: 1 },
  );
});
