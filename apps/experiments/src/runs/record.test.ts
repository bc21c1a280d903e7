import * as fc from 'fast-check';
import { makeRecord } from '../../test/support.ts';
import { computeRunKey, countCodeVersions } from './record.ts';

const { spec, key } = makeRecord();

test('a key does not depend on the order of fields', () => {
  const shuffleEntries = (object) =>
    fc.shuffledSubarray(Object.entries(object), { minLength: Object.keys(object).length });
  fc.assert(
    fc.property(shuffleEntries(spec), shuffleEntries(spec.settings), (fields, settings) => {
      expect(computeRunKey({ ...Object.fromEntries(fields), settings: Object.fromEntries(settings) })).toBe(key);
    }),
    { seed: 1 },
  );
});

test('code versions are counted within each model', () => {
  const createRecords = (...pairs) => pairs.map(([model, code]) => ({ spec: { model, code } }));
  expect(countCodeVersions(createRecords(['ian', 'a'], ['ram', 'b']))).toBe(1);
  expect(countCodeVersions(createRecords(['ian', 'a'], ['ram', 'b'], ['ram', 'c']))).toBe(2);
});

test('a key depends on every field and setting', () => {
  const changed = [
    ...Object.keys(spec).map((name) => ({ ...spec, [name]: 'other' })),
    ...Object.keys(spec.settings).map((name) => ({ ...spec, settings: { ...spec.settings, [name]: 'other' } })),
  ];
  expect(new Set([key, ...changed.map(computeRunKey)]).size).toBe(changed.length + 1);
});
