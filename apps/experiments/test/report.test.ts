import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadPresets, resolveSettings } from '../src/config/presets.ts';
import { getDefaultSettings } from '../src/config/settings.ts';
import { saveRecord } from '../src/runs/store.ts';
import { runCommand } from './command.ts';
import { CONFIGS, getConfig, makeRecord, createTempDirectory } from './support.ts';

const MARKUP = '<script>&';

test('the report is one page with the verdicts, what is there, and the command for what is not', async () => {
  const [directory, store] = [createTempDirectory(), createTempDirectory()];
  const { encoder, ...recipe } = resolveSettings(
    loadPresets().find(({ name }) => name === 'cpu'),
    { model: 'hyperabsa' },
  );
  for (const [row, predicted] of Object.entries({ dynamic: 2, fallback: 0 })) {
    for (const seed of [1, 2]) {
      const rowSettings = getConfig('hyperabsa/table2').rows.find(({ id }) => id === row).settings;
      const settings = { ...getDefaultSettings('hyperabsa'), ...recipe, ...rowSettings };
      const run = { row, settings, predictions: [[0, 0, 4, 2, predicted, 0.1, 0.2, 0.7]] };
      await saveRecord(store, makeRecord({ ...run, encoder, spec: { seed } }));
      await saveRecord(store, makeRecord({ ...run, encoder: MARKUP, spec: { seed, encoderRevision: 'mine' } }));
    }
  }
  writeFileSync(join(store, 'cut-short.json'), '{');

  const { status, stdout, stderr } = await runCommand(directory, ['report', '--store', store, '--data-dir', directory]);
  expect({ status, stderr }).toEqual({ status: 0, stderr: expect.stringContaining('cut-short.json is corrupt') });
  expect(stdout).toContain('Holds\n  The dynamic cutoff beats fixed ones (lap14, all-MiniLM-L6-v2, 2 seeds');
  const page = readFileSync(join(directory, 'results/report.html'), 'utf8');
  expect(page).toContain('Used: 8 runs, with up to 1 code version for each model. Left out: 1 damaged file.');
  expect(page).toMatch(/<svg.*&lt;script&gt;&amp;.*<\/svg>/s);
  // A tag is an unquoted "<": one inside an attribute's value is text.
  expect(page.replace(/="[^"]*"/g, '')).not.toMatch(/<(script|link|img|image)/);
  expect(page).toContain('<td>Fallback only</td><td class="number paired">80.00 ± 0.00 (79.06)</td>');
  expect(page).toMatch(/id="runs".*<td>Fallback only<\/td><td>lap14<\/td><td class="number">2<.*99.99 \/ 99.99/s);
  expect(page).toContain('To fill it: <code>pnpm exp hgnn/table4</code>');
  for (const { id } of CONFIGS) expect(page).toContain(`<code>pnpm exp ${id}</code>`);
});

test('an empty store is an error that says what to do, and no page is written', async () => {
  const directory = createTempDirectory();
  const { status, stderr } = await runCommand(directory, ['report', '--store', 'none']);
  expect({ status, stderr }).toEqual({
    status: 1,
    stderr: expect.stringMatching(/no runs.*all --preset demo.*--committed/),
  });
  expect(existsSync(join(directory, 'results'))).toBe(false);
});
