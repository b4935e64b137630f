"""Agents' own logs: files of episodes, and what Mem0 (versions 1 and 2) returns or stores."""

import logging
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass, field, fields, replace
from functools import partial
from pathlib import Path
from typing import Any, Literal

from memjudge.data.columns import whole_characters
from memjudge.errors import MemjudgeError, first_line
from memjudge.files.rows import read_rows
from memjudge.files.validation import validated

logger = logging.getLogger(__name__)

_GET_ALL_LIMITS = (20, 100)  # where Mem0's get_all stops by default, in versions 2 and 1


@dataclass(frozen=True)
class Change:
    """One thing that Mem0 did. An add has no ``old`` text, and a delete no ``new``."""

    old: str | None
    new: str | None


@dataclass(frozen=True)
class EpisodeStep:
    #: What the agent read. Empty where the file does not hold it.
    input: str
    #: Gives `memory`. A long Mem0 history would not fit in RAM if each step held its own copy.
    recall: Callable[[], tuple[str, ...]] = field(repr=False, compare=False)
    #: What the step changed, where the file says so. None where it gives the whole memory.
    changes: tuple[Change, ...] | None = None

    @property
    def memory(self) -> tuple[str, ...]:
        """The whole memory after this step."""
        return self.recall()


@dataclass(frozen=True)
class Episode:
    id: str
    steps: tuple[EpisodeStep, ...]
    question: str = ""
    #: The agent's answer, and whether it was right.
    answer: str | None = None
    correct: bool | None = None
    group: str | None = None
    #: True for a final dump, whose one step holds every memory.
    is_dump: bool = False
    #: Those of the corpus that it read, as names from `memjudge.data.provenance`.
    restrictions: tuple[str, ...] = ()


@dataclass
class _Message:
    content: str
    role: str = ""
    name: str = ""


@dataclass
class _Item:
    """A stored memory, an event from ``add``, or a row of the history."""

    id: str | int | None = None
    memory: str | None = None
    event: Literal["ADD", "UPDATE", "DELETE", "NONE"] | None = None
    previous_memory: str | None = None
    memory_id: str | None = None
    old_memory: str | None = None
    new_memory: str | None = None
    user_id: str | int | None = None


@dataclass
class _Step:
    """A step of an episode, or the result of one call to Mem0."""

    input: str | _Message | list[_Message] | None = None
    memory: str | list[str | _Item] | None = None
    results: list[_Item] | None = None
    messages: str | _Message | list[_Message] | None = None  # Mem0's name for the input
    user_id: str | int | None = None


@dataclass
class _Row:
    steps: list[_Step]
    id: str | int | None = None
    question: str | None = None
    answer: str | int | float | None = None
    correct: bool | None = None
    group: str | int | None = None
    restrictions: str | None = None
    # ``memjudge agent`` also writes the right answer, and how it ran.
    expected: object = None
    agent: object = None


_KEYS = [key.name for key in fields(_Row)]


def read_episodes(path: str | Path) -> Iterator[Episode]:
    """A file's episodes. Mem0's output gives one for each user: ``add`` results, a dump or a history."""
    path = Path(path).expanduser()
    logs: dict[str, _Mem0Log] = {}
    episodes, known = 0, set(_KEYS)
    for line, values in _history_rows(path) if _is_sqlite(path) else read_rows(path):
        where = f"{path}:{line}"
        values = {key.strip().lower(): _whole(value, where) for key, value in values.items()}
        if "steps" in values:
            episodes += 1
            # A misspelt "correct" would pass a wrong rollout off as a clean one.
            if unknown := sorted(values.keys() - known):
                logger.warning(
                    "%s: not reading %s; an episode has %s", where, ", ".join(unknown), ", ".join(_KEYS)
                )
                known.update(unknown)
            yield _episode(validated(_Row, values, where), str(episodes), where)
            continue
        if "results" in values:
            call = validated(_Step, values, where)
        elif "memory_id" in values or ("memory" in values and "input" not in values):
            call = _Step(results=[validated(_Item, values, where)])
        else:
            raise MemjudgeError(f"{where}: expected an episode with 'steps', or Mem0's output with 'results'")
        for user, items in _by_user(call, path.stem).items():
            logs.setdefault(user, _Mem0Log()).add(_input_text(call), items, where)
    if not episodes and not logs:
        raise MemjudgeError(f"{path}: holds no episodes")
    for user, log in logs.items():
        yield from log.episodes(user, path)


def _whole(value: object, where: str) -> object:
    """The value, with no half of an emoji in any of its texts."""
    if isinstance(value, dict):
        return {key: _whole(item, where) for key, item in value.items()}
    if isinstance(value, list):
        return [_whole(item, where) for item in value]
    return whole_characters(value, where) if isinstance(value, str) else value


def _episode(row: _Row, position: str, where: str) -> Episode:
    if not row.steps:
        raise MemjudgeError(f"{where}: 'steps' is empty")
    if all(step.results is not None and step.memory is None for step in row.steps):
        log = _Mem0Log()
        for step in row.steps:
            log.add_step(_input_text(step), step.results or [], where)
        steps = tuple(log.steps)
    else:
        steps = tuple(
            _whole_step(step, f"{where}: step {number}") for number, step in enumerate(row.steps, 1)
        )
    name, answer, group = (None if value is None else str(value) for value in (row.id, row.answer, row.group))
    episode = Episode(name or position, steps, row.question or "", answer, row.correct, group)
    return replace(episode, restrictions=tuple((row.restrictions or "").split()))


def _whole_step(step: _Step, where: str) -> EpisodeStep:
    if step.memory is None:
        raise MemjudgeError(f"{where}: 'memory' is missing; give the whole memory after the step")
    items = [step.memory] if isinstance(step.memory, str) else step.memory
    texts = [item if isinstance(item, str) else _stored_text(item, where) for item in items]
    return EpisodeStep(_input_text(step), partial(tuple, [text for text in texts if text.strip()]))


def _input_text(step: _Step) -> str:
    given = step.input or step.messages or ""
    if isinstance(given, str):
        return given
    messages = given if isinstance(given, list) else [given]
    return "\n".join(f"{turn.name or turn.role}: {turn.content}".removeprefix(": ") for turn in messages)


def _stored_text(item: _Item, where: str) -> str:
    if item.memory is None:
        raise MemjudgeError(f"{where}: a memory is a text, or an object with its text under 'memory'")
    return item.memory


def _by_user(call: _Step, default: str) -> dict[str, list[_Item]]:
    owner = default if call.user_id is None else str(call.user_id)
    users: dict[str, list[_Item]] = {}
    for item in call.results or []:
        users.setdefault(owner if item.user_id is None else str(item.user_id), []).append(item)
    return users or {owner: []}


@dataclass(frozen=True)
class _Version:
    """A text that one memory had, from step ``start`` up to step ``end``."""

    text: str
    start: int
    end: float = float("inf")


class _Mem0Log:
    """One user's calls to Mem0, replayed."""

    def __init__(self) -> None:
        self.steps: list[EpisodeStep] = []
        self._dumped: list[str] = []
        self._versions: dict[object, list[_Version]] = {}  # by the memory's id

    def add(self, text: str, items: list[_Item], where: str) -> None:
        if items and not any(item.event for item in items):
            self._dumped += [_stored_text(item, where) for item in items]
        else:
            self.add_step(text, items, where)

    def add_step(self, text: str, events: list[_Item], where: str) -> None:
        number, changes = len(self.steps), []
        for event in events:
            if event.event == "NONE":
                continue
            new = None if event.event == "DELETE" else event.new_memory or event.memory
            if not event.event or (new is None and event.event != "DELETE"):
                raise MemjudgeError(f"{where}: a result of Mem0's add has an 'event' and its 'memory'")
            key = event.memory_id or event.id
            versions = self._versions.setdefault(object() if key is None else key, [])
            old = None
            if versions and versions[-1].end > number:
                old = versions[-1].text
                versions[-1] = replace(versions[-1], end=number)
            if new is not None:
                versions.append(_Version(new, number))
            if old is None and event.event != "ADD":  # the log began after this memory was stored
                old = event.old_memory or event.previous_memory or (event.memory if new is None else None)
            changes.append(Change(old, new))
        self.steps.append(EpisodeStep(text, partial(self._memory_after, number), tuple(changes)))

    def _memory_after(self, step: int) -> tuple[str, ...]:
        versions = (version for versions in self._versions.values() for version in versions)
        return tuple(version.text for version in versions if version.start <= step < version.end)

    def episodes(self, name: str, path: Path) -> Iterator[Episode]:
        if self.steps:
            yield Episode(name, tuple(self.steps))
        if len(self._dumped) in _GET_ALL_LIMITS:
            logger.warning(
                "%s: %s has just %d memories, which is where Mem0's get_all stops unless told otherwise",
                *(path, name, len(self._dumped)),
            )
        if self._dumped:
            yield Episode(name, (EpisodeStep("", partial(tuple, self._dumped)),), is_dump=True)


def _is_sqlite(path: Path) -> bool:
    try:
        with open(path, "rb") as file:
            return path.is_file() and file.read(16) == b"SQLite format 3\0"
    except OSError as error:
        raise MemjudgeError(f"{path}: {error.strerror}") from None


def _history_rows(path: Path) -> Iterator[tuple[int, dict[str, Any]]]:
    # In the order of writing: an edit keeps its memory's first created_at, so that would put it too early.
    query = "SELECT rowid, memory_id, old_memory, new_memory, event FROM history ORDER BY rowid"
    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as database:
            for number, *row in database.execute(query):
                yield number, dict(zip(("memory_id", "old_memory", "new_memory", "event"), row, strict=True))
    except sqlite3.Error as error:
        raise MemjudgeError(f"{path}: not Mem0's history file ({first_line(error)})") from None
