/** What a pickle may refer to. The reader itself creates only numbers, strings, arrays and maps. */
export interface PickleResolver {
  /** Returns the value for a Python global such as `collections.OrderedDict`, or throws. Only a function can be called. */
  resolveGlobal(name: string): unknown;
  resolvePersistentId(id: unknown): unknown;
}

/** Returns exactly the next `length` bytes, or throws. */
export type ReadBytes = (length: number) => Buffer;

const MAX_GLOBAL_LENGTH = 256;
const STOP = 0x2e;

/**
 * Reads one pickle, with the opcodes of protocols 2 to 5 that `torch.save` writes for a state dict. Lists and tuples
 * become arrays, and dicts become maps. It evaluates nothing, and calls only the functions that `resolver` returns.
 */
export function readPickle(read: ReadBytes, resolver: PickleResolver): unknown {
  let stack: unknown[] = [];
  const outerStacks: unknown[][] = [];
  const memo = new Map<number, unknown>();

  const readUint = (byteCount: number): number => read(byteCount).readUIntLE(0, byteCount);
  const readString = (lengthBytes: number): string => read(readUint(lengthBytes)).toString();
  const push = (value: unknown): number => stack.push(value);
  const pop = (): unknown => popItems(1)[0];

  function readLine(): string {
    let line = '';
    for (let byte = readUint(1); byte !== 0x0a; byte = readUint(1)) {
      line += String.fromCharCode(byte);
      if (line.length > MAX_GLOBAL_LENGTH) throw new Error('its pickle has a malformed global name');
    }
    return line;
  }

  function readLong(): number {
    const bytes = read(readUint(1));
    const unsigned = bytes.reduceRight((value, byte) => (value << 8n) | BigInt(byte), 0n);
    return Number(BigInt.asIntN(8 * bytes.length, unsigned));
  }

  function popItems(count: number): unknown[] {
    if (stack.length < count) throw new Error('its pickle pops from an empty stack');
    return stack.splice(-count);
  }

  function popToMark(): unknown[] {
    const [items, outerStack] = [stack, outerStacks.pop()];
    if (!outerStack) throw new Error('its pickle has no matching MARK');
    stack = outerStack;
    return items;
  }

  function appendItems(items: unknown[]): void {
    const list = stack.at(-1);
    if (!Array.isArray(list)) throw new Error('its pickle appends to a value that is not a list');
    for (const item of items) list.push(item);
  }

  function setItems(items: unknown[]): void {
    const dict = stack.at(-1);
    if (!(dict instanceof Map)) throw new Error('its pickle sets an item of a value that is not a dict');
    for (let index = 0; index < items.length; index += 2) dict.set(items[index], items[index + 1]);
  }

  function callGlobal([callee, args]: unknown[]): unknown {
    if (typeof callee !== 'function' || !Array.isArray(args)) throw new Error('its pickle has a malformed call');
    return (callee as (args: unknown[]) => unknown)(args);
  }

  const operations: Partial<Record<number, () => unknown>> = {
    0x80: () => read(1), // PROTO
    0x95: () => read(8), // FRAME
    0x4e: () => push(null), // NONE
    0x88: () => push(true), // NEWTRUE
    0x89: () => push(false), // NEWFALSE
    0x4a: () => push(read(4).readInt32LE()), // BININT
    0x4b: () => push(readUint(1)), // BININT1
    0x4d: () => push(readUint(2)), // BININT2
    0x8a: () => push(readLong()), // LONG1
    0x47: () => push(read(8).readDoubleBE()), // BINFLOAT
    0x54: () => push(readString(4)), // BINSTRING
    0x55: () => push(readString(1)), // SHORT_BINSTRING
    0x58: () => push(readString(4)), // BINUNICODE
    0x8c: () => push(readString(1)), // SHORT_BINUNICODE
    0x28: () => outerStacks.push(stack.splice(0)), // MARK
    0x29: () => push([]), // EMPTY_TUPLE
    0x74: () => push(popToMark()), // TUPLE
    0x85: () => push(popItems(1)), // TUPLE1
    0x86: () => push(popItems(2)), // TUPLE2
    0x87: () => push(popItems(3)), // TUPLE3
    0x5d: () => push([]), // EMPTY_LIST
    0x61: () => appendItems(popItems(1)), // APPEND
    0x65: () => appendItems(popToMark()), // APPENDS
    0x7d: () => push(new Map()), // EMPTY_DICT
    0x73: () => setItems(popItems(2)), // SETITEM
    0x75: () => setItems(popToMark()), // SETITEMS
    0x71: () => memo.set(readUint(1), stack.at(-1)), // BINPUT
    0x72: () => memo.set(readUint(4), stack.at(-1)), // LONG_BINPUT
    0x94: () => memo.set(memo.size, stack.at(-1)), // MEMOIZE
    0x68: () => push(memo.get(readUint(1))), // BINGET
    0x6a: () => push(memo.get(readUint(4))), // LONG_BINGET
    0x63: () => push(resolver.resolveGlobal(`${readLine()}.${readLine()}`)), // GLOBAL
    0x93: () => push(resolver.resolveGlobal(popItems(2).join('.'))), // STACK_GLOBAL
    0x51: () => push(resolver.resolvePersistentId(pop())), // BINPERSID
    0x52: () => push(callGlobal(popItems(2))), // REDUCE
    0x62: pop, // BUILD. The state, such as a state dict's `_metadata`, is discarded.
  };

  for (let opcode = readUint(1); opcode !== STOP; opcode = readUint(1)) {
    const operation = operations[opcode];
    if (!operation) throw new Error(`its pickle has the unsupported opcode 0x${opcode.toString(16)}`);
    operation();
  }
  return pop();
}
