// The messages between a coordinator and its workers. A job's ID is its run key, and its data is a JobSpec.
import { formatIssues } from '@aspectgraph/command-line/settings';
import { getErrorMessage } from '@aspectgraph/messages';
import { z } from 'zod';
import { parseRecord } from '../../runs/record.ts';
import type { RunResult } from '../jobs/job-spec.ts';

export const QUEUE_NAME = 'aspectgraph-runs';
/** For BullMQ's `Queue` and `Worker`. Its version check needs INFO, which an ACL's `-@dangerous` denies. */
export const CLIENT_OPTIONS = { skipVersionCheck: true };
export const POLL_INTERVAL_MS = 500;

const MAX_TEXT_LENGTH = 2000;

/** Truncates text from the queue and removes its control characters, for printing to a terminal. */
export function sanitizeText(text: string): string {
  return text.slice(0, MAX_TEXT_LENGTH).replace(/\p{Cc}+/gu, ' ');
}

const text = z.string().transform(sanitizeText);

/** A job's progress, as reported by the last worker that took it. */
export const jobProgressSchema = z.object({
  worker: text,
  fraction: z.number().min(0).max(1).optional(),
  rejection: text.optional(),
});
export type JobProgress = z.infer<typeof jobProgressSchema>;

const returnValueSchema = z.discriminatedUnion('status', [
  z.object({ status: z.literal('finished'), record: z.looseObject({}) }),
  z.object({ status: z.literal('failed'), reason: text }),
]);

/** Validates a worker's return value. Anything but a valid record with `key` is a failure. */
export function readResult(value: unknown, key: string): RunResult {
  const { data, error } = returnValueSchema.safeParse(value);
  if (error) return { status: 'failed', reason: `the worker's result is malformed (${formatIssues(error)})` };
  if (data.status === 'failed') return data;
  try {
    const record = parseRecord(JSON.stringify(data.record), "the worker's record");
    if (record.key === key) return { status: 'finished', record };
    return { status: 'failed', reason: "the worker's record is of another run" };
  } catch (cause) {
    return { status: 'failed', reason: sanitizeText(getErrorMessage(cause)) };
  }
}
