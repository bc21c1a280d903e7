import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { stringify } from 'safe-stable-stringify';
import { COMMITTED_RECORDS_DIRECTORY, RESULTS_PAGE } from '../src/common/paths.ts';
import { collectResults } from '../src/reporting/results/collect.ts';
import { readCommitted } from '../src/reporting/results/committed.ts';
import { listFigures, getFigureStamp } from '../src/reporting/results/files.ts';
import { buildResultsPage } from '../src/reporting/results/page.ts';
import { getRecordPath } from '../src/runs/store.ts';
import { CONFIGS, expectConsistent } from './support.ts';

const committed = await readCommitted(CONFIGS);

test('docs/results.md and its figures are what the committed records generate (run `pnpm exp results`)', async () => {
  const { markdown, figures } = buildResultsPage(collectResults(committed), CONFIGS);
  expect(readFileSync(RESULTS_PAGE, 'utf8')).toBe(markdown);
  expect(new Set(await listFigures(RESULTS_PAGE))).toEqual(new Set(figures.keys()));
  for (const [name, chart] of figures) {
    expect(
      readFileSync(join(dirname(RESULTS_PAGE), name), 'utf8')
        .split('</svg>\n')
        .at(-1),
    ).toBe(getFigureStamp(chart));
  }
});

for (const record of committed.records) {
  test(`${record.spec.dataset} ${record.key.slice(0, 16)} opens unchanged, and its scores follow from it`, () => {
    // As text, which is far quicker than walking every prediction.
    const stored = JSON.parse(readFileSync(getRecordPath(COMMITTED_RECORDS_DIRECTORY, record.spec), 'utf8'));
    expect(stringify(record)).toBe(stringify(stored));
    expectConsistent(record);
  });
}
