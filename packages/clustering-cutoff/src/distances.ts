import { inspect } from 'node:util';
import type { Points } from '@aspectgraph/metrics';
import { euclidean, squaredEuclidean } from 'ml-distance-euclidean';

export const METRICS = ['euclidean', 'cosine'] as const;
export type Metric = (typeof METRICS)[number];

// Ward's update squares distances, and the squares must stay finite.
const MAX_DISTANCE = 1e140;
// Distances from a float32 Gram matrix are off by about 1e-3 near zero, which must be accepted.
const ROUNDING_TOLERANCE = 0.01;

/** An n × n matrix in row-major order. */
export interface SquareMatrix {
  n: number;
  values: Float64Array;
}

/** The square matrix of distances between points. */
export function computeDistances(points: Points, metric: Metric): SquareMatrix {
  const vectors = points.map((point) => Array.from(point));
  if (metric === 'euclidean') return createSymmetricMatrix(points.length, (i, j) => euclidean(vectors[i], vectors[j]));
  // Between unit vectors this is 1 − cos, but never negative, and exactly 0 for identical points.
  const unitVectors = vectors.map(normalizeVector);
  return createSymmetricMatrix(points.length, (i, j) => squaredEuclidean(unitVectors[i], unitVectors[j]) / 2);
}

/** Validates a distance matrix, and returns its upper triangle mirrored. */
export function parseDistances(distances: readonly ArrayLike<number>[]): SquareMatrix {
  const n = distances.length;
  for (let i = 0; i < n; i++) {
    if (distances[i]?.length !== n) {
      throw new RangeError(`distances must be square, but distances[${i}] is not a row of ${n} numbers`);
    }
    if (getDistance(distances, i, i) > ROUNDING_TOLERANCE) {
      throw new RangeError(`distances[${i}][${i}] is on the diagonal and must be 0, but is ${distances[i][i]}`);
    }
  }
  return createSymmetricMatrix(n, (i, j) => {
    const upper = getDistance(distances, i, j);
    const lower = getDistance(distances, j, i);
    if (Math.abs(upper - lower) > ROUNDING_TOLERANCE * Math.max(1, upper)) {
      throw new RangeError(`distances must be symmetric, but [${i}][${j}] is ${upper} and [${j}][${i}] is ${lower}`);
    }
    return upper;
  });
}

function getDistance(distances: readonly ArrayLike<number>[], i: number, j: number): number {
  const value = distances[i][j];
  if (typeof value === 'number' && value >= 0 && value <= MAX_DISTANCE) return value;
  throw new RangeError(`distances[${i}][${j}] must be a number from 0 to ${MAX_DISTANCE}, but is ${inspect(value)}`);
}

function createSymmetricMatrix(n: number, getEntry: (i: number, j: number) => number): SquareMatrix {
  const values = new Float64Array(n * n);
  for (let i = 0; i < n; i++) {
    for (let j = i + 1; j < n; j++) values[i * n + j] = values[j * n + i] = getEntry(i, j);
  }
  return { n, values };
}

function normalizeVector(vector: number[], index: number): number[] {
  const length = vector.reduce((total, value) => Math.hypot(total, value), 0);
  if (length === 0) throw new RangeError(`points[${index}] is a zero vector, which has no cosine distance`);
  return vector.map((value) => value / length);
}
