"""What the answering model is shown for each question: documents, or a memory of them."""

import fnmatch
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass, replace
from datetime import date

from memjudge.agents.mem0_agent import Mem0Agent
from memjudge.agents.rewriting import RewritingAgent
from memjudge.agents.rollouts import AgentTask, Rollout
from memjudge.agents.tasks import cut_chunks
from memjudge.agents.writing import Writer
from memjudge.data.sources.rhelm.personas import CitedQuestion
from memjudge.qa.best_retriever import BestRetriever
from memjudge.qa.history import Document, History, cited_patterns
from memjudge.qa.predictions import Prediction, status_of
from memjudge.qa.retrievers import (
    Bm25Retriever,
    DenseRetriever,
    Embedder,
    HybridRetriever,
    Retriever,
    Vectors,
)

WITH_VECTORS: dict[str, Callable[[Sequence[Document], Vectors], Retriever]] = {
    "dense": DenseRetriever,
    "hybrid": HybridRetriever,
    "best": BestRetriever,
}
RETRIEVERS = ("bm25", *WITH_VECTORS)
MEMORIES = ("agent", "mem0")
CONTEXTS = ("full", "oracle", *RETRIEVERS, *MEMORIES)


@dataclass(frozen=True)
class Context:
    prediction: Prediction  # with no answer yet
    day: date | None
    records: Sequence[str]


def unranked_contexts(history: History, only_cited: bool) -> Iterator[Context]:
    """Every visible document; or both sides of each cited turn, and every chunk of each cited file."""
    for question in history.questions:
        shown = history.visible(question)
        if only_cited:
            names = {document.name.lower() for document in shown}
            cited = {
                name for one in cited_patterns(question.references) for name in fnmatch.filter(names, one)
            }
            shown = [document for document in shown if document.name.lower() in cited]
        retrieved = list(dict.fromkeys(document.name for document in shown))
        yield Context(history.prediction(question, retrieved), question.day, [d.text for d in shown])


def retrieved_contexts(history: History, name: str, k: int, embedder: Embedder | None) -> Iterator[Context]:
    documents = history.reachable()
    retriever: Retriever
    cut_documents = 0
    if embedder and documents:
        texts = [document.text for document in documents] + [question.text for question in history.questions]
        vectors, are_cut = embedder.embed(texts)
        cut_documents = int(are_cut[: len(documents)].sum())
        retriever = WITH_VECTORS[name](documents, dict(zip(texts, vectors, strict=True)))
    else:
        retriever = Bm25Retriever(documents)

    for question in history.questions:
        found = retriever.search(history.query(question), k)
        prediction = history.prediction(question, [document.name for document in found])
        records = [document.labelled_text if name == "best" else document.text for document in found]
        yield Context(replace(prediction, cut_documents=cut_documents), question.day, records)


# Memories. An agent reads a history day by day, and never sees a question.


def memory_contexts(
    histories: Sequence[History], writer: Writer, agent: str, chunk_tokens: int, embedder: str, k: int
) -> Iterator[Context]:
    """Each question gets the memory as it was after the last day that it may see, or Mem0's k best of it."""
    readings = [_Reading.of(history, chunk_tokens) for history in histories]
    if agent == "parallel":
        # Where the two halves meet depends on how much is visible, so each such amount has its own run.
        for reading in readings:
            runs = {seen: reading.rollout(seen) for seen in reading.seen.values()}
            RewritingAgent(writer, parts=2).remember(list(runs.values()))
            for question, seen in reading.seen.items():
                yield _memory_context(reading.history, question, runs[seen], None, runs[seen].memory)
        return

    rollouts = [reading.rollout(len(reading.chunks)) for reading in readings]
    with ExitStack() as stack:
        mem0 = stack.enter_context(closing(Mem0Agent(writer, embedder))) if agent == "mem0" else None
        (mem0 or RewritingAgent(writer)).remember(rollouts)
        for reading, rollout in zip(readings, rollouts, strict=True):
            for question, seen in reading.seen.items():
                memory = rollout.steps[seen - 1].memory if seen and not rollout.failure else []
                if mem0 and memory:
                    memory = mem0.search(rollout, question.text, k, steps=seen)
                yield _memory_context(reading.history, question, rollout, seen, memory)


@dataclass(frozen=True)
class _Reading:
    history: History
    chunks: list[str]  # no chunk holds two days
    seen: dict[CitedQuestion, int]  # how many of them each question may see

    @classmethod
    def of(cls, history: History, chunk_tokens: int) -> "_Reading":
        texts = defaultdict(list)
        for document in history.reachable():
            texts[document.day or date.min].append(document.labelled_text)
        dated = [(day, chunk) for day in sorted(texts) for chunk in cut_chunks(texts[day], chunk_tokens)]
        seen = {
            question: sum(history.query(question).sees(day) for day, _ in dated)
            for question in history.questions
        }
        return cls(history, [chunk for _, chunk in dated], seen)

    def rollout(self, chunks: int) -> Rollout:
        return Rollout(AgentTask(self.history.persona, "", self.chunks[:chunks]))


def _memory_context(
    history: History, question: CitedQuestion, rollout: Rollout, steps: int | None, memory: Sequence[str]
) -> Context:
    """``steps`` is how many of the rollout's steps made this memory. None is all."""
    prediction = replace(
        history.prediction(question, None),
        cut_updates=sum(draft.cut_off for draft in rollout.kept[:steps]),
        unparsed_updates=sum(draft.unparsed for draft in rollout.kept[:steps]),
    )
    if failure := rollout.failure:
        error = f"writing the memory: {failure.error}"
        prediction = replace(prediction, status=status_of(failure.status), error=error)
    return Context(prediction, question.day, memory)
