import { HUB_URL, HubApiError, listFiles, modelInfo } from '@huggingface/hub';
import { z } from 'zod';
import { readEncoderConfig } from '../families/registry.ts';
import { removeAbandonedFiles, type HubFile } from './blob.ts';
import { COMMIT, getSnapshotDirectory, storeFile, writeRef } from './cache.ts';
import { createHubClient, type HubClient } from './client.ts';
import { assertShardsExist, isShardIndex, listShards, MODEL_FILES, selectModelFiles } from '../core/model-files.ts';
import { loadTokenizer } from '../tokenizers/tokenizer.ts';

interface Source extends HubClient {
  name: string;
  revision: string;
}

// Commits and hashes become paths in the cache, so their format is validated.
const commitSchema = z.string().regex(COMMIT);
const hashSchema = z.string().regex(/^[0-9a-f]{40,64}$/);

/** The maximum number of consecutive responses that are interrupted before their first new byte. */
const MAX_STALLED_ATTEMPTS = 3;

interface DownloadOptions {
  name: string;
  revision: string;
  /** The repository's cache directory. */
  root: string;
  hubUrl?: string;
  log: (line: string) => void;
}

/** One commit of a repository. */
interface Snapshot {
  directory: string;
  fileNames: string[];
  /** Does nothing if the repository has no such file. */
  downloadFile(path: string): Promise<void>;
  logDownload(title: string, paths: string[]): void;
}

/** Downloads a hub model, and returns the commit. */
export function downloadEncoder(options: DownloadOptions): Promise<string> {
  return withSnapshot(options, explainLookup, (snapshot) => downloadModelFiles(options.name, snapshot));
}

/** Downloads one file of a repository, and returns the commit. */
export function downloadHubFile(options: DownloadOptions, path: string): Promise<string> {
  const explain = ({ name, hubUrl }: Source, error: unknown): string =>
    `Cannot list ${name} at ${hubUrl}: ${error instanceof HubApiError ? `HTTP ${error.statusCode}` : describeError(error)}.`;
  return withSnapshot(options, explain, async ({ fileNames, downloadFile, logDownload }) => {
    if (!fileNames.includes(path)) throw new Error(`${options.name} has no ${path}.`);
    logDownload(path, [path]);
    await downloadFile(path);
  });
}

/**
 * Lists a revision for `download`, and then records and returns its commit.
 * The library's own `downloadFileToCacheDir` checks neither size nor hash, and prints to standard output.
 */
async function withSnapshot(
  { name, revision, root, log, ...options }: DownloadOptions,
  explainListingError: (source: Source, error: unknown) => string,
  download: (snapshot: Snapshot) => Promise<void>,
): Promise<string> {
  const hubUrl = (options.hubUrl || process.env.HF_ENDPOINT || HUB_URL).replace(/\/+$/, '');
  const source = { ...(await createHubClient(hubUrl)), name, revision };
  try {
    const { commit, files } = await listModel(source).catch((error: unknown) => {
      throw new Error(explainListingError(source, error), { cause: error });
    });
    await download({
      directory: getSnapshotDirectory(root, commit),
      fileNames: [...files.keys()],
      async downloadFile(path) {
        const file = files.get(path);
        if (!file) return;
        await storeFile(root, commit, file, (offset) => fetchFile(source, `${commit}/${path}`, offset)).catch(
          (error: unknown) => {
            throw new Error(`Cannot download ${path} of ${name} from ${hubUrl}: ${explainDownload(source, error)}`, {
              cause: error,
            });
          },
        );
      },
      logDownload(title, paths) {
        const bytes = paths.reduce((sum, path) => sum + (files.get(path)?.size ?? 0), 0);
        log(`Downloading ${title} (${Math.ceil(bytes / 1e6)} MB) from ${hubUrl} to ${root}`);
      },
    });
    await writeRef(root, revision, commit);
    await removeAbandonedFiles(root);
    return commit;
  } finally {
    await source.close();
  }
}

async function downloadModelFiles(
  name: string,
  { directory, fileNames, downloadFile, logDownload }: Snapshot,
): Promise<void> {
  await downloadFile(MODEL_FILES.config);
  if (fileNames.includes(MODEL_FILES.config)) await readEncoderConfig(directory);
  const { tokenizerFiles, weightsFile } = selectModelFiles(name, fileNames);
  if (isShardIndex(weightsFile)) await downloadFile(weightsFile);
  const shards = await listShards(directory, weightsFile);
  assertShardsExist(name, shards, fileNames);
  logDownload(name, [MODEL_FILES.config, ...tokenizerFiles, weightsFile, ...shards]);
  for (const path of tokenizerFiles) await downloadFile(path);
  await loadTokenizer(directory);
  // The weights come last, so that a directory with weights is complete.
  for (const path of [weightsFile, ...shards]) await downloadFile(path);
}

async function listModel(source: Source): Promise<{ commit: string; files: Map<string, HubFile> }> {
  const commit = commitSchema.parse((await modelInfo({ ...source, additionalFields: ['sha'] })).sha);
  const repo = { type: 'model', name: source.name } as const;
  const files = new Map<string, HubFile>();
  for await (const { type, path, size, oid, lfs } of listFiles({ ...source, repo, revision: commit })) {
    if (type === 'file') files.set(path, { path, size, hash: hashSchema.parse(lfs?.oid ?? oid), large: Boolean(lfs) });
  }
  return { commit, files };
}

/** Yields the bytes of `path` from `offset` on, and requests the remainder whenever the connection is interrupted. */
async function* fetchFile({ hubUrl, name, fetch }: Source, path: string, offset: number): AsyncGenerator<Uint8Array> {
  const url = `${hubUrl}/${name}/resolve/${path}`;
  for (let stalledAttempts = 0; ;) {
    const response = await fetch(url, { headers: offset > 0 ? { range: `bytes=${offset}-` } : {} });
    if (!response.ok) throw new HubApiError(url, response.status, undefined, `HTTP ${response.status}`);
    // A server may ignore the range, and send the whole file.
    let position = response.status === 206 ? offset : 0;
    try {
      for await (const chunk of response.body ?? []) {
        position += chunk.length;
        if (position <= offset) continue;
        yield chunk.subarray(offset - position);
        [offset, stalledAttempts] = [position, 0];
      }
      return;
    } catch (error) {
      if (++stalledAttempts > MAX_STALLED_ATTEMPTS) throw error;
    }
  }
}

function describeToken({ tokenSource }: Source): string {
  return tokenSource
    ? `The token that was sent is in ${tokenSource}.`
    : 'No token was sent: run `hf auth login`, or set HF_TOKEN.';
}

function explainDownload(source: Source, error: unknown): string {
  // A gated model can be listed by anyone.
  if (error instanceof HubApiError && [401, 403].includes(error.statusCode)) {
    const page = `${source.hubUrl}/${source.name}`;
    return `the model is gated (HTTP ${error.statusCode}). Request access at ${page}. ${describeToken(source)}`;
  }
  return `${describeError(error)}. Run again to resume.`;
}

function explainLookup(source: Source, error: unknown): string {
  const { name, revision, hubUrl } = source;
  // The hub answers 401 for a model that does not exist, so as not to reveal private ones.
  if (error instanceof HubApiError && [401, 403, 404].includes(error.statusCode)) {
    return (
      `${name} is not a directory, and ${hubUrl} offers no such model at revision ${revision} ` +
      `(HTTP ${error.statusCode}). Check the spelling. A private or gated model needs a token with access. ${describeToken(source)}`
    );
  }
  return (
    `${name} is not a directory and is not cached, and looking it up at ${hubUrl} failed: ${describeError(error)}. ` +
    'Check the network, set HF_ENDPOINT to a mirror, or specify a directory that contains the model.'
  );
}

function describeError(error: unknown): string {
  if (error instanceof z.ZodError) return 'the response is not a model listing';
  // fetch says only "fetch failed" and keeps the reason in `cause`.
  const { message = String(error), cause } = error as { message?: string; cause?: NodeJS.ErrnoException };
  return cause ? `${message} (${cause.message || cause.code})` : message;
}
