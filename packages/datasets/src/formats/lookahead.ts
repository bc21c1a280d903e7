/** A queue over an iterable, which reads ahead only on demand. */
export class Lookahead<T> implements AsyncIterable<T> {
  /** The items that have been read and not consumed. */
  readonly buffer: T[] = [];
  readonly #iterator: AsyncIterator<T> | Iterator<T>;
  #pendingRead?: Promise<void>;
  #isDone = false;

  constructor(source: AsyncIterable<T> | Iterable<T>) {
    this.#iterator = Symbol.asyncIterator in source ? source[Symbol.asyncIterator]() : source[Symbol.iterator]();
  }

  /** Whether the source has ended. `buffer` may still hold items. */
  get isDone(): boolean {
    return this.#isDone;
  }

  /** Returns the item at `index` from the front without consuming it, or `undefined` past the end. */
  async peek(index: number): Promise<T | undefined> {
    while (this.buffer.length <= index && !this.#isDone) await this.#readNext();
    return this.buffer[index];
  }

  /**
   * Reads until `isSatisfied(buffer)`, which is called first and after each item, the end of the source, or `timeoutMs`.
   * An error of the source also stops it, and is thrown once the buffered items have been consumed.
   */
  async fill(isSatisfied: (buffer: T[]) => boolean, timeoutMs?: number): Promise<void> {
    const { promise: timeout, resolve } = Promise.withResolvers<'stop'>();
    const timer = timeoutMs === undefined ? undefined : setTimeout(resolve, timeoutMs, 'stop');
    while (!this.#isDone && !isSatisfied(this.buffer)) {
      if ((await Promise.race([this.#readNext().catch(() => 'stop'), timeout])) === 'stop') break;
    }
    clearTimeout(timer);
  }

  /** Consumes the first `count` buffered items. */
  skip(count: number): void {
    this.buffer.splice(0, count);
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<T> {
    while (this.buffer.length > 0 || (await this.peek(0)) !== undefined) yield this.buffer.shift() as T;
  }

  /** A read that outlived a timeout is shared with the next caller. A failed read stays pending, to fail again. */
  #readNext(): Promise<void> {
    return (this.#pendingRead ??= Promise.resolve(this.#iterator.next()).then((result) => {
      if (result.done) this.#isDone = true;
      else this.buffer.push(result.value);
      this.#pendingRead = undefined;
    }));
  }
}
