"""Keeping cheap rules at chance: of several true ways to word a pair, take the one that evens them out."""

import re
import zlib
from collections import Counter, deque
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, reduce
from itertools import pairwise
from operator import and_
from random import Random

import numpy as np

from memjudge.data.rules import fit_weights
from memjudge.data.sources.simulation.damage import damage
from memjudge.data.sources.simulation.memory import Damaged, Memory, Note

# A reader's memory is short, so it takes more tries to find different wordings, and each is quick.
_CANDIDATES = {"chain": 14, "mem0": 7, "amem": 7}
_REWORDED = 5  # notes that a side words in its own way, at most
_CAPITALISED = re.compile(r"\b[A-Z]\w+")
_WORD = re.compile(r"\w+")
_TOKEN = re.compile(r"\w+|[^\w\s]+")
_PHRASE_SLOTS = 2**18  # phrases are known by a hash, so that memory does not grow with the pairs
_PHRASE_WEIGHT = 0.5
# Measures that are each at chance can still tell the sides apart together, so a model of them is kept too.
_MODEL_WEIGHT = 25
_MODEL_PAIRS = 300  # the latest, which it is fitted on
_REFIT_EVERY = 10


@dataclass(frozen=True)
class Choice:
    better: Sequence[Note]
    worse: Damaged
    #: For each measure, the better side's less the worse side's.
    gaps: np.ndarray
    #: The phrases in which the sides could have differed, and for each +1 if the better side has more, or -1.
    phrases: np.ndarray
    phrase_signs: np.ndarray


class Balance:
    """Keeps count of how far each surface measure has favoured the better side, in the pairs so far."""

    def __init__(self) -> None:
        self._pairs = 0
        self._flaws: set[int] = set()
        self._sizes: np.ndarray | float = 0.0  # the sum of the gaps' sizes
        self._leads: np.ndarray | float = 0.0  # the sum of what `_leads_of` gave
        # Choosing wordings by the measures alone would make the wordings themselves give the label away.
        self._phrase_leads = np.zeros(_PHRASE_SLOTS)
        self._latest: deque[np.ndarray] = deque(maxlen=_MODEL_PAIRS)
        self._model: np.ndarray | None = None

    def choose(
        self, memory: Memory, context: str, kind: str, changes_answer: bool, rng: Random
    ) -> Choice | None:
        """Two sides with this fault between them, or None if the memory has no place for it."""
        faulty = []
        for attempt in range(_CANDIDATES[memory.layout]):
            varied = replace(memory, notes=_varied(memory, rng))
            if worse := damage(varied, kind, changes_answer=changes_answer, rng=rng):
                faulty.append(worse)
            elif attempt >= 1 and not faulty:
                return None
        # A question or episode may be used many times, so a fault that is new goes first.
        faulty = [worse for worse in faulty if hash(tuple(worse.flaws)) not in self._flaws] or faulty
        sound = [_varied(memory, rng, also=worse.flaws[0].note) for worse in faulty]
        sides: list[tuple[Sequence[Note], str]] = [(notes, memory.answer) for notes in sound]
        sides += [(worse.notes, worse.answer or memory.answer) for worse in faulty]

        read = _Words(f"{context}\n{memory.question}")
        measures = np.array([_measures(memory, notes, answer, read) for notes, answer in sides])
        # Each sound side beside each faulty one.
        gaps = measures[: len(sound), None] - measures[None, len(sound) :]
        added_leads = self._leads_of(gaps)
        imbalance = ((self._leads + added_leads) ** 2).sum(axis=-1)
        if self._model is not None:
            imbalance += _MODEL_WEIGHT * added_leads @ self._model

        phrases, uses = _phrase_uses([_printed(memory, notes, answer) for notes, answer in sides])
        signs = np.sign(uses[: len(sound), None] - uses[None, len(sound) :])
        leads = self._phrase_leads[phrases]
        imbalance += _PHRASE_WEIGHT * signs @ (leads * np.abs(leads))

        row, column = divmod(int(imbalance.argmin()), len(faulty))
        return Choice(sound[row], faulty[column], gaps[row, column], phrases, signs[row, column])

    def record(self, choice: Choice) -> None:
        self._leads += self._leads_of(choice.gaps)
        self._sizes += np.abs(choice.gaps)
        self._phrase_leads[choice.phrases] += choice.phrase_signs
        self._pairs += 1
        self._latest.append(self._leads_of(choice.gaps))
        if self._pairs % _REFIT_EVERY == 0:
            self._model = fit_weights(np.array(self._latest))
        self._flaws.add(hash(tuple(choice.worse.flaws)))

    def _leads_of(self, gaps: np.ndarray) -> np.ndarray:
        """Which side each measure favours, and by how much beside its usual gap."""
        usual = (self._sizes + 1e-9) / max(self._pairs, 1)
        by_how_much = np.clip(gaps / usual, -3, 3)
        return np.concatenate([np.sign(gaps), by_how_much], axis=-1)


def _varied(memory: Memory, rng: Random, also: int | None = None) -> list[Note]:
    """The notes as one agent has them: a few in other words, and some optional ones left out."""
    notes = list(memory.notes)
    reworded = rng.sample(range(len(notes)), min(len(notes), _REWORDED))
    if also is not None and also < len(notes) and rng.random() < 0.5:
        reworded.append(also)
    for index in reworded:
        notes[index] = replace(notes[index], text=notes[index].reword(rng))
    optional = [index for index, note in enumerate(notes) if note.optional]
    for index in rng.sample(optional, min(len(optional), _REWORDED)):
        if rng.random() < 0.5:
            notes[index] = replace(notes[index], end=notes[index].start)
    return notes


class _Words:
    """A text's words, and its pairs of neighbouring words."""

    def __init__(self, text: str) -> None:
        words = _WORD.findall(text.lower())
        self.count = len(words)
        self.uses = Counter(words)
        self.distinct = frozenset(words)
        self.names = frozenset(word.lower() for word in _CAPITALISED.findall(text))
        self.bigrams = frozenset(pairwise(words))


_words_of = lru_cache(maxsize=2**12)(_Words)


def _times_printed(memory: Memory, note: Note) -> int:
    if memory.layout == "chain":
        return len(memory.steps_between(note.start, note.end))
    return note.start < note.end and (memory.layout == "amem" or note.end == memory.end)


def _printed(memory: Memory, notes: Sequence[Note], answer: str) -> Counter[str]:
    """How often a side prints each text."""
    printed = Counter([answer] if memory.layout == "chain" else [])
    for note in notes:
        printed[note.text] += _times_printed(memory, note)
    return printed


def _phrase_uses(sides: Sequence[Counter[str]]) -> tuple[np.ndarray, np.ndarray]:
    """The phrases of the texts that the sides do not all share, and how often each side uses each."""
    shared = reduce(and_, sides)
    used = [
        np.array([slot for text in (side - shared).elements() for slot in _phrases(text)], dtype=int)
        for side in sides
    ]
    phrases = np.unique(np.concatenate(used))
    counts = [np.bincount(np.searchsorted(phrases, own), minlength=len(phrases)) for own in used]
    return phrases, np.array(counts)


@lru_cache(maxsize=2**12)
def _phrases(text: str) -> list[int]:
    """A text's words and pairs of words, with its start and end as words."""
    tokens = ["^", *_TOKEN.findall(text), "$"]
    phrases = [*tokens, *map(" ".join, pairwise(tokens))]
    return [zlib.crc32(phrase.encode("utf-8", "replace")) % _PHRASE_SLOTS for phrase in phrases]


def _measures(memory: Memory, notes: Sequence[Note], answer: str, context: _Words) -> list[float]:
    """What a rule that only counts words could see of one side."""
    printed = [note.text for note in notes for _ in range(_times_printed(memory, note))]
    held = list(map(_words_of, printed))
    asked = _words_of(memory.question)
    words = frozenset().union(*(note.distinct for note in held))
    bigrams = frozenset().union(*(note.bigrams for note in held))
    length = sum(note.count for note in held)
    uses = Counter(word for note in held for word in note.distinct if word not in context.distinct)
    new_words, new_bigrams = len(words - context.distinct), len(bigrams - context.bigrams)
    asked_uses = [word for note in held for word in note.distinct & asked.distinct]
    measures: list[float] = [
        sum(map(len, printed)),
        len(printed),
        sum(word.isdigit() for word in words - context.distinct),
        sum(count == 1 for count in uses.values()),
        new_words,
        new_bigrams,
        sum(len(note.distinct - context.distinct) for note in held),
        len(asked_uses),
        sum(1000 // (1 + context.uses[word]) for word in asked_uses),  # rare words weigh more
        len(words & asked.distinct),
        len(bigrams & asked.bigrams),
        sum(name not in context.distinct for name in frozenset().union(*(note.names for note in held))),
    ]
    if memory.layout != "chain":
        return [
            *measures,
            len(words) - new_words,
            len(bigrams) - new_bigrams,
            new_bigrams / max(len(bigrams), 1),
            len(words) / max(length, 1),
            len(bigrams) / max(length, 1),
        ]
    # A chain's sections repeat the context, so of its notes only what is new stands out.
    answered = _words_of(answer).distinct
    whole = "\n".join([*(note.source for note in memory.notes), *printed, answer])
    return [
        *measures,
        2 * new_bigrams - length,
        4 * new_words - length,
        len(printed) - len(set(printed)),
        len(zlib.compress(whole.encode("utf-8", "replace"), 1)),
        len(answer),
        sum(len(note.distinct & answered) for note in held),
        sum(context.uses[word] for word in answered),
    ]
