import { homedir } from 'node:os';
import { join, resolve } from 'node:path';

// The environment variables of Python's huggingface_hub. `@huggingface/hub` has some too, but is slow to import.

function getHomeDirectory(): string {
  const { HF_HOME, XDG_CACHE_HOME } = process.env;
  return HF_HOME || join(XDG_CACHE_HOME || join(homedir(), '.cache'), 'huggingface');
}

/** Python expands a leading ~ in these variables. */
function resolvePath(path: string): string {
  return resolve(path.replace(/^~(?=$|[/\\])/, homedir));
}

export function getCacheDirectory(cacheDir?: string): string {
  const { HF_HUB_CACHE, HUGGINGFACE_HUB_CACHE } = process.env;
  return resolvePath(cacheDir || HF_HUB_CACHE || HUGGINGFACE_HUB_CACHE || join(getHomeDirectory(), 'hub'));
}

/** The file that `hf auth login` writes. */
export function getTokenPath(): string {
  return resolvePath(process.env.HF_TOKEN_PATH || join(getHomeDirectory(), 'token'));
}

export function isEnabled(variableName: string): boolean {
  return /^(1|true|yes|on)$/i.test(process.env[variableName] ?? '');
}
