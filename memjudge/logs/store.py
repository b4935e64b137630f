"""Replaying a store's writes as episodes: one for each owner, in time order."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import Any

from memjudge.logs.episode import Episode
from memjudge.logs.fields import Time, Where, instant
from memjudge.logs.messages import input_text
from memjudge.trajectory.steps import Change, Step

#: Whose memory it is, such as ``(("user_id", "wren"), ("run_id", "7"))``. Empty if the log does not say.
Owner = tuple[tuple[str, str], ...]

OWNER_KEYS = ("user_id", "agent_id", "app_id", "run_id")
NEVER = datetime.max.replace(tzinfo=UTC)


@dataclass(frozen=True)
class Write:
    """What each system's reader gives: one call that changed the store, or one entry of a dump."""

    changes: tuple[Change, ...]
    owner: Owner = ()
    input: str = ""
    time: datetime | None = None
    is_dump: bool = False


@dataclass(frozen=True)
class OwnerLog:
    """One owner's writes."""

    name: str
    owner: Owner
    writes: Sequence[Write]
    initial: tuple[Change, ...] = ()

    def episode(self) -> Episode:
        if not self.writes[0].is_dump:
            return Episode(self.name, replay(self.writes, self.initial), initial=self.initial)
        entries = tuple(change for write in self.writes for change in write.changes)
        inputs = dict.fromkeys(write.input for write in self.writes if write.input)
        return Episode(self.name, replay([Write(entries, input="\n".join(inputs))]), is_dump=True)


def owner_of(*records: Mapping[str, Any]) -> Owner:
    """From these records' ``user_id`` and the like. The first record that has a key decides it."""
    owner = []
    for key in OWNER_KEYS:
        owner += [(key, str(record[key])) for record in records if record.get(key) not in (None, "")][:1]
    return tuple(owner)


def all_items(row: dict[str, Any], is_item: Callable[[dict[str, Any]], bool]) -> bool:
    """Whether a row is one system's item, or holds a list of its ``items``."""
    items = row.get("items", [row])
    return isinstance(items, list) and all(isinstance(item, dict) and is_item(item) for item in items)


def owner_name(owner: Owner) -> str:
    """Such as ``wren``, ``wren/run_id=7`` or ``memories/wren``."""
    return "/".join(value if key in ("user_id", "namespace") else f"{key}={value}" for key, value in owner)


@dataclass
class _Items:
    items: list[dict[str, Any]]
    input: Any = None
    messages: Any = None
    time: Time = None
    user_id: str | int | None = None
    namespace: list[str] | None = None


def writes_of_items(
    rows: Iterable[tuple[Where, dict[str, Any]]],
    entry: Callable[[dict[str, Any], Where], Write],
    unused: str = "",
) -> Iterator[Write]:
    """Rows that are a stored item, or hold ``items``. Beside an input, those are what one call wrote."""
    calls = []
    owners: dict[Owner, set[Owner]] = {}  # those that each caller's items belong to
    for where, row in rows:
        call = where.read(_Items, row, unused) if "items" in row else _Items([row])
        caller = owner_of(vars(call)) or tuple(("namespace", part) for part in call.namespace or [])
        entries = [entry(values, where) for values in call.items]
        entries = [replace(write, owner=write.owner or caller) for write in entries]
        owners.setdefault(caller, set()).update(write.owner for write in entries)
        text = input_text(call.input or call.messages, where)
        calls.append((Write((), caller, text, where.time(call.time)), entries))
    for write, entries in calls:
        if not write.input:
            yield from entries
        elif not entries:  # it stored nothing, so only its caller's other items can tell whose step it is
            known = owners[write.owner]
            yield replace(write, owner=min(known)) if len(known) == 1 else write
        else:
            for owner in dict.fromkeys(one.owner for one in entries):
                changes = tuple(change for one in entries if one.owner == owner for change in one.changes)
                yield replace(write, changes=changes, owner=owner)


def by_owner(writes: Iterable[Write], unnamed: str, where: Where) -> Iterator[OwnerLog]:
    """``unnamed`` is the name of the log whose writes have no owner."""
    groups: dict[tuple[Owner, bool], list[Write]] = {}
    for write in writes:
        groups.setdefault((write.owner, write.is_dump), []).append(write)
    for (owner, _), own in groups.items():
        if not owner and len(own) > 1:
            where.warn(
                "does not say whose memories these are, so they are read as one owner's; "
                "if they are not, save them with each one's user_id"
            )
        ordered = sorted(zip(latest_times(own), own, strict=True), key=lambda timed: timed[0])
        yield OwnerLog(owner_name(owner) or unnamed, owner, [write for _, write in ordered])


def latest_times(writes: Sequence[Write]) -> list[datetime]:
    """When each write had happened by. One without a time came before the next that has one."""
    times = [NEVER]
    for write in reversed(writes):
        times.append(instant(write.time) if write.time else times[-1])
    return times[:0:-1]


def replay(writes: Sequence[Write], initial: Sequence[Change] = ()) -> tuple[Step, ...]:
    """A step for each write. Its changes get the old texts that the log left out."""
    store = _Store()
    for change in initial:
        store.apply(change, 0)
    return tuple(
        Step(
            f"step {number}",
            number=number,
            input=write.input,
            memory=_MemoryAfter(store, number),
            changes=tuple(store.apply(change, number) for change in write.changes),
            time=write.time.isoformat() if write.time else "",
        )
        for number, write in enumerate(writes, 1)
    )


@dataclass
class _Version:
    """A text that one entry had, from step ``start`` until step ``end``."""

    text: str
    start: int
    end: float = float("inf")


class _Store:
    def __init__(self) -> None:
        self._versions: dict[object, list[_Version]] = {}  # by the entry's id
        self._last_asked: tuple[int, tuple[str, ...]] = (-1, ())

    def apply(self, change: Change, step: int) -> Change:
        versions = self._versions.setdefault(object() if change.id is None else change.id, [])
        if versions and versions[-1].end > step:
            versions[-1].end = step
            change = replace(change, old=versions[-1].text)
        if change.new:
            versions.append(_Version(change.new, step))
        return change

    def after(self, step: int) -> tuple[str, ...]:
        asked, texts = self._last_asked
        if asked != step:
            versions = (version for versions in self._versions.values() for version in versions)
            texts = tuple(version.text for version in versions if version.start <= step < version.end)
            self._last_asked = step, texts
        return texts


class _MemoryAfter(Sequence[str]):
    """The store's texts after a step, found on demand. A copy for each step of a long log would fill RAM."""

    def __init__(self, store: _Store, step: int) -> None:
        self._store, self._step = store, step

    def __getitem__(self, index: Any) -> Any:
        return self._store.after(self._step)[index]

    def __iter__(self) -> Iterator[str]:
        return iter(self._store.after(self._step))

    def __len__(self) -> int:
        return len(self._store.after(self._step))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, tuple | list | _MemoryAfter) and tuple(self) == tuple(other)

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __repr__(self) -> str:
        return repr(tuple(self))
