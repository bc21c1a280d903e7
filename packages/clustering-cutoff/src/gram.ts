import { checkPoints, type Points } from '@aspectgraph/metrics';

// In a float32 Gram matrix, a residual below this fraction of the largest entry is rounding error.
const ROUNDING_TOLERANCE = 1e-6;

/**
 * n points of at most n dimensions whose inner products are the n × n matrix `gram`: the rows of its Cholesky factor.
 * They have the distances of the vectors behind the matrix, whatever their dimension. Pivoting lets the vectors be
 * linearly dependent, which a plain Cholesky decomposition rejects.
 */
export function pointsFromGram(gram: Points): number[][] {
  checkPoints(gram);
  if (gram[0].length !== gram.length) {
    throw new RangeError(`gram must be square, but has ${gram.length} rows of ${gram[0].length} numbers`);
  }
  const points = gram.map((): number[] => []);
  const residuals = gram.map((row, i) => row[i]);
  const minResidual = ROUNDING_TOLERANCE * Math.max(...residuals);
  for (let axis = 0; axis < gram.length; axis++) {
    const pivot = residuals.indexOf(Math.max(...residuals));
    if (residuals[pivot] <= minResidual) break;
    const length = Math.sqrt(residuals[pivot]);
    points.forEach((point, i) => {
      let product = gram[i][pivot];
      for (let previousAxis = 0; previousAxis < axis; previousAxis++)
        product -= point[previousAxis] * points[pivot][previousAxis];
      point.push(product / length);
      residuals[i] -= point[axis] ** 2;
    });
  }
  return points[0].length > 0 ? points : points.map(() => [0]);
}
