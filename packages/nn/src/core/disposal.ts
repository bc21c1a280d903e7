/** Makes an object's `dispose` idempotent, and any use after it an error. */
export class DisposalGuard {
  readonly #objectName: string;
  #isDisposed = false;

  /** `objectName` begins the error message, such as `The analyzer`. */
  constructor(objectName: string) {
    this.#objectName = objectName;
  }

  assertNotDisposed(): void {
    if (this.#isDisposed) throw new Error(`${this.#objectName} has been disposed, and cannot be used.`);
  }

  /** Calls `release` the first time only. */
  dispose(release: () => void): void {
    if (this.#isDisposed) return;
    this.#isDisposed = true;
    release();
  }
}
