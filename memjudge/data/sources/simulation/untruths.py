"""Making a note untrue, and the wrong answer that comes of it.

Wrong values come from the same context wherever it has one, so that counting words cannot find them.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from random import Random

from memjudge.data.sources.simulation.english import (
    Detail,
    Terms,
    any_of,
    details_of,
    key_terms,
    related_words,
)
from memjudge.data.sources.simulation.memory import Memory, Note
from memjudge.data.sources.simulation.wording import with_articles_mended

_NOTES_SAMPLED = 40
# How often each broad kind of detail is the one that goes wrong, where a statement has several.
_ODDS = {"number": 4.0, "name": 3.0, "choice": 3.0, "thing": 2.0, "speaker": 0.7, "known": 1.0}
_OPPOSITE = re.compile(any_of(related_words("opposites")))
_HELPING_VERB = re.compile(r"\b(?:is|are|was|were|will|would|(?:has|have|had)(?= been| \w+ed\b))(?= )")
_NEGATION = re.compile(r"(?<=is|re|as|ve|ad|ld)(?: not| never|n't)\b(?! only| just)")
# Two names can change places in these without a change of meaning.
_MUTUAL = re.compile(r"\b(?:and|or|with|both|together|met|marri\w+|friends?|same|as|is|was)\b", re.I)
_CLOSING_PHRASE = re.compile(r".{20,}[a-z]{3}( (?:in|at|for|with|during|after|because) [^,;:()]{8,60})")


@dataclass
class Situation:
    """The faultless memory in which a mistake is to be made, and what the mistake must do."""

    memory: Memory
    rng: Random
    #: True for an outcome pair. In a process pair the answer must stay right.
    changes_answer: bool
    #: Whether the agent may pass over a section.
    may_skip_reading: bool

    def sample(self, notes: Sequence[Note], most: int) -> list[Note]:
        return self.rng.sample(notes, min(len(notes), most))

    @cached_property
    def context_notes(self) -> list[Note]:
        """Some true notes on the context, from which wrong values are taken."""
        notes = [note for note in (*self.memory.notes, *self.memory.unrelated()) if note.source]
        return self.sample(notes, _NOTES_SAMPLED)

    @cached_property
    def context_details(self) -> list[Detail]:
        return [detail for note in self.context_notes for detail in note.details]


@dataclass(frozen=True)
class Change:
    """A statement that is no longer true, with the words that it had and those that it has."""

    text: str
    old: str
    new: str


# Wrong notes


def corruption(note: Note, situation: Situation) -> Change | None:
    """The note with a wrong value or, where the answer need not change, sometimes another untruth."""
    rng = situation.rng
    if not (situation.changes_answer or note.fact):
        way = rng.random()
        if way < 0.1 and (change := _negated(note.text)):
            return change
        if way < 0.3 and (change := _opposite(note.text, note.source, rng)):
            return change
        if way < 0.6 and (change := _swapped(note.text, note.details, rng)):
            return change
    true = _true_terms(note) | key_terms(situation.memory.answer)
    # This key makes a weighted shuffle.
    options = sorted(_changeable(note, situation), key=lambda d: -(rng.random() ** (1 / _ODDS[d.broad_kind])))
    # A name reads most naturally in the place of one of its own kind, so those that have one go first.
    kinds = {other.kind for other in situation.context_details if key_terms(other.text).isdisjoint(true)}
    options.sort(key=lambda detail: detail.broad_kind == "name" and detail.kind not in kinds)
    for detail in options:
        if new := _wrong_value(detail, situation.context_details, true, rng):
            return _replaced(note.text, detail, new)
    return None


def exchange(note: Note, other: Note, situation: Situation) -> tuple[Change, Change] | None:
    """Both notes, each with a detail of the other's in place of its own."""
    for mine, theirs in product(_changeable(note, situation), other.details):
        if (
            mine.kind == theirs.kind
            and key_terms(theirs.text).isdisjoint(_true_terms(note))
            and key_terms(mine.text).isdisjoint(_true_terms(other))
        ):
            return _replaced(note.text, mine, theirs.text), _replaced(other.text, theirs, mine.text)
    return None


def foreign_phrase(note: Note, situation: Situation) -> str | None:
    """The end of a note on another matter, such as " for a wedding", which could end this one."""
    true = key_terms(note.passage) | key_terms(situation.memory.answer)
    own_matter = key_terms(note.body) - key_terms(note.speaker)
    phrases = []
    for other in situation.context_notes:
        found = _CLOSING_PHRASE.fullmatch(other.body)
        if not found or len(key_terms(other.body) & own_matter) >= 2:
            continue
        phrase = found[1]
        repeats_preposition = f" {phrase.split()[0]} " in note.body[-40:]
        if details_of(phrase) and key_terms(phrase).isdisjoint(true) and not repeats_preposition:
            phrases.append(phrase)
    return situation.rng.choice(phrases) if phrases and note.body[-1:].isalnum() and not note.fact else None


def _changeable(note: Note, situation: Situation) -> list[Detail]:
    """Any detail, or in an outcome pair those that carry the answer."""
    if not situation.changes_answer:
        return list(note.details)
    return [detail for detail in note.details if _carries_answer(detail, note, situation.memory.answer)]


def _carries_answer(detail: Detail, note: Note, answer: str) -> bool:
    """Whether it is mostly words of the answer, which the rest of the note does not give away."""
    own = key_terms(detail.text)
    if own.isdisjoint(note.answer_terms):
        return False
    rest = key_terms(note.body[: detail.start]) | key_terms(note.body[detail.end :])
    return 2 * len(own & key_terms(answer)) >= len(own) and rest.isdisjoint(own & note.answer_terms)


def _true_terms(note: Note) -> Terms:
    """With those of what it replaces, since going back to that is another kind of fault."""
    earlier = note.replaces.source if note.replaces else ""
    return key_terms(note.source) | key_terms(note.text) | key_terms(earlier)


def _replaced(text: str, detail: Detail, new: str) -> Change:
    changed = with_articles_mended(text[: detail.start] + new + text[detail.end :])
    return Change(changed, detail.text, new)


def _wrong_value(detail: Detail, pool: Sequence[Detail], true: Terms, rng: Random) -> str | None:
    """Another value of the detail's kind, with none of the ``true`` terms: from the ``pool`` if possible."""

    def is_wrong(value: str) -> bool:
        return bool(key_terms(value)) and key_terms(value).isdisjoint(true | key_terms(detail.text))

    values = [other.text for other in pool if other.kind == detail.kind and is_wrong(other.text)]
    if values:
        return rng.choice(values)
    if detail.other_values:
        values = [value for value in detail.other_values if not key_terms(value) <= true]
    elif detail.broad_kind == "number":
        values = list(filter(is_wrong, (_nearby_number(detail.text, rng) for _ in range(4))))
    elif detail.broad_kind == "name":
        values = [other.text for other in pool if other.broad_kind == "name" and is_wrong(other.text)]
    return rng.choice(values) if values else None


def _nearby_number(text: str, rng: Random) -> str:
    digits = re.search(r"\d+", text)
    assert digits
    number = int(digits[0])
    step = rng.randint(1, 4) * (10 if number > 30 and number % 10 == 0 and not 1500 < number < 2100 else 1)
    number += step if number - step < 1 or rng.random() < 0.5 else -step
    ending = text[digits.end() :]
    if ending in ("st", "nd", "rd", "th"):
        ending = "th" if 10 < number % 100 < 14 else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{text[: digits.start()]}{number}{ending}"


def _opposite(text: str, source: str, rng: Random) -> Change | None:
    """The statement with a word turned into its opposite."""
    words = [
        word
        for word in _OPPOSITE.finditer(text)
        # "collaborated without" and "look before" are nonsense rather than untrue.
        if word[0] not in ("with", "after", "more", "most") or rng.random() < 0.15
    ]
    if not words:
        return None
    word = rng.choice(words)
    new = rng.choice(related_words("opposites")[word[0]])
    return None if new in source else _replaced(text, Detail(word[0], word.start(), "opposite"), new)


def _negated(text: str) -> Change | None:
    if found := _NEGATION.search(text):
        return Change(text[: found.start()] + text[found.end() :], found[0].strip(), "")
    found = _HELPING_VERB.search(text)
    if not found or re.search(r"\b(?:no|not|never|if|whether)\b|n't", text):
        return None
    return _replaced(text, Detail(found[0], found.start(), "verb"), f"{found[0]} not")


def _swapped(text: str, details: Sequence[Detail], rng: Random) -> Change | None:
    """The statement with two of its own details in each other's places."""
    options = [
        (one, other)
        for one in details
        for other in details
        if one.end < other.start
        and one.kind == other.kind
        and key_terms(one.text).isdisjoint(key_terms(other.text))
        and len(text[one.end : other.start].split()) >= 2
        and (one.broad_kind in ("number", "choice") or not (_MUTUAL.search(text) or "," in text))
    ]
    if not options:
        return None
    one, other = rng.choice(options)
    return _replaced(_replaced(text, other, one.text).text, one, other.text)


# Wrong answers


def answer_with(old: str, new: str, situation: Situation) -> str | None:
    """The answer with one value for another. None in a process pair, or if that is no other answer."""
    if not situation.changes_answer:
        return None
    right = situation.memory.answer
    if found := re.search(rf"(?<!\w){re.escape(old)}(?!\w)", right, re.I):
        wrong = right[: found.start()] + new + right[found.end() :]
    else:
        wrong = new if len(right.split()) <= 6 else right
    return None if key_terms(wrong) <= key_terms(right) else wrong


def outdated_answer(old: Note, new: Note, situation: Situation) -> str | None:
    """The answer of an agent that goes by the old note."""
    current = key_terms(situation.memory.question) | new.answer_terms
    for value, detail in product(_changeable(new, situation), old.details):
        if detail.broad_kind == value.broad_kind and key_terms(detail.text).isdisjoint(current):
            return answer_with(value.text, detail.text, situation)
    return None


def answer_without(
    lost: Note, unread_step: int | None, situation: Situation
) -> tuple[str | None, Note | None]:
    """The answer of an agent that lacks a note, and the note most like it, on which it goes instead."""
    memory = situation.memory
    asked, values = key_terms(memory.question), _changeable(lost, situation)
    true = asked.union(key_terms(memory.answer), *(key_terms(note.text) for note in memory.notes))
    look_alikes = [note for note in memory.unrelated() if note.start != unread_step]
    look_alikes.sort(key=lambda note: -len(asked & key_terms(note.text)))
    for note, value in product(look_alikes, values):
        for detail in note.details:
            if detail.kind == value.kind and key_terms(detail.text).isdisjoint(true):
                return answer_with(value.text, detail.text, situation), note
    # The answer is worked out rather than read, or nothing in the context is like it.
    for value in values or details_of(memory.answer):
        if new := _wrong_value(value, situation.context_details, true, situation.rng):
            return answer_with(value.text, new, situation), next(iter(look_alikes), None)
    return None, None
