"""A chat file, which supplies the conversation that a log lacks."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path
from typing import Any

from memjudge.files.rows import read_rows
from memjudge.files.text import read_text
from memjudge.logs.episode import Episode
from memjudge.logs.fields import Where, instant, parse_time, plain_keys
from memjudge.logs.messages import TIME_KEYS, Turn, time_of, turns_of
from memjudge.logs.store import OWNER_KEYS, Owner, OwnerLog, Write, latest_times, owner_of

_ROW_SUFFIXES = (".json", ".jsonl", ".ndjson", ".csv", ".tsv", ".parquet", ".gz")
_KEYS = ("messages", "role", "name", "speaker", "content", "text", *TIME_KEYS, *OWNER_KEYS)
_UNUSED_KEYS = (
    "id type parts from value data lc kwargs tool_calls tool_call_id additional_kwargs response_metadata "
    "invalid_tool_calls usage_metadata artifact status refusal annotations finish_reason"
)
_TIMED_LINE = re.compile(r"\[(?P<time>[^\]]+)\] *(?:(?P<speaker>[^:]{1,40}): )?(?P<text>.*)")


@dataclass(frozen=True)
class _Said:
    position: int
    turn: Turn
    time: datetime | None
    owner: Owner


def holds_messages(path: Path) -> bool:
    """Whether it is a file of rows. Any other chat file is text, with a turn a line."""
    return path.suffix.lower() in _ROW_SUFFIXES


class ChatFile:
    def __init__(self, path: Path) -> None:
        self._where = Where(str(path))
        self._by_id: dict[str, list[_Said]] = {}  # under its owner's first id, or under ""
        self._readers: set[Owner] = set()  # those that were given turns which name no owner
        turns = self._saved_turns(path) if holds_messages(path) else self._text_turns(path)
        for position, (turn, owner, where) in enumerate(turns):
            said = _Said(position, turn, where.time(turn.time), owner)
            self._by_id.setdefault(owner[0][1] if owner else "", []).append(said)
        if not self._by_id:
            raise self._where.error("holds no messages")

    def episode(self, log: OwnerLog) -> Episode:
        """Each write reads the turns since the one before. Without times, all share the whole chat."""
        said = self._turns_of(log.owner, log.name)
        if log.writes[0].is_dump:
            return _sharing(log.episode(), said)
        times = [time for turn in said if (time := turn.time)]
        written = [time for write in log.writes if (time := write.time)]
        if len(times) < len(said) or not written:
            if times:
                self._where.warn("some turns or all writes have no time, so each write gets the whole chat")
            return _sharing(log.episode(), said)
        if len({time.tzinfo is None for time in times + written}) > 1:
            self._where.warn("of the chat's and the log's times, those without a zone are taken as UTC")
        if min(map(instant, times)) > max(map(instant, written)):
            raise self._where.error(f"begins after the last write of {log.name}; check its times and zone")
        return replace(log, writes=_with_inputs(log, said)).episode()

    def added_to(self, episode: Episode) -> Episode:
        """For one of our own episodes. Its id stands for its owner."""
        return _sharing(episode, self._turns_of((("user_id", episode.id),), episode.id))

    def pass_over(self) -> None:
        self._where.warn("is not used where the log holds its own inputs")

    def _turns_of(self, owner: Owner, name: str) -> list[_Said]:
        if not owner and len(self._by_id) > 1:
            raise self._where.error(f"has several owners' turns, and {name} does not say whose it is")
        ids = {"", *(value for _, value in owner)} if owner else self._by_id
        said = [turn for key in ids for turn in self._by_id.get(key, []) if _may_be_same(turn.owner, owner)]
        said.sort(key=lambda turn: turn.position)
        if not said:
            raise self._where.error(f"has no turn of {name}")
        if not all(turn.owner for turn in said):
            self._readers.add(owner)
        if len(self._readers) > 1:
            self._where.warn("turns without a user_id are taken as heard by every owner in the log")
        if all(turn.time for turn in said):
            said.sort(key=lambda turn: instant(turn.time or datetime.min))
        return said

    def _saved_turns(self, path: Path) -> Iterator[tuple[Turn, Owner, Where]]:
        """A row is a message, or a session: its ``messages``, with the time and owner that they share."""
        for line, row in read_rows(path):
            where = self._where + f":{line}"
            row = plain_keys(row)
            messages: Any = row.get("messages", row)
            for message in messages if isinstance(messages, list) else [messages]:
                keys = row | plain_keys(message) if isinstance(message, dict) else row
                where.name_unknown_keys(keys, _KEYS, _UNUSED_KEYS)  # one may be the time or the owner
                for turn in turns_of([message], where):
                    yield replace(turn, time=turn.time or time_of(row)), owner_of(keys), where

    def _text_turns(self, path: Path) -> Iterator[tuple[Turn, Owner, Where]]:
        for number, line in enumerate(read_text(path).splitlines(), 1):
            parts = _TIMED_LINE.match(line.strip())
            where = self._where + f":{number}"
            if parts and parse_time(parts["time"]):
                yield Turn(parts["speaker"] or "", parts["text"], parts["time"]), (), where
            elif line.strip():
                yield Turn("", line), (), where


def _may_be_same(one: Owner, other: Owner) -> bool:
    """Whether no kind of id that both have differs."""
    return all(dict(other).get(key, value) == value for key, value in one)


def _sharing(episode: Episode, said: list[_Said]) -> Episode:
    """The episode, with the whole chat for all its steps."""
    if episode.is_dump:
        return replace(episode, steps=(replace(episode.steps[0], input=_lines(said)),))
    asked = f"\nQuestion: {episode.question}" if episode.question else ""
    return replace(episode, question=_lines(said) + asked)


def _lines(said: list[_Said]) -> str:
    return "\n".join(turn.turn.line for turn in said)


def _with_inputs(log: OwnerLog, said: list[_Said]) -> list[Write]:
    """Writes with no turn between them came of one call, and so make one step."""
    times = latest_times(log.writes)
    heard: list[list[_Said]] = [[] for _ in range(len(times) + 1)]
    for turn in said:
        heard[bisect_left(times, instant(turn.time or datetime.min))].append(turn)
    calls: list[tuple[list[_Said], list[Write]]] = []
    for turns, write in zip(heard, log.writes, strict=False):
        if turns or not calls:
            calls.append((turns, []))
        calls[-1][1].append(write)
    writes = [
        replace(own[0], input=_lines(turns), changes=tuple(change for one in own for change in one.changes))
        for turns, own in calls
    ]
    # What someone said after the last write led to no write, which may be a fault. A closing reply cannot.
    if any(turn.turn.speaker != "assistant" for turn in heard[-1]):
        writes.append(Write((), log.owner, _lines(heard[-1]), heard[-1][-1].time))
    return writes
