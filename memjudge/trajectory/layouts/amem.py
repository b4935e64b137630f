"""A-Mem's dump: a note on each turn, numbered from 0. It has no marker to scrub."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from memjudge.trajectory.sentences import sentences
from memjudge.trajectory.view import Step, Trajectory

_FAILED = "General"
_NOTE = re.compile(r"\[conversation_(\d{1,6}):\]")


@dataclass(frozen=True)
class Note:
    """A-Mem's note on one turn. The defaults are what it stores when it fails to write one."""

    context: str = _FAILED
    keywords: Sequence[str] = ()
    tags: Sequence[str] = ()


def amem_dump(notes: Sequence[Note]) -> str:
    return "\n\n".join(
        f"[conversation_{n}:] \n\n  Context: {note.context}\n"
        f"  Keywords: {list(note.keywords)}\n  Tags: {list(note.tags)}"
        for n, note in enumerate(notes)
    )


def parse(text: str, turns: Sequence[str]) -> Trajectory | None:
    """A note wrote its context. Its keywords and tags only index it."""
    marks = list(_NOTE.finditer(text))
    if not marks:
        return None
    # With more turns than notes or fewer, there is no telling which note is on which turn.
    one_each = max(int(mark[1]) for mark in marks) == len(turns) - 1
    ends = [mark.start() for mark in marks[1:]] + [len(text)]
    steps = []
    for mark, end in zip(marks, ends, strict=True):
        number = int(mark[1])
        context = text[mark.end() : end].partition("Keywords:")[0].strip().removeprefix("Context:").strip()
        wrote = () if context == _FAILED else tuple(sentences(context))
        read = turns[number] if one_each else None
        steps.append(Step(f"note {number}", (mark.start(), end), wrote, read, number=number))
    return Trajectory("amem", tuple(steps))
