kind: roc
title: HGNN, Figure 4, ROC curves
datasets: [lap14, rest14, mams]

published:
  source: Hybrid Graph Neural Network-Based Aspect-Level Sentiment Classification
  encoder: google-bert/bert-base-uncased

rows:
  - id: hgnn-bert
    label: '{model}'
    model: hgnn
    published:
      lap14: { auc: 0.93 }
      rest14: { auc: 0.95 }
      mams: { auc: 0.95 }
