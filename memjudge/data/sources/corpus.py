"""A corpus as the simulated agents see it: documents of passages, and questions with their evidence."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime

from memjudge.data.sources.words import terms
from memjudge.trajectory.sentences import sentences


@dataclass(frozen=True, eq=False)
class Passage:
    """A turn or a paragraph. Documents that share one should share the object."""

    sentences: tuple[str, ...]
    speaker: str = ""
    time: datetime | None = None
    #: Shown before any part of the passage.
    title: str = ""
    #: True for text that a memory of the user would not store, such as an assistant's long replies.
    background: bool = False


@dataclass(frozen=True)
class Evidence:
    """One of a passage's sentences, on which an answer rests."""

    passage: Passage
    sentence: str
    #: An earlier statement that this one makes out of date.
    replaces: "Evidence | None" = None
    #: The corpus's own wording of what to remember, if it has one.
    summary: str = ""


@dataclass(frozen=True, eq=False)
class Question:
    text: str
    answer: str
    #: In the order in which it must be read, where passages have no times.
    evidence: Sequence[Evidence]
    #: Columns to add to its pairs.
    extras: Mapping[str, object] = field(default_factory=dict)
    #: No passage that has one of these words may stand beside the evidence.
    avoid: Sequence[str] = ()
    #: Nor, if this is set, one from the same day as the evidence.
    avoids_same_day: bool = False


@dataclass(frozen=True, eq=False)
class Document:
    """A conversation, story or set of paragraphs. Its pairs are one group, and stay in one split."""

    name: str
    passages: Sequence[Passage]
    questions: Sequence[Question]


def split_sentences(text: str) -> tuple[str, ...]:
    """A text's sentences, without Markdown's bold marks and with single spaces."""
    return tuple(" ".join(sentence.split()) for sentence in sentences(re.sub(r"\*\*|```", "", text)))


def find_evidence(passage: Passage, question: str, answer: str) -> Evidence:
    """For a corpus that marks whole passages: the sentence that shares most with the answer and question."""
    asked = terms(question)
    answered = terms(answer) - asked

    def worth(sentence: str) -> float:
        found = terms(sentence)
        score = 0.5 + 3 * len(found & answered) + len(found & asked)
        return score / 3 if sentence.endswith("?") else score

    return Evidence(passage, max(passage.sentences, key=worth))
