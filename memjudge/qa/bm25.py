"""BM25 over the part of a history that a question may see."""

import logging
from collections.abc import Sequence

import numpy as np

_COMMON_WORD_SHARE = 0.25  # of the mean idf


class Bm25:
    """Its statistics are those of the visible texts, so a new visible set means a new index.

    With ``okapi``, words have the weights of the rank_bm25 package, which RHELM's harness uses.
    """

    def __init__(self, words: Sequence[Sequence[str]], *, okapi: bool = False) -> None:
        from bm25s import BM25  # slow to import

        logging.getLogger("bm25s").setLevel(logging.WARNING)  # it logs every index that it builds
        self._words = words
        self._okapi = okapi
        self._index = BM25(k1=1.5, b=0.75, method="lucene")
        self._visible = np.empty(0, dtype=int)
        self._weights: dict[str, float] = {}  # by how much to multiply each word's score

    def scores(self, query: Sequence[str], visible: np.ndarray) -> np.ndarray:
        """A score for each of the texts whose numbers are in ``visible``."""
        if not np.array_equal(visible, self._visible):
            self._build(visible)
        scores = np.zeros(len(visible))
        for word in query:
            if word in self._weights:
                scores += self._weights[word] * self._index.get_scores([word])
        return scores

    def _build(self, visible: np.ndarray) -> None:
        self._visible = visible
        self._weights = {}
        texts = [list(self._words[number]) for number in visible]
        if not any(texts):
            return
        self._index.index(texts, create_empty_token=False, show_progress=False)
        holders = np.diff(self._index.scores["indptr"])  # how many texts hold each word
        weights = _okapi_over_lucene(holders, len(texts)) if self._okapi else np.ones(len(holders))
        self._weights = {word: weights[column] for word, column in self._index.vocab_dict.items()}


def _okapi_over_lucene(holders: np.ndarray, texts: int) -> np.ndarray:
    """Okapi's idf is negative for a word that most texts hold. bm25s lacks rank_bm25's way of mending it."""
    odds = (texts - holders + 0.5) / (holders + 0.5)
    okapi = np.log(odds)
    okapi[okapi < 0] = _COMMON_WORD_SHARE * okapi.mean()
    return okapi / np.log1p(odds)
