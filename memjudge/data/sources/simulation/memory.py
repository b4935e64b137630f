"""An agent's memory through time, apart from how any layout prints it. Steps count from 0 here."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import Literal

from memjudge.data.sources.corpus import Fact
from memjudge.data.sources.simulation.english import Detail, Terms, details_of, key_terms

_ENDING = re.compile(r"(?: \(earlier: .*\))?(?: \(said [^()]{8,20}\))?\.?$")


@dataclass(frozen=True, eq=False)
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
    #: What the sentence states, if the corpus knows.
    fact: Fact | None = None
    #: Whether the question rests on it.
    needed: bool = False
    #: Whether losing it loses the answer, and the terms of the answer that only it holds.
    decisive: bool = False
    answer_terms: Terms = frozenset()
    #: Whether a good memory may as well leave it out.
    optional: bool = False
    #: The note that it makes out of date.
    replaces: "Note | None" = field(default=None, repr=False)
    #: A memory lists its notes by this, so that one that is corrected keeps its place.
    order: float = float("inf")
    #: Whether a real agent wrote it. It may then have words of its own, which no text can show wrong.
    is_real: bool = False
    #: The same for every wording of the note.
    identity: object = field(default_factory=object, repr=False)

    @property
    def body(self) -> str:
        """The text without what closes it: an earlier value, a date and a full stop."""
        return _ENDING.sub("", self.text)

    @property
    def details(self) -> tuple[Detail, ...]:
        """The parts of it that could be got wrong."""
        if fact := self.fact:
            value = fact.value and re.search(rf"\b{re.escape(fact.value)}\b", self.body)
            return (
                (Detail(value[0], value.start(), f"known {fact.kind}", fact.other_values),) if value else ()
            )
        found = details_of(self.body, self.passage, self.speaker)
        if self.is_real:
            return tuple(detail for detail in found if key_terms(detail.text) & key_terms(self.source))
        return found

    def with_body(self, body: str) -> str:
        return body + self.text[len(self.body) :]

    def with_history(self, old: "Note") -> str:
        """The text of an update that also says what was true before."""
        if " (earlier: " in self.text:
            return self.text
        return self.with_body(f"{self.body} (earlier: {old.fact.value if old.fact else old.body})")


@dataclass(frozen=True)
class Memory:
    """What one agent notes, and the material from which its mistakes can be made."""

    layout: Literal["chain", "mem0", "amem"]
    #: A note that is never held ends where it starts.
    notes: Sequence[Note]
    #: The steps of each chain. With several, one more step merges them. In a store, a step is a turn.
    chains: Sequence[range]
    question: str
    answer: str
    #: Gives true statements of the context that have no bearing on the question.
    unrelated: Callable[[], Sequence[Note]] = tuple
    #: Gives statements that the context does not support.
    unsupported: Callable[[], Sequence[Note]] = tuple
    #: The steps whose sections the agent passes over.
    unread: frozenset[int] = frozenset()

    @property
    def is_chain(self) -> bool:
        """A chain rewrites its whole memory at each step. The others are stores, which add to it."""
        return self.layout == "chain"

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

    def later_steps(self, note: Note) -> list[int]:
        """The steps of its own chain that still hold a note, after the one that wrote it."""
        return [step for step in self.steps_after(note.start) if step < note.end]

    def has_read(self, note: Note, *, by: int) -> bool:
        """Whether a step's own chain has come to this note."""
        return by == note.start or by in self.steps_after(note.start)

    def version_of(self, note: Note) -> Note:
        """This memory's own wording of a note."""
        return next(own for own in self.notes if own.identity is note.identity)

    def replaced_by(self, note: Note) -> Note | None:
        """The note that this one makes out of date, if the same chain read it."""
        old = note.replaces
        return self.version_of(old) if old and self.has_read(old, by=note.start) else None

    def steps_between(self, start: int, end: int) -> list[int]:
        """The steps that hold a note with this start and end: some of its own chain's, and the merge."""
        merge = [self.merge] if self.merge is not None and self.merge != start else []
        steps = (start, *self.steps_after(start), *merge)
        return [step for step in steps if step < end and step not in self.unread]

    def statements_by_step(self) -> list[list[str]]:
        """All that a chain's memory holds after each step."""
        held: list[list[str]] = [[] for _ in range(self.end)]
        for note in sorted(self.notes, key=lambda note: note.order):
            for step in self.steps_between(note.start, note.end):
                held[step].append(note.text)
        return held

    def reworded(self, rng: Random) -> "Memory":
        """As another faultless agent has it: in its own words, and with its own share of the small talk."""
        small_talk_kept = rng.random()
        notes = [
            replace(note, end=note.start)
            if note.optional and rng.random() > small_talk_kept
            else replace(note, text=note.reword(rng))
            for note in self.notes
        ]
        return replace(self, notes=notes)
