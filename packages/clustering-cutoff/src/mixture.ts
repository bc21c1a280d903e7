import { squaredEuclidean } from 'ml-distance-euclidean';
import { renumberLabels, type Fit } from './partition.ts';

// scikit-learn's reg_covar, tol and max_iter, and the epsilon that it adds to a component's size.
const ADDED_VARIANCE = 1e-6;
const TOLERANCE = 1e-3;
const MAX_ITERATIONS = 100;
const ADDED_SIZE = 10 * Number.EPSILON;

/**
 * A mixture of spherical Gaussians, fitted by EM from the clusters `initialLabels`.
 * The cost is the mean negative log-likelihood.
 *
 * Such a mixture depends only on distances and the number of dimensions. So with `dimensions` set to that of the
 * vectors behind a Gram matrix, the fit to `pointsFromGram`'s points is the fit to those vectors.
 */
export function fitMixture(points: number[][], initialLabels: number[], dimensions: number): Fit {
  let responsibilities = [...new Set(initialLabels)].map((cluster) =>
    initialLabels.map((label): number => (label === cluster ? 1 : 0)),
  );
  let cost = Infinity;
  for (let iteration = 0; iteration < MAX_ITERATIONS; iteration++) {
    const joint = responsibilities.map((row) => computeLogJoint(points, row, dimensions));
    const evidence = points.map((_, i) => logSumExp(joint.map((component) => component[i])));
    const previous = { responsibilities, cost };
    responsibilities = joint.map((component) => component.map((value, i) => Math.exp(value - evidence[i])));
    cost = -evidence.reduce((total, value) => total + value, 0) / points.length;
    // In many dimensions the responsibilities are 0 or 1 and rarely change, so this check saves one iteration.
    const isConverged = responsibilities.every((row, k) =>
      row.every((value, i) => Math.abs(value - previous.responsibilities[k][i]) < 1e-9),
    );
    if (isConverged || Math.abs(cost - previous.cost) < TOLERANCE) break;
  }
  const labels = points.map((_, i) =>
    responsibilities.reduce((best, row, k) => (row[i] > responsibilities[best][i] ? k : best), 0),
  );
  return { labels: renumberLabels(labels), cost };
}

/** Fits one component to the points, weighted by `responsibilities`, and returns log(weight × density) at each point. */
function computeLogJoint(points: number[][], responsibilities: number[], dimensions: number): number[] {
  const size = responsibilities.reduce((total, value) => total + value, ADDED_SIZE);
  const mean = points[0].map(() => 0);
  points.forEach((point, i) => {
    const weight = responsibilities[i] / size;
    if (weight > 0) for (let axis = 0; axis < mean.length; axis++) mean[axis] += weight * point[axis];
  });
  const squaredDistances = points.map((point) => squaredEuclidean(point, mean));
  const sumOfSquares = squaredDistances.reduce((total, square, i) => total + responsibilities[i] * square, 0);
  const variance = sumOfSquares / (size * dimensions) + ADDED_VARIANCE;
  const logNormalizer = Math.log(size / points.length) - (dimensions / 2) * Math.log(2 * Math.PI * variance);
  return squaredDistances.map((square) => logNormalizer - square / (2 * variance));
}

function logSumExp(values: number[]): number {
  const maximum = Math.max(...values);
  return maximum + Math.log(values.reduce((total, value) => total + Math.exp(value - maximum), 0));
}
