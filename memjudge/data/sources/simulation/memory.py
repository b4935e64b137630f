"""An agent's memory through time, apart from how any layout prints it. Steps count from 0 here."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from random import Random
from typing import Literal

from memjudge.data.sources.simulation.details import Detail, details_of
from memjudge.data.sources.words import Terms, terms

_ENDING = re.compile(r"(?: \(earlier: .*\))?(?: \(said [^()]{8,20}\))?\.?$")


@lru_cache(maxsize=2**12)
def _body(text: str) -> str:
    return _ENDING.sub("", text)


@dataclass(frozen=True)
class Note:
    """A statement, which the memory holds from step ``start`` up to, but not at, step ``end``."""

    text: str
    start: int
    end: int
    #: The sentence that it was made from, and all that the agent read with that sentence.
    source: str
    passage: str
    #: Gives another true wording.
    reword: Callable[[Random], str] = field(repr=False)
    speaker: str = ""
    #: Whether the question rests on it.
    needed: bool = False
    #: Whether losing it loses the answer, and the terms of the answer that only it holds.
    decisive: bool = False
    value: Terms = frozenset()
    #: Whether a good memory may as well leave it out.
    optional: bool = False
    #: The index of the note that it makes out of date.
    replaces: int | None = None
    #: A memory lists its notes by this, so that one that is corrected keeps its place.
    order: float = float("inf")
    #: Whether a real agent wrote it. It may then have words of its own, which no text can show wrong.
    is_real: bool = False

    @property
    def body(self) -> str:
        """The text without what closes it: an earlier value, a date and a full stop."""
        return _body(self.text)

    @property
    def details(self) -> tuple[Detail, ...]:
        found = details_of(self.body, self.passage, self.speaker)
        if self.is_real:
            return tuple(detail for detail in found if terms(detail.text) & terms(self.source))
        return found

    def with_body(self, body: str) -> str:
        return body + self.text[len(self.body) :]


@dataclass(frozen=True)
class Memory:
    """A faultless memory, and the material from which faults are made."""

    layout: Literal["chain", "mem0", "amem"]
    notes: Sequence[Note]
    #: The steps of each chain. With several, one more step merges them. In a store, a step is a turn.
    chains: Sequence[range]
    question: str
    answer: str
    #: Gives true statements of the context that have no bearing on the question.
    unrelated: Callable[[], Sequence[Note]] = tuple
    #: Gives statements that the context does not support.
    unsupported: Callable[[], Sequence[str]] = tuple

    @property
    def merge(self) -> int | None:
        return self.chains[-1].stop if len(self.chains) > 1 else None

    @property
    def end(self) -> int:
        """The ``end`` of a note that is never removed."""
        return self.chains[-1].stop + (len(self.chains) > 1)

    def steps_after(self, step: int) -> range:
        """The later steps of the same chain."""
        return next((range(step + 1, chain.stop) for chain in self.chains if step in chain), range(0))

    def steps_between(self, start: int, end: int) -> list[int]:
        """The steps that hold a note with this start and end: some of its own chain's, and the merge."""
        if start >= end:
            return []
        merge = [self.merge] if self.merge is not None and self.merge != start else []
        return [step for step in (start, *self.steps_after(start), *merge) if step < end]


@dataclass(frozen=True)
class Flaw:
    """What is wrong from step ``start`` up to step ``end``."""

    kind: str
    #: The index of the note that is wrong, or missing.
    note: int
    start: int
    end: int
    evidence: str
    #: Empty for an omission.
    wrote: str = ""


@dataclass(frozen=True)
class Damaged:
    """The worse agent's memory. A note keeps its index; one that is never held ends where it starts."""

    notes: Sequence[Note]
    #: The first is the pair's fault.
    flaws: Sequence[Flaw]
    #: What the worse agent does, to follow its name in an explanation.
    account: str
    #: Its answer, if the fault changes that.
    answer: str | None = None
