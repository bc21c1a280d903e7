import { BACKEND_NAMES, diagnose, KERNEL_PATHS, PRECISIONS, setupBackend, type Log } from '@aspectgraph/backends';
import { Argument, Option, type Command } from 'commander';

/** Adds `--backend`, `--device`, `--precision` and `--kernel-path`, which parse to `BackendOptions`. */
export function addBackendOptions(command: Command): Command {
  const precisionHelp = 'default: bfloat16 if the device has it; int8 only predicts, and is faster on many texts';
  const kernelPathHelp = 'for libtorch; default: the fastest that works';
  return command
    .addOption(new Option('--backend <name>', 'default: one with a GPU, else the fastest').choices(BACKEND_NAMES))
    .option('--device <device>', 'cpu, cuda or cuda:N')
    .addOption(new Option('--precision <name>', precisionHelp).choices(PRECISIONS))
    .addOption(new Option('--kernel-path <name>', kernelPathHelp).choices(KERNEL_PATHS));
}

/** Adds `setup [backend]`, which reports its progress to `log`. */
export function addSetupCommand(program: Command, log: Log): void {
  program
    .command('setup')
    .description('install what a backend needs')
    .addArgument(new Argument('[backend]').choices(BACKEND_NAMES).default(BACKEND_NAMES[0]))
    .action(async (backend: string) => void (await setupBackend(backend, { log })));
}

/** Adds `doctor`, which prints a line for each check and the fix for each failed one. */
export function addDoctorCommand(program: Command): void {
  program
    .command('doctor')
    .description('check the machine and the backends, and say how to fix each problem')
    .action(async () => {
      for (const { name, ok, detail, remedy } of await diagnose()) {
        console.log(`${ok ? 'ok' : 'no'}  ${name}: ${detail}${remedy ? `\n    ${remedy}` : ''}`);
      }
    });
}
