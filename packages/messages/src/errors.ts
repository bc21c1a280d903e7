/** Returns the message of any thrown value, including an error from another realm, which fails `instanceof Error`. */
export function getErrorMessage(error: unknown): string {
  return String((error as Partial<Error> | undefined)?.message ?? error);
}

/** Wraps `cause` in an error whose message starts with `location`. */
export function wrapError(location: string, cause: unknown): Error {
  return new Error(`${location}: ${getErrorMessage(cause)}`, { cause });
}

/** Runs `read`, and prefixes any error with `location`. Nested calls give "file: record: cause". */
export function withLocation<T>(location: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw wrapError(location, error);
  }
}
