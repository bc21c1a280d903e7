import { runInNewContext } from 'node:vm';
import { CodedError, formatError, getErrorMessage, pluralize } from './index.ts';

test.each([
  [new Error('failed'), 'failed'],
  [runInNewContext('new Error("failed")'), 'failed'],
  ['failed', 'failed'],
  [null, 'null'],
])('getErrorMessage reads the thrown value %#', (error, expected) => {
  expect(getErrorMessage(error)).toBe(expected);
});

test.each([
  [0, '0 records'],
  [1, '1 record'],
  [999, '999 records'],
  [1_234_567, '1,234,567 records'],
])('pluralize formats %d', (count, expected) => {
  expect(pluralize(count, 'record')).toBe(expected);
});

test('pluralize accepts an irregular plural', () => {
  expect(pluralize(2, 'batch', 'batches')).toBe('2 batches');
});

test('formatError selects hints by code, through causes and aggregates', () => {
  const unknownLabel = new CodedError('ERR_UNKNOWN_LABEL', 'Unknown label.', 'Set "labels".');
  const cause = new AggregateError([unknownLabel, undefined]);
  const invalid = new CodedError('ERR_INVALID_RECORDS', `row 2: ${unknownLabel.message}\n`, 'Skip it.', { cause });
  const error = new Error(`a.csv: ${invalid.message}`, { cause: invalid });
  expect(formatError(error, { ERR_UNKNOWN_LABEL: 'Use --labels.' })).toBe(
    'a.csv: row 2: Unknown label. Use --labels.\nSkip it.',
  );
  expect(formatError(new Error(unknownLabel.message), { ERR_UNKNOWN_LABEL: '' })).toBe(unknownLabel.message);
});
