kind: sweep
title: HGNN, Figure 6, effects of the hyperparameters
datasets: [lap14, rest14, mams]
model: hgnn

published:
  source: Hybrid Graph Neural Network-Based Aspect-Level Sentiment Classification
  encoder: google-bert/bert-base-uncased

sweeps:
  layers: { label: Graph layers (L), values: [1, 2, 3, 4, 5] }
  edgeWidth: { label: Width of edge type vectors (d₁), values: [25, 50, 75, 100, 125] }
  lstmWidth: { label: BiLSTM units in each direction (d₂), values: [100, 200, 300, 400, 500] }
  dropout: { label: Dropout rate (r), values: [0.1, 0.2, 0.3, 0.4, 0.5] }

remarks:
  - The paper finds accuracy stable for L from 2 to 4, d₁ from 25 to 100, d₂ from 200 to 400 and r from 0.3 to 0.5.
