import { group } from 'd3-array';

const MAX_MESSAGES = 20;
const MAX_LOCATIONS_PER_MESSAGE = 20;

/** A record, or one aspect of it, that cannot be used. */
export interface InvalidRecord {
  location: string;
  message: string;
  /** The original error, which may have an error code. */
  cause?: unknown;
}

/** Formats one line for each distinct message, with its locations. */
export function formatInvalidRecords(records: readonly InvalidRecord[]): string[] {
  const groups = [...group(records, ({ message }) => message)];
  const lines = groups.slice(0, MAX_MESSAGES).map(([message, members]) => {
    const locations = members.slice(0, MAX_LOCATIONS_PER_MESSAGE).map(({ location }) => location);
    const omittedCount = members.length - locations.length;
    return `${locations.join(', ')}${omittedCount > 0 ? ` and ${omittedCount} more` : ''}: ${message}`;
  });
  return groups.length > MAX_MESSAGES ? [...lines, `${groups.length - MAX_MESSAGES} more errors are not shown`] : lines;
}
