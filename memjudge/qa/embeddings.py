"""Embedding texts with sentence-transformers. A text is embedded once, and then read from a cache."""

import sqlite3
from collections.abc import Sequence
from contextlib import closing
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from huggingface_hub import cached_assets_path
from tqdm import tqdm

from memjudge.errors import MemjudgeError, first_line, require_extra
from memjudge.files.hashes import file_hash
from memjudge.models.identity import fingerprint
from memjudge.pairs import digest

DEFAULT_EMBEDDER = "sentence-transformers/all-MiniLM-L6-v2"  # one of those that RHELM's paper measures
_SAVE_EVERY = 256  # texts, which is the most that a killed run loses


class Embedder:
    """The model is loaded only if the cache lacks a text."""

    def __init__(self, name: str, cache: Path | None = None) -> None:
        require_extra("sentence_transformers", "qa")
        # sentence-transformers reads a bare name as one of its own models.
        self.name = name if "/" in name or Path(name).is_dir() else f"sentence-transformers/{name}"
        self.fingerprint = _fingerprint(self.name)
        self._path = (cache or cached_assets_path("memjudge", "embeddings")) / f"{self.fingerprint}.sqlite"

    def embed(self, texts: Sequence[str]) -> tuple[np.ndarray, np.ndarray]:
        """A unit vector for each text, and whether the text was too long for the model to read it all."""
        self._path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with closing(sqlite3.connect(self._path, timeout=60)) as cache:
                cache.execute("CREATE TABLE IF NOT EXISTS vectors (text PRIMARY KEY, vector, is_cut)")
                self._add(cache, [text for text in dict.fromkeys(texts) if not _saved(cache, text)])
                rows = [_saved(cache, text) for text in texts]
        except sqlite3.Error as error:
            raise MemjudgeError(f"{self._path}: {error}; delete this cache, or give --cache") from None
        vectors = np.array([np.frombuffer(vector, np.float32) for vector, _ in rows])
        return vectors, np.array([is_cut for _, is_cut in rows], dtype=bool)

    def _add(self, cache: sqlite3.Connection, texts: list[str]) -> None:
        if not texts:
            return
        texts.sort(key=len, reverse=True)  # texts of one length need little padding
        with tqdm(desc="embedding", total=len(texts), unit="text", disable=None) as progress:
            for start in range(0, len(texts), _SAVE_EVERY):
                batch = texts[start : start + _SAVE_EVERY]
                rows = zip(map(digest, batch), *self._encode(batch), strict=True)
                cache.executemany("INSERT OR IGNORE INTO vectors VALUES (?, ?, ?)", rows)
                cache.commit()
                progress.update(len(batch))

    def _encode(self, texts: list[str]) -> tuple[list[bytes], list[bool]]:
        texts = [text.replace("\n", " ") for text in texts]  # as the harness does, through LangChain
        # Small batches stay in a CPU's cache, and a GPU wants large ones.
        size = 8 if self._model.device.type == "cpu" else 64
        vectors = self._model.encode(
            texts, batch_size=size, normalize_embeddings=True, show_progress_bar=False
        )
        tokens = self._model.tokenizer(texts, verbose=False)["input_ids"]
        are_cut = [len(ids) > self._model.max_seq_length for ids in tokens]
        return [vector.astype(np.float32).tobytes() for vector in vectors], are_cut

    @cached_property
    def _model(self) -> Any:
        from sentence_transformers import SentenceTransformer

        try:
            return SentenceTransformer(self.name)
        except (OSError, ValueError) as error:
            raise MemjudgeError(f"{self.name}: cannot load this embedder: {first_line(error)}") from None


def _saved(cache: sqlite3.Connection, text: str) -> Any:
    return cache.execute("SELECT vector, is_cut FROM vectors WHERE text = ?", [digest(text)]).fetchone()


def _fingerprint(name: str) -> str:
    """A folder keeps its pooling and its window in files that a language model does not have."""
    settings = sorted(Path(name).glob("**/*config*.json"))
    return digest(fingerprint(name), *map(file_hash, settings))
