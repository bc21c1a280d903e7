import { readFile } from 'node:fs/promises';
import { createProxyAgent, fetch, interceptors } from '@aspectgraph/files/proxy';
import { getTokenPath, isEnabled } from './environment.ts';

/** HTTP for one hub, with its token, retries and the proxy variables. */
export interface HubClient {
  readonly hubUrl: string;
  /** Where the token came from, for error messages. Undefined without a token. */
  readonly tokenSource: string | undefined;
  readonly fetch: typeof globalThis.fetch;
  close(): Promise<void>;
}

const RETRY_OPTIONS = {
  statusCodes: [429, ...Array.from({ length: 100 }, (_, index) => 500 + index)],
  // Without ENOTFOUND and ECONNREFUSED, so that an offline machine fails at once.
  errorCodes: ['ECONNRESET', 'EPIPE', 'ETIMEDOUT', 'UND_ERR_SOCKET'],
  // Returns the last response, whose status the caller reports.
  throwOnError: false,
  // The caller resumes a body itself, also from a file of an earlier process.
  resume: false,
};

async function findToken(): Promise<{ value: string; source: string } | undefined> {
  const fromEnvironment = process.env.HF_TOKEN?.trim();
  if (fromEnvironment) return { value: fromEnvironment, source: 'HF_TOKEN' };
  if (isEnabled('HF_HUB_DISABLE_IMPLICIT_TOKEN')) return undefined;
  const path = getTokenPath();
  // In a shared HF_HOME the file may be another user's, and public models need no token.
  const value = (await readFile(path, 'utf8').catch(() => '')).trim();
  return value ? { value, source: path } : undefined;
}

/** The token is added here, because `@huggingface/hub` rejects a mirror's token that does not start with `hf_`. */
export async function createHubClient(hubUrl: string): Promise<HubClient> {
  const token = await findToken();
  // fetch's own error would show the token.
  if (token && /[^ -~]/.test(token.value)) throw new Error(`The token in ${token.source} must be one line of ASCII.`);
  const agent = createProxyAgent();
  const dispatcher = agent.compose(interceptors.retry(RETRY_OPTIONS));
  return {
    hubUrl,
    tokenSource: token?.source,
    fetch(url, init) {
      const headers = Object.fromEntries(new Headers(init?.headers));
      // A listing's next page may be at another origin. On a redirect to one, fetch removes the header itself.
      if (token && new URL(String(url)).origin === new URL(hubUrl).origin)
        headers.authorization = `Bearer ${token.value}`;
      return fetch(String(url), { headers, dispatcher }) as Promise<Response>;
    },
    close: () => agent.destroy(),
  };
}
