"""A text's words as an array of hashes, so that long texts are compared without a loop in Python.

A word is a run of letters and digits, whatever their case. In a script without spaces, such as Chinese,
each character is a word.
"""

import re
import unicodedata
from functools import cache, cached_property

import numpy as np

from memjudge.trajectory.sentences import UNSPACED

_SEPARATOR, _LETTER, _CAPITAL, _DIGIT = range(4)  # the kinds of character
_STANDS_ALONE = 2**31  # is added to the value of a character that is a word by itself
_BASE = 2654435761  # odd, so that it has an inverse among 32-bit numbers


class Words:
    """The words of one text. ``vocabulary``, ``bigrams`` and ``trigrams`` are sorted, without repeats."""

    def __init__(self, text: str) -> None:
        kind_of, value_of = _character_tables()
        codes = np.frombuffer(f" {text} ".encode("utf-16-le", "surrogatepass"), np.uint16)
        values = value_of.take(codes)
        starts, ends = _word_spans(values)

        # A polynomial hash. One running sum serves every word, once each is shifted back to place 0.
        powers, inverse_powers = _powers(len(codes).bit_length())
        values *= powers[: len(codes)]
        sums = np.cumsum(values, out=values)
        self.in_order = (sums.take(ends) - sums.take(starts)) * inverse_powers.take(starts)
        self._first_kinds = kind_of.take(codes[1:].take(starts))

    def __len__(self) -> int:
        return len(self.in_order)

    @cached_property
    def _sorted(self) -> np.ndarray:
        return np.sort(self.in_order)

    @cached_property
    def vocabulary(self) -> np.ndarray:
        return _without_repeats(self._sorted)

    @cached_property
    def vocabulary_uses(self) -> np.ndarray:
        return np.diff(self._sorted.searchsorted(self.vocabulary), append=len(self))

    @cached_property
    def bigrams(self) -> np.ndarray:
        return distinct(_join(self.in_order[:-1], self.in_order[1:]))

    @cached_property
    def trigrams(self) -> np.ndarray:
        return distinct(_join(_join(self.in_order[:-2], self.in_order[1:-1]), self.in_order[2:]))

    @property
    def names(self) -> np.ndarray:
        """The distinct words that start with a capital."""
        return distinct(self.in_order[self._first_kinds == _CAPITAL])

    @property
    def numbers(self) -> np.ndarray:
        return distinct(self.in_order[self._first_kinds == _DIGIT])

    def uses(self, words: np.ndarray) -> np.ndarray:
        """How often this text has each of ``words``."""
        return self._sorted.searchsorted(words, "right") - self._sorted.searchsorted(words, "left")


def distinct(hashes: np.ndarray) -> np.ndarray:
    """As ``np.unique``, which is several times slower."""
    return _without_repeats(np.sort(hashes))


def count_shared(first: np.ndarray, second: np.ndarray) -> int:
    """How many hashes are in both arrays, neither of which has repeats."""
    both = np.concatenate((first, second))
    both.sort()
    return int(np.count_nonzero(both[1:] == both[:-1]))


def _word_spans(values: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """For each word, the place just before it and the place of its last character."""
    inside = values != 0
    changes = inside[1:] != inside[:-1]
    if values.max() < _STANDS_ALONE:
        cuts = np.flatnonzero(changes)
        return cuts[::2].copy(), cuts[1::2].copy()
    alone = values >= _STANDS_ALONE
    changes |= alone[1:] | alone[:-1]
    return np.flatnonzero(changes & inside[1:]), np.flatnonzero(changes & inside[:-1])


def _without_repeats(ordered: np.ndarray) -> np.ndarray:
    is_new = np.ones(len(ordered), bool)
    is_new[1:] = ordered[1:] != ordered[:-1]
    return ordered.compress(is_new)


def _join(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    return (first ^ (first >> 15)) * np.uint32(0x85EBCA6B) + second


@cache
def _powers(bits: int) -> tuple[np.ndarray, np.ndarray]:
    """The first ``2 ** bits`` powers of the base, and of its inverse."""
    forward, back = (np.full(2**bits, base, np.uint32) for base in (_BASE, pow(_BASE, -1, 2**32)))
    return np.cumprod(forward, dtype=np.uint32), np.cumprod(back, dtype=np.uint32)


@cache
def _character_tables() -> tuple[np.ndarray, np.ndarray]:
    """For each UTF-16 code: its kind, and a random value that both cases share, or 0 for a separator."""
    characters = "".join(map(chr, range(2**16)))
    by_category = {"Lu": _CAPITAL, "Nd": _DIGIT} | dict.fromkeys(
        ("Ll", "Lt", "Lm", "Lo", "Mn", "Mc"), _LETTER
    )
    kinds = np.array([by_category.get(unicodedata.category(c), _SEPARATOR) for c in characters], np.uint8)
    values = np.random.RandomState(0).randint(1, _STANDS_ALONE, size=2**16, dtype=np.uint32)
    for code in np.flatnonzero(kinds == _CAPITAL):
        values[code] = values[ord(characters[code].lower()[0])]
    for script in re.finditer(f"[{UNSPACED}]+", characters):
        values[script.start() : script.end()] += _STANDS_ALONE
    values[kinds == _SEPARATOR] = 0
    return kinds, values
