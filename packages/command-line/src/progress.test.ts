import { createProgressBar } from './progress.ts';

function createFixture(isTTY, options = {}) {
  const state = { time: 0, text: '' };
  const stream = { isTTY, columns: 80, write: (text) => (state.text += text) };
  return { state, bar: createProgressBar(stream, { ...options, now: () => state.time }) };
}

test('a file gets a periodic line, with the remaining time in proportion to the work', () => {
  const { state, bar } = createFixture(false);
  for (let second = 0; second <= 70; second++) {
    state.time = 1000 * second;
    bar.update('a run', second, 300);
  }
  expect(state.text).toBe('10%, 4m 30s left | a run\n20%, 4m left | a run\n');
});

test('startsAtFirstUpdate excludes the earlier time and work from the rate', () => {
  const { state, bar } = createFixture(false, { startsAtFirstUpdate: true });
  state.time = 100_000;
  bar.update('resumed', 50, 100);
  state.time = 130_000;
  bar.update('resumed', 60, 100);
  expect(state.text).toBe('50% | resumed\n60%, 2m left | resumed\n');
});

test('a terminal gets a bar', () => {
  const { state, bar } = createFixture(true);
  state.time = 5000;
  bar.update('a run', 1, 2);
  bar.clear();
  expect(state.text).toContain('[==========----------] 50%, 5s left | a run');
});
