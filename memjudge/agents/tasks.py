"""An agent's tasks, from any source that ``data build`` reads, cut into chunks with nothing left out."""

import logging
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path
from random import Random

from memjudge.agents.rollouts import AgentTask
from memjudge.data.labels import restrictions_of
from memjudge.data.sources import MAX_LENGTH, SOURCES, Request, build_pairs, check_source, read_documents
from memjudge.data.sources.corpus import CorpusSplit, Document, Passage, Question
from memjudge.data.sources.simulation.context import ContextMaker, Excerpt, Size
from memjudge.data.sources.simulation.english import key_terms
from memjudge.data.sources.token_counts import TokenCounter
from memjudge.data.splits import Split
from memjudge.errors import MemjudgeError
from memjudge.logs.loading import read_episodes
from memjudge.pairs import digest
from memjudge.trajectory.parsing import parse_task, parse_trajectory

logger = logging.getLogger(__name__)

DEFAULT_LENGTH = 8000
_CHARACTERS_PER_TOKEN = 4
_LONGEST_EXCERPT = 2000  # characters

#: Of a passage, or a piece of a long one: the passage's index, and the text.
Piece = tuple[int, str]

_BREAKS = [re.compile(pattern) for pattern in (r"\n", r"[.!?] |\u3002", " ")]
_estimate = TokenCounter().count


@dataclass(frozen=True)
class TaskOptions:
    """The flags that choose the tasks."""

    #: Tokens of a question's evidence among other passages. None gives its own document, whole.
    length: int | None = DEFAULT_LENGTH
    chunk_tokens: int = 1000
    split: Split | None = None
    limit: int | None = None
    seed: int = 0


def read_tasks(source: str, options: TaskOptions) -> list[AgentTask]:
    """A higher ``limit`` gives the same tasks, and then more."""
    key, path = check_source(source)
    if (options.length or 0) > MAX_LENGTH:
        raise MemjudgeError(f"a length of {options.length:,} tokens is past the limit of {MAX_LENGTH:,}")
    if key == "episodes":
        tasks = _from_episodes(path, options)
    elif (documents := read_documents(key, path)) is not None:
        tasks = _from_corpus(key, documents, options)
    else:
        tasks = _from_pairs(source, options)
    found = list(islice(_distinct(tasks), options.limit))
    if not found:
        raise MemjudgeError(f"{source}: has no text for an agent to read")
    if len(found) < (options.limit or 0):
        logger.warning("%s has only %d tasks", source, len(found))
    return found


def _distinct(tasks: Iterator[AgentTask]) -> Iterator[AgentTask]:
    seen = set()
    for task in tasks:
        if task.chunks and task.id not in seen:
            seen.add(task.id)
            yield task


def _task(question: str, chunks: Sequence[str], expected: str | None, group: str) -> AgentTask:
    return AgentTask(digest(question, expected or "", *chunks), question, chunks, expected, group=group)


def _from_corpus(key: str, documents: Sequence[Document], options: TaskOptions) -> Iterator[AgentTask]:
    if key == "rhelm" and options.length is None:
        raise MemjudgeError("a whole RHELM history must end at each question's date; use memjudge qa")
    split = CorpusSplit(documents, options.split)
    questions = [(document, question) for document in split.documents for question in document.questions]
    Random(options.seed).shuffle(questions)
    has_warned = False
    for number, (document, question) in enumerate(questions):
        if options.length is None:
            excerpts = [Excerpt(passage, passage.sentences) for passage in _own_passages(document, question)]
        else:
            maker = ContextMaker(split, document, question, stores_all=False)
            context = maker.make(_size(question, options.length), Random(f"{options.seed} {number}"))
            excerpts = list(context.excerpts)
            if not (context.is_full or has_warned):
                logger.warning("%s has too little text, so some tasks are shorter than --length", key)
                has_warned = True
        task = _corpus_task(question, excerpts, options.chunk_tokens, f"{key}:{document.name}")
        yield replace(task, restrictions=SOURCES[key].restrictions)


def _size(question: Question, length: int) -> Size:
    """The room beside the evidence, which is always shown."""
    room = length * _CHARACTERS_PER_TOKEN - sum(len(part.sentence) for part in question.cited)
    heading = len(_heading(question.evidence[0].passage)) if question.evidence else 0
    return Size(room, min(length, _LONGEST_EXCERPT), per_passage=heading + 1, per_fact=0)


def _own_passages(document: Document, question: Question) -> list[Passage]:
    """A question's document, without what comes after the evidence and would change the answer."""
    cited = [item.passage for item in question.evidence]
    # Letta's later fact is not in its list of facts.
    passages = list(dict.fromkeys([*document.passages, *cited]))
    last = max(map(passages.index, cited), default=len(passages))
    avoided = key_terms(" ".join(question.avoid))
    return [
        passage
        for index, passage in enumerate(passages)
        if passage.sentences and (index <= last or avoided.isdisjoint(key_terms(" ".join(passage.sentences))))
    ]


def _heading(passage: Passage) -> str:
    time = f"[{passage.time:%Y-%m-%d %H:%M}] " if passage.time else ""
    return time + (f"{passage.speaker}: " if passage.speaker else "")


def _corpus_task(question: Question, excerpts: Sequence[Excerpt], chunk_tokens: int, group: str) -> AgentTask:
    cited = {item.passage for item in question.evidence}
    packed = _pack([_heading(excerpt.passage) + excerpt.text for excerpt in excerpts], chunk_tokens)
    others = [[piece for piece in chunk if excerpts[piece[0]].passage not in cited] for chunk in packed]
    return replace(
        _task(question.text, [_joined(chunk) for chunk in packed], question.answer, group),
        evidence=[index for index, chunk in enumerate(packed) if chunk != others[index]],
        # The other chunks stay as they are, so the steps before the evidence are shared.
        without_evidence=[_joined(chunk) for chunk in others if chunk],
    )


def _from_episodes(path: Path, options: TaskOptions) -> Iterator[AgentTask]:
    """The inputs that another agent read. Its answer is expected only if it was marked right."""
    if options.split:
        raise MemjudgeError("episodes have no splits; leave --split out")
    episodes = list(read_episodes(path))
    inputs = [[step.input for step in episode.steps if step.input] for episode in episodes]
    if blind := sum(not own for own in inputs):
        logger.warning("%d episodes are left out, since they hold no input", blind)
    answers = {
        digest(episode.question, *own): episode.answer
        for episode, own in zip(episodes, inputs, strict=True)
        if episode.correct
    }
    for episode, own in zip(episodes, inputs, strict=True):
        chunks = [chunk for text in own for chunk in cut_chunks([text], options.chunk_tokens)]
        task = _task(
            episode.question, chunks, answers.get(digest(episode.question, *own)), episode.group or ""
        )
        yield replace(task, restrictions=episode.restrictions)


def _from_pairs(source: str, options: TaskOptions) -> Iterator[AgentTask]:
    """For a source that only gives pairs: each question's text, and the better side's answer."""
    request = Request(length=options.length or DEFAULT_LENGTH, split=options.split, seed=options.seed)
    if source == "synthetic":
        # Only reading pairs hold an answer. They print their text three times.
        length = min(3 * request.length, MAX_LENGTH)
        request = replace(request, pairs=options.limit, length=length, settings=["sequential-drop"])
    for pair in build_pairs(source, request):
        parsed = parse_task(pair.question)
        chunks = cut_chunks(parsed.passages, options.chunk_tokens)
        task = _task(parsed.ask, chunks, parse_trajectory(pair.better, parsed).answer, pair.group)
        yield replace(task, restrictions=restrictions_of(pair))


def cut_chunks(passages: Sequence[str], chunk_tokens: int) -> list[str]:
    """Chunks of up to about ``chunk_tokens``. A passage is cut only if it is longer than that."""
    return [_joined(chunk) for chunk in _pack(passages, chunk_tokens)]


def _pack(passages: Sequence[str], chunk_tokens: int) -> list[list[Piece]]:
    """The pieces of each chunk."""
    chunks: list[list[Piece]] = []
    room = 0
    for index, passage in enumerate(passages):
        for text in _pieces(passage.strip(), chunk_tokens):
            size = _estimate(text)
            if size > room or not chunks:
                chunks.append([])
                room = chunk_tokens
            chunks[-1].append((index, text))
            room -= size
    return chunks


def _joined(pieces: Sequence[Piece]) -> str:
    return "\n".join(text for _, text in pieces)


def _pieces(text: str, most_tokens: int) -> Iterator[str]:
    """The text, halved until each piece fits."""
    if len(text) == 1 or (text and _estimate(text) <= most_tokens):
        yield text
    elif text:
        cut = _best_cut(text)
        yield from _pieces(text[:cut].strip(), most_tokens)
        yield from _pieces(text[cut:].strip(), most_tokens)


def _best_cut(text: str) -> int:
    """The end of a line, sentence or word that is nearest to the middle, and not far from it."""
    middle = len(text) // 2
    for pattern in _BREAKS:
        ends = [found.end() for found in pattern.finditer(text, middle // 4, len(text) - middle // 4 - 1)]
        if ends:
            return min(ends, key=lambda end: abs(end - middle))
    return middle
