"""The standard retrievers (BM25, dense, and the hybrid of RHELM's harness), and their embedder."""

from base64 import b64decode, b64encode
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, Protocol

import numpy as np
from tqdm import tqdm

from memjudge.backends.cache import ReplyCache
from memjudge.errors import MemjudgeError, first_line, require_extra
from memjudge.files.output import file_hash
from memjudge.models.identity import fingerprint
from memjudge.pairs import digest
from memjudge.qa.history import Document, Query
from memjudge.text.retrieval import bm25_class
from memjudge.text.words import terms

Vectors = Mapping[str, np.ndarray]  # of documents and questions, by their text

_FUSION_CONSTANT = 60
_DENSE_CANDIDATES = 10  # times k
_COMMON_WORD_SHARE = 0.25  # of the mean idf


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
        return _best(self._documents, visible, self._bm25.scores(terms(query.text), visible), k)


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
        return _best(self._documents, visible, self.scores(query)[visible], k)


class HybridRetriever:
    """BM25's top k and the dense top 10k, fused by reciprocal rank. Its BM25 keeps case and punctuation."""

    def __init__(self, documents: Sequence[Document], vectors: Vectors) -> None:
        self._documents = documents
        self._bm25 = Bm25([document.text.split() for document in documents], okapi=True)
        self._dense = DenseRetriever(documents, vectors)

    def search(self, query: Query, k: int) -> list[Document]:
        visible = query.visible(self._documents)
        by_words = _best(self._documents, visible, self._bm25.scores(query.text.split(), visible), k)
        by_meaning = self._dense.search(query, _DENSE_CANDIDATES * k)

        # Documents with the same text count as one, as they do in LangChain.
        fused: dict[str, float] = defaultdict(float)
        first_with_text: dict[str, Document] = {}
        for ranking in (by_words, by_meaning):
            for rank, document in enumerate(ranking, 1):
                fused[document.text] += 1 / (_FUSION_CONSTANT + rank)
                first_with_text.setdefault(document.text, document)
        return sorted(first_with_text.values(), key=lambda document: -fused[document.text])[:k]


def _best(documents: Sequence[Document], visible: np.ndarray, scores: np.ndarray, k: int) -> list[Document]:
    return [documents[number] for number in visible[np.argsort(-scores, kind="stable")[:k]]]


class Bm25:
    """BM25 over what a question may see. Its statistics are of those texts, so it indexes each such set anew.

    With ``okapi``, words have the weights of the rank_bm25 package, which RHELM's harness uses.
    """

    def __init__(self, words: Sequence[Sequence[str]], *, okapi: bool = False) -> None:
        self._words = words
        self._okapi = okapi
        self._index = bm25_class()(k1=1.5, b=0.75, method="lucene")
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


# Embedding

DEFAULT_EMBEDDER = "sentence-transformers/all-MiniLM-L6-v2"  # one of those that RHELM's paper measures
_SAVE_EVERY = 256  # texts, which is the most that a killed run loses


class Embedder:
    """A sentence-transformers model, which is loaded only if the cache lacks a text."""

    def __init__(self, name: str, cache: Path | None = None) -> None:
        require_extra("sentence_transformers", "qa")
        # sentence-transformers reads a bare name as one of its own models.
        self.name = name if "/" in name or Path(name).is_dir() else f"sentence-transformers/{name}"
        self.fingerprint = _fingerprint(self.name)
        self._cache = ReplyCache(self.name, self.fingerprint, cache)

    def embed(self, texts: Sequence[str]) -> tuple[np.ndarray, np.ndarray]:
        """A unit vector for each text, and whether the text was too long for the model to read it all."""
        found = dict(self._cache.through(texts, self._encode))
        encoded, are_cut = zip(*(found[index] for index in range(len(texts))), strict=True)
        vectors = [np.frombuffer(b64decode(vector), np.float32) for vector in encoded]
        return np.array(vectors), np.array(are_cut)

    def _encode(self, texts: list[str]) -> Iterator[tuple[int, tuple[str, bool]]]:
        order = sorted(range(len(texts)), key=lambda index: -len(texts[index]))  # for less padding
        # Small batches stay in a CPU's cache, and a GPU wants large ones.
        size = 8 if self._model.device.type == "cpu" else 64
        for start in tqdm(range(0, len(order), _SAVE_EVERY), "embedding", unit="batch", disable=None):
            indices = order[start : start + _SAVE_EVERY]
            lines = [texts[index].replace("\n", " ") for index in indices]  # as the harness does
            vectors = self._model.encode(
                lines, batch_size=size, normalize_embeddings=True, show_progress_bar=False
            )
            tokens = self._model.tokenizer(lines, verbose=False)["input_ids"]
            for index, vector, ids in zip(indices, vectors, tokens, strict=True):
                encoded = b64encode(vector.astype(np.float32).tobytes()).decode()
                yield index, (encoded, len(ids) > self._model.max_seq_length)

    @cached_property
    def _model(self) -> Any:
        from sentence_transformers import SentenceTransformer

        from memjudge.models.loading import best_device

        try:
            return SentenceTransformer(self.name, device=str(best_device()))
        except (OSError, ValueError) as error:
            raise MemjudgeError(f"{self.name}: cannot load this embedder: {first_line(error)}") from None


def _fingerprint(name: str) -> str:
    """A folder keeps its pooling and its window in files that a language model does not have."""
    settings = sorted(Path(name).glob("**/*config*.json"))
    return digest(fingerprint(name), *map(file_hash, settings))
