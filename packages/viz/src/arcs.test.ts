import { pairs } from 'd3-array';
import * as fc from 'fast-check';
import { layOutArcs } from './arcs.ts';

test('nests the arcs that leave one column', () => {
  const arcs = [2, 1].map((right) => ({ left: 0, right, below: false, labelWidth: 10 }));
  const [long, short] = layOutArcs([30, 30, 30], arcs).arcs;
  expect([long.level, short.level]).toEqual([2, 1]);
  expect(long.x1).toBeLessThan(short.x1);
});

test('arcs end on their columns, are wider than their labels and do not overlap on a level', () => {
  const arc = fc
    .tuple(fc.nat(5), fc.nat(5), fc.boolean(), fc.nat(150))
    .map(([a, b, below, labelWidth]) => ({ left: Math.min(a, b), right: Math.max(a, b), below, labelWidth }));
  fc.assert(
    fc.property(fc.array(fc.nat(100), { minLength: 6, maxLength: 6 }), fc.array(arc), (widths, inputArcs) => {
      const { columns, arcs } = layOutArcs(widths, inputArcs);
      for (const [a, b] of pairs(columns)) expect(b.x - a.x).toBeGreaterThan((a.width + b.width) / 2);
      for (const current of arcs) {
        expect(Math.abs(current.x1 - columns[current.left].x)).toBeLessThan(columns[current.left].width / 2);
        expect(Math.abs(current.x2 - columns[current.right].x)).toBeLessThan(columns[current.right].width / 2);
        expect(current.x2 - current.x1).toBeGreaterThan(current.labelWidth);
        const level = arcs.filter(({ below, level }) => below === current.below && level === current.level);
        expect(level.filter(({ x1, x2 }) => x1 <= current.x2 && current.x1 <= x2)).toEqual([current]);
      }
    }),
    { seed: 1 },
  );
});
