/** The command as the user typed it. */
export const COMMAND = process.env.npm_lifecycle_event === 'absa' ? 'pnpm absa' : 'absa';

/** Interval between progress lines. */
export const PROGRESS_INTERVAL_MS = 30_000;

const CONTROL_PICTURES = 0x2400;

/** Replaces each control character with one symbol, such as ␛, which preserves offsets. Tabs and newlines are kept. */
export function escapeControlCharacters(text: string): string {
  return text.replace(/(?![\t\n]|\r\n)[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, (control) =>
    control < ' ' ? String.fromCharCode(CONTROL_PICTURES + control.charCodeAt(0)) : '\ufffd',
  );
}

/** Writes a log line to standard error. */
export function log(line: string): void {
  process.stderr.write(`${escapeControlCharacters(line)}\n`);
}

/** Writes results to standard output, and resolves once they are flushed. */
export function print(text: string): Promise<void> {
  return new Promise((resolve, reject) => process.stdout.write(text, (error) => (error ? reject(error) : resolve())));
}

/** Formats a fraction as `84.2%`. */
export const formatPercent = new Intl.NumberFormat('en', { style: 'percent', minimumFractionDigits: 1 }).format;
