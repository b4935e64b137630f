"""Finding the texts that speak of the same thing, with BM25."""

import logging
import re
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import Any

import numpy as np
import Stemmer

from memjudge.trajectory.sentences import UNSPACED

# Scripts without spaces have no words to find, so each of their characters counts as one.
_WORD = re.compile(rf"[{UNSPACED}]|[^\W_{UNSPACED}]+")
_COMMON_WORDS = (
    "a an the and or but of to in on at by for from with as is are was were be been am has have had do does "
    "did i me my you your he him his she her it its we our they them their this that these those what which "
    "who when where how s t m ve ll d re will would can so just very really also about there"
)
_COMMON = frozenset(_COMMON_WORDS.split())
_STEMMER = Stemmer.Stemmer("english")


def content_words(text: str) -> list[str]:
    return [word for word in _WORD.findall(text) if word.lower() not in _COMMON]


@lru_cache(maxsize=2**14)
def terms(text: str) -> tuple[str, ...]:
    """The stems of a text's content words."""
    return tuple(_STEMMER.stemWords([word.lower() for word in content_words(text)]))


def overlap(text: str, others: Iterable[str]) -> float:
    """The share of a text's terms that the others hold between them."""
    own = set(terms(text))
    return len(own.intersection(term for other in others for term in terms(other))) / max(len(own), 1)


class Index:
    def __init__(self, texts: Sequence[str]) -> None:
        self.texts = texts
        self._bm25 = None
        if any(map(terms, texts)):
            self._bm25 = _bm25_class()(b=0.3)  # a long turn is no worse as evidence than a short one
            self._bm25.index([list(terms(text)) for text in texts], show_progress=False)

    def scores(self, query: str) -> np.ndarray:
        wanted = sorted(set(terms(query)))
        if not (self._bm25 and wanted):
            return np.zeros(len(self.texts))
        return self._bm25.get_scores(wanted)

    def nearest(
        self, query: str, most: int, among: Sequence[int] | None = None, *, within: float = 0.0
    ) -> list[int]:
        """The best matches, best first: those that score at least ``within`` times what the best does."""
        return best_of(self.scores(query), most, among, within=within)


def best_of(
    scores: np.ndarray, most: int, among: Sequence[int] | None = None, *, within: float = 0.0
) -> list[int]:
    """Of equal scores the later comes first, since later text overrides earlier."""
    among = range(len(scores)) if among is None else among
    # numpy would walk a range one number at a time.
    places = np.arange(among.start, among.stop) if isinstance(among, range) else np.asarray(among, dtype=int)
    places = places[scores[places] > 0]
    if not len(places):
        return []
    places = places[scores[places] >= within * scores[places].max()]
    return places[np.argsort(scores[places], kind="stable")[::-1][:most]].tolist()


@cache
def _bm25_class() -> Any:
    from bm25s import BM25  # slow to import, and only stepwise judging needs it

    logging.getLogger("bm25s").setLevel(logging.WARNING)  # it logs every index that it builds
    return BM25
