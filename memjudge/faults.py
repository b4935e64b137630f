"""The kinds of fault that a memory can have. A kind means the same in every source."""

from dataclasses import dataclass
from typing import Literal

#: The four things that are asked of a memory update.
Aspect = Literal["faithful", "kept", "preserved", "concise"]


@dataclass(frozen=True)
class FaultKind:
    definition: str
    aspect: Aspect


FAULTS: dict[str, FaultKind] = {
    "corrupted": FaultKind("A detail of a true fact is written wrongly.", "faithful"),
    "invented": FaultKind("The memory states something that the text does not support.", "faithful"),
    "exchanged": FaultKind("Two facts are written with each other's values.", "faithful"),
    "stale": FaultKind("The memory goes back to a value that the text had replaced.", "faithful"),
    "broken-constraint": FaultKind("What is written goes against a rule of the task.", "faithful"),
    "dropped": FaultKind("A fact that matters is never noted, or is forgotten.", "kept"),
    "skipped": FaultKind("The text changes a value, and the memory keeps the one before.", "kept"),
    "late": FaultKind("A fact that matters is noted only a step after it was read.", "kept"),
    "merge-loss": FaultKind("A fact that one chain held is lost when the chains are merged.", "preserved"),
    "noise": FaultKind("The memory holds true facts that have no bearing on the question.", "concise"),
    "repetition": FaultKind("The memory says the same thing twice.", "concise"),
}
