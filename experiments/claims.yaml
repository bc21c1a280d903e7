# What the papers claim, as far as a table of scores can test it. Each says that `rows` score higher than `against`.
# One row is compared with each of the others. Several are paired in order. A claim's gap is the mean over its pairs.

- claim: The dynamic cutoff beats fixed ones
  table: hyperabsa/table2
  rows: [dynamic]
  against: [fallback, elbow-0.2, elbow-0.5, elbow-0.8, minimum-0.2, minimum-0.5, minimum-0.8]

- claim: The hypergraph beats no clustering
  table: hyperabsa/table3
  rows: [hyperabsa]
  against: [no-clustering]

- claim: HyperABSA beats the encoder alone
  table: hyperabsa/table1
  rows: [hyperabsa]
  against: [encoder]

- claim: HyperABSA beats span pooling
  table: hyperabsa/table1
  rows: [hyperabsa]
  against: [span]

- claim: RGAT beats span pooling
  table: hyperabsa/table1
  rows: [rgat]
  against: [span]

- claim: HyperABSA beats RGAT
  table: hyperabsa/table1
  rows: [hyperabsa]
  against: [rgat]

- claim: Hierarchical clustering beats other clusterers
  table: hyperabsa/table3
  rows: [hyperabsa]
  against: [dbscan, gmm, kmeans]

- claim: The hypergraph beats a random one
  table: hyperabsa/table3
  rows: [hyperabsa]
  against: [random]

- claim: Ward beats the other linkages
  table: hyperabsa/table6
  rows: [ward-euclidean]
  against: [single-euclidean, complete-euclidean, average-euclidean]

- claim: Euclidean distance beats cosine
  table: hyperabsa/table6
  rows: [single-euclidean, complete-euclidean, average-euclidean, ward-euclidean]
  against: [single-cosine, complete-cosine, average-cosine, ward-cosine]

- claim: Keeping special tokens helps
  table: hyperabsa/table4
  rows: [all-tokens]
  against: [no-special-tokens]

- claim: Keeping stop words helps
  table: hyperabsa/table4
  rows: [all-tokens]
  against: [no-stop-words]

- claim: RoBERTa beats the other encoders
  table: hyperabsa/table5
  rows: [roberta]
  against: [bert, xlnet]

- claim: HGNN beats its rivals on word vectors
  table: hgnn/table3
  rows: [hgnn]
  against: [ian, ram, asgcn]

- claim: HGNN-BERT beats its rivals
  table: hgnn/table3
  rows: [hgnn-bert]
  against: [sdgcn-bert, asgcn-bert]

- claim: HGNN-BERT beats the encoder alone
  table: hgnn/table3
  rows: [hgnn-bert]
  against: [encoder]

- claim: HGNN-BERT beats span pooling
  table: hgnn/table3
  rows: [hgnn-bert]
  against: [span]

- claim: ASGCN-BERT beats span pooling
  table: hgnn/table3
  rows: [asgcn-bert]
  against: [span]

- claim: SDGCN-BERT beats span pooling
  table: hgnn/table3
  rows: [sdgcn-bert]
  against: [span]

- claim: Dependency edges help
  table: hgnn/table4
  rows: [hgnn-bert]
  against: [no-dependency-edges]

- claim: Edge types help
  table: hgnn/table4
  rows: [hgnn-bert]
  against: [no-edge-types]

- claim: Adjacency edges help
  table: hgnn/table4
  rows: [hgnn-bert]
  against: [no-adjacency-edges]

- claim: AS.adj edges help
  table: hgnn/table4
  rows: [hgnn-bert]
  against: [no-adj]

- claim: AS.inter edges help
  table: hgnn/table4
  rows: [hgnn-bert]
  against: [no-inter]

- claim: AS.adj edges matter more than AS.inter
  table: hgnn/table4
  rows: [no-inter]
  against: [no-adj]

- claim: Attention over edges helps
  table: hgnn/table4
  rows: [hgnn-bert]
  against: [no-attention]

- claim: The gate helps
  table: hgnn/table4
  rows: [hgnn-bert]
  against: [no-gate]
