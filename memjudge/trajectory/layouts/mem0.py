"""Mem0's dump: its final list of entries, printed as Python prints it. It keeps no order of updates."""

import hashlib
import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from memjudge.pairs import digest
from memjudge.trajectory.layouts.literals import STRING, unquote
from memjudge.trajectory.sentences import sentences
from memjudge.trajectory.view import Step, Trajectory

_ENTRY = re.compile(r"""\{\s{0,20}['"]id['"]: """)
# The second form is an entry that was cut off before its closing quote.
_MEMORY = re.compile(rf"""['"]memory['"]: (?:({STRING})|['"](.*))""")
_TELLING_FIELD = re.compile(r", '(?:role|user_id|created_at|updated_at)': (?:None|'[^'\n]{0,80}')")
_CREATED = re.compile(r"'created_at': '([^'\n]{1,40})'")


@dataclass(frozen=True)
class Entry:
    """One of Mem0's memories."""

    memory: str
    created: datetime
    updated: datetime | None = None


def mem0_dump(entries: Sequence[Entry], user: str, *, compact: bool = False) -> str:
    """Give both sides of a pair the same ``user``, which may be any text.

    An entry's number, from 1, opens its id, so that an explanation can cite it.
    """
    if compact:
        return repr([{"id": str(n), "memory": entry.memory} for n, entry in enumerate(entries, 1)])
    user = digest(user)
    rows = []
    for n, entry in enumerate(entries, 1):
        tail = _md5(f"{user}{n}")
        rows.append(
            {
                "id": f"{n:08d}-{tail[:4]}-4{tail[4:7]}-8{tail[7:10]}-{tail[10:22]}",
                "memory": entry.memory,
                "hash": _md5(entry.memory),
                "metadata": None,
                "created_at": entry.created.isoformat(),
                "updated_at": entry.updated and entry.updated.isoformat(),
                "user_id": f"memory_qa_1_2_1k_{user[:8]}",
            }
        )
    return repr(rows)


def _md5(text: str) -> str:
    return hashlib.md5(text.encode("utf-8", "replace"), usedforsecurity=False).hexdigest()


def parse(text: str) -> Trajectory | None:
    if text.strip() == "[]":
        return Trajectory("mem0", ())
    starts = [mark.start() for mark in _ENTRY.finditer(text)]
    # Another layout may quote a dump. A dump itself has at most a short heading before its first entry.
    if not starts or text.count("\n", 0, starts[0]) > 2 or not _MEMORY.search(text):
        return None
    steps = []
    for number, span in enumerate(zip(starts, [*starts[1:], len(text)], strict=True), 1):
        found = _MEMORY.search(text, *span)
        memory = "" if not found else unquote(found[1]) if found[1] else found[2]
        steps.append(Step(f"entry {number}", span, tuple(sentences(memory)), number=number))
    return Trajectory("mem0", tuple(steps))


def has_role(text: str) -> bool:
    return "'role': 'user'" in text


def first_created(text: str) -> str | None:
    created = _CREATED.search(text)
    return created[1] if created else None


def scrub(text: str) -> str:
    """Without the fields in which the benchmark's two sides differ whatever they remember."""
    return _TELLING_FIELD.sub("", text) if "'memory': " in text else text
