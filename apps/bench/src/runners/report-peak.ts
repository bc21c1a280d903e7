// Loaded before a whole command, to pass its peak memory to the benchmark on a pipe of its own.
import { writeSync } from 'node:fs';

process.on('exit', () => writeSync(3, String(1024 * process.resourceUsage().maxRSS)));
