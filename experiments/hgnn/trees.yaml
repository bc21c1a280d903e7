title: HGNN with the corpus's trees and with our parser's
datasets: [rest14]
comparison: true

published:
  source: Hybrid Graph Neural Network-Based Aspect-Level Sentiment Classification
  encoder: google-bert/bert-base-uncased

rows:
  - id: hgnn-bert
    label: '{model}, trees of the corpus'
    model: hgnn
    settings: { trees: corpus }
    published:
      rest14: { accuracy: 87.0, macroF1: 82.2 }

  - id: hgnn-bert-parser
    label: '{model}, trees of our parser'
    model: hgnn
    settings: { trees: parser }

  - id: hgnn
    label: '{model}, trees of the corpus'
    model: hgnn
    settings: { encoder: none, trees: corpus }
    published:
      rest14: { accuracy: 82.7, macroF1: 73.9 }

  - id: hgnn-parser
    label: '{model}, trees of our parser'
    model: hgnn
    settings: { encoder: none, trees: parser }

remarks:
  - Our parser reads the raw text, so its words and its dependency types differ from the corpus's too.
