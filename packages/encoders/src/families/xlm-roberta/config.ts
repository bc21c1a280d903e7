import { createBertFamily } from '../bert/config.ts';

/** XLM-R (Conneau et al., 2020) is RoBERTa with a multilingual vocabulary. The defaults are XLMRobertaConfig's. */
export const xlmRobertaFamily = createBertFamily('xlm-roberta', {
  vocabularySize: 30522,
  padId: 1,
  getFirstPosition: (padId) => padId + 1,
  tensorPrefix: 'roberta.',
});
