"""The layouts that the benchmark's agents write. Each file holds one's writer, parser and scrubber.

No writer knows which side of a pair it writes, so no block, key or phrase can mark the worse one. A writer's
``compact`` leaves out the blocks that only echo others, for prompts too short to hold them.

Besides ``parse``, a layout has ``find_steps``, which is much faster but gives only places and spans.
"""

from memjudge.trajectory.layouts.amem import Note, amem_dump
from memjudge.trajectory.layouts.chain import Update as Step
from memjudge.trajectory.layouts.chain import mixed_reading, reading_question, sequential_reading
from memjudge.trajectory.layouts.conversation import Turn, clock, dialogue_question
from memjudge.trajectory.layouts.mem0 import Entry, mem0_dump

__all__ = [
    "Entry",
    "Note",
    "Step",
    "Turn",
    "amem_dump",
    "clock",
    "dialogue_question",
    "mem0_dump",
    "mixed_reading",
    "reading_question",
    "sequential_reading",
]
