import { toDisplaySettings } from './naming.ts';

test.each([
  ['GloVe 300-d', 'GloVe 300-d'],
  ['GloVe 100-d', 'GloVe 100-d'],
  ['other.txt', 'GloVe 300-d'],
])('for a run with %s, the setting glove.840B.300d is displayed as %s', (vectors, expected) => {
  expect(toDisplaySettings({ vectors: 'glove.840B.300d' }, { vectors })).toEqual({ vectors: expected });
});
