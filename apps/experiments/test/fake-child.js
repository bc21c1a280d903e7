// A fake training process on a fake GPU. `dataDir` has one file for each process, with the memory that it holds.
// Like libtorch's allocator, a process keeps its memory until it ends.
import { existsSync, readdirSync, readFileSync, writeFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import process from 'node:process';
import { setTimeout } from 'node:timers/promises';

const GPU_MEMORY = 10;
const { dataDir } = JSON.parse(process.argv[2]);

function getUsedMemory() {
  return readdirSync(dataDir)
    .filter((pid) => existsSync(`/proc/${pid}`))
    .reduce((total, pid) => total + Number(readFileSync(join(dataDir, pid), 'utf8')), 0);
}

process.on('disconnect', () => process.exit(1));
process.on('message', async ({ resolvedSettings: { memory, failure, message } }) => {
  writeFileSync(join(dataDir, String(process.pid)), String(memory));
  await setTimeout(200);
  if (getUsedMemory() <= GPU_MEMORY) return process.send({ result: { status: 'finished' } });
  if (failure !== 'reason') writeSync(2, `${message}\n`);
  if (failure === 'signal') process.kill(process.pid, 'SIGTERM');
  else process.send({ result: { status: 'failed', reason: failure === 'reason' ? message : 'A kernel failed.' } });
});
