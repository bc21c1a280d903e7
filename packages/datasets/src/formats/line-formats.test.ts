import { read, summarizeDataset } from '../../test/read.ts';

test('three-line items are grouped by their text', async () => {
  const content =
    '\n$T$ is hot -LRB- unlike the cake -RRB-\r\nTea\r\n1\r\n\r\n$T$ , $T$ !\nBo\n0\n' +
    'Tea is hot -LRB- unlike the $T$ -RRB-\ncake\n-1';
  expect(await summarizeDataset(content)).toEqual([
    '[Tea|positive] is hot ( unlike the [cake|negative] )',
    '[Bo|neutral] , [Bo] !',
  ]);
});

test('three-line items may have names or other numbers as labels', async () => {
  expect(await summarizeDataset(' $T$ 很 好\n电池\nPositive\n')).toEqual(['[电池|positive] 很 好']);
  expect(await summarizeDataset('$T$\na\n0\n$T$\nb\n2\n$T$\nc\n1')).toEqual(['[a|0]', '[b|2]', '[c|1]']);
  expect(await summarizeDataset('$T$\na\n0\n$T$\nb\n1', { labels: ['0', '1'] })).toEqual(['[a|0]', '[b|1]']);
});

test('reads marked lines', async () => {
  const content = `[B-ASP]Tea[E-ASP], [B-ASP] cake [E-ASP], jam $LABEL$ Positive, Neutral
Tea,  cake , [B-ASP]jam[E-ASP] $LABEL$ Negative\n\nNothing here`;
  expect(await summarizeDataset(content)).toEqual(['[Tea|positive],  [cake|neutral] , [jam|negative]', 'Nothing here']);
});

test('reads triplets, with one aspect for all its opinions', async () => {
  const content = `<3 green tea , hot and fresh####[([1, 2], [4], 'POS'), ([1, 2], [6], 'POS')]\nBye####[]\n`;
  expect(await summarizeDataset(content)).toEqual([
    '<3 [green tea|positive] , hot and fresh',
    'Bye',
    'line 1: aspect 2: duplicate',
  ]);
});

test.each([
  ['$T$ a\ntea\n$T$ b\ntea\n1', 'line 1: expected two more lines'],
  ['$T$ a\ntea\n1\nb\ntea\n1', 'line 4: expected a sentence with $T$'],
  ['$T$ a\ntea\n-1\n$T$ b\ntea\n2', 'line 4: the polarity is "2"'],
  ['[B-ASP]tea $LABEL$ Positive', 'line 1: each [B-ASP] needs an [E-ASP]'],
  ['[B-ASP]tea[E-ASP] $LABEL$ pos,neg', 'line 1: the line marks 1 aspects, but its $LABEL$ lists 2'],
  ['[B-ASP]tea[E-ASP]', 'line 1: the polarity is missing'],
  ["tea####[([1], [0], 'POS')]", "line 1: aspect 1: [1] is not a span of the sentence's 1 tokens"],
  ["tea####[([0], [0], 'POS'", 'line 1: malformed list of aspects'],
  ['tea####[]\ncake', 'line 2: expected ####'],
])('rejects %j', async (content, cause) => {
  await expect(read(content)).rejects.toThrow(`file: ${cause}`);
});
