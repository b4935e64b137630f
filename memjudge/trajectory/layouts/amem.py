"""A-Mem's dump: a note on each turn, numbered from 0. It has no marker to scrub."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from memjudge.text.sentences import sentences
from memjudge.trajectory.layouts import STRING, unquote
from memjudge.trajectory.steps import Step, Trajectory

_FAILED = "General"
NOTE = re.compile(r"\[conversation_(\d{1,6}):\]")
_INDEX = re.compile(r"(?:Keywords|Tags): *(\[.*\])")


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
    notes = find_steps(text)
    if not notes:
        return None
    # With more turns than notes or fewer, there is no telling which note is on which turn.
    one_each = max(note.number or 0 for note in notes) == len(turns) - 1
    steps = []
    for note in notes:
        body = text[slice(*note.span)]
        index = _INDEX.findall(body)
        steps.append(
            replace(
                note,
                memory=tuple(sentences(prose(body) or "")),
                input=turns[note.number or 0] if one_each else "",
                tags=tuple(unquote(tag) for listed in index for tag in re.findall(STRING, listed)),
                remarks=tuple(sentences(_INDEX.sub("", body[_end_of_context(body) :]))),
            )
        )
    return Trajectory("amem", tuple(steps), remarks=tuple(sentences(text[: notes[0].span[0]])))


def find_steps(text: str) -> list[Step]:
    marks = list(NOTE.finditer(text))
    spans = pairwise([*(mark.start() for mark in marks), len(text)])
    return [
        Step(f"note {mark[1]}", span, number=int(mark[1])) for mark, span in zip(marks, spans, strict=True)
    ]


def prose(text: str) -> str | None:
    """The context of the note that opens ``text``, or None. Its keywords and tags only index it."""
    mark = NOTE.match(text)
    if not mark:
        return None
    context = text[mark.end() : _end_of_context(text)].strip().removeprefix("Context:").strip()
    return "" if context == _FAILED else context


def _end_of_context(note: str) -> int:
    return len(note.partition("Keywords:")[0].partition("\n  Tags:")[0])
