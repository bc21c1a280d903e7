// What `pnpm exp verify` and `pnpm bench` use to examine a backend.
export { countHostWork, type HostWork } from '@aspectgraph/backend-libtorch';
export { runWorkload } from './workload.ts';
