import { createBertFamily } from '../bert/config.ts';

/** RoBERTa (Liu et al., 2019) is BERT with positions that start after `padId`. The defaults are RobertaConfig's. */
export const robertaFamily = createBertFamily('roberta', {
  vocabularySize: 50265,
  padId: 1,
  getFirstPosition: (padId) => padId + 1,
});
