# adjacencyEdges names the kinds that are kept.
title: HGNN, Table 4, ablations
datasets: [rest14, mams]
comparison: true

published:
  source: Hybrid Graph Neural Network-Based Aspect-Level Sentiment Classification
  encoder: google-bert/bert-base-uncased

rows:
  - id: hgnn-bert
    label: '{model}'
    model: hgnn
    published:
      rest14: { accuracy: 87.0, macroF1: 82.2 }
      mams: { accuracy: 84.8, macroF1: 85.4 }

  - id: no-dependency-edges
    label: Without dependency edges
    model: hgnn
    settings: { dependencyEdges: false }
    published:
      rest14: { accuracy: 84.9, macroF1: 80.3 }
      mams: { accuracy: 83.2, macroF1: 83.7 }

  - id: no-edge-types
    label: Without edge types
    model: hgnn
    settings: { edgeTypes: false }
    published:
      rest14: { accuracy: 85.7, macroF1: 81.7 }
      mams: { accuracy: 84.1, macroF1: 84.9 }

  - id: no-adjacency-edges
    label: Without adjacency edges
    model: hgnn
    settings: { adjacencyEdges: none }
    published:
      rest14: { accuracy: 86.1, macroF1: 81.6 }
      mams: { accuracy: 83.7, macroF1: 84.4 }

  - id: no-adj
    label: Without AS.adj edges
    model: hgnn
    settings: { adjacencyEdges: inter }
    published:
      rest14: { accuracy: 86.4, macroF1: 81.8 }
      mams: { accuracy: 84.1, macroF1: 84.9 }

  - id: no-inter
    label: Without AS.inter edges
    model: hgnn
    settings: { adjacencyEdges: adj }
    published:
      rest14: { accuracy: 86.7, macroF1: 82.0 }
      mams: { accuracy: 84.3, macroF1: 85.0 }

  - id: no-attention
    label: Without attention
    model: hgnn
    settings: { attention: false }
    published:
      rest14: { accuracy: 85.8, macroF1: 81.2 }
      mams: { accuracy: 83.6, macroF1: 84.9 }

  - id: no-gate
    label: Without the gate
    model: hgnn
    settings: { gate: false }
    published:
      rest14: { accuracy: 86.7, macroF1: 82.1 }
      mams: { accuracy: 84.3, macroF1: 85.1 }
