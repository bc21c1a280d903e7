import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createTempDirectory } from '../../../test/support.ts';
import { getFigureStamp, writeResultsPage } from './files.ts';

test('stamps figures with their chart hash, and removes only generated figures', async () => {
  const directory = createTempDirectory();
  mkdirSync(join(directory, 'figures'));
  for (const name of ['results-old.svg', 'mine.svg']) writeFileSync(join(directory, 'figures', name), '');
  const chart = { data: { values: [{ x: 1 }] }, mark: 'point', encoding: { x: { field: 'x' } } };
  const figures = new Map([['figures/results-new.svg', chart]]);
  await writeResultsPage(join(directory, 'page.md'), { markdown: 'text', figures });
  expect(readdirSync(join(directory, 'figures'))).toEqual(['mine.svg', 'results-new.svg']);
  expect(readFileSync(join(directory, 'figures/results-new.svg'), 'utf8').split('</svg>\n')[1]).toBe(
    getFigureStamp(chart),
  );
  expect(getFigureStamp({ ...chart, data: { values: [{ x: 2 }] } })).not.toBe(getFigureStamp(chart));
});
