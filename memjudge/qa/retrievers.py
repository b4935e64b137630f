"""The standard retrievers: BM25, dense, and the hybrid of RHELM's harness."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Protocol

import numpy as np

from memjudge.qa.bm25 import Bm25
from memjudge.qa.documents import Document, Query
from memjudge.trajectory.windows.retrieval import terms

Vectors = Mapping[str, np.ndarray]  # of documents and questions, by their text

_FUSION_CONSTANT = 60
_DENSE_CANDIDATES = 10  # times k


class Retriever(Protocol):
    def search(self, query: Query, k: int) -> list[Document]:
        """The k best of the documents that the query may see, best first."""


class Bm25Retriever:
    """On the stems of content words."""

    def __init__(self, documents: Sequence[Document]) -> None:
        self._documents = documents
        self._bm25 = Bm25([terms(document.text) for document in documents])

    def search(self, query: Query, k: int) -> list[Document]:
        visible = query.visible(self._documents)
        scores = self._bm25.scores(terms(query.text), visible)
        return [self._documents[number] for number in visible[_best(scores, k)]]


class DenseRetriever:
    def __init__(self, documents: Sequence[Document], vectors: Vectors) -> None:
        self._documents = documents
        self._vectors = vectors
        self._matrix = np.array([vectors[document.text] for document in documents])

    def scores(self, query: Query) -> np.ndarray:
        """The cosine of every document, visible or not."""
        return self._matrix @ self._vectors[query.text]

    def search(self, query: Query, k: int) -> list[Document]:
        visible = query.visible(self._documents)
        scores = self.scores(query)[visible]
        return [self._documents[number] for number in visible[_best(scores, k)]]


class HybridRetriever:
    """BM25's top k and the dense top 10k, fused by reciprocal rank. Its BM25 keeps case and punctuation."""

    def __init__(self, documents: Sequence[Document], vectors: Vectors) -> None:
        self._documents = documents
        self._bm25 = Bm25([document.text.split() for document in documents], okapi=True)
        self._dense = DenseRetriever(documents, vectors)

    def search(self, query: Query, k: int) -> list[Document]:
        visible = query.visible(self._documents)
        scores = self._bm25.scores(query.text.split(), visible)
        by_words = [self._documents[number] for number in visible[_best(scores, k)]]
        by_meaning = self._dense.search(query, _DENSE_CANDIDATES * k)

        # Documents with the same text count as one, as they do in LangChain.
        fused: dict[str, float] = defaultdict(float)
        first_with_text: dict[str, Document] = {}
        for ranking in (by_words, by_meaning):
            for rank, document in enumerate(ranking, 1):
                fused[document.text] += 1 / (_FUSION_CONSTANT + rank)
                first_with_text.setdefault(document.text, document)
        return sorted(first_with_text.values(), key=lambda document: -fused[document.text])[:k]


def _best(scores: np.ndarray, k: int) -> np.ndarray:
    return np.argsort(-scores, kind="stable")[:k]
