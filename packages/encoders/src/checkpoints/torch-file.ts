import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { ZipFile } from 'node:zlib';
import { getErrorMessage } from '@aspectgraph/messages';
import type { Safetensors } from '@aspectgraph/nn';
import * as tf from '@tensorflow/tfjs-core';
import type { ReadBytes } from './pickle.ts';
import { readStateDict, readTorchPickle, type Storage, type TensorView } from './state-dict.ts';

/** Named tensors that are read one at a time, as float32. */
export type TensorFile = Omit<Safetensors, 'readRow'>;

/** One of the two layouts of `torch.save`. */
interface Archive {
  tensors: Map<string, TensorView>;
  readStorage(storage: Storage): Buffer;
}

const ZIP_SIGNATURE = 'PK\x03\x04';
const LEGACY_MAGIC_NUMBER = Number(0x1950a86a20f9469cfc6cn);
const PICKLE_SIGNATURE = 0x80;
const BIG_ENDIAN_MESSAGE = 'it is big-endian, which is not supported';

const DECODERS: Partial<Record<string, (buffer: ArrayBufferLike) => Float32Array>> = {
  FloatStorage: (buffer) => new Float32Array(buffer),
  HalfStorage: (buffer) => new Float32Array(new Float16Array(buffer)),
  BFloat16Storage: (buffer) =>
    new Float32Array(new Uint32Array(new Uint16Array(buffer)).map((bits) => bits << 16).buffer),
};

/** A sequential reader over `size` bytes. */
function createCursor(
  size: number,
  readAt: (position: number, length: number) => Buffer,
): { read: ReadBytes; skip(length: number): number } {
  let end = 0;
  /** Returns the position of the skipped bytes. */
  function skip(length: number): number {
    end += length;
    if (end > size) throw new Error('it is truncated');
    return end - length;
  }
  return { read: (length) => readAt(skip(length), length), skip };
}

/** The layout since PyTorch 1.6: a zip file with ROOT/data.pkl, and ROOT/data/KEY for each storage. */
function openZipArchive(zip: ZipFile): Archive {
  const pickleName = zip.keys().find((name) => /^[^/]+\/data\.pkl$/.test(name));
  if (!pickleName) throw new Error('it is a zip file without data.pkl');
  const root = pickleName.split('/')[0];

  function readEntry(name: string): Buffer {
    const entry = zip.getSync(`${root}/${name}`);
    // The size of an uncompressed entry is bounded by the file's. PyTorch compresses none.
    return entry.contentSync(entry.compressed ? {} : { maxSize: entry.size });
  }

  if (zip.has(`${root}/byteorder`) && String(readEntry('byteorder')) !== 'little') throw new Error(BIG_ENDIAN_MESSAGE);
  const pickle = readEntry('data.pkl');
  const { read } = createCursor(pickle.length, (position, length) => pickle.subarray(position, position + length));
  return { tensors: readStateDict(read), readStorage: ({ key }) => readEntry(`data/${key}`) };
}

function readFileRange(file: number, position: number, length: number): Buffer {
  const bytes = Buffer.alloc(length);
  return bytes.subarray(0, readSync(file, bytes, 0, length, position));
}

/**
 * The earlier layout: pickles of a magic number, a version, system information, the state dict and the storages' keys,
 * and then each storage as its 64-bit length and its values.
 */
function openLegacyArchive(file: number): Archive {
  const { read, skip } = createCursor(fstatSync(file).size, (position, length) =>
    readFileRange(file, position, length),
  );
  if (readFileRange(file, 0, 1)[0] !== PICKLE_SIGNATURE || readTorchPickle(read) !== LEGACY_MAGIC_NUMBER) {
    throw new Error('it was not written by torch.save');
  }
  readTorchPickle(read);
  const system = readTorchPickle(read);
  if (system instanceof Map && system.get('little_endian') === false) throw new Error(BIG_ENDIAN_MESSAGE);
  const tensors = readStateDict(read);
  const storages = new Map(tensors.values().map(({ storage }) => [storage.key, storage]));
  const keys = readTorchPickle(read);
  const positions = new Map<string, number>();
  for (const key of Array.isArray(keys) ? keys : []) {
    const storage = storages.get(key);
    if (storage?.valueCount !== Number(read(8).readBigUInt64LE())) throw new Error(`its storage ${key} is malformed`);
    positions.set(key, skip(storage.byteCount));
  }
  return {
    tensors,
    readStorage({ key, byteCount }) {
      const position = positions.get(key);
      if (position === undefined) throw new Error(`it has no storage ${key}`);
      return readFileRange(file, position, byteCount);
    },
  };
}

/** The values of `view` in row-major order. */
function gatherValues(values: Float32Array, { offset, shape, strides }: TensorView): Float32Array {
  const size = tf.util.sizeFromShape(shape);
  const contiguousStrides = [...tf.util.computeStrides(shape), 1];
  if (strides.every((stride, axis) => stride === contiguousStrides[axis]))
    return values.subarray(offset, offset + size);
  return new Float32Array(size).map((_, index) => {
    const addAxis = (position: number, length: number, axis: number): number =>
      position + (Math.floor(index / contiguousStrides[axis]) % length) * strides[axis];
    return values[shape.reduce(addAxis, offset)];
  });
}

function readTensor({ tensors, readStorage }: Archive, name: string): tf.Tensor {
  const view = tensors.get(name);
  if (!view) throw new Error(`it has no tensor named ${name}`);
  const { type, byteCount } = view.storage;
  const decode = DECODERS[type];
  if (!decode) throw new Error(`${name} has a ${type}, not one of ${Object.keys(DECODERS).join(', ')}`);
  const bytes = readStorage(view.storage);
  if (bytes.length !== byteCount) throw new Error(`the storage of ${name} has ${bytes.length} of ${byteCount} bytes`);
  // A small Buffer is a slice of a shared pool.
  const { buffer } = bytes.buffer.byteLength === byteCount ? bytes : new Uint8Array(bytes);
  return tf.tensor(gatherValues(decode(buffer), view), view.shape);
}

/** Opens a state dict in either layout of `torch.save`. It accepts only tensors, and executes nothing from the file. */
export function openTorchFile(path: string): TensorFile {
  const createReadError = (cause: unknown): Error =>
    new Error(`Cannot read ${path}: ${getErrorMessage(cause)}.`, { cause });
  const resources = new DisposableStack();
  let archive: Archive;
  try {
    const file = resources.adopt(openSync(path, 'r'), closeSync);
    archive =
      readFileRange(file, 0, ZIP_SIGNATURE.length).toString() === ZIP_SIGNATURE
        ? openZipArchive(resources.adopt(ZipFile.openSync(path), (zip) => zip.closeSync()))
        : openLegacyArchive(file);
  } catch (error) {
    resources.dispose();
    throw createReadError(error);
  }
  return {
    shapes: new Map(archive.tensors.entries().map(([name, { shape }]) => [name, shape])),
    read(name) {
      try {
        return readTensor(archive, name);
      } catch (error) {
        throw createReadError(error);
      }
    },
    close: () => resources.dispose(),
  };
}
