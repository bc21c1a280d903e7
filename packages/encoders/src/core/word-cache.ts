const MAX_ENTRIES = 50_000;
/** A longer word is rare, and its string would keep its whole parent string in memory. */
const MAX_WORD_LENGTH = 12;

/** Memoizes `compute` for each short word, in bounded memory. */
export function rememberByWord<Result>(compute: (word: string) => Result): (word: string) => Result {
  const results = new Map<string, Result>();
  return (word) => {
    const cached = results.get(word);
    if (cached !== undefined) return cached;
    const result = compute(word);
    if (results.size >= MAX_ENTRIES) results.clear();
    if (word.length <= MAX_WORD_LENGTH) results.set(word, result);
    return result;
  };
}
