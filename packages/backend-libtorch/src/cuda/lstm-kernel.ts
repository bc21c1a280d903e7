import type { FusedKernel } from '@aspectgraph/nn';
import type { Handle } from '../ffi/c-interface.ts';
import { isTraining, type KernelContext } from '../kernels/kernel.ts';
import { getRows } from '../kernels/rows.ts';

/**
 * One direction of one LSTM layer, as a matmul and libtorch's fused cell per step. The matmuls over all steps use
 * `computeDtype`, and the recurrence uses float32.
 */
export function createCudaLstmKernel(context: KernelContext): FusedKernel<undefined> {
  const { storage, torch, aten } = context;
  const type = storage.computeDtype;
  const transpose = (matrix: Handle): Handle => aten.transpose(matrix, 0, 1);
  const toFloat32 = (values: Handle): Handle => torch.cast(values, 'float32');
  /** Returns a function from a step index to that step's [B, width] slice of `sequence`. */
  const createStepSelector = (sequence: Handle, batchSize: number, width: number) => (step: number) =>
    torch.reshape(sequence, [batchSize, width], step * batchSize * width);

  return {
    forward([x, inputWeight, stateWeight, bias]) {
      const [stepCount, batchSize] = x.shape as number[];
      const unitCount = bias.size / 4;
      const inputs = torch.cast(getRows(context, x), type);
      const inputProjection = aten.linear(inputs, storage.getComputeInput(inputWeight), storage.getComputeInput(bias));
      const getInputProjection = createStepSelector(toFloat32(inputProjection), batchSize, 4 * unitCount);
      const recurrent = toFloat32(storage.getInput(stateWeight));
      const zeros = torch.full([batchSize, unitCount], 0, 'float32');
      const [states, cells, gates]: Handle[][] = [[zeros], [zeros], []];
      for (let step = 0; step < stepCount; step++) {
        const stateProjection = aten.linear(states[step], recurrent, undefined);
        [states[step + 1], cells[step + 1], gates[step]] = aten.lstmCell(
          getInputProjection(step),
          stateProjection,
          cells[step],
          undefined,
          undefined,
        );
      }
      const value = storage.createOutput(aten.cat(states.slice(1), 0), 'float32', [stepCount, batchSize, unitCount]);
      if (!isTraining()) return { value, saved: [] };
      const activations = [states.slice(0, -1), cells, gates].map((parts) => storage.createOutput(aten.cat(parts, 0)));
      return { value, saved: [storage.createViewOutput(x, inputs), inputWeight, stateWeight, ...activations] };
    },
    backward(gradient, [inputs, inputWeight, stateWeight, previousStates, cells, gates]) {
      const [stepCount, batchSize, unitCount] = gradient.shape as number[];
      const getGradOutput = createStepSelector(toFloat32(storage.getInput(gradient)), batchSize, unitCount);
      const getCell = createStepSelector(storage.getInput(cells), batchSize, unitCount);
      const getGates = createStepSelector(storage.getInput(gates), batchSize, 4 * unitCount);
      const recurrent = transpose(toFloat32(storage.getInput(stateWeight)));
      const gradGates = new Array<Handle>(stepCount);
      let gradCell: Handle | undefined;
      for (let step = stepCount - 1; step >= 0; step--) {
        const gradState = gradCell
          ? aten.linear(gradGates[step + 1], recurrent, getGradOutput(step))
          : getGradOutput(step);
        [gradGates[step], gradCell] = aten.lstmCellBackward(
          gradState,
          gradCell,
          getCell(step),
          getCell(step + 1),
          getGates(step),
          false,
        );
      }
      const allGradGates = aten.cat(gradGates, 0);
      const rows = torch.cast(allGradGates, type);
      const matMul = (a: Handle, b: Handle): Handle => aten.linear(a, transpose(b), undefined);
      return [
        storage.createOutput(matMul(rows, storage.getComputeInput(inputWeight)), 'float32', [
          stepCount,
          batchSize,
          inputs.shape[1] as number,
        ]),
        storage.createOutput(matMul(transpose(rows), storage.getInput(inputs))),
        storage.createOutput(matMul(transpose(allGradGates), storage.getInput(previousStates))),
        storage.createOutput(aten.sum(allGradGates, [0], false, undefined)),
      ];
    },
  };
}
