/** Commander's parser for a repeatable option. */
export function collectValues(value: string, previous: string[] = []): string[] {
  return [...previous, value];
}
