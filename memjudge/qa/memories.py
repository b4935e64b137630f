"""Contexts that are a memory. An agent reads a history day by day, and never sees a question."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path
from typing import Any

from memjudge.agents import mem0_agent
from memjudge.agents.cache import ReplyCache, model_id
from memjudge.agents.chunks import cut_chunks
from memjudge.agents.gates import BestOf
from memjudge.agents.model import DEFAULT_SAMPLING, AgentModel
from memjudge.agents.prompts import PROMPTS_ID
from memjudge.agents.rewriting import RewritingAgent
from memjudge.agents.rollouts import AgentStep, AgentTask, Rollout
from memjudge.agents.writing import Gate, Writer, write_drafts
from memjudge.backends.protocol import Backend
from memjudge.backends.registry import open_backend
from memjudge.data.sources.rhelm.history import CitedQuestion
from memjudge.judging.driver import open_driver
from memjudge.qa.asking import ModelChoice
from memjudge.qa.contexts import Context, History
from memjudge.qa.predictions import status_of

REPLIES_FILE = "replies.jsonl"


@dataclass(frozen=True)
class MemoryOptions:
    agent: str = "sequential"  # or parallel, or mem0
    chunk_tokens: int = 2048
    memory_tokens: int | None = None  # of one update
    judge: ModelChoice | None = None
    drafts: int = 4  # of each update, for the judge to choose from


def open_writer(
    options: MemoryOptions, model: ModelChoice, backend: Backend, folder: Path, stack: ExitStack
) -> tuple[Writer, dict[str, Any]]:
    """What writes the memory, and the settings that decide what it writes. ``stack`` closes its models."""
    replies = ReplyCache(folder / REPLIES_FILE)
    tokens = DEFAULT_SAMPLING.max_new_tokens
    settings: dict[str, Any] = {"agent": options.agent, "chunk_tokens": options.chunk_tokens}
    if options.agent == "mem0":
        tokens = mem0_agent.MAX_NEW_TOKENS
        settings |= mem0_agent.mem0_versions()
        if (in_json := mem0_agent.in_json_mode(model.options)) != model.options:
            backend = stack.enter_context(closing(open_backend(model.name, in_json)))
    sampling = replace(DEFAULT_SAMPLING, max_new_tokens=options.memory_tokens or tokens)
    settings |= {"memory_tokens": sampling.max_new_tokens, "prompts_id": PROMPTS_ID}

    gate: Gate = write_drafts
    if options.judge:
        judge = stack.enter_context(closing(open_driver(options.judge.name, options.judge.options)))
        judge.backend = replies.wrap(judge.backend)
        gate = BestOf(judge, options.drafts)
        settings["judge"] = options.judge.name
        settings["judge_id"] = f"{model_id(judge.backend)} {judge.info.method} {judge.info.prompt.id}"
        settings["drafts"] = options.drafts
    return Writer(AgentModel(backend, sampling, replies, model.thinking), gate), settings


def sequential_contexts(histories: Sequence[History], writer: Writer, chunk_tokens: int) -> Iterator[Context]:
    """One run over each history. A question gets the memory as it was after the last day that it may see."""
    readings = [_Reading.of(history, chunk_tokens) for history in histories]
    rollouts = [reading.rollout(len(reading.chunks)) for reading in readings]
    RewritingAgent(writer).remember(rollouts)
    for reading, rollout in zip(readings, rollouts, strict=True):
        for question, seen in reading.seen.items():
            steps = rollout.steps[:seen]
            yield _context(reading.history, question, rollout, steps, steps[-1].memory if steps else [])


def parallel_contexts(histories: Sequence[History], writer: Writer, chunk_tokens: int) -> Iterator[Context]:
    """Where the two halves meet depends on how much is visible, so each such amount has its own run."""
    for history in histories:
        reading = _Reading.of(history, chunk_tokens)
        rollouts = {seen: reading.rollout(seen) for seen in reading.seen.values()}
        RewritingAgent(writer, parts=2).remember(list(rollouts.values()))
        for question, seen in reading.seen.items():
            yield _context(history, question, rollouts[seen], rollouts[seen].steps, rollouts[seen].memory)


def mem0_contexts(
    histories: Sequence[History], writer: Writer, chunk_tokens: int, embedder: str, k: int
) -> Iterator[Context]:
    """Mem0's k best entries, of those that it stored on the days that the question may see."""
    readings = [_Reading.of(history, chunk_tokens) for history in histories]
    rollouts = [reading.rollout(len(reading.chunks)) for reading in readings]
    with closing(mem0_agent.Mem0Agent(writer, embedder)) as agent:
        agent.remember(rollouts)
        for reading, rollout in zip(readings, rollouts, strict=True):
            for question, seen in reading.seen.items():
                entries = [] if rollout.failure else agent.search(rollout, question.text, k, steps=seen)
                yield _context(reading.history, question, rollout, rollout.steps[:seen], entries)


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


def _context(
    history: History, question: CitedQuestion, rollout: Rollout, steps: Sequence[AgentStep], memory: list[str]
) -> Context:
    prediction = replace(
        history.prediction(question, None),
        cut_updates=sum(step.cut_off for step in steps),
        unparsed_updates=sum(step.unparsed for step in steps),
    )
    if failure := rollout.failure:
        error = f"writing the memory: {failure.error}"
        prediction = replace(prediction, status=status_of(failure.status), error=error)
    return Context(prediction, question.day, memory)
