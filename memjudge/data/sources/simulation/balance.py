"""Keeping cheap rules at chance: of several true ways to word a pair, take the one that evens them out."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise
from random import Random

from memjudge.data.sources.simulation.damage import damage
from memjudge.data.sources.simulation.memory import Damaged, Memory, Note

_CANDIDATES = 7
_WORD = re.compile(r"\w+")
_REWORDED = 5  # notes that a side words in its own way, at most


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
        read = _Wording(context)
        of_sound = [_measures(memory, notes, memory.answer, read) for notes in sound]
        of_faulty = [_measures(memory, worse.notes, worse.answer or memory.answer, read) for worse in faulty]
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


@lru_cache(maxsize=2**12)
def _wording_of(text: str) -> "_Wording":
    return _Wording(text)


class _Wording:
    """A text's words, and its pairs of neighbouring words."""

    def __init__(self, text: str) -> None:
        self.in_order = _WORD.findall(text.lower())
        self.words = frozenset(self.in_order)
        self.bigrams = frozenset(pairwise(self.in_order))


def _measures(memory: Memory, notes: Sequence[Note], answer: str, context: _Wording) -> list[float]:
    """What a rule that only counts words could see of one side."""
    held: list[tuple[_Wording, int]] = []  # each note, and how often it is printed
    characters = 0
    for note in notes:
        if memory.layout == "chain":
            times = len(memory.steps_between(note.start, note.end))
        else:
            times = note.start < note.end and (memory.layout == "amem" or note.end == memory.end)
        if times:
            held.append((_wording_of(note.text), times))
            characters += len(note.text) * times
    asked = _wording_of(memory.question)
    words = frozenset().union(*(note.words for note, _ in held))
    bigrams = frozenset().union(*(note.bigrams for note, _ in held))
    length = sum(len(note.in_order) * times for note, times in held)
    new_words, new_bigrams = len(words - context.words), len(bigrams - context.bigrams)
    measures: list[float] = [
        characters,
        sum(times for _, times in held),
        new_words,
        new_bigrams,
        sum(len(note.words & asked.words) * times for note, times in held),
        len(bigrams & asked.bigrams),
    ]
    if memory.layout == "chain":  # its sections repeat the context, so only what is new shows
        said = _wording_of(answer).words
        in_memory = sum(len(note.words & said) * times for note, times in held)
        in_context = sum(map(context.in_order.count, said & context.words))
        return [*measures, 2 * new_bigrams - length, len(answer), in_memory, in_context]
    return [
        *measures,
        len(words & asked.words),
        len(words) - new_words,
        len(bigrams) - new_bigrams,
        new_bigrams / max(len(bigrams), 1),
        len(words) / max(length, 1),
        len(bigrams) / max(length, 1),
    ]
