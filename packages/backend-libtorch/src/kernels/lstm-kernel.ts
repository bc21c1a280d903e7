import type { FusedKernel } from '@aspectgraph/nn';
import type * as tf from '@tensorflow/tfjs-core';
import type { Handle } from '../ffi/c-interface.ts';
import { isTraining, type KernelContext } from './kernel.ts';

/** oneDNN's enum value for the LSTM cell kind. */
const LSTM = 2;

/** One direction of one LSTM layer, over all steps, as a call of oneDNN. */
export function createLstmKernel({ storage, torch, aten, cpuHasBfloat16 }: KernelContext): FusedKernel<undefined> {
  // Without bfloat16 instructions, oneDNN may have no LSTM in that type.
  const type = cpuHasBfloat16 ? storage.computeDtype : 'float32';
  const getTypedInput = (tensor: tf.Tensor): Handle =>
    type === storage.computeDtype ? storage.getComputeInput(tensor) : torch.cast(storage.getInput(tensor), type);

  /** Returns the input, both weights, both biases and both initial states. The second bias and the states are zero. */
  function getOperands([x, inputWeight, stateWeight, bias]: tf.Tensor[]): {
    tensors: [Handle, Handle, Handle, Handle, Handle, Handle, Handle];
    unitCount: number;
  } {
    const unitCount = bias.size / 4;
    const [input, ...weights] = [x, inputWeight, stateWeight, bias].map(getTypedInput);
    const initialState = torch.full([x.shape[1] as number, unitCount], 0, type);
    return {
      tensors: [input, weights[0], weights[1], weights[2], torch.full(bias.shape, 0, type), initialState, initialState],
      unitCount,
    };
  }

  return {
    forward(inputs) {
      const { tensors, unitCount } = getOperands(inputs);
      // With gradients off, oneDNN takes a faster path that keeps nothing for the backward pass.
      const isTrainingPass = isTraining();
      torch.c.aoti_torch_grad_mode_set_enabled(isTrainingPass);
      // The results are all hidden states, the last hidden and cell states, and oneDNN's opaque workspace.
      const results = aten
        .recurrentLayer(...tensors, false, [], LSTM, unitCount, 1, true, false, false, isTrainingPass)
        .slice(0, isTrainingPass ? undefined : 1)
        .map((result) => storage.createOutput(result));
      return { value: results[0], saved: [...inputs, ...results] };
    },
    backward(gradient, saved) {
      const { tensors, unitCount } = getOperands(saved);
      const [states, lastState, lastCell, workspace] = saved.slice(4).map((result) => storage.getInput(result));
      const gradOutput = torch.cast(storage.getInput(gradient), 'float32');
      // prettier-ignore
      const gradients = aten.recurrentLayerBackward(
        ...tensors, states, lastState, lastCell, gradOutput, undefined, undefined,
        false, LSTM, unitCount, 1, true, true, false, [], false, workspace,
      );
      return gradients.slice(0, 4).map((result) => storage.createOutput(result));
    },
  };
}
