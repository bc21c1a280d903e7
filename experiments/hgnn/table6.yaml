# A run with our parser's trees stores its answers to these cases, so a change to a text or a term trains it again.
kind: cases
title: HGNN, Table 6, case studies
datasets: [lap14, rest14]

published:
  source: Hybrid Graph Neural Network-Based Aspect-Level Sentiment Classification
  encoder: google-bert/bert-base-uncased

rows:
  - id: hgnn-bert
    label: '{model}'
    model: hgnn
    settings: { trees: parser }

cases:
  - text: Did not like the new Android version and the new navigation bar feature.
    dataset: lap14
    aspects:
      - { term: Android version, gold: negative, published: negative }
      - { term: navigation bar feature, gold: negative, published: negative }

  - text: The pizza is very good, so is the atmosphere.
    dataset: rest14
    aspects:
      - { term: pizza, gold: positive, published: positive }
      - { term: atmosphere, gold: positive, published: positive }

  - text: The meat was great, but vegetables needed flavor and etc.
    dataset: rest14
    aspects:
      - { term: meat, gold: positive, published: positive }
      - { term: vegetables, gold: negative, published: negative }

  - text: The mobile phone can be just put in my pocket.
    dataset: lap14
    aspects:
      - { term: mobile phone, gold: positive, published: neutral }

  - text: It is really thick around the battery.
    dataset: lap14
    aspects:
      - { term: battery, gold: neutral, published: negative }

remarks:
  - The paper underlines its aspects, and our copy of its text lacks that. The aspects and gold labels are our reading.
