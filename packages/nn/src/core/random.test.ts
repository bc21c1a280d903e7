import { randomNormal } from 'd3-random';
import seedrandom from 'seedrandom';
import { createRandom } from './random.ts';

const sampleValues = ({ normal, uniform }) => [normal(), uniform(), normal(), normal(), uniform()];

test('a stream equals d3-random on an Alea generator', () => {
  const uniform = seedrandom.alea('7/test');
  const expected = sampleValues({ uniform, normal: randomNormal.source(uniform)() });
  expect(sampleValues(createRandom(7, 'test'))).toEqual(expected);
});

test('setState restores a position through JSON, including a spare normal value', () => {
  const [source, target] = [createRandom(1, 'source'), createRandom(2, 'target')];
  sampleValues(source);
  target.setState(JSON.parse(JSON.stringify(source.getState())));
  expect(sampleValues(target)).toEqual(sampleValues(source));
});
