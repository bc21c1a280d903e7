import { z } from 'zod';
import { readPickle, type ReadBytes } from './pickle.ts';

/** The bytes per value of each of PyTorch's storage classes. */
// prettier-ignore
const VALUE_SIZES = new Map([
  ['FloatStorage', 4], ['HalfStorage', 2], ['BFloat16Storage', 2], ['DoubleStorage', 8], ['LongStorage', 8],
  ['IntStorage', 4], ['ShortStorage', 2], ['CharStorage', 1], ['ByteStorage', 1], ['BoolStorage', 1],
]);

const countSchema = z.int().nonnegative();
const storageSchema = z.object({ type: z.string(), key: z.string(), valueCount: countSchema, byteCount: countSchema });
const tensorSchema = z
  .object({ storage: storageSchema, offset: countSchema, shape: z.array(countSchema), strides: z.array(countSchema) })
  .refine(
    ({ storage, offset, shape, strides }) =>
      shape.length === strides.length &&
      (shape.includes(0) ||
        shape.reduce((last, size, axis) => last + (size - 1) * strides[axis], offset) < storage.valueCount),
  );
/** ('storage', class, key, device, size), and in the legacy layout a view that is None since PyTorch 0.4.1. */
const persistentIdSchema = z.tuple([
  z.literal('storage'),
  z.enum([...VALUE_SIZES.keys()]),
  z.string(),
  z.string(),
  countSchema,
  z.null().optional(),
]);

/** A flat array of values, which several tensors may share. */
export type Storage = z.output<typeof storageSchema>;
/** A strided view that lies within its storage. */
export type TensorView = z.output<typeof tensorSchema>;

const createView = ([storage, offset, shape, strides]: unknown[]): object => ({ storage, offset, shape, strides });

/** The only Python functions that a file may call, each replaced by a function that builds plain data. */
const CONSTRUCTORS = new Map<string, (args: unknown[]) => unknown>([
  // Python 2 passes the items as an argument.
  ['collections.OrderedDict', ([items]) => new Map(items as [unknown, unknown][] | undefined)],
  ['torch._utils._rebuild_tensor', createView],
  ['torch._utils._rebuild_tensor_v2', createView],
  ['torch._utils._rebuild_parameter', ([tensor]) => tensor],
]);

function resolveGlobal(name: string): unknown {
  const storageType = name.replace(/^torch\./, '');
  const value = VALUE_SIZES.has(storageType) ? storageType : CONSTRUCTORS.get(name);
  if (!value) throw new Error(`its pickle refers to ${JSON.stringify(name)}, and only tensors are accepted`);
  return value;
}

function resolvePersistentId(id: unknown): Storage {
  const result = persistentIdSchema.safeParse(id);
  if (!result.success) throw new Error('its pickle has a malformed storage reference');
  const [, type, key, , valueCount] = result.data;
  return { type, key, valueCount, byteCount: valueCount * (VALUE_SIZES.get(type) as number) };
}

/** Reads one pickle of a `torch.save` file. Throws on any global that is not part of a tensor. */
export function readTorchPickle(read: ReadBytes): unknown {
  return readPickle(read, { resolveGlobal, resolvePersistentId });
}

/** Reads a pickle that maps names to tensors. */
export function readStateDict(read: ReadBytes): Map<string, TensorView> {
  const dict = readTorchPickle(read);
  if (!(dict instanceof Map)) throw new Error('it is not a state dict');
  return new Map(
    dict.entries().map(([name, value]) => {
      const tensor = tensorSchema.safeParse(value);
      if (!tensor.success) throw new Error(`its entry ${String(name)} is not a valid tensor`);
      return [String(name), tensor.data];
    }),
  );
}
