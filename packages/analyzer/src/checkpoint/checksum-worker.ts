import { parentPort, workerData } from 'node:worker_threads';
import { computeChecksum } from '../core/checksums.ts';

parentPort?.postMessage((workerData as string[]).map(computeChecksum));
