import { POLARITIES, type Span, type Tree } from '@aspectgraph/datasets';
import type { Classes } from '@aspectgraph/training';
import type { DisposableModel, ModelSpec } from './model-spec.ts';

/** A sentence with the spans to classify. It needs no labels. */
export interface UnlabeledSentence {
  text: string;
  aspects: readonly Span[];
  tree?: Tree;
}

/** A `ModelSpec` that also encodes unlabeled sentences, for prediction. */
export interface PredictiveModelSpec<
  Settings extends object = object,
  Input = unknown,
  Label extends Classes = Classes,
  Instance extends DisposableModel<Input, Label> = DisposableModel<Input, Label>,
> extends ModelSpec<Settings, Input, Label, Instance> {
  /** Encodes a sentence that has at least one aspect. The inputs cover the aspects in order. */
  createInputs(model: Instance, sentence: UnlabeledSentence): Input[];
}

type InputType<Instance extends DisposableModel> = Parameters<Instance['lengthOf']>[0];
type LabelType<Instance extends DisposableModel> = Parameters<Instance['loss']>[0][number]['label'];
type InferredSpec<Settings extends object, Instance extends DisposableModel> = PredictiveModelSpec<
  Settings,
  InputType<Instance>,
  LabelType<Instance>,
  Instance
>;

/**
 * Completes a spec by deriving `createExamples` from `createInputs`. Sentences without aspects yield no examples. A
 * label is an array if the model has `labelCount`, and otherwise one class index.
 */
export function defineModel<Name extends string, Settings extends object, Instance extends DisposableModel>(
  spec: Omit<InferredSpec<Settings, Instance>, 'createExamples'> & { name: Name },
): InferredSpec<Settings, Instance> & { name: Name } {
  return {
    ...spec,
    createExamples: (model, sentences, classes = POLARITIES) =>
      sentences.flatMap((sentence) => {
        if (sentence.aspects.length === 0) return [];
        const labels = sentence.aspects.map(({ polarity }) => classes.indexOf(polarity));
        return spec.createInputs(model, sentence).map((input, index) => ({
          input,
          label: model.labelCount ? labels.splice(0, model.labelCount(input)) : labels[index],
        }));
      }),
  };
}
