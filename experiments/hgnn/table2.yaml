# Each setting of the model that has no line here follows under its own name.
kind: hyperparameters
title: HGNN, Table 2, hyperparameters
datasets: [lap14, rest14, mams]
model: hgnn
variants: [{}, { encoder: none }]

published:
  source: Hybrid Graph Neural Network-Based Aspect-Level Sentiment Classification

lines:
  - { label: Width of BIO tag vectors, setting: tagWidth, published: 50 }
  - { label: Width of edge type vectors (d₁), setting: edgeWidth, published: 50 }
  - { label: BiLSTM units in each direction (d₂), setting: lstmWidth, published: 300 }
  - { label: Width of node vectors, setting: lstmWidth, times: 2, published: 600 }
  - { label: Graph layers (L), setting: layers, published: 2 }
  - { label: Dropout rate (r), setting: dropout, published: 0.3 }
  - { label: Optimiser, fixed: AdamW, published: Adam }
  - { label: Learning rate of the encoder, setting: learningRate, published: 0.00001 }
  - { label: Learning rate of the other weights, setting: headLearningRate, published: 0.00001 }
  - { label: Batch size in sentences, setting: batchSize, published: 32 }
  - { label: Epochs, setting: epochs }
  - { label: Weight decay, setting: weightDecay }
  - { label: Share of steps that warm up, setting: warmup }
  - { label: Encoder, setting: encoder, published: BERT-base }
  - { label: Word vectors, setting: vectors, published: GloVe 300-d }
  - { label: Trees, setting: trees, published: a Biaffine parser's }

remarks:
  - The paper gives one learning rate for all weights.
