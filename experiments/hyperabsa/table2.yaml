# A row that leaves out a setting which other rows vary, such as rho, takes that setting's default.
title: HyperABSA, Table 2, ablation of the cutoff
aliases: [table2]
datasets: [rest14, lap14, mams]

published:
  source: Kashyap et al., arXiv 2511.14142
  encoder: FacebookAI/roberta-base

rows:
  - id: dynamic
    label: Dynamic
    settings: { cutoff: minimum, learnCutoff: true }
    published:
      rest14: { accuracy: 87.76, macroF1: 82.76 }
      lap14: { accuracy: 83.44, macroF1: 80.60 }
      mams: { accuracy: 84.56, macroF1: 83.74 }

  - id: fallback
    label: Fallback only
    settings: { cutoff: fallback, learnCutoff: false }
    published:
      rest14: { accuracy: 84.07, macroF1: 76.89 }
      lap14: { accuracy: 79.06, macroF1: 75.84 }
      mams: { accuracy: 84.00, macroF1: 83.51 }

  - id: elbow-0.2
    label: Elbow only (ρ = 0.2)
    settings: { cutoff: elbow, rho: 0.2, learnCutoff: false }
    published:
      rest14: { accuracy: 80.59, macroF1: 74.61 }
      lap14: { accuracy: 79.68, macroF1: 76.30 }
      mams: { accuracy: 83.48, macroF1: 82.82 }

  - id: elbow-0.5
    label: Elbow only (ρ = 0.5)
    settings: { cutoff: elbow, rho: 0.5, learnCutoff: false }
    published:
      rest14: { accuracy: 83.11, macroF1: 74.75 }
      lap14: { accuracy: 78.13, macroF1: 74.88 }
      mams: { accuracy: 83.48, macroF1: 82.87 }

  - id: elbow-0.8
    label: Elbow only (ρ = 0.8)
    settings: { cutoff: elbow, rho: 0.8, learnCutoff: false }
    published:
      rest14: { accuracy: 82.12, macroF1: 74.60 }
      lap14: { accuracy: 77.03, macroF1: 73.18 }
      mams: { accuracy: 83.55, macroF1: 82.90 }

  - id: minimum-0.2
    label: Minimum of both (ρ = 0.2)
    settings: { cutoff: minimum, rho: 0.2, learnCutoff: false }
    published:
      rest14: { accuracy: 84.78, macroF1: 77.35 }
      lap14: { accuracy: 79.22, macroF1: 77.14 }
      mams: { accuracy: 84.22, macroF1: 83.46 }

  - id: minimum-0.5
    label: Minimum of both (ρ = 0.5)
    settings: { cutoff: minimum, rho: 0.5, learnCutoff: false }
    published:
      rest14: { accuracy: 80.95, macroF1: 72.06 }
      lap14: { accuracy: 78.75, macroF1: 75.95 }
      mams: { accuracy: 84.07, macroF1: 83.24 }

  - id: minimum-0.8
    label: Minimum of both (ρ = 0.8)
    settings: { cutoff: minimum, rho: 0.8, learnCutoff: false }
    published:
      rest14: { accuracy: 84.98, macroF1: 78.24 }
      lap14: { accuracy: 79.53, macroF1: 76.03 }
      mams: { accuracy: 83.70, macroF1: 83.09 }
