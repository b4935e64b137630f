"""Mem0's dump: its final list of entries, printed as Python prints it. It keeps no order of updates."""

import hashlib
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import pairwise

from memjudge.pairs import digest
from memjudge.text.sentences import sentences
from memjudge.trajectory.layouts import STRING, unquote
from memjudge.trajectory.steps import Step, Trajectory

ENTRY = re.compile(r"""\{\s{0,20}['"]id['"]: """)
# The second form is an entry that was cut off before its closing quote.
_MEMORY = re.compile(rf"""['"]memory['"]: (?:({STRING})|['"](.*))""")
_LIST_END = re.compile(rf"""(?:{STRING}|[^'"])*?\}}\s*\](?!\s*[,}}])""")
_TELLING_FIELD = re.compile(r", '(?:role|user_id|created_at|updated_at)': (?:None|'[^'\n]{0,80}')")
_CREATED = re.compile(r"'created_at': '([^'\n]{1,40})'")


@dataclass(frozen=True)
class Entry:
    """One of Mem0's memories."""

    memory: str
    created: datetime
    updated: datetime | None = None


def mem0_dump(entries: Sequence[Entry], user: str, *, terse: bool = False) -> str:
    """Give both sides of a pair the same ``user``, which may be any text.

    An entry's number, from 1, opens its id, so that an explanation can cite it.
    """
    if terse:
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
    steps = [
        replace(step, memory=tuple(sentences(prose(text[slice(*step.span)]) or "")))
        for step in find_steps(text)
    ]
    if not steps:
        return Trajectory("mem0", ()) if text.strip() == "[]" else None
    last = text[steps[-1].span[0] :]
    after = last[end.end() :] if (end := _LIST_END.match(last)) else ""
    before = text[: steps[0].span[0]].partition("{")[0].rstrip("[ \n")
    return Trajectory("mem0", tuple(steps), remarks=tuple(sentences(f"{before}\n{after}")))


def find_steps(text: str) -> list[Step]:
    # Another layout may quote a dump. A dump itself has at most a short heading before its first entry.
    first = ENTRY.search(text, 0, 500)
    if not first or text.count("\n", 0, first.start()) > 2 or not _MEMORY.search(text):
        return []
    spans = pairwise([*(mark.start() for mark in ENTRY.finditer(text)), len(text)])
    return [Step(f"entry {number}", span, number=number) for number, span in enumerate(spans, 1)]


def prose(text: str) -> str | None:
    """The memories of the entries that open ``text``, or None if it opens with none."""
    if not ENTRY.match(text):
        return None
    return "\n".join(unquote(whole) if whole else cut for whole, cut in _MEMORY.findall(text))


def has_role(text: str) -> bool:
    return "'role': 'user'" in text


def first_created(text: str) -> str | None:
    created = _CREATED.search(text)
    return created[1] if created else None


def scrub(text: str) -> str:
    """Without the fields in which the benchmark's two sides differ whatever they remember."""
    return _TELLING_FIELD.sub("", text) if "'memory': " in text else text
