# pnpm exp table.yaml --preset demo --keep-models
# pnpm exp compare model.ts hyperabsa --preset demo
title: Attention pooling and HyperABSA
datasets: [sample] # Or a benchmark, or a directory with train.* and test.*, such as ./reviews.
rows:
  - { id: attention, label: Attention pooling, model: ./model.ts }
  - { id: hyperabsa, label: HyperABSA, model: hyperabsa }
