import { z } from 'zod';
import { parseAssignments } from './settings.ts';

const schemas = {
  first: z.object({ epochs: z.int().min(1), encoder: z.string() }),
  second: z.object({ epochs: z.int().max(9), frozen: z.boolean() }),
};

test('parses each value by its schema, and keeps the last value of a key', () => {
  const settings = parseAssignments(['epochs=2', 'encoder=12', 'frozen=false', 'epochs=3'], schemas);
  expect(settings).toEqual({ epochs: 3, encoder: '12', frozen: false });
});

test.each([
  ['epochs', 'expected KEY=VALUE'],
  ['epoch=3', 'no such setting in first or second. Did you mean epochs?'],
  ['toString=3', 'no such setting'],
  ['epochs=10', 'Too big'],
])('rejects %s', (assignment, message) => {
  expect(() => parseAssignments([assignment], schemas)).toThrow(`--set ${assignment}: ${message}`);
});
