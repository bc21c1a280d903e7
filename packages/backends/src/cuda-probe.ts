import { getErrorMessage } from '@aspectgraph/messages';
import { assertClose } from '@aspectgraph/nn/assert-close';
import { COMMAND } from './command.ts';
import { runProbe } from './run.ts';
import type { BackendChoice } from './types.ts';
import type { WorkloadResult } from './workload.ts';

/** The result of probing a GPU. */
export interface CudaVerdict {
  kernelPath: 'graphs' | 'operators';
  /** Whether graphs ran and gave the eager results. */
  graphsAgree: boolean;
  detail: string;
}

/** Relative errors after the workload's training steps. */
const TOLERANCE = { float32: 2e-3, bfloat16: 0.05 };

/**
 * Compares eager CUDA with the CPU's float32, and captured graphs with eager CUDA. Each runs in a child process, since
 * a C++ exception aborts Node. It rejects if eager CUDA fails.
 */
export async function probeCuda(choice: BackendChoice): Promise<CudaVerdict> {
  const tolerance = TOLERANCE[choice.precision === 'float32' ? 'float32' : 'bfloat16'];
  const runWorkload = (overrides: Partial<BackendChoice>): Promise<WorkloadResult> =>
    runProbe('workload', { ...choice, threads: 1, kernelPath: 'operators', ...overrides });

  let eager: WorkloadResult;
  try {
    const results = await Promise.all([runWorkload({}), runWorkload({ device: 'cpu', precision: 'float32' })]);
    assertClose(results[0].values, results[1].values, tolerance);
    [eager] = results;
  } catch (cause) {
    throw new Error(
      `${choice.device} (${choice.hardware}) does not reproduce the CPU's results with libtorch ${choice.version}: ` +
        `${getErrorMessage(cause)}\nUse --device cpu. \`${COMMAND} verify --device ${choice.device}\` writes a bug report.`,
      { cause },
    );
  }

  try {
    const { values, stepMs } = await runWorkload({ kernelPath: 'graphs' });
    assertClose(values, eager.values, tolerance);
    const detail = `a small step takes ${stepMs.toFixed(1)} ms with graphs and ${eager.stepMs.toFixed(1)} ms without`;
    return { kernelPath: stepMs < eager.stepMs ? 'graphs' : 'operators', graphsAgree: true, detail };
  } catch (error) {
    return { kernelPath: 'operators', graphsAgree: false, detail: `graphs failed: ${getErrorMessage(error)}` };
  }
}
