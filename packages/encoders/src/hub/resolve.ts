import { createHash } from 'node:crypto';
import { createReadStream, existsSync } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { getModelCacheDirectory, readRef, getSnapshotDirectory } from './cache.ts';
import { isEnabled } from './environment.ts';
import { assertShardsExist, hasRequiredFiles, listShards, MODEL_FILES, selectModelFiles } from '../core/model-files.ts';

/** An encoder's files on this machine. */
export interface EncoderFiles {
  /** The hub name without its `@revision`, or the directory as provided. */
  name: string;
  /** The commit of a hub model, or a SHA-256 of a local directory's model files. */
  revision: string;
  /** An absolute path. It contains config.json, the tokenizer and the weights. */
  folder: string;
}

export interface ResolveOptions {
  /** Receives one line before a download. Default: standard error. */
  log?: (line: string) => void;
  /** By default the cache that Python uses: `HF_HUB_CACHE`, `HF_HOME/hub` or `~/.cache/huggingface/hub`. */
  cacheDir?: string;
  /** By default `HF_ENDPOINT`, or huggingface.co. */
  hubUrl?: string;
  /** Throws `EncoderNotCachedError` instead of downloading. `HF_HUB_OFFLINE` does the same. */
  offline?: boolean;
}

/** An encoder would have to be downloaded, and downloads are off. */
export class EncoderNotCachedError extends Error {
  override name = 'EncoderNotCachedError';
}

// [owner/]model[@revision]. No segment starts with a dot, so none can escape the cache directory.
const HUB_NAME = /^(?<name>\w[\w.-]*(?:\/\w[\w.-]*)?)(?:@(?<revision>\w[\w.+-]*(?:\/\w[\w.+-]*)*))?$/;

/**
 * Finds an encoder's files, given a directory or a Hugging Face `name` or `name@revision`. An existing directory takes precedence.
 * A hub model is downloaded once, and from then on found without the network, even if its branch has moved.
 * `HF_TOKEN` or `hf auth login` gives access to private models, and `HF_HUB_OFFLINE` forbids downloads.
 */
export async function resolveEncoder(nameOrDirectory: string, options: ResolveOptions = {}): Promise<EncoderFiles> {
  const stats = await stat(nameOrDirectory).catch(() => undefined);
  if (stats?.isDirectory()) return describeDirectory(nameOrDirectory);
  if (stats)
    throw new Error(
      `${nameOrDirectory} is a file. Specify the directory that contains the encoder's ${MODEL_FILES.config}.`,
    );

  const { name, revision = 'main' }: Partial<Record<string, string>> = HUB_NAME.exec(nameOrDirectory)?.groups ?? {};
  if (!name) {
    throw new Error(
      `There is no directory ${JSON.stringify(nameOrDirectory)}, and it is not a Hugging Face name ` +
        'such as FacebookAI/roberta-base.',
    );
  }

  const root = getModelCacheDirectory(name, options.cacheDir);
  let commit = await readRef(root, revision);
  if (!commit || !(await hasRequiredFiles(getSnapshotDirectory(root, commit)))) {
    if (options.offline || isEnabled('HF_HUB_OFFLINE')) {
      const reason = options.offline ? 'downloads are off' : 'HF_HUB_OFFLINE is set';
      throw new EncoderNotCachedError(
        `${nameOrDirectory} is not a directory, is not cached in ${root}, and ${reason}.`,
      );
    }
    const { downloadEncoder } = await import('./download.ts');
    commit = await downloadEncoder({ name, revision, root, hubUrl: options.hubUrl, log: options.log ?? console.error });
  }
  return { name, revision: commit, folder: getSnapshotDirectory(root, commit) };
}

async function describeDirectory(name: string): Promise<EncoderFiles> {
  const directory = resolve(name);
  // A dangling symlink is listed, but is not a file.
  const fileNames = (await readdir(directory)).filter((file) => existsSync(join(directory, file)));
  const { tokenizerFiles, weightsFile } = selectModelFiles(`The directory ${directory}`, fileNames);
  const shards = await listShards(directory, weightsFile);
  assertShardsExist(`The directory ${directory}`, shards, fileNames);
  const hash = createHash('sha256');
  for (const file of [MODEL_FILES.config, ...tokenizerFiles, weightsFile, ...shards]) {
    const path = join(directory, file);
    hash.update(`${file} ${(await stat(path)).size}\0`);
    for await (const chunk of createReadStream(path, { highWaterMark: 1 << 20 })) hash.update(chunk);
  }
  return { name, revision: hash.digest('hex'), folder: directory };
}
