import type { Layout } from '../ffi/c-interface.ts';
import { createDispatcher } from './dispatcher.ts';
import { Memory } from './memory.ts';
import type { HostArray, Torch } from './torch.ts';

/** Sizes in 32-bit elements. A tensor keeps its entire batch allocated, so both limits are small. */
const CAPACITY = 2 ** 19;
const MAX_LENGTH = 2 ** 18;
/** Vectorized CUDA kernels need aligned operands. */
const ALIGNMENT = 64;

/** Receives its memory when the batch is uploaded. */
interface Target {
  memory: Memory;
}

/** Collects small host arrays until one of them is needed, and then uploads them all in one transfer. */
export class UploadBatch {
  readonly #torch: Torch;
  readonly #viewAs;
  readonly #buffer = new Int32Array(CAPACITY);
  readonly #pending = new Map<Target, { offset: number; layout: Layout }>();
  #length = 0;

  constructor(torch: Torch) {
    this.#torch = torch;
    this.#viewAs = createDispatcher(torch).define('view.dtype', ['tensor', 'type']);
  }

  accepts({ length, BYTES_PER_ELEMENT }: HostArray): boolean {
    return BYTES_PER_ELEMENT === 4 && length > 1 && length <= MAX_LENGTH;
  }

  /** Copies `values`, which `accepts` has allowed. */
  add(target: Target, values: HostArray, layout: Layout): void {
    if (this.#length + values.length > CAPACITY) this.flush();
    this.#buffer.set(new Int32Array(values.buffer, values.byteOffset, values.length), this.#length);
    this.#pending.set(target, { offset: this.#length, layout });
    this.#length += ALIGNMENT * Math.ceil(values.length / ALIGNMENT);
  }

  remove(target: Target): void {
    this.#pending.delete(target);
    if (this.#pending.size === 0) this.#length = 0;
  }

  flush(): void {
    const torch = this.#torch;
    torch.scope(() => {
      const integers = torch.upload(this.#buffer.subarray(0, this.#length), 'int32');
      const floats = this.#viewAs(integers, 'float32');
      for (const [target, { offset, layout }] of this.#pending) {
        const view = torch.reshape(layout.type === 'int32' ? integers : floats, layout.shape, offset);
        target.memory = Memory.take(torch, view, layout);
      }
    });
    this.#pending.clear();
    this.#length = 0;
  }
}
