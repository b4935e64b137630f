"""Pairs, their presentations, and the labels that slice them. No I/O."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

Verdict = Literal["A", "B"]

OTHER = "other"
# setting: (family, criterion)
SETTINGS: dict[str, tuple[str, str | None]] = {
    "sequential-noise": ("reasoning", "process"),
    "sequential-drop": ("reasoning", "outcome"),
    "mixed-noise": ("reasoning", "process"),
    "mixed-drop": ("reasoning", "outcome"),
    "mem0-out": ("dialogue", "outcome"),
    "mem0-mem": ("dialogue", "process"),
    "amem-out": ("dialogue", "outcome"),
    "amem-mem": ("dialogue", "process"),
    "generation-sequential": ("generation", None),
    "generation-parallel": ("generation", None),
}


def digest(*texts: str) -> str:
    """A short name for these texts. Stored files hold it, so it must never change."""
    state = hashlib.sha256()
    for text in texts:
        raw = text.encode("utf-8", "surrogatepass")
        state.update(len(raw).to_bytes(8, "big"))
        state.update(raw)
    return state.hexdigest()[:16]


def opposite(verdict: Verdict) -> Verdict:
    return "B" if verdict == "A" else "A"


@dataclass(frozen=True)
class Fault:
    """What is wrong with the worse trajectory, where that is known.

    ``step`` is the number that the trajectory itself shows for the step, note or entry, and ``part`` that
    of its chain when there are several. ``evidence`` is text from the question that shows the fault.
    """

    kind: str
    step: int | None = None
    evidence: str = ""
    part: int | None = None


@dataclass(frozen=True)
class FaultyStep:
    """One thing that is wrong at one step. ``step`` and ``part`` are numbered as in a `Fault`."""

    kind: str
    #: None for a merge, and for something that is missing from a dump and so has no step on this side.
    step: int | None = None
    part: int | None = None
    #: The sentence of the question that shows the fault, word for word.
    evidence: str = ""
    #: The statement at fault, word for word as the step has it. Empty where the fault is an omission.
    wrote: str = ""
    #: Whether the damage was done at an earlier step, and only lasts through this one.
    inherited: bool = False


@dataclass(frozen=True)
class StepLabels:
    """Every fault of both sides of a pair. A step that is not listed is clean."""

    better: tuple[FaultyStep, ...] = ()
    worse: tuple[FaultyStep, ...] = ()


@dataclass(frozen=True)
class Comparison:
    """All that a judge is given: a question and two trajectories, with no label."""

    question: str = field(repr=False)
    a: str = field(repr=False)
    b: str = field(repr=False)
    family: str = OTHER  # the kind of task, which can choose a system message


@dataclass(frozen=True)
class Pair:
    """A question, with its context, and two memory trajectories.

    ``explanation`` says why ``better`` wins. It calls the two sides ``{better}`` and ``{worse}``, so that
    it is true in either order. ``wrong_explanation`` argues for ``worse``, with the same two names.
    """

    question: str = field(repr=False)
    better: str = field(repr=False)
    worse: str = field(repr=False)
    setting: str = OTHER
    length: str | None = None  # a bucket, such as "8k"
    group: str = ""  # by default, one group for each question
    explanation: str | None = None
    wrong_explanation: str | None = None
    fault: Fault | None = None
    source: str | None = None  # "memrewardbench", "synthetic", "rhelm", "demo", or the user's own word
    extras: Mapping[str, Any] = field(default_factory=dict, compare=False, repr=False)
    step_labels: StepLabels | None = field(default=None, repr=False)  # None if the steps are not labelled

    def __post_init__(self) -> None:
        if not self.group:
            object.__setattr__(self, "group", digest(self.question))

    @cached_property
    def id(self) -> str:
        """The pair's identity, from its three texts alone."""
        return digest(self.question, self.better, self.worse)

    @property
    def family(self) -> str:
        return SETTINGS[self.setting][0] if self.setting in SETTINGS else OTHER

    @property
    def criterion(self) -> str | None:
        return SETTINGS[self.setting][1] if self.setting in SETTINGS else None

    def twins(self) -> tuple["Presentation", "Presentation"]:
        return Presentation(self, "A"), Presentation(self, "B")


@dataclass(frozen=True)
class Presentation:
    """A pair in one order. ``answer`` is the right verdict: the slot that holds the better trajectory."""

    pair: Pair
    answer: Verdict

    @property
    def a(self) -> str:
        return self.pair.better if self.answer == "A" else self.pair.worse

    @property
    def b(self) -> str:
        return self.pair.worse if self.answer == "A" else self.pair.better

    @property
    def unlabelled(self) -> Comparison:
        return Comparison(self.pair.question, self.a, self.b, self.pair.family)

    def swap(self) -> "Presentation":
        return Presentation(self.pair, opposite(self.answer))
