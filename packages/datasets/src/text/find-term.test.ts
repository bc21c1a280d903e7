import * as fc from 'fast-check';
import { findTerm } from './find-term.ts';

test.each([
  ['ice', 'service, [ice], iced, nice [ICE]-cream'],
  ['cafe', 'café cafe\u0301 cafeína [cafe]'],
  ['café', '[CAFÉ] [cafe\u0301] cafe'],
  [' battery  life ', '[Battery\u00a0life], [battery\r\n life], batterylife'],
  ['straße', '[STRASSE] [Straße]'],
  ['s', 'ß [s]'],
  ['сок', 'носок [Сок]'],
  ['电池', '这个[电池]很好[电池]ok'],
  ['CPU', '这个[cpu]很快'],
  ['C++', '[c++], ObjC++, [C++]11'],
  ['5.1', '[5.1]. 15.1 5.12 5x1 5.1.2'],
  ['5', '5.1 1.5 [5].'],
  ['.*', 'any [.*]'],
  ["chef's", '😀 [chef’s]'],
  ['a a', 'ba [a a] a'],
  ['', 'tea'],
])('finds %j in %j', (term, marked) => {
  const expected = Array.from(marked.matchAll(/\[(.*?)\]/gs), ({ 1: found, index }, count) => ({
    start: index - 2 * count,
    end: index - 2 * count + found.length,
  }));
  expect(findTerm(marked.replace(/[[\]]/g, ''), term)).toEqual(expected);
});

test('finds any term that stands between two marks of its own', () => {
  const text = fc.string({ unit: fc.constantFrom(...'aAß1 .+(\\é中😀İ') });
  const property = fc.property(text, text, text, (before, inner, after) => {
    const term = `q${inner}z`;
    const start = before.length + 1;
    expect(findTerm(`${before} ${term} ${after}`, term.normalize('NFD'))).toEqual([
      { start, end: start + term.length },
    ]);
  });
  fc.assert(property, { seed: 1 });
});
