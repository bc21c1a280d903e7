kind: attention
title: HGNN, Figure 5, attention by dependency type
datasets: [rest14]
top: 10
minMessages: 20

published:
  source: Hybrid Graph Neural Network-Based Aspect-Level Sentiment Classification
  encoder: google-bert/bert-base-uncased

rows:
  - id: hgnn-bert
    label: '{model}'
    model: hgnn

remarks:
  - The paper finds high weights for nsubj, acomp, amod, advmod, conj and cc. Neither the corpus's trees nor ours have acomp.
