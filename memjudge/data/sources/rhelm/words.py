"""Weighing texts by the rare words that they share. It stands in for understanding them."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import date, datetime, time
from math import fsum, log

from memjudge.data.sources.rhelm.history import Passage
from memjudge.trajectory.layouts import clock

Terms = frozenset[str]

_WORD = re.compile(r"\d{4}-\d\d-\d\d|\d+(?:[.:]\d+)?|[^\W\d_]{2,}")
_COMMON = frozenset(
    re.findall(
        r"\w+",
        "about actually after all also an and any are as at be been before but by can could did didn do "
        "during for from had has have he her him his how if in into is it its just ll me more my no not of "
        "on or our re really she so some than that the their them there they this to up ve was we were what "
        "when which while who whom with would you your st nd rd th",
    )
)


def content_words(text: str) -> list[str]:
    return [word for word in _WORD.findall(text.lower()) if word not in _COMMON]


def terms(text: str) -> Terms:
    """A text's content words, roughly stemmed."""
    return frozenset(map(_stem, content_words(text)))


def _stem(word: str) -> str:
    return word if word[0].isdigit() else word.removesuffix("s")[:6]


def spoken(day: date) -> str:
    """Such as ``3 May 2024``."""
    return clock(datetime.combine(day, time())).partition(" on ")[2].replace(",", "")


class Lexicon:
    """The terms of a history's passages, and how rare each is."""

    def __init__(self, passages: Sequence[Passage]) -> None:
        self.lines = {passage: [terms(line) for line in passage.lines] for passage in passages}
        self.heads = {p: terms(f"{p.title} {p.day} {spoken(p.day)}") for p in passages}
        self.whole = {p: terms(p.title).union(*lines) for p, lines in self.lines.items()}
        counts = Counter(term for found in self.whole.values() for term in found)
        self._unseen = log(len(passages) + 2)
        self._rarity = {term: self._unseen - log(count) for term, count in counts.items()}

    def weight(self, found: Iterable[str]) -> float:
        # fsum gives the same result in any order, and a set's order changes from run to run.
        return fsum(self._rarity.get(term, self._unseen) for term in found)

    def share(self, wanted: Terms, found: Terms) -> float:
        """How much of ``wanted`` is in ``found``, from 0 to 1."""
        common = wanted & found
        return self.weight(common) / self.weight(wanted) if common else 0.0

    def keywords(self, text: str, count: int) -> list[str]:
        """A text's names and rarest words, in its own order."""
        names = {name.lower() for name in re.findall(r"(?<=[a-z,] )[A-Z]\w+", text)}
        words = list(dict.fromkeys(word for word in content_words(text) if word.isalpha() and len(word) > 3))
        rarest = sorted(words, key=lambda word: (word not in names, -self.weight([_stem(word)])))[:count]
        return [word for word in words if word in rarest]
