// The checks of `pnpm exp verify` that load tensors. Each returns its detail, or throws.
import { join } from 'node:path';
import { useBackend, type BackendChoice } from '@aspectgraph/backends';
import { runWorkload } from '@aspectgraph/backends/checks';
import { loadEncoder } from '@aspectgraph/encoders';
import { HyperAbsa } from '@aspectgraph/hypergraph-nn';
import { getErrorMessage } from '@aspectgraph/messages';
import { hyperAbsaSpec } from '@aspectgraph/models/specs/hyperabsa';
import { restoreWeights, saveWeights } from '@aspectgraph/nn';
import { assertClose } from '@aspectgraph/nn/assert-close';
import { listConformanceChecks } from '@aspectgraph/nn/conformance';
import { createTrainer, predict, recipe } from '@aspectgraph/training';
import { filterSettings } from '../common/setting-values.ts';
import { MODELS, type ModelName } from '../runs/models/registry.ts';
import { openResources } from '../runs/resources.ts';
import { writeInputs, type VerifyInputs } from './inputs.ts';

export interface CheckContext {
  /** The backend under test. */
  choice: BackendChoice;
  /** The CPU in float32. */
  reference: BackendChoice;
  /** An empty temporary directory. */
  directory: string;
}

/** Relative errors after training. In bfloat16, HyperABSA's clusters may differ. */
const getTolerance = ({ precision }: BackendChoice): number => (precision === 'float32' ? 5e-3 : 0.1);

/** Each model receives the settings that its schema has. */
const MODEL_SETTINGS = {
  epochs: 1,
  batchSize: 8,
  learningRate: 1e-3,
  headLearningRate: 3e-3,
  lstmWidth: 16,
  feedForwardWidth: 32,
};

/** Returns `choice`, preceded by its float32 variant, whose tighter tolerance finds smaller errors. */
const listPrecisions = (choice: BackendChoice): BackendChoice[] =>
  choice.precision === 'float32' ? [choice] : [{ ...choice, precision: 'float32' }, choice];

export async function checkConformance({ choice }: CheckContext): Promise<string> {
  const failures: string[] = [];
  let checkCount = 0;
  for (const backend of listPrecisions(choice)) {
    await useBackend(backend);
    for (const { name, run } of listConformanceChecks(backend)) {
      checkCount++;
      try {
        run();
      } catch (error) {
        failures.push(`${name} (${backend.precision}): ${getErrorMessage(error)}`);
      }
    }
  }
  if (failures.length > 0) throw new Error(`${failures.length} of ${checkCount} failed.\n${failures.join('\n')}`);
  return `${checkCount} checks of values and gradients`;
}

/** Returns the training loss and the test probabilities of a short run. */
async function trainModel(name: ModelName, backend: BackendChoice, inputs: VerifyInputs): Promise<number[]> {
  const resources = { ...openResources({ log() {} }), getWordVectors: async () => inputs.vectors };
  const settings = filterSettings(MODEL_SETTINGS, (key) => key in MODELS[name].settings.shape);
  const model = await MODELS[name].prepare(
    { ...settings, encoder: inputs.encoderDirectory },
    inputs.dataset,
    resources,
  );
  await useBackend(backend);
  const { epochs, predictions, classes } = await model.train({ seed: 1, onProgress() {} });
  return [epochs[0].loss, ...predictions.flatMap((row) => row.slice(-classes.length))];
}

export async function checkModel(name: ModelName, { choice, reference, directory }: CheckContext): Promise<string> {
  const inputs = await writeInputs(directory);
  const expected = await trainModel(name, reference, inputs);
  const errors: string[] = [];
  for (const backend of listPrecisions(choice)) {
    const error = assertClose(await trainModel(name, backend, inputs), expected, getTolerance(backend));
    errors.push(`${error.toExponential(0)} in ${backend.precision}`);
  }
  return `after training, the loss and probabilities differ from the reference by ${errors.join(' and ')}`;
}

/** Trains and saves HyperABSA on `source`, loads it on `target`, and returns the error of its probabilities. */
async function transferCheckpoint(source: BackendChoice, target: BackendChoice, directory: string): Promise<number> {
  const { dataset, encoderDirectory } = await writeInputs(directory);
  const [savedEncoder, savedHead] = [join(directory, 'saved'), join(directory, 'head.safetensors')];
  // Without clusters, rounding cannot change the structure of the computation.
  const settings = { clusterer: 'none' } as const;
  await useBackend(source);
  const encoder = await loadEncoder(encoderDirectory);
  const model = new HyperAbsa(encoder, settings);
  const examples = hyperAbsaSpec.createExamples(
    model,
    dataset.train.map((sentence) => ({ ...sentence, aspects: sentence.aspects.slice(0, 1) })),
  );
  const trainer = createTrainer(model, examples, { ...recipe.parse({ learningRate: 0.01, batchSize: 8 }), seed: 1 });
  trainer.runSteps(trainer.epoch());
  const inputs = examples.map(({ input }) => input);
  const expected = await predict(model, inputs);
  await encoder.save(savedEncoder);
  await saveWeights(savedHead, model.weights);
  trainer.dispose();
  model.dispose();

  await useBackend(target);
  const loaded = new HyperAbsa(await loadEncoder(savedEncoder), { ...settings, seed: 2 });
  restoreWeights(savedHead, loaded.weights);
  const actual = await predict(loaded, inputs);
  loaded.dispose();
  return assertClose(actual, expected, Math.max(getTolerance(source), getTolerance(target)) / 4);
}

export async function checkCheckpoint({ choice, reference, directory }: CheckContext): Promise<string> {
  const errors = [
    await transferCheckpoint(choice, reference, join(directory, 'to-reference')),
    await transferCheckpoint(reference, choice, join(directory, 'from-reference')),
  ];
  return `saved on one backend and loaded on the other, probabilities differ by ${Math.max(...errors).toExponential(0)}`;
}

export async function timeStep({ choice }: CheckContext): Promise<string> {
  await useBackend(choice);
  const size = choice.device === 'cpu' ? { hiddenSize: 384, layerCount: 2 } : { hiddenSize: 768, layerCount: 12 };
  const batches = [new Array<number>(16).fill(32).with(-1, 30)];
  const { stepMs, values } = runWorkload({ ...size, batches, stepCount: choice.device === 'cpu' ? 7 : 30 });
  if (!values.every(Number.isFinite)) throw new Error('A result is not finite.');
  return `${stepMs.toFixed(1)} ms for 16 × 32 tokens in ${size.layerCount} layers of size ${size.hiddenSize}`;
}
