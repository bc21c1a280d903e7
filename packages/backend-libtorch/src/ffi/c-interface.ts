import {
  openCRuntime,
  openCuda,
  openLibraries,
  bindOptionalFunction,
  type CFunction,
  type Library,
} from './library.ts';

/** An owning or borrowed reference to a libtorch tensor. */
export type Handle = number & { readonly brand: 'tensor' };

/** 64-bit slots that C reads and writes. Addresses and sizes fit a JavaScript number, which avoids BigInt. */
export class Slots {
  readonly words: Int32Array;
  readonly doubles: Float64Array;

  constructor(count: number) {
    const buffer = new ArrayBuffer(8 * count);
    this.words = new Int32Array(buffer);
    this.doubles = new Float64Array(buffer);
  }

  get(index: number): number {
    return (this.words[2 * index] >>> 0) + this.words[2 * index + 1] * 2 ** 32;
  }

  set(index: number, value: number): void {
    this.words[2 * index] = value;
    this.words[2 * index + 1] = Math.floor(value / 2 ** 32);
  }

  /** Fills the first slots, and returns the buffer to pass as an `int64_t *`. */
  fill(values: readonly number[]): Int32Array {
    for (let i = 0; i < values.length; i++) this.set(i, values[i]);
    return this.words;
  }
}

/** Parameter types of the functions that are bound from libtorch's stable C interface. Each returns a status code. */
const FUNCTIONS = {
  torch_call_dispatcher: 'str, str, void *, uint64_t',
  torch_new_list_reserve_size: 'size_t, void *',
  torch_list_push_back: 'uintptr_t, int64_t',
  torch_new_string_handle: 'str, size_t, void *',
  aoti_torch_new_tensor_handle: 'uintptr_t, void *',
  aoti_torch_delete_tensor_object: 'uintptr_t',
  aoti_torch_get_dim: 'uintptr_t, void *',
  aoti_torch_get_size: 'uintptr_t, int64_t, void *',
  aoti_torch_get_dtype: 'uintptr_t, void *',
  aoti_torch_is_contiguous: 'uintptr_t, void *',
  aoti_torch__reinterpret_tensor: 'uintptr_t, int64_t, void *, void *, int64_t, void *',
  aoti_torch_empty_strided: 'int64_t, void *, void *, int32_t, int32_t, int32_t, void *',
  aoti_torch_create_tensor_from_blob: 'void *, int64_t, void *, void *, int64_t, int32_t, int32_t, int32_t, void *',
  torch_from_blob:
    'uintptr_t, int64_t, void *, void *, int64_t, int32_t, int32_t, int32_t, void *, int32_t, void *, int64_t, void *, uintptr_t',
  aoti_torch_get_data_ptr: 'uintptr_t, void *',
  aoti_torch_copy_: 'uintptr_t, uintptr_t, int32_t',
  aoti_torch_aten_fill__Scalar: 'uintptr_t, double',
  aoti_torch_grad_mode_set_enabled: 'bool',
  aoti_torch_aten_subtract_Tensor: 'uintptr_t, uintptr_t, double, void *',
};

/** Functions named `aoti_torch_cpu_…` or `aoti_torch_cuda_…`. They take scalars, and bypass the dispatcher. */
const DEVICE_FUNCTIONS = {
  mm_out: 'uintptr_t, uintptr_t, uintptr_t',
  addmm_out: 'uintptr_t, uintptr_t, uintptr_t, uintptr_t, double, double',
  baddbmm_out: 'uintptr_t, uintptr_t, uintptr_t, uintptr_t, double, double',
};
type FunctionName = keyof typeof FUNCTIONS | keyof typeof DEVICE_FUNCTIONS;

export const BYTES_PER_VALUE = {
  float32: 4,
  bfloat16: 2,
  float64: 8,

  int32: 4,
  int64: 8,
  int8: 1,
  uint8: 1,
  bool: 1,
};
export type ScalarType = keyof typeof BYTES_PER_VALUE;

/** The shape and element type of a contiguous tensor. */
export interface Layout {
  shape: readonly number[];
  type: ScalarType;
}

export type CInterface = Record<FunctionName, CFunction> & {
  /** Throws an error with libtorch's message if `status` is nonzero. */
  check(status: number, operation: string): void;
  /** Allocates a heap cell for `value`, which is how an optional argument is passed. The dispatcher frees the cell. */
  box(value: number): number;
  /** oneDNN's x Wᵀ + b, in builds that have it. */
  oneDnnLinear: CFunction | undefined;
  typeCodes: Record<ScalarType, number>;
  deviceCodes: Record<'cpu' | 'cuda', number>;
  stridedLayout: number;
};

export function bindCInterface(libraryDirectory: string, options: { cuda: boolean }): CInterface {
  const library = openLibraries(libraryDirectory, options);
  const bindAll = (source: Library, prefix: string, table: Record<string, string>): [string, CFunction][] =>
    Object.entries(table).map(([name, parameters]) => {
      const bound = bindOptionalFunction(source, `int32_t ${prefix}${name}(${parameters})`);
      if (bound) return [name, bound];
      throw new Error(`The libtorch in ${libraryDirectory} has no ${prefix}${name}. Version 2.11 or later is needed.`);
    });
  const functions = [
    ...bindAll(library, '', FUNCTIONS),
    ...(options.cuda
      ? bindAll(openCuda(libraryDirectory), 'aoti_torch_cuda_', DEVICE_FUNCTIONS)
      : bindAll(library, 'aoti_torch_cpu_', DEVICE_FUNCTIONS)),
  ];
  const getConstant = (name: string): number => (library.func(`int32_t aoti_torch_${name}()`) as CFunction)();

  // Both were added in 2.13. In earlier versions, errors go to standard error and cells are allocated with malloc.
  const getLastError = bindOptionalFunction<string>(
    library,
    'const char *torch_exception_get_what_without_backtrace()',
  );
  const allocateCell = bindOptionalFunction(library, 'int32_t torch_new_stable_ivalue(void *)');
  const malloc = openCRuntime().func('uintptr_t malloc(size_t)') as CFunction;
  const memcpy = openCRuntime().func('uintptr_t memcpy(uintptr_t, void *, size_t)') as CFunction;
  const scratch = new Slots(1);

  function check(status: number, operation: string): void {
    if (status !== 0)
      throw new Error(`libtorch failed in ${operation}: ${getLastError?.() ?? 'see its message above'}`);
  }

  return {
    ...(Object.fromEntries(functions) as Record<FunctionName, CFunction>),
    check,
    box(value) {
      if (allocateCell) check(allocateCell(scratch.words), 'torch_new_stable_ivalue');
      const cell = allocateCell ? scratch.get(0) : malloc(8);
      scratch.set(0, value);
      memcpy(cell, scratch.words, 8);
      return cell;
    },
    oneDnnLinear: bindOptionalFunction(
      library,
      'int32_t aoti_torch_cpu__linear_pointwise(uintptr_t, uintptr_t, void *, str, void *, int64_t, void *, void *)',
    ),
    typeCodes: Object.fromEntries(
      Object.keys(BYTES_PER_VALUE).map((type) => [type, getConstant(`dtype_${type}`)]),
    ) as CInterface['typeCodes'],
    deviceCodes: { cpu: getConstant('device_type_cpu'), cuda: getConstant('device_type_cuda') },
    stridedLayout: getConstant('layout_strided'),
  };
}
