import { useBackend } from '@aspectgraph/backends';
import { AdamW, createRandom } from '@aspectgraph/nn';
import * as tf from '@tensorflow/tfjs-core';
import { SETUP_TIMEOUT } from '../test/fixtures.ts';
import { LearnedCutoff } from './learned-cutoff.ts';

beforeAll(() => useBackend(), SETUP_TIMEOUT);

const INITIAL_CUTOFF = { rho: 0.3, lambda: 0.75 };

function computeSurrogate(cutoff, loss, sequenceCount) {
  const perturbation = cutoff.perturb(sequenceCount, cutoff.theta.dataSync());
  return perturbation.surrogate(...perturbation.sides.map((side) => tf.tensor1d(side.map(loss))));
}

function learnCutoff(loss, initialCutoff = INITIAL_CUTOFF) {
  const cutoff = new LearnedCutoff(initialCutoff, createRandom(1, 'test'));
  const optimizer = new AdamW([cutoff.parameterGroup]);
  for (let step = 0; step < 600; step++) optimizer.minimize(() => computeSurrogate(cutoff, loss, 16));
  return cutoff.getParameters();
}

test('estimates the gradient, and adds nothing to the loss', () => {
  const cutoff = new LearnedCutoff(INITIAL_CUTOFF, createRandom(1, 'test'));
  const loss = ({ rho, lambda }) => 2 * Math.log(rho / (1 - rho)) - Math.log(lambda);
  const { value, grads } = tf.variableGrads(
    () => computeSurrogate(cutoff, loss, 20_000),
    cutoff.parameterGroup.variables,
  );
  expect(value.arraySync()).toBe(0);
  expect(Object.values(grads)[0].arraySync()).toEqual([expect.closeTo(2, 1), expect.closeTo(-1, 1)]);
});

test('finds the minimum of a step function, which has no gradient', () => {
  const { rho, lambda } = learnCutoff(
    ({ rho, lambda }) => Math.abs(Math.floor(20 * rho) - 14) + Math.abs(Math.floor(5 * lambda) - 10),
  );
  expect(rho).toBeCloseTo(0.72, 1);
  expect(Math.abs(lambda - 2.1)).toBeLessThan(0.25);
});

test('is unchanged when the cut has no effect', () => {
  expect(learnCutoff(() => 1)).toEqual({ rho: expect.closeTo(0.3, 6), lambda: expect.closeTo(0.75, 6) });
});

test('stays in range when the gradient points outside it', () => {
  const { rho, lambda } = learnCutoff(({ rho, lambda }) => lambda - rho, { rho: 1, lambda: 0.01 });
  expect(rho).toBeLessThanOrEqual(1);
  expect(lambda).toBeGreaterThan(0);
});
