"""The one generator: simulated memory agents, which turn any corpus into pairs.

`building.memory_pair` makes one pair, and is the place to start reading. Its steps have a file each:

1. `context` puts a question's evidence among other passages of the corpus.
2. `agents` reads them, and keeps a faultless `memory.Memory`. Its notes are written by `wording`.
3. `mistakes` finds a place in that memory for one fault. Wrong words and answers come from `untruths`.
4. `printing` writes the memory without and with the mistake, as the pair's two sides, and labels the steps.

`scheduling` calls that for pair after pair. It picks the setting and the kind of fault, and tries again
until the prompt has its length. For a real agent's log, `replay` takes the place of steps 1 and 2.

To add a kind of fault that rewrites one statement, copy ``examples/custom_fault.py``. For any other, define
it in `faults.FAULTS`, add a function to `mistakes.MAKERS`, and give it a share in `building.KINDS`.
"""
