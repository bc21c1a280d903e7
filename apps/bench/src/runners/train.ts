// Times training steps that are evenly spaced over an epoch's lengths, as the peers' rounds.py does.
import { useBackend } from '@aspectgraph/backends';
import { countHostWork, type HostWork } from '@aspectgraph/backends/checks';
import { POLARITIES, type Sentence } from '@aspectgraph/datasets';
import { loadEncoder, loadWordVectors } from '@aspectgraph/encoders';
import { getModelSpec } from '@aspectgraph/models';
import { getStepsPerRead } from '@aspectgraph/nn';
import { createTrainer, recipe } from '@aspectgraph/training';
import { max, range, sort, sum } from 'd3-array';
import { job, readTexts, serve } from './serve.ts';

/** A run has thousands of steps, so its first seconds, in which kernels and code are compiled, are not typical. */
const WARM_UP_MS = 4000;

await useBackend(job.backend);
const spec = getModelSpec(job.training?.name ?? '');
const modelSettings = spec.settingsSchema.strip().parse(job.training?.settings);
const sentences = (await readTexts()) as Sentence[];
const resources = {
  encoder: await loadEncoder(job.model),
  wordVectors: spec.requires(modelSettings).includes('wordVectors') ? await loadWordVectors() : undefined,
  relations: [...new Set(sentences.flatMap(({ tree }) => tree?.relations ?? []))],
};
const model = await spec.createModel(resources, modelSettings, { classCount: POLARITIES.length, seed: 1 });
const getLength = ({ input }: { input: unknown }): number => model.lengthOf(input);

const encodingStart = performance.now();
const examples = spec.createExamples(model, sentences);
const encodingSeconds = (performance.now() - encodingStart) / 1000;

const settings = recipe.parse({ batchSize: job.batchSize });
const trainer = createTrainer(model, examples, { ...settings, seed: 1 });
const epoch = sort(trainer.epoch(), (batch) => max(batch, getLength));
const batches = range(job.size).map((step) => epoch[Math.floor(((step + 0.5) * epoch.length) / job.size)]);
const tokens = sum(batches.flat(), getLength);
// A run encodes its examples once for all epochs. These steps are charged their fraction of that time.
const extraSeconds = (encodingSeconds * tokens) / (settings.epochs * sum(examples, getLength));

function runBatches(): void {
  for (const start of range(0, batches.length, getStepsPerRead())) {
    trainer.runSteps(batches.slice(start, start + getStepsPerRead()));
  }
}

const warmUpEnd = performance.now() + WARM_UP_MS;
do runBatches();
while (performance.now() < warmUpEnd);

let hostWork: HostWork | undefined;
await serve(async (round) => {
  if (round > 0) runBatches();
  else hostWork = countHostWork(() => trainer.step(batches[Math.floor(batches.length / 2)]));
  return { units: tokens, tokens, extraSeconds, hostWork };
});
