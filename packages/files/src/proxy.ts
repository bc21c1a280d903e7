// Importing undici installs its agent as the process's default, unless Node's own fetch has been loaded already.
void globalThis.Response;
const undici = await import('undici');

/** undici's `fetch`, which takes a `dispatcher`, and its interceptors. */
export const { fetch, interceptors } = undici;

/** A dispatcher that follows `HTTP_PROXY`, `HTTPS_PROXY` and `NO_PROXY`. The caller destroys it. */
export function createProxyAgent(): InstanceType<typeof undici.EnvHttpProxyAgent> {
  try {
    // HTTP/2's flow control slows a large download.
    return new undici.EnvHttpProxyAgent({ allowH2: false });
  } catch {
    // The cause would show the value, which may have a password.
    throw new Error('HTTP_PROXY and HTTPS_PROXY must be URLs such as http://proxy.example.com:3128.');
  }
}
