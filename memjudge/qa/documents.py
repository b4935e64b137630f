"""A persona's history as the documents that RHELM's harness indexes."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

import numpy as np

from memjudge.data.sources.rhelm.history import Original, Persona
from memjudge.qa.chunks import chunks


@dataclass(frozen=True)
class Document:
    """One side of a turn, or one chunk of a file."""

    name: str  # 2024-05-26:5 for either side of a turn, or the file's name for any of its chunks
    kind: str  # user, assistant, email or attachment
    day: date | None
    text: str

    @property
    def is_turn(self) -> bool:
        return self.kind in ("user", "assistant")

    @property
    def labelled_text(self) -> str:
        """With the file and date that a chunk does not show. A turn has its time already."""
        return self.text if self.is_turn else f"From {self.name} ({self.day or 'undated'}): {self.text}"


@dataclass(frozen=True)
class Query:
    """All that a retriever is told of a question."""

    text: str
    day: date | None
    date_filter: bool

    def sees(self, day: date | None) -> bool:
        """RHELM's date filter hides the question's own day too, and never a document that has no date."""
        return not (self.date_filter and self.day and day and day >= self.day)

    def visible(self, documents: Sequence[Document]) -> np.ndarray:
        """The numbers of the documents that it may see."""
        return np.flatnonzero([self.sees(document.day) for document in documents])


def documents_of(persona: Persona, external: bool) -> list[Document]:
    """The turns by date. With ``external``, the emails and then the attachments follow, by file name."""
    documents = [
        Document(original.name, original.kind, original.day, text)
        for original in persona.originals
        for text in _texts(original)
    ]
    turns = [document for document in documents if document.is_turn]
    turns.sort(key=lambda turn: turn.day or date.min)
    files = [document for document in documents if not document.is_turn]
    return turns + files if external else turns


def _texts(original: Original) -> list[str]:
    if original.kind == "attachment":
        return list(chunks(original.text))
    if original.kind == "email":
        emails = [email.strip() for email in re.split(r"\n=+\n", original.text) if email.strip()]
        whole = f"Date: {original.day}\n\n" + "\n\n---\n\n".join(emails)
        return list(chunks(whole)) if emails else []
    return [f"{original.kind.title()} ({original.timestamp}): {original.text}"]
