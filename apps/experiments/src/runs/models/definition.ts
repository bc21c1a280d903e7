import { basename } from 'node:path';
import type { Dataset } from '@aspectgraph/datasets';
import { NO_ENCODER, type ModelSpec } from '@aspectgraph/models';
import { sum } from 'd3-array';
import { z } from 'zod';
import { filterSettings, settingValues, type SettingValues } from '../../common/setting-values.ts';
import type { Resources } from '../resources.ts';
import { runConfigSchema } from '../training/run-config.ts';
import { hasTrees, matchTrees, resolveTreeSource } from '../training/trees.ts';
import type { ModelDefinition, PreparedModel, Sources } from './model.ts';

/** The encoder of the papers' models whose names end in -BERT, with an optional owner and revision. */
const BERT_BASE = /^(google-bert\/)?bert-base-uncased(@|$)/;

const inputName = z.string().min(1);

/** Adds the app's input and training settings to those of `modelSpec`. */
export function createModelDefinition(modelSpec: ModelSpec): ModelDefinition {
  const { name, title = name, settingsSchema } = modelSpec;
  const defaults = settingsSchema.parse({});
  const requiresEncoder = modelSpec.requires({ ...defaults, encoder: NO_ENCODER }).includes('encoder');
  const resourceNames = [defaults, { ...defaults, encoder: NO_ENCODER }].flatMap((settings) =>
    modelSpec.requires(settings),
  );
  const schema = z.strictObject({
    encoder: requiresEncoder
      ? inputName.refine((source) => source !== NO_ENCODER, `the model ${name} needs an encoder`)
      : inputName.describe(`a Hugging Face name, a directory, or ${NO_ENCODER} for word vectors alone`),
    ...(resourceNames.includes('wordVectors') && {
      vectors: inputName.optional().describe('a GloVe text file or glove.840B.300d; without one, the 100-d vectors'),
    }),
    ...(resourceNames.includes('trees') && {
      trees: inputName.default('corpus').describe('corpus, parser or a CoNLL-U file'),
    }),
    ...settingsSchema.shape,
    ...runConfigSchema.shape,
  });
  return {
    settings: schema,
    prepare: async (settings, dataset, resources) =>
      prepareModel(modelSpec, settingValues.parse(schema.parse(settings)), dataset, resources),
    getTitle: (sources) => (requiresEncoder ? title : formatTitle(title, sources)),
  };
}

async function prepareModel(
  modelSpec: ModelSpec,
  allSettings: SettingValues,
  dataset: Dataset,
  resources: Resources,
): Promise<PreparedModel> {
  const { encoder: encoderSource, vectors: vectorsPath, trees: requestedTrees, ...hyperparameters } = allSettings;
  const required = new Set(modelSpec.requires(allSettings));
  const encoder = required.has('encoder') ? await resources.getEncoder(String(encoderSource)) : undefined;
  const vectors = required.has('wordVectors') ? await resources.getWordVectors(vectorsPath?.toString()) : undefined;
  const corpusHasTrees = hasTrees(dataset);
  const trees = required.has('trees') ? resolveTreeSource(String(requestedTrees), corpusHasTrees) : undefined;
  const treesFile =
    !trees || trees === 'corpus' || trees === 'parser' ? undefined : await resources.getTreesFile(trees);

  const inactiveNames = [...(modelSpec.getInactiveSettings?.(allSettings) ?? []), ...(encoder ? [] : ['learningRate'])];
  const settings: SettingValues = {
    ...(trees && { trees: treesFile ? 'file' : trees }),
    ...filterSettings(hyperparameters, (name) => !inactiveNames.includes(name)),
  };
  const inputs = {
    modelSpec,
    settings,
    dataset: treesFile ? matchTrees(dataset, treesFile) : dataset,
    encoder,
    vectors,
  };
  const epochWork = sum(
    dataset.train,
    ({ text, aspects }) => text.length * (modelSpec.inputUnit === 'sentence' ? 1 : aspects.length),
  );
  return {
    spec: {
      settings,
      encoderRevision: encoder?.revision ?? NO_ENCODER,
      ...(vectors && { vectorsRevision: vectors.revision }),
      ...(treesFile && { treesRevision: treesFile.revision }),
      ...(trees === 'parser' && { treesRevision: await resources.getParserRevision() }),
    },
    sources: {
      encoder: encoder?.name ?? NO_ENCODER,
      ...(vectors && { vectors: vectors.name }),
      ...(treesFile && { treesFile: treesFile.name }),
      ...(trees && { corpusHasTrees }),
    },
    work: Number(settings.epochs) * Number(settings.trainShare) * epochWork,
    createSession: async (seed) => (await import('../training/session.ts')).createSession(inputs, seed),
    train: async (options) => (await import('../training/train.ts')).trainModel(inputs, options),
  };
}

/** Appends the run's inputs to `title`. BERT-base is implied by the suffix `-BERT`. */
function formatTitle(title: string, { encoder, vectors }: Sources): string {
  if (encoder === NO_ENCODER) return vectors ? `${title} (${vectors})` : title;
  const inputNames = [!BERT_BASE.test(encoder) && basename(encoder), vectors].filter(Boolean);
  return inputNames.length > 0 ? `${title}-BERT (${inputNames.join(', ')})` : `${title}-BERT`;
}
