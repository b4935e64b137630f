"""A corpus as the simulated agents see it: documents of passages, and questions with their evidence."""

import logging
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from random import Random

from memjudge.data.sources.simulation.english import Rarity, key_terms
from memjudge.data.splits import TENTHS, Split
from memjudge.pairs import digest
from memjudge.text.sentences import sentences

logger = logging.getLogger(__name__)

_SAMPLED_PASSAGES = 1500  # enough to tell rare words from common ones


@dataclass(frozen=True)
class Fact:
    """What a sentence states, in a corpus that knows this exactly. For other corpora, rules work it out."""

    #: Gives a note on it, in one of several wordings and with no full stop.
    wording: Callable[[Random], str]
    #: What every wording holds, such as "Lisbon"; its kind, such as "city"; and other values of that kind.
    #: Small talk has none.
    value: str = ""
    kind: str = ""
    other_values: Sequence[str] = ()
    #: True for a rumour, which the sentence only mentions to deny it.
    denied: bool = False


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
    #: By sentence. A corpus that gives these vouches that no passage but the evidence changes an answer.
    facts: Mapping[str, Fact] | None = field(default=None, kw_only=True)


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
    #: Passages that resemble the evidence without changing the answer. They are shown before any others.
    look_alikes: Sequence[Passage] = ()
    #: True if only a passage with a word of ``avoid`` can bear on it. Else any that is worded alike might.
    avoid_is_complete: bool = False

    @property
    def cited(self) -> list[Evidence]:
        """The evidence, each after the statement that it replaces."""
        return [part for item in self.evidence for part in (item.replaces, item) if part]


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
    asked = key_terms(question)
    answered = key_terms(answer) - asked

    def worth(sentence: str) -> float:
        found = key_terms(sentence)
        score = 0.5 + 3 * len(found & answered) + len(found & asked)
        return score / 3 if sentence.endswith("?") else score

    return Evidence(passage, max(passage.sentences, key=worth))


class CorpusSplit:
    """Whole documents, with no evidence that another split uses. With no split named, the whole corpus."""

    def __init__(self, documents: Sequence[Document], split: Split | None) -> None:
        homes = deal_out(document.name for document in documents)
        # Evidence that several splits cite belongs to the first of test, dev and train.
        self._owners: dict[Passage, str] = {}
        for name in ("test", "dev", "train") if split else ():
            for document in documents:
                if homes[document.name] == name:
                    for question in document.questions:
                        for item in question.cited:
                            self._owners.setdefault(item.passage, name)
        self._split = split
        own = [document for document in documents if split in (None, homes[document.name])]
        self.documents = [replace(document, questions=self._own_questions(document)) for document in own]
        if lost := sum(len(a.questions) - len(b.questions) for a, b in zip(own, self.documents, strict=True)):
            logger.warning(
                "%d questions are left out of %s, since another split has their evidence", lost, split
            )

        #: For a passage, the statements that make it out of date.
        self.updates: dict[Passage, list[Evidence]] = {}
        for document in self.documents:
            for question in document.questions:
                for item in question.evidence:
                    if item.replaces:
                        self.updates.setdefault(item.replaces.passage, []).append(item)
        self._updating = {item.passage for items in self.updates.values() for item in items}
        self._filler: dict[Document, tuple[list[Passage], list[Passage]]] = {}

        passages = [passage for document in documents for passage in document.passages]
        sample = passages[:: 1 + len(passages) // _SAMPLED_PASSAGES]
        self.rarity = Rarity(key_terms(" ".join(passage.sentences[:5])) for passage in sample)

    def filler(self, document: Document) -> tuple[list[Passage], list[Passage]]:
        """The passages that may pad a context: the main ones, and the background.

        An update is not among them, since it is only shown together with what it replaces.
        """
        if document not in self._filler:
            usable = [
                passage
                for passage in document.passages
                if passage.sentences and self._is_own(passage) and passage not in self._updating
            ]
            main = [passage for passage in usable if not passage.background]
            self._filler[document] = main, [passage for passage in usable if passage.background]
        return self._filler[document]

    def _is_own(self, passage: Passage) -> bool:
        return self._owners.get(passage, self._split) == self._split

    def _own_questions(self, document: Document) -> list[Question]:
        return [
            question
            for question in document.questions
            if all(self._is_own(item.passage) for item in question.cited)
        ]


def deal_out(groups: Iterable[str]) -> dict[str, Split]:
    """Each group's split, which no seed changes. Three groups give one to each."""
    names = sorted(set(groups), key=digest)
    test, dev = (max(1, round(len(names) * TENTHS[split] / 10)) for split in ("test", "dev"))
    train = max(1, len(names) - test - dev)
    homes: list[Split] = ["train"] * train + ["test"] * test + ["dev"] * dev  # type: ignore[assignment]
    return dict(zip(names, homes, strict=False))
