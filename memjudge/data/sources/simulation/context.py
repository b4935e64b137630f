"""Choosing a pair's context: a question's evidence, among passages that do not bear on it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import chain, islice
from random import Random
from typing import TypeVar

from memjudge.data.sources.corpus import CorpusSplit, Document, Evidence, Passage, Question
from memjudge.data.sources.simulation.english import Terms, key_terms, similarity
from memjudge.data.sources.simulation.wording import facts_in, is_tangled

Item = TypeVar("Item")

_RELATED = 0.4  # a sentence with this share of the question's or the answer's words might bear on it
_SAME_FACT = 0.5
_FACTS_IN_A_TURN = 2
_LONGEST_SENTENCE = 400  # characters
_MISFITS = 12  # passages that are too long for the room left, before the context counts as full


@dataclass(frozen=True)
class Excerpt:
    """What a context shows of a passage."""

    passage: Passage
    sentences: tuple[str, ...]

    @property
    def text(self) -> str:
        body = " ".join(self.sentences)
        return f"{self.passage.title}: {body}" if self.passage.title else body

    @property
    def facts(self) -> list[str]:
        """The sentences or clauses that a store would keep."""
        known = self.passage.facts
        if known is not None:
            return [sentence for sentence, fact in known.items() if fact.value and not fact.denied]
        return [fact for sentence in self.sentences for fact in facts_in(sentence)]


@dataclass(frozen=True)
class Context:
    question: Question
    excerpts: Sequence[Excerpt]
    #: When each excerpt was said. Made up, if the corpus has no times.
    times: Sequence[datetime]
    #: The statements here that replace earlier ones here, the question's own among them.
    updates: Sequence[Evidence]
    #: Passages that the context does not show.
    unseen: Sequence[Passage]
    #: False if the corpus ran out before the context was full.
    is_full: bool


@dataclass(frozen=True)
class Size:
    """The room for passages beside the evidence, in characters, and what each takes beyond its text."""

    room: float
    longest_excerpt: int
    per_passage: int
    per_fact: int


class ContextMaker:
    """With ``stores_all``, the context is for an agent that notes every fact, so none may come twice."""

    def __init__(self, split: CorpusSplit, document: Document, question: Question, stores_all: bool) -> None:
        self._split, self._document, self._question = split, document, question
        self._stores_all = stores_all
        self._asked = key_terms(question.text)
        self._answered = key_terms(question.answer) - self._asked
        self._avoided = key_terms(" ".join(question.avoid))
        self._evidence = question.cited
        cited = [item.passage for item in self._evidence if question.avoids_same_day]
        self._avoided_days = {passage.time.date() for passage in cited if passage.time}
        self._evidence_terms = [key_terms(item.sentence) for item in self._evidence]

    def make(self, size: Size, rng: Random) -> Context:
        """The same seed with more room gives the same context, with more passages."""
        shown: dict[Passage, Excerpt] = {}
        for item in self._evidence:
            kept = [other.sentence for other in self._evidence if other.passage is item.passage]
            shown[item.passage] = self._excerpt(item.passage, kept, size)
        sequences = [list(shown)]  # passages that must stay in order
        updates = [item for item in self._question.evidence if item.replaces]
        salt, stored = rng.random(), _StoredFacts()
        for excerpt in shown.values():
            stored.add(excerpt)

        room, misfits = size.room, 0
        candidates = self._candidates(rng)
        unseen = [passage for passage in islice(candidates, 2) if passage not in shown]
        unseen = [passage for passage in unseen if passage not in self._question.look_alikes]
        for passage in chain(self._question.look_alikes, candidates):
            excerpts, update = self._filler(passage, size, rng)
            if not excerpts or any(
                excerpt.passage in shown or excerpt.passage in unseen for excerpt in excerpts
            ):
                continue
            if self._stores_all and any(map(stored.repeats, excerpts)):
                continue
            cost = sum(self._cost(excerpt, size) for excerpt in excerpts)
            if cost > room:
                misfits += 1
                if misfits == _MISFITS:
                    break
                continue
            room -= cost
            for excerpt in excerpts:
                shown[excerpt.passage] = excerpt
                stored.add(excerpt)
            if update:
                updates.append(update)
                sequences.append([excerpt.passage for excerpt in excerpts])
        unseen += [passage for passage in islice(candidates, 4) if passage not in shown]
        passages, times = _in_order(list(shown), sequences, Random(salt))
        return Context(
            self._question, [shown[passage] for passage in passages], times, updates, unseen, misfits > 0
        )

    def _bears_on_question(self, sentence: str) -> bool:
        found, share = key_terms(sentence), self._split.rarity.share
        if not found.isdisjoint(self._avoided):
            return True
        return not self._question.avoid_is_complete and (
            share(self._asked, found) >= _RELATED
            or (share(self._answered, found) >= _RELATED and not found.isdisjoint(self._asked))
            or any(similarity(found, evidence) >= _RELATED for evidence in self._evidence_terms)
        )

    def _candidates(self, rng: Random) -> Iterator[Passage]:
        """The question's own document first, since it has the look-alikes, and then the others."""
        shuffled = _shuffled(self._split.documents, rng)
        spare: list[Iterator[Passage]] = []
        for document in chain([self._document], (other for other in shuffled if other is not self._document)):
            main, background = self._split.filler(document)
            later = _shuffled(() if self._stores_all else background, rng)
            for passage in _shuffled(main, rng):
                yield passage
                # Background text is long and says little, so most of it waits until the rest runs out.
                if rng.random() < 0.2:
                    yield from islice(later, 1)
            spare.append(later)
        yield from chain.from_iterable(spare)

    def _filler(self, passage: Passage, size: Size, rng: Random) -> tuple[list[Excerpt], Evidence | None]:
        """The passage, now and then with a later one that updates it; nothing if it does not suit."""
        if passage.time and passage.time.date() in self._avoided_days:
            return [], None
        updates = self._split.updates.get(passage)
        if updates and self._stores_all and rng.random() < 0.5:
            update = rng.choice(updates)
            assert update.replaces
            # "Never" and "only" may contradict more of the context than the one statement.
            is_narrow = not re.search(r"\b(?:never|only|exclusively|no|any)\b", update.sentence)
            both = update.replaces, update
            is_unrelated = passage.facts or not any(self._bears_on_question(item.sentence) for item in both)
            if is_narrow and is_unrelated:
                return [self._excerpt(item.passage, [item.sentence], size) for item in both], update
        excerpt = self._excerpt(passage, [], size)
        has_fact = passage.facts or any(map(facts_in, excerpt.sentences))
        if not excerpt.sentences or (self._stores_all and not has_fact and rng.random() < 0.6):
            return [], None
        return [excerpt], None

    def _excerpt(self, passage: Passage, kept: Sequence[str], size: Size) -> Excerpt:
        """The ``kept`` sentences, and as many from the passage's start as suit."""
        if passage.facts is not None:
            return Excerpt(passage, passage.sentences)
        room = size.longest_excerpt - sum(map(len, kept))
        facts = len(kept)
        chosen = list(kept)
        for sentence in passage.sentences:
            # A faultless store must be able to note all that it is shown.
            if sentence in chosen or (self._stores_all and is_tangled(sentence)):
                continue
            facts += bool(self._stores_all and facts_in(sentence))
            room -= len(sentence)
            if (chosen and room < 0) or facts > _FACTS_IN_A_TURN or len(sentence) > _LONGEST_SENTENCE:
                break
            if self._bears_on_question(sentence):
                if not kept:
                    return Excerpt(passage, ())
                continue
            chosen.append(sentence)
        return Excerpt(passage, tuple(sorted(set(chosen), key=passage.sentences.index)))

    def _cost(self, excerpt: Excerpt, size: Size) -> int:
        facts = excerpt.facts if self._stores_all else []
        return len(excerpt.text) + size.per_passage + sum(2 * len(fact) + size.per_fact for fact in facts)


class _StoredFacts:
    """The facts of a context so far, by speaker."""

    def __init__(self) -> None:
        self._said: dict[str, list[Terms]] = {}

    def add(self, excerpt: Excerpt) -> None:
        self._said.setdefault(excerpt.passage.speaker, []).extend(_fact_terms(excerpt))

    def repeats(self, excerpt: Excerpt) -> bool:
        said = self._said.get(excerpt.passage.speaker, [])
        return any(similarity(fact, other) >= _SAME_FACT for fact in _fact_terms(excerpt) for other in said)


def _shuffled(items: Sequence[Item], rng: Random) -> Iterator[Item]:
    """A shuffle that costs only as much as is taken from it."""
    left = list(items)
    while left:
        index = rng.randrange(len(left))
        left[index], left[-1] = left[-1], left[index]
        yield left.pop()


def _fact_terms(excerpt: Excerpt) -> list[Terms]:
    """Facts that the corpus knows exactly never repeat one another, however alike their words are."""
    return [key_terms(fact) for fact in excerpt.facts] if excerpt.passage.facts is None else []


def _in_order(
    passages: list[Passage], sequences: list[list[Passage]], rng: Random
) -> tuple[list[Passage], list[datetime]]:
    """By time where there are times. Otherwise at random, with each of the ``sequences`` in its order."""
    times = {passage: passage.time for passage in passages if passage.time}
    if len(times) == len(passages):
        ordered = sorted(passages, key=times.__getitem__)
        return ordered, [times[passage] for passage in ordered]
    start = datetime(2023, 1, 1, 9) + timedelta(days=rng.randrange(700))
    places = {passage: rng.random() for passage in passages}
    for sequence in sequences:
        places.update(zip(sequence, sorted(places[passage] for passage in sequence), strict=True))
    return sorted(passages, key=places.__getitem__), [
        start + timedelta(hours=5 * n) for n in range(len(passages))
    ]
