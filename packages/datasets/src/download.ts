import { getErrorMessage } from '@aspectgraph/messages';
import { computeSha256 } from './io/files.ts';
import type { Source } from './sources.ts';

/** A download that failed, or whose content differs from the pinned file. The message is only the reason. */
export class DownloadError extends Error {}

/** Fetches a pinned file into memory, and aborts if no data arrives for `stallTimeoutMs`. */
export async function downloadFile(
  url: string,
  { pinned, stallTimeoutMs }: { pinned: Pick<Source, 'sha256' | 'size'>; stallTimeoutMs: number },
): Promise<Buffer> {
  const { createProxyAgent, fetch } = await import('@aspectgraph/files/proxy');
  const dispatcher = createProxyAgent();
  const controller = new AbortController();
  const stallTimer = setTimeout(
    () => controller.abort(new Error(`nothing arrived for ${stallTimeoutMs / 1000} s`)),
    stallTimeoutMs,
  );
  try {
    const response = await fetch(url, { signal: controller.signal, dispatcher });
    if (!response.ok || !response.body) throw new Error(`the server answered HTTP ${response.status}`);
    const chunks: Uint8Array[] = [];
    let size = 0;
    for await (const chunk of response.body) {
      stallTimer.refresh();
      size += chunk.length;
      if (size > pinned.size) throw new Error(`the server sent more than the file's ${pinned.size} bytes`);
      chunks.push(chunk);
    }
    const bytes = Buffer.concat(chunks);
    const digest = computeSha256(bytes);
    if (digest !== pinned.sha256) throw new Error(`its sha256 is ${digest} instead of ${pinned.sha256}`);
    return bytes;
  } catch (error) {
    // fetch's message is only "fetch failed" or "terminated", and the reason is in `cause`.
    const { cause } = error as { cause?: NodeJS.ErrnoException };
    const detail = cause?.message || cause?.code;
    throw new DownloadError(detail ? `${getErrorMessage(error)} (${detail})` : getErrorMessage(error), {
      cause: error,
    });
  } finally {
    clearTimeout(stallTimer);
    // An unread body would hold the connection, and the process, open.
    controller.abort();
    await dispatcher.destroy();
  }
}
