"""Making a kind of fault that a user has added to ``FAULTS``, with its own ``damage`` function."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from memjudge.faults import FAULTS
from memjudge.pairs import FaultyStep
from memjudge.trajectory.sentences import sentences


def is_own(kind: str) -> bool:
    return FAULTS[kind].damage is not None


def damage_step(
    label: FaultyStep, wrote: Sequence[str], read: str, rng: Random
) -> tuple[list[str], list[FaultyStep]]:
    """What the step of ``label`` writes instead, and its labels. There are none if it cannot be damaged."""
    damage = FAULTS[label.kind].damage
    damaged = damage(tuple(wrote), sentences(read), rng) if damage else None
    if damaged is None or list(damaged) == list(wrote):
        return list(wrote), []
    new = Counter(sentences("\n".join(damaged))) - Counter(wrote)
    return list(damaged), [replace(label, wrote=statement) for statement in new] or [label]
