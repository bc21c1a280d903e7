// Takes a BackendChoice as JSON, runs the workload on that backend, and prints its result as JSON.
import type { BackendChoice } from '../types.ts';
import { useBackend } from '../use.ts';
import { reportProbe } from './report.ts';

await reportProbe(async (choice: BackendChoice) => {
  await useBackend(choice);
  const { runWorkload } = await import('../workload.ts');
  const result = runWorkload();
  if (!result.values.every(Number.isFinite)) throw new Error('A result is not finite.');
  return result;
});
