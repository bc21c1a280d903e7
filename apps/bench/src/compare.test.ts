import { selectCases } from './cases.ts';
import { compare } from './compare.ts';
import { startServer } from './runners/start.ts';

function createFakeRunner(name, seconds, log) {
  const left = [...seconds];
  return async () => ({
    round: async () => (log.push(name), { seconds: left.shift(), units: 12, peakBytes: left.length }),
    stop: async () => void log.push(`stop ${name}`),
  });
}

test('the runners alternate, and the ratio is taken round by round', async () => {
  const log = [];
  const { ours, peer, ratio } = await compare(
    createFakeRunner('a', [1, 2, 4], log),
    createFakeRunner('b', [3, 2, 8], log),
    3,
  );
  expect(log).toEqual(['a', 'b', 'a', 'b', 'a', 'b', 'stop b', 'stop a']);
  expect(ours.perSecond).toEqual({ median: 6, low: 3, high: 12 });
  expect(peer.peakBytes).toBe(2);
  expect(ratio).toEqual({ median: 2, low: 1, high: 3 });
});

test('a peer that fails reports the cause, and the other runner is stopped', async () => {
  const log = [];
  const peer = () => startServer([process.execPath, '-e', 'console.error("no torch"); process.exit(1)']);
  await expect(compare(createFakeRunner('a', [], log), peer, 1)).rejects.toThrow('no torch');
  await expect(startServer(['no-such-python', 'peer.py'])).rejects.toThrow('no-such-python');
  expect(log).toEqual(['stop a']);
});

test('names of one kind add cases, and names of different kinds narrow them', () => {
  expect(selectCases(['analyze', 'one-text', 'short']).map(({ work, size }) => `${work} ${size}`)).toEqual([
    'analyze small',
    'analyze base',
    'one-text small',
  ]);
  expect(() => selectCases(['predict'])).toThrow('--only predict: choose from');
});
