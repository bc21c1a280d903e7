import type { ScalarType } from '../ffi/c-interface.ts';
import { reorderMatrix, createLstmArguments, MATRICES, createLstmDesc } from './lstm-primitives.ts';
import { createOperand, type Operand } from './operand.ts';
import { cast } from './primitives.ts';
import type { LstmQuantization, Recorder } from './recorder.ts';

/** Packed weights use the layout for this [stepCount, batchSize], which most other shapes also select. */
const REFERENCE_SHAPE = [16, 32];

/** The type, width and quantization of an LSTM's input. */
interface Inputs {
  type: ScalarType;
  width: number;
  quantization?: LstmQuantization;
}

function getReferenceLayouts(recorder: Recorder, gateSize: number, { type, width, quantization }: Inputs): Operand[] {
  return MATRICES.map((name, index) =>
    recorder.getSharedOperand(`${name} ${type} ${width} ${gateSize}`, () => {
      const reference = createLstmArguments(
        createOperand([...REFERENCE_SHAPE, width], type),
        createOperand([gateSize], 'float32'),
      );
      return createLstmDesc(recorder, reference, quantization).weightLayouts[index];
    }),
  );
}

/** Packs the input weight (`index` 0) or the state weight (`index` 1) for `predictLstm`. */
export function packLstm(recorder: Recorder, matrix: Operand, index: number, inputs: Inputs): Operand {
  return reorderMatrix(
    recorder,
    matrix,
    getReferenceLayouts(recorder, matrix.shape[0], inputs)[index],
    inputs.quantization,
  );
}

/** The weights are those of an `Lstm`, and then its two matrices from `packLstm`. */
export function predictLstm(
  recorder: Recorder,
  x: Operand,
  [inputWeight, stateWeight, bias, ...packed]: Operand[],
  quantization?: LstmQuantization,
): Operand {
  const namedOperands = createLstmArguments(x, cast(recorder, bias, 'float32'));
  const { primitiveDesc, weightLayouts } = createLstmDesc(recorder, namedOperands, quantization);
  const referenceLayouts = getReferenceLayouts(recorder, bias.shape[0], {
    type: x.type,
    width: x.shape[2],
    quantization,
  });
  const [weights, stateWeights] = referenceLayouts.map((reference, index) =>
    recorder.dnnl.memory_desc_equal(recorder.describe(reference), recorder.describe(weightLayouts[index]))
      ? { ...reference, region: packed[index].region }
      : reorderMatrix(recorder, [inputWeight, stateWeight][index], weightLayouts[index], quantization),
  );
  recorder.run(primitiveDesc, { ...namedOperands, weights, stateWeights });
  return namedOperands.result;
}
