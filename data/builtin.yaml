# The pairs of the built-in step judge: nothing from the benchmark or its sources, nothing non-commercial, and
# no outside test. README.md, in this folder, says how to get the corpora.
# The pairs are short, since a step judge trains on a few windows of each, whatever its length.
pairs: 2200
seed: 0
sources:
  # Each weight is a number of pairs.
  - {data: synthetic, weight: 650, length: [1500]}
  - {data: synthetic, weight: 550, length: [4k]}  # longer texts have more look-alikes
  - {data: "notes:notes:train", weight: 190, settings: mem0-mem}
  - {data: "notes:notes:train", weight: 190, settings: other}
  - {data: "notes:notes:train", weight: 60, settings: [sequential-noise, sequential-drop]}
  - {data: "notes:notes:train", weight: 30, settings: generation-sequential}
  - {data: "rhelm:corpora/rhelm:train", weight: 300, length: [2k]}
  - {data: "longmemeval:corpora/longmemeval.json:train", weight: 80, length: [1500]}
  - {data: "musique:corpora/musique.json:train", weight: 50, length: [1500]}
  - {data: "musique:corpora/musique.json:train", weight: 70, length: [1500], settings: [mem0-mem, amem-mem]}
  - {data: "letta:corpora/core_memory_update.jsonl:train", weight: 30, length: [1500]}
# These set the thresholds.
dev:
  pairs: 100
  sources:
    - {data: synthetic, weight: 40, length: [4k]}
    - {data: "notes:notes:dev", weight: 30}
    - {data: "rhelm:corpora/rhelm:dev", weight: 20, length: [2k]}
    - {data: "longmemeval:corpora/longmemeval.json:dev", weight: 10, length: [2k]}
