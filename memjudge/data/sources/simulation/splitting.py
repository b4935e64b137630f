"""One split of a corpus: whole documents, with no evidence that another split uses."""

import logging
from collections.abc import Iterable, Sequence
from dataclasses import replace

from memjudge.data import splits
from memjudge.data.sources.corpus import Document, Evidence, Passage, Question
from memjudge.data.sources.words import Rarity, terms
from memjudge.pairs import digest

logger = logging.getLogger(__name__)

_SAMPLED_PASSAGES = 1500  # enough to tell rare words from common ones


class CorpusSplit:
    """With no split named, the whole corpus."""

    def __init__(self, documents: Sequence[Document], split: splits.Split | None) -> None:
        homes = deal_out(document.name for document in documents)
        # Evidence that several splits cite belongs to the first of test, dev and train.
        self._owners: dict[Passage, str] = {}
        for name in ("test", "dev", "train") if split else ():
            for document in documents:
                if homes[document.name] == name:
                    for question in document.questions:
                        for passage in _cited(question):
                            self._owners.setdefault(passage, name)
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
        self.rarity = Rarity(terms(" ".join(passage.sentences[:5])) for passage in sample)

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
        return [question for question in document.questions if all(map(self._is_own, _cited(question)))]


def _cited(question: Question) -> list[Passage]:
    return [part.passage for item in question.evidence for part in (item, item.replaces) if part]


def deal_out(groups: Iterable[str]) -> dict[str, splits.Split]:
    """Each group's split, which no seed changes. Three groups give one to each."""
    names = sorted(set(groups), key=digest)
    test, dev = (max(1, round(len(names) * splits.TENTHS[split] / 10)) for split in ("test", "dev"))
    train = max(1, len(names) - test - dev)
    homes: list[splits.Split] = ["train"] * train + ["test"] * test + ["dev"] * dev  # type: ignore[assignment]
    return dict(zip(names, homes, strict=False))
