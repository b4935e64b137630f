"""Keeping cheap rules at chance: of several true ways to word a pair, take the one that evens them out."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from memjudge.data.sources.simulation.damage import damage
from memjudge.data.sources.simulation.memory import Damaged, Memory, Note
from memjudge.data.sources.words import terms

_CANDIDATES = 6
_REWORDED = 4  # notes that a side words in its own way, at most


@dataclass(frozen=True)
class Choice:
    better: Sequence[Note]
    worse: Damaged
    #: For each measure, 1 if the better side has more of it, -1 if the worse has, or 0.
    signs: Sequence[int]


class Balance:
    """For each surface measure, how many more pairs so far had more of it on the better side."""

    def __init__(self) -> None:
        self._leads: list[int] = []

    def choose(
        self, memory: Memory, context: str, kind: str, changes_answer: bool, rng: Random
    ) -> Choice | None:
        """Two sides with this fault between them, or None if the memory has no place for it."""
        faulty = []
        for attempt in range(_CANDIDATES):
            varied = replace(memory, notes=_varied(memory, rng))
            if worse := damage(varied, kind, changes_answer=changes_answer, rng=rng):
                faulty.append(worse)
            elif attempt >= 1 and not faulty:
                return None
        sound = [_varied(memory, rng, also=worse.flaws[0].note) for worse in faulty]
        read = frozenset().union(*map(terms, context.split("\n")))
        of_sound = [_measures(memory, notes, read) for notes in sound]
        of_faulty = [_measures(memory, worse.notes, read) for worse in faulty]
        choices = [
            Choice(
                better,
                worse,
                [(one > other) - (one < other) for one, other in zip(ours, theirs, strict=True)],
            )
            for worse, theirs in zip(faulty, of_faulty, strict=True)
            for better, ours in zip(sound, of_sound, strict=True)
        ]
        return min(choices, key=lambda choice: sum(lead**2 for lead in self._after(choice)))

    def record(self, choice: Choice) -> None:
        self._leads = self._after(choice)

    def _after(self, choice: Choice) -> list[int]:
        leads = self._leads or [0] * len(choice.signs)
        return [lead + sign for lead, sign in zip(leads, choice.signs, strict=True)]


def _varied(memory: Memory, rng: Random, also: int | None = None) -> list[Note]:
    """The notes as one agent has them: a few in other words, and some optional ones left out."""
    notes = list(memory.notes)
    for index in rng.sample(range(len(notes)), min(len(notes), _REWORDED)):
        notes[index] = replace(notes[index], text=notes[index].reword(rng))
    if also is not None and also < len(notes) and rng.random() < 0.5:
        notes[also] = replace(notes[also], text=notes[also].reword(rng))
    optional = [index for index, note in enumerate(notes) if note.optional]
    for index in rng.sample(optional, min(len(optional), _REWORDED)):
        if rng.random() < 0.5:
            notes[index] = replace(notes[index], end=notes[index].start)
    return notes


def _measures(memory: Memory, notes: Sequence[Note], read: frozenset[str]) -> list[float]:
    held: list[tuple[str, int]] = []  # each text, and how often it is printed
    for note in notes:
        if memory.layout == "chain":
            times = len(memory.steps_between(note.start, note.end))
        else:
            times = note.start < note.end and (memory.layout == "amem" or note.end == memory.end)
        if times:
            held.append((note.text, times))
    used = frozenset().union(*(terms(text) for text, _ in held))
    words = sum(len(terms(text)) * times for text, times in held)
    return [
        sum(len(text) * times for text, times in held),
        sum(times for _, times in held),
        len(used & terms(memory.question)),
        len(used & read),
        len(used - read),
        len(used) / max(words, 1),
    ]
