"""What is published about MemoryRewardBench's release (arXiv 2601.11969), and checks against it."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from pathlib import PurePath

from memjudge.data.labels import length_order
from memjudge.pairs import SETTINGS, Pair

NAME = "memrewardbench"
HUB_NAME = "LCM-Lab/MemoryRewardBench"
FILE_STEMS = {
    "reasoning": "Long-context_Reasoning",
    "dialogue": "Multi-turn_Dialogue_Understanding",
    "generation": "Long-form_Generation",
}
LENGTHS = ("8k", "16k", "32k", "64k", "128k")
PUBLISHED_COUNTS = {
    "sequential-noise": (101, 44, 43, 36, 31),
    "sequential-drop": (35, 22, 22, 40, 15),
    "mixed-noise": (22, 33, 49, 46, 34),
    "mixed-drop": (19, 65, 72, 43, 28),
    "mem0-out": (27, 27, 42, 48, 23),
    "mem0-mem": (25, 25, 41, 47, 21),
    "amem-out": (42, 42, 48, 50, 47),
    "amem-mem": (48, 45, 49, 53, 50),
    "generation-sequential": (49, 152, 147, 67, 42),
    "generation-parallel": (51, 48, 53, 133, 58),
}
# How the release's ``task`` column spells each setting.
TASKS = {
    "sequential-noise": "sequential-self_correct",
    "sequential-drop": "sequential-wrong_answer",
    "mixed-noise": "parallel-self_correct",
    "mixed-drop": "parallel-wrong_answer",
    "mem0-out": "Mem0-Out",
    "mem0-mem": "Mem0-MEM",
    "amem-out": "A-Mem-Out",
    "amem-mem": "A-Mem-MEM",
    "generation-sequential": "sequential",
    "generation-parallel": "parallel",
}
# Its subtasks: a data set's name, joined to the words of a setting. The name alone could be anybody's.
_ORDER = r"(?:sequ[ae]ntial|parallel\d?)"
SUBTASK = re.compile(
    rf"""(?ix) ^(?:
        (?:qa\d+|longmit) [-_] {_ORDER} [-_] (?:self.correct(?:ion)?|wrong.answer)
      | (?:mem0|a.?mem) [-_] (?:locomo|conflict.resolution) [-_] (?:easy|hard)
      | (?:longeval|longgenbench) [-_] [a-z]+ [-_] {_ORDER}
      | longproc [-_] path.traversal
    )$"""
)


def family_of_file(path: PurePath) -> str | None:
    """The family that a file holds, if it has the name of one of the release's."""
    stem = path.name.partition(".")[0].lower()
    return next((family for family, name in FILE_STEMS.items() if name.lower() == stem), None)


def is_whole_benchmark(pairs: Iterable[Pair]) -> bool:
    """Whether these are the benchmark's rows and no others: 800 in each family."""
    return Counter((pair.source, pair.family) for pair in pairs) == {(NAME, f): 800 for f in FILE_STEMS}


def count_differences(counts: Mapping[tuple[str, str | None], int], families: Iterable[str]) -> list[str]:
    """Where counts by setting and length depart from the published ones for these families."""
    wanted = set(families)
    published: dict[tuple[str, str | None], int] = {
        (setting, length): n
        for setting, row in PUBLISHED_COUNTS.items()
        if SETTINGS[setting][0] in wanted
        for length, n in zip(LENGTHS, row, strict=True)
    }
    unexpected = sorted(counts.keys() - published.keys(), key=lambda cell: (cell[0], length_order(cell[1])))
    return [
        f"{cell[0]} {cell[1] or 'without a length'} has {counts.get(cell, 0)}, not {published.get(cell, 0)}"
        for cell in [*published, *unexpected]
        if counts.get(cell, 0) != published.get(cell, 0)
    ]
