import { assertClose } from '../src/assert-close.ts';
import { listConformanceChecks } from '../src/conformance.ts';

export function expectClose(actual, expected, tolerance) {
  expect(assertClose(actual, expected, tolerance)).toBeLessThanOrEqual(tolerance);
}

/** Declares a test for each check of `pnpm exp verify`. The backend must be active by the time that they run. */
export function declareConformanceTests(options) {
  test.each(listConformanceChecks(options))('$name', ({ run }) => expect(run).not.toThrow());
}
