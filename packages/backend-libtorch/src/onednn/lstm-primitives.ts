import { createOperand, permute, reshape, type Operand } from './operand.ts';
import { cast, copy } from './primitives.ts';
import { PASS, type LstmQuantization, type PrimitiveParameter, type Recorder } from './recorder.ts';

const FIRST_TO_LAST = 1;
const OVERWRITE_GRADIENTS = 1;
const GATE_COUNT = 4;
export const MATRICES = ['weights', 'stateWeights'] as const;

/** An LSTM's arguments in oneDNN's layouts, except for its two matrices. */
export interface LstmArguments {
  /** [L, B, inputs] */
  source: Operand;
  /** [L, B, U] */
  result: Operand;
  bias: Operand;
  /** Zeros, in training. Without them, oneDNN's reference kernel gives the state weights a wrong gradient. */
  firstState?: Operand;
  firstCell?: Operand;
}

/** `bias` is [4U] in float32, and `zeros` is at least as large as [B, U] in float32. */
export function createLstmArguments(source: Operand, bias: Operand, zeros?: Operand): LstmArguments {
  const [stepCount, batchSize] = source.shape;
  const unitCount = bias.shape[0] / GATE_COUNT;
  return {
    source,
    result: createOperand([stepCount, batchSize, unitCount], source.type === 'uint8' ? 'float32' : source.type),
    bias: reshape(bias, [1, 1, GATE_COUNT, unitCount]),
    firstState: zeros && reshape(zeros, [1, 1, batchSize, unitCount], source.type),
    firstCell: zeros && reshape(zeros, [1, 1, batchSize, unitCount], 'float32'),
  };
}

/** [4U, inputs] as oneDNN's [layers, directions, inputs, gates, U]. The gates are in the same order. */
const viewByGate = (weight: Operand): Operand =>
  permute(reshape(weight, [1, 1, GATE_COUNT, weight.shape[0] / GATE_COUNT, weight.shape[1]]), [0, 1, 4, 2, 3]);

/** Copies a [4U, inputs] `matrix` into the layout of `destination`. */
export function reorderMatrix(
  recorder: Recorder,
  matrix: Operand,
  destination: Operand,
  quantization?: LstmQuantization,
): Operand {
  // oneDNN quantizes a matrix only if it is contiguous in oneDNN's axis order.
  return copy(
    recorder,
    quantization ? copy(recorder, viewByGate(matrix)) : viewByGate(cast(recorder, matrix, destination.type)),
    destination,
    quantization,
  );
}

function createMatrixOperands({ source, result }: LstmArguments): Operand[] {
  const type = source.type === 'uint8' ? 'int8' : source.type;
  return [source, result].map(({ shape }) => createOperand([1, 1, shape[2], GATE_COUNT, result.shape[2]], type));
}

/** Null descriptors omit the peephole weights, the projection and the final states. */
function describeAll(recorder: Recorder, namedOperands: LstmArguments): PrimitiveParameter[] {
  const { source, firstState, firstCell, bias, result } = namedOperands;
  const matrices = createMatrixOperands(namedOperands).map((x) => recorder.describeAny(x));
  return [source, firstState, firstCell, ...matrices, 0, 0, bias, result, 0, 0];
}

/** Returns the forward primitive descriptor, and operands in the layouts that it selected for both matrices. */
export function createLstmDesc(
  recorder: Recorder,
  namedOperands: LstmArguments,
  quantization?: LstmQuantization,
): { primitiveDesc: number; weightLayouts: Operand[] } {
  const pass = namedOperands.firstState ? PASS.training : PASS.inference;
  const primitiveDesc = recorder.createPrimitiveDesc(
    'lstm_forward',
    [recorder.dnnl.engine, pass, FIRST_TO_LAST, ...describeAll(recorder, namedOperands), 0],
    { quantization },
  );
  return {
    primitiveDesc,
    weightLayouts: createMatrixOperands(namedOperands).map((x, index) =>
      recorder.queryOperand(primitiveDesc, MATRICES[index], x),
    ),
  };
}

/** The gradients of the source, both [4U, inputs] matrices and the bias, in float32. */
export function lstmBackward(
  recorder: Recorder,
  resultGradient: Operand,
  namedOperands: Required<LstmArguments>,
  { matrices, workspace }: { matrices: Operand[]; workspace: Operand },
): Operand[] {
  const createFloat32Like = ({ shape }: Operand): Operand => createOperand(shape, 'float32');
  const [source, bias, firstState, firstCell] = [
    namedOperands.source,
    namedOperands.bias,
    namedOperands.firstState,
    namedOperands.firstCell,
  ].map(createFloat32Like);
  const gradients = { source, result: resultGradient, bias, firstState, firstCell };
  // prettier-ignore
  const primitiveDesc = recorder.createPrimitiveDesc('lstm_backward', [
    recorder.dnnl.engine, PASS.backward, FIRST_TO_LAST, ...describeAll(recorder, namedOperands), ...describeAll(recorder, gradients),
    OVERWRITE_GRADIENTS, createLstmDesc(recorder, namedOperands).primitiveDesc,
  ]);
  const [weights, stateWeights] = createMatrixOperands(namedOperands).map((x, index) =>
    reorderMatrix(recorder, matrices[index], recorder.queryOperand(primitiveDesc, MATRICES[index], x)),
  );
  const weightLayouts = createMatrixOperands(gradients).map((x, index) =>
    recorder.queryOperand(primitiveDesc, `${MATRICES[index]}Gradient`, x),
  );
  // prettier-ignore
  recorder.run(primitiveDesc, {
    ...namedOperands, weights, stateWeights, workspace: { ...recorder.queryOperand(primitiveDesc, 'workspace'), region: workspace.region },
    resultGradient, sourceGradient: source, firstStateGradient: firstState, firstCellGradient: firstCell,
    weightsGradient: weightLayouts[0], stateWeightsGradient: weightLayouts[1], biasGradient: bias,
  });
  const gradMatrices = matrices.map(createFloat32Like);
  gradMatrices.forEach((matrix, index) => copy(recorder, weightLayouts[index], viewByGate(matrix)));
  return [source, ...gradMatrices, reshape(bias, [matrices[0].shape[0]])];
}
