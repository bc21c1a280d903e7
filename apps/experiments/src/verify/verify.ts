import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempDisposable } from 'node:fs/promises';
import { release, tmpdir, type } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { chooseBackend, describeBackend, getRequestedKernelPath, probeCuda } from '@aspectgraph/backends';
import { describeDriver, probeGpuCapacity, type BackendChoice, type BackendOptions } from '@aspectgraph/backends';
import { getErrorMessage } from '@aspectgraph/messages';
import { hashJson } from '../common/hash.ts';
import { APP_DIRECTORY } from '../common/paths.ts';
import { getCodeHash } from '../runs/code-hash/code-hash.ts';
import { MODEL_NAMES } from '../runs/models/registry.ts';
import type { CheckContext } from './checks.ts';

export interface CheckResult {
  name: string;
  ok: boolean;
  detail: string;
}

export interface VerifyReport {
  ok: boolean;
  /** The card, driver and versions. */
  environment: Record<string, string>;
  checks: CheckResult[];
}

const TIMEOUT_MS = 300_000;
const MAX_PROCESSES = 10;
/** An upper bound on the GPU memory of one check. */
const CHECK_BYTES = 2 ** 30;
const STDERR_LINES = 6;

/** Runs a check in a child process, so that an abort or a hang is that check's result. */
async function runCheck(name: string, backends: Omit<CheckContext, 'directory'>): Promise<CheckResult> {
  await using directory = await mkdtempDisposable(join(tmpdir(), 'aspectgraph-verify-'));
  const context: CheckContext = { ...backends, directory: directory.path };
  const child = fork(join(APP_DIRECTORY, 'dist/verify/child.js'), [name, JSON.stringify(context)], {
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    timeout: TIMEOUT_MS,
    killSignal: 'SIGKILL',
  });
  let result: Omit<CheckResult, 'name'> | undefined;
  child.on('message', (message: typeof result) => (result = message));
  const [stderr, [exitCode, signal]] = await Promise.all([text(child.stderr as never), once(child, 'close')]);
  if (result?.ok) return { name, ...result };
  const cause = child.killed ? `timed out after ${TIMEOUT_MS / 1000} s` : `ended with ${signal ?? `code ${exitCode}`}`;
  const lines = stderr.split('\n').filter(Boolean).slice(0, STDERR_LINES);
  return { name, ok: false, detail: [result?.detail ?? `The process ${cause}.`, ...lines].join('\n') };
}

/** Runs the probe that selects a GPU's kernel path, bypassing its cache. */
async function checkGraphs(choice: BackendChoice): Promise<CheckResult & Pick<BackendChoice, 'kernelPath'>> {
  const name = 'graphs';
  try {
    const { kernelPath, graphsAgree, detail } = await probeCuda(choice);
    const outcome = `Runs default to the kernel path ${kernelPath}`;
    return { name, ok: graphsAgree, kernelPath, detail: `${outcome}: ${detail}` };
  } catch (error) {
    return { name, ok: false, kernelPath: 'operators', detail: getErrorMessage(error) };
  }
}

async function getProcessCount({ device, threads }: BackendChoice): Promise<number> {
  const capacity = device === 'cpu' ? undefined : await probeGpuCapacity(device).catch(() => undefined);
  const gpuLimit = capacity?.isExclusive ? 1 : Math.floor((capacity?.freeBytes ?? Infinity) / CHECK_BYTES);
  return Math.max(1, Math.min(threads, gpuLimit, MAX_PROCESSES));
}

/** Checks a backend against the CPU's float32 results. `onResult` receives each check as it finishes. */
export async function verifyBackend(
  options: BackendOptions,
  onResult: (result: CheckResult) => void,
): Promise<VerifyReport> {
  // With a kernel path given, choosing does not probe the GPU, which would reject a faulty one.
  const isLibtorch = (options.backend ?? 'libtorch') === 'libtorch';
  let choice = await chooseBackend(isLibtorch ? { ...options, backend: 'libtorch', kernelPath: 'operators' } : options);
  const onCpu = await chooseBackend({ backend: 'libtorch', device: 'cpu', precision: 'float32', log: options.log });
  const checks: CheckResult[] = [];
  const addResult = (result: CheckResult): void => onResult(checks[checks.push(result) - 1]);

  if (choice.device === 'cpu') {
    choice = await chooseBackend({ ...options, device: 'cpu', log() {} });
  } else if (isLibtorch) {
    const { kernelPath, ...result } = await checkGraphs(choice);
    addResult(result);
    choice.kernelPath = getRequestedKernelPath(choice.device, options.kernelPath) ?? kernelPath;
  }
  // On the CPU, each of libtorch's two kernel paths is the other's reference.
  const reference: BackendChoice = {
    ...onCpu,
    location: choice.backend === 'libtorch' ? choice.location : onCpu.location,
    kernelPath: choice.device === 'cpu' && choice.kernelPath === 'operators' ? onCpu.kernelPath : 'operators',
    threads: 1,
  };

  const names = ['conformance', ...MODEL_NAMES, 'checkpoint'];
  const queue = names.values();
  await Promise.all(
    Array.from({ length: await getProcessCount(choice) }, async () => {
      for (const name of queue) addResult(await runCheck(name, { choice: { ...choice, threads: 1 }, reference }));
    }),
  );
  addResult(await runCheck('step', { choice, reference }));

  const order = ['graphs', ...names, 'step'];
  return {
    ok: checks.every(({ ok }) => ok),
    environment: {
      backend: describeBackend(choice),
      ...(choice.device !== 'cpu' && { driver: await describeDriver() }),
      reference: describeBackend(reference),
      system: `${type()} ${release()} ${process.arch}, Node ${process.version}`,
      code: hashJson(MODEL_NAMES.map(getCodeHash)).slice(0, 8),
    },
    checks: checks.sort((a, b) => order.indexOf(a.name) - order.indexOf(b.name)),
  };
}
