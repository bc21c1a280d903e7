import { getCachePath } from '@aspectgraph/files';

/** Returns the absolute path of `name` in the cache's `backends` directory. */
export const getBackendCachePath = (name: string): string => getCachePath('backends', name);
