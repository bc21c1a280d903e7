import type { BackendOptions, Log } from '@aspectgraph/backends';
import { verifyBackend } from '../verify/verify.ts';

/** Prints a report that can be pasted into a bug report, and exits with 1 if a check fails. */
export async function runVerifyCommand({
  json,
  ...options
}: BackendOptions & { json?: boolean; log: Log }): Promise<void> {
  const report = await verifyBackend(options, ({ name, ok }) => options.log(`${name} ${ok ? 'passed' : 'failed'}`));
  if (!report.ok) process.exitCode = 1;
  if (json) return console.log(JSON.stringify(report));
  console.log();
  for (const [name, value] of Object.entries(report.environment)) console.log(`${name.padEnd(11)}${value}`);
  console.log();
  for (const { name, ok, detail } of report.checks) {
    console.log(`${ok ? 'ok' : 'no'}  ${name}: ${detail.replaceAll('\n', '\n    ')}`);
  }
}
