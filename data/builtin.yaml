# The pairs of the built-in step judge: texts that were written for it, and the invented world. There is nothing
# from the benchmark or its sources, and no outside test.
pairs: 1350
seed: 0
sources:
  # Each weight is a number of pairs.
  - {data: "notes:notes/chats:train", weight: 850}
  - {data: "notes:notes:train", weight: 200, settings: mem0-mem}
  - {data: "notes:notes:train", weight: 110, settings: other}
  - {data: "notes:notes:train", weight: 20, settings: generation-sequential}
  - {data: synthetic, weight: 170, length: [1500]}
# For a judge that sets its threshold on them.
dev:
  pairs: 80
  sources:
    - {data: "notes:notes:dev", weight: 40}
    - {data: synthetic, weight: 40, length: [1500]}
