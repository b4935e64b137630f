"""The English that the simulated agents know: word lists, a text's key terms, and a statement's details."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from math import fsum, log
from pathlib import Path

from memjudge.files.text import read_yaml
from memjudge.text.words import terms

#: A text's key terms.
Terms = frozenset[str]

_ENGLISH = read_yaml(Path(__file__).with_name("english.yaml"))


@cache
def word_list(name: str) -> tuple[str, ...]:
    return tuple(_ENGLISH[name].split(", "))


def phrases(name: str) -> list[str]:
    return _ENGLISH[name]


@cache
def related_words(table: str) -> dict[str, list[str]]:
    """For each word or phrase in a table of english.yaml, the others on its line."""
    related: dict[str, list[str]] = {}
    for line in _ENGLISH[table]:
        words = line.split(", ")
        for word in words:
            related.setdefault(word, []).extend(other for other in words if other != word)
    return related


def any_of(phrases: Iterable[str]) -> str:
    """A pattern for any of these, as whole words, the longest first."""
    choices = "|".join(map(re.escape, sorted(phrases, key=lambda phrase: (-len(phrase), phrase))))
    return rf"(?<![\w-])(?:{choices})(?![\w-])"


FUNCTION_WORDS = frozenset(word_list("function_words"))


# Comparing texts by their terms

_FUNCTION_TERMS = frozenset(terms(" ".join(FUNCTION_WORDS)))
_NUMBERS = terms("zero one two three four five six seven eight nine ten eleven twelve")
_DIGITS = {word: str(number) for number, word in enumerate(_NUMBERS)}


@lru_cache(maxsize=2**14)
def key_terms(text: str) -> Terms:
    """A text's terms without any function word. "three" is "3", since an answer may be spelled either way."""
    return frozenset(_DIGITS.get(term, term) for term in terms(text) if term not in _FUNCTION_TERMS)


def similarity(one: Terms, other: Terms) -> float:
    shared = len(one & other)
    return shared and shared / (len(one) + len(other) - shared)


class Rarity:
    """How rare each term is among some texts."""

    def __init__(self, texts: Iterable[Terms]) -> None:
        texts = list(texts)
        counts = Counter(term for text in texts for term in text)
        self._unseen = log(len(texts) + 2)
        self._weights = {term: self._unseen - log(count) for term, count in counts.items()}

    def weight(self, found: Iterable[str]) -> float:
        # fsum gives the same result in any order, and a set's order changes from run to run.
        return fsum(self._weights.get(term, self._unseen) for term in found)

    def share(self, wanted: Terms, found: Terms) -> float:
        """How much of ``wanted`` is in ``found``, from 0 to 1."""
        common = wanted & found
        return self.weight(common) / self.weight(wanted) if common else 0.0


# The details of a statement: names, numbers, times and things

_CAPITALISED = r"[A-Z\u00c0-\u00de](?:\.|[\w&+-]*)(?:(?<=Dr)\.|(?<=Mr)\.|(?<=Ms)\.|(?<=Mrs)\.)?"
_NAME = re.compile(rf"(?<![\w'-]){_CAPITALISED}(?: (?:(?:of|de|van|von) )?{_CAPITALISED})*")
_NUMBER = re.compile(r"(?<![\w.,:/-])\$?\d{1,9}(?:[.,:]\d{1,3}){0,3}(?:%|st|nd|rd|th)?")
_ALTERNATIVE = re.compile(any_of(related_words("alternatives")))
_FIGURE = re.compile(
    r"\d|\b(?:two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|ago|yesterday|today|\w+day|January"
    r"|February|March|April|May|June|July|August|September|October|November|December"
    r"|last (?:week|month|year))\b"
)
_PREPOSITION = "in|on|at|for|with|from|to|about|by|of|near|during|since|after"
_THING = re.compile(
    r"(?:\b(?:an?|the|their|some|his|her)|'s) (?:new |old |local )?((?:[a-z-]{3,} ){0,2}?[a-z-]{3,})"
    rf"(?=[.,;]|$| (?:{_PREPOSITION}|and|that|which|who|is|was|last|this)\b)"
)
# Putting one of these for another changes little.
_VAGUE = key_terms(
    "lot bit few way thing time one kind sort type part couple number idea same other past best"
)
_VAGUE |= key_terms("most first last next future moment end rest whole world day week month year new")
_VAGUE |= key_terms("text source mind")  # these only introduce a note


@dataclass(frozen=True)
class Detail:
    text: str
    start: int
    #: A detail reads naturally in place of another of its kind. The first word is the broad kind.
    kind: str
    #: Values that could take its place, where the context has none of its kind.
    other_values: Sequence[str] = ()

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @property
    def broad_kind(self) -> str:
        return self.kind.partition(" ")[0]


@lru_cache(maxsize=2**12)
def details_of(text: str, source: str = "", speaker: str = "") -> tuple[Detail, ...]:
    """``source`` is the statement's passage, which tells a name from a first word."""
    found = list(_names(text, source or text, speaker))
    for number in _NUMBER.finditer(text):
        is_year = re.fullmatch(r"1[5-9]\d\d|20\d\d", number[0])
        shape = "year" if is_year else re.sub(r"\d", "0", re.sub(r"st|nd|rd", "th", number[0]))
        found.append(Detail(number[0], number.start(), f"number {shape}"))
    for word in _ALTERNATIVE.finditer(text):
        others = tuple(related_words("alternatives")[word[0]])
        found.append(Detail(word[0], word.start(), f"choice {min(word[0], *others)}", others))
    for thing in _THING.finditer(text):
        words = thing[1].split()
        if thing[0].startswith("'s") and not (speaker and text[: thing.start()].endswith(speaker)):
            continue  # as in "life's full of"
        if FUNCTION_WORDS.isdisjoint(words) and not key_terms(thing[1]) & _VAGUE and words[-1][-2:] != "ed":
            found.append(
                Detail(thing[1], thing.start(1), "thing " + ("many" if thing[1][-1] == "s" else "one"))
            )
    apart: list[Detail] = []
    for detail in found:
        if all(detail.end <= other.start or other.end <= detail.start for other in apart):
            apart.append(detail)
    return tuple(apart)


def has_figure(text: str) -> bool:
    """Whether it gives a number, a date or a time."""
    return bool(_FIGURE.search(text))


def _names(text: str, source: str, speaker: str) -> Iterator[Detail]:
    for found in _NAME.finditer(text):
        name, start = found[0], found.start()
        first, _, rest = name.partition(" ")
        opens = start == 0 or text[:start].endswith((": ", '"'))
        if first.lower() in FUNCTION_WORDS or (opens and name != speaker and not (rest and name in source)):
            name, start = rest, start + len(first) + 1
        if len(name) < 3 or name[0].islower() or name in related_words("alternatives") or name == "User":
            continue
        before = text[:start].lower().split()[-1:]
        if name == speaker:
            kind = "speaker"
        elif before in (["in"], ["from"], ["near"], ["across"]):
            kind = "name place"
        elif before in (["the"], ["a"], ["an"], ["their"]):
            kind = "name the" if before == ["the"] else "name adjective"
        else:
            kind = f"name {min(len(name.split()), 3)}"
        yield Detail(name, start, kind)
