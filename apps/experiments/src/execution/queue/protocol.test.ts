import { makeRecord } from '../../../test/support.ts';
import { describeQueue } from './address.ts';
import { readResult } from './protocol.ts';

const record = makeRecord();

test('a valid record of the run is accepted', () => {
  expect(readResult({ status: 'finished', record }, record.key)).toEqual({ status: 'finished', record });
});

test.each([
  [null, /malformed/],
  [{ status: 'finished', record: makeRecord({ spec: { seed: 2 } }) }, /of another run/],
  [{ status: 'finished', record: { ...record, spec: { ...record.spec, seed: 2 } } }, /key does not match its spec/],
  [{ status: 'finished', record: { ...record, test: { accuracy: 7, macroF1: 0 } } }, /test.accuracy/],
  [{ status: 'failed', reason: 'It\u001b\ndiverged.' }, /^It diverged.$/],
])('anything else is a failure: %#', (value, reason) => {
  expect(readResult(value, record.key)).toEqual({ status: 'failed', reason: expect.stringMatching(reason) });
});

test('an address is shown without its password, even when it is malformed', () => {
  expect(describeQueue('rediss://me:secret@queue.test:6380/2')).toBe('rediss://queue.test:6380/2');
  for (const url of ['', 'secret', 'http://:secret@queue.test', 'redis://me:1/secret@x', 'redis://x?password=secret']) {
    expect(() => describeQueue(url)).toThrow(/^--queue must be redis:(?!.*secret)/);
  }
});
