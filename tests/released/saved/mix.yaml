pairs: 6
seed: 3
curriculum: [1k, 2k]
sources:
  - {data: train.jsonl, weight: 2}
  - {data: synthetic, weight: 1, length: 1k, settings: [amem-mem]}
dev:
  pairs: 2
  sources:
    - {data: dev.jsonl}
