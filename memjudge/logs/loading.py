"""Opening a log: telling which system wrote it, and reading our own rows of episodes."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from memjudge.errors import MemjudgeError, first_line
from memjudge.files.rows import read_rows
from memjudge.logs import langgraph, letta, mem0, memu
from memjudge.logs.chat import ChatFile
from memjudge.logs.episode import Episode
from memjudge.logs.fields import Where, parse_time, plain_keys, whole_texts
from memjudge.logs.messages import as_message, input_text
from memjudge.logs.store import OwnerLog, Write, by_owner, replay
from memjudge.pairs import FaultyStep
from memjudge.trajectory.steps import Change, Step

# Each has NAME, recognises(row) and read(rows, file). Letta's file is one row, which holds whole logs.
_STORES = (langgraph, memu, mem0)


def load_episodes(path: str | Path, chat: str | Path | None = None) -> list[Episode]:
    """A log's episodes, one for each owner. ``chat`` is the conversation, for a log that lacks it."""
    return list(read_episodes(path, chat))


def read_episodes(path: str | Path, chat: str | Path | None = None) -> Iterator[Episode]:
    """As `load_episodes`, but a file of episodes is read as they are asked for."""
    path = Path(path).expanduser()
    chat_file = ChatFile(Path(chat).expanduser()) if chat else None
    is_empty = True
    for found in _read_database(path) if _is_sqlite(path) else _read_rows(path):
        is_empty = False
        episode = found.episode() if isinstance(found, OwnerLog) else found
        if chat_file and episode.has_inputs:
            chat_file.pass_over()
        elif chat_file:
            episode = chat_file.episode(found) if isinstance(found, OwnerLog) else chat_file.added_to(found)
        yield episode
    if is_empty:
        raise MemjudgeError(f"{path}: holds no episodes")


def holds_episodes(path: str | Path) -> bool:
    """Whether a file is a log, and not pairs, going by its first row."""
    path = Path(path).expanduser()
    if not path.is_file():
        return False
    if _is_sqlite(path):
        return True
    row = plain_keys(next(iter(read_rows(path)), (0, {}))[1])
    is_log = isinstance(row.get("steps"), list) or any(system.recognises(row) for system in (letta, *_STORES))
    return is_log and "chosen" not in row


def _read_rows(path: Path) -> Iterator[Episode | OwnerLog]:
    file = Where(str(path))
    rows: list[tuple[Where, dict[str, Any]]] = []  # of a store
    system = None
    episodes = 0
    for line, row in read_rows(path):
        where = file + f":{line}"
        row = plain_keys(whole_texts(row, where))
        if "steps" in row:
            episodes += 1
            yield episode_from(row, where, str(episodes))
        elif letta.recognises(row):
            yield from letta.read_logs(row, where + f": {letta.NAME}")
        else:
            rows.append((where, row))
            if row.get("items") != []:  # which could be any system's
                system = _system_of(row, system, where)
    system = system or langgraph
    named = [(where + f": {system.NAME}", row) for where, row in rows]
    yield from by_owner(system.read(named, file + f": {system.NAME}"), path.stem, file)


def _system_of(row: dict[str, Any], so_far: Any, where: Where) -> Any:
    if system := next((system for system in _STORES if system.recognises(row)), None):
        if so_far not in (None, system):
            raise where.error(f"this row is {system.NAME}'s, and those before it are {so_far.NAME}'s")
        return system
    if as_message(row) or "messages" in row:
        raise where.error("holds chat messages and no memory; give it as the chat, beside a memory's log")
    raise where.error(
        "expected an episode with 'steps', or a log of Mem0, Letta, LangGraph or MemU, "
        f"but found the keys {', '.join(list(row)[:8]) or '(none)'}"
    )


def _is_sqlite(path: Path) -> bool:
    try:
        with open(path, "rb") as file:
            return path.is_file() and file.read(16) == b"SQLite format 3\0"
    except OSError as error:
        raise MemjudgeError(f"{path}: {error.strerror}") from None


def _read_database(path: Path) -> Iterator[OwnerLog]:
    file = Where(str(path))
    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as database:
            database.row_factory = sqlite3.Row
            tables = {
                name for (name,) in database.execute("SELECT name FROM sqlite_master WHERE type='table'")
            }
            system = next(
                (system for system in (mem0, langgraph) if tables.intersection(system.TABLES)), None
            )
            if system is None:
                raise file.error(f"not Mem0's history or LangGraph's store; its tables: {', '.join(tables)}")
            writes = list(system.read_database(database, tables, file + f": {system.NAME}"))
    except sqlite3.Error as error:
        raise file.error(f"cannot read this database: {first_line(error)}") from None
    return by_owner(writes, path.stem, file)


@dataclass
class _EpisodeRow:
    steps: list[dict[str, Any]]
    id: str | int | None = None
    question: str = ""
    answer: str | int | float | None = None
    correct: bool | None = None
    group: str | int | None = None
    restrictions: str = ""
    step_labels: tuple[FaultyStep, ...] | None = None
    labelled_by: str | None = None
    initial: tuple[Change, ...] = ()
    is_dump: bool = False


@dataclass
class _StepRow:
    input: Any = None
    messages: Any = None
    memory: Any = None
    results: list[dict[str, Any]] | None = None  # of Mem0's add
    changes: tuple[Change, ...] | None = None
    time: Any = None


def episode_from(values: dict[str, Any], where: Where, name: str = "1") -> Episode:
    """One of our own rows. ``name`` is its id if it has none."""
    # The unused keys are those in which ``memjudge agent`` notes how it ran.
    row = where.read(_EpisodeRow, values, unused="expected agent")
    if not row.steps:
        raise where.error("'steps' is empty")
    if row.is_dump and len(row.steps) > 1:
        raise where.error("a dump has one step, which holds every entry; leave out 'is_dump'")
    places = [where + f": step {number}" for number in range(1, len(row.steps) + 1)]
    steps = [
        place.read(_StepRow, step, unused="part cut_off unparsed drafts")
        for step, place in zip(row.steps, places, strict=True)
    ]
    answer, group = (None if value is None else str(value) for value in (row.answer, row.group))
    return Episode(
        id=name if row.id in (None, "") else str(row.id),
        steps=_steps(steps, places, row.initial),
        question=row.question,
        answer=answer,
        correct=row.correct,
        group=group,
        is_dump=row.is_dump,
        restrictions=tuple(row.restrictions.split()),
        step_labels=row.step_labels,
        labelled_by=row.labelled_by,
        initial=row.initial,
    )


def _steps(rows: list[_StepRow], places: list[Where], initial: tuple[Change, ...]) -> tuple[Step, ...]:
    """Steps either all say what they changed, or all give the whole memory."""
    writes = [
        Write((), input=input_text(row.input or row.messages, where), time=parse_time(row.time))
        for row, where in zip(rows, places, strict=True)
    ]
    if all(row.memory is None and (row.changes, row.results) != (None, None) for row in rows):
        changes = [
            mem0.changes_of(row.results or [], where) if row.changes is None else row.changes
            for row, where in zip(rows, places, strict=True)
        ]
    else:
        memories = [_entries(row.memory, where) for row, where in zip(rows, places, strict=True)]
        if not _have_ids(memories):
            return tuple(
                replace(step, memory=tuple(text for _, text in entries), changes=None)
                for step, entries in zip(replay(writes), memories, strict=True)
            )
        changes = list(map(_differences, [[], *memories], memories))
    return replay([replace(write, changes=own) for write, own in zip(writes, changes, strict=True)], initial)


Entries = list[tuple[str | None, str]]  # each one's id in the store, if it has one, and its text


def _entries(memory: Any, where: Where) -> Entries:
    """A whole memory: a text, a list of texts or of any system's entries, or a profile."""
    if memory is None:
        raise where.error("'memory' is missing; give the whole memory after the step")
    if isinstance(memory, list):
        return [entry for item in memory if item is not None for entry in _entries(item, where)]
    entries: Entries
    if not isinstance(memory, dict):
        entries = [(None, str(memory))]
    elif isinstance(listed := memory.get("results", memory.get("items")), list):
        entries = _entries(listed, where)
    elif isinstance(memory.get("memory"), str):  # Mem0
        entries = [(None if memory.get("id") is None else str(memory["id"]), memory["memory"])]
    elif "label" in memory and isinstance(memory.get("value"), str):  # Letta
        entries = [(str(memory["label"]), memory["value"])]
    elif system := next((system for system in (langgraph, memu) if system.is_item(memory)), None):
        entries = [(change.id, change.new or "") for change in system.entry(memory, where).changes]
    else:
        entries = [(None, fact) for fact in langgraph.facts(memory)]
    return [(name, text) for name, text in entries if text.strip()]


def _have_ids(memories: list[Entries]) -> bool:
    """Whether each entry can be followed from step to step."""
    distinct = [{name for name, _ in entries} - {None} for entries in memories]
    return any(memories) and list(map(len, distinct)) == list(map(len, memories))


def _differences(before: Entries, after: Entries) -> tuple[Change, ...]:
    old, new = dict(before), dict(after)
    return tuple(
        Change(old.get(name), new.get(name), name) for name in old | new if old.get(name) != new.get(name)
    )
