"""Comparing texts by the words that they share. It stands in for understanding them."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import cache, lru_cache
from math import fsum, log
from pathlib import Path

from memjudge.files.text import read_yaml

#: A text's content words, roughly stemmed.
Terms = frozenset[str]

_WORD = re.compile(r"\d+(?:[.:,]\d+)*|[^\W\d_]{2,}")
_NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven")
_DIGITS = {word: str(number) for number, word in enumerate((*_NUMBERS, "twelve"))}
_ENGLISH = read_yaml(Path(__file__).with_name("english.yaml"))


@cache
def word_list(name: str) -> tuple[str, ...]:
    return tuple(_ENGLISH[name].split(", "))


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


def content_words(text: str) -> list[str]:
    return [word for word in _WORD.findall(text.lower()) if word not in FUNCTION_WORDS]


@lru_cache(maxsize=2**14)
def terms(text: str) -> Terms:
    return frozenset(map(stem, content_words(text)))


def stem(word: str) -> str:
    if word[0].isdigit():
        return word
    return _DIGITS.get(word) or word.removesuffix("s")[:6]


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
