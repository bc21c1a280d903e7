import * as fc from 'fast-check';
import { splitLines } from './lines.ts';

async function readLineTexts(chunks) {
  const texts = [];
  for await (const { bytes } of splitLines(chunks)) texts.push(bytes.toString());
  return texts;
}

test('the lines do not depend on where the chunks are cut', async () => {
  const text = fc.string({ unit: fc.constantFrom(...'aé😀\r\n') });
  const property = fc.asyncProperty(text, fc.nat(12), fc.nat(12), async (content, first, length) => {
    const bytes = Buffer.from(content);
    const chunks = [bytes.subarray(0, first), bytes.subarray(first, first + length), bytes.subarray(first + length)];
    const expected = content.split(/\r\n|\r|\n/);
    if (expected.at(-1) === '') expected.pop();
    expect(await readLineTexts(chunks)).toEqual(expected);
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test('rejects a line past the limit', async () => {
  await expect(readLineTexts(['a\n', 'a'.repeat(10_000_001)])).rejects.toThrow(
    'line 2 is longer than the limit of 10 MB',
  );
});
