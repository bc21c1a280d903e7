/** Returns a Redis URL without its credentials. Throws for a malformed URL, without quoting it. */
export function describeQueue(url: string): string {
  const { protocol, host, pathname, search, hash } = URL.canParse(url) ? new URL(url) : new URL('none:');
  // A password with an unescaped / or # would be parsed as part of the path or fragment.
  if (!/^rediss?:$/.test(protocol) || !host || !/^\/?\d*$/.test(pathname) || search || hash) {
    throw new Error(
      '--queue must be redis://[USER@]HOST[:PORT][/DATABASE], or rediss:// for TLS. Put a password in ASPECTGRAPH_QUEUE_PASSWORD.',
    );
  }
  return `${protocol}//${host}${pathname}`;
}
