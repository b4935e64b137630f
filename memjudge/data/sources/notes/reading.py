"""Reading a folder of noted texts. The format is in docs/formats.md."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from memjudge.errors import MemjudgeError
from memjudge.files.text import read_yaml
from memjudge.files.validation import validated
from memjudge.pairs import digest

Kind = Literal["dialogue", "article", "document"]

_NOTE = re.compile(r"(>>?) *(.*)")
_CHOICE = re.compile(r"\{([^{}|]*)\|([^{}|]*)\}")


@dataclass(frozen=True)
class Note:
    line: int  # an index into its text's lines
    right: str
    wrong: tuple[str, ...]  # one for each choice
    needed: bool  # by the text's question


@dataclass(frozen=True)
class NotedText:
    kind: Kind
    question: str
    date: str
    lines: tuple[str, ...]
    notes: tuple[Note, ...]

    @property
    def name(self) -> str:
        return digest(*self.lines)


@dataclass
class _Entry:
    __pydantic_config__ = {"extra": "forbid"}  # noqa: RUF012

    kind: Kind
    question: str
    text: str
    date: str = ""


@dataclass
class _File:
    texts: list[_Entry]


def read_noted_texts(folder: Path) -> list[NotedText]:
    texts = [
        _parse(entry, f"{path}: text {number}")
        for path in sorted(folder.glob("*.yaml"))
        for number, entry in enumerate(validated(_File, read_yaml(path), path).texts, 1)
    ]
    if not texts:
        raise MemjudgeError(f"{folder}: not a folder of .yaml files with noted texts")
    return texts


def _parse(entry: _Entry, where: str) -> NotedText:
    lines: list[str] = []
    notes = []
    for line in filter(None, map(str.strip, entry.text.splitlines())):
        marked = _NOTE.fullmatch(line)
        if not marked:
            if entry.kind != "article" and ":" not in line:
                raise MemjudgeError(f"{where}: a line must open with a name and a colon: {line[:60]!r}")
            lines.append(line)
        elif not lines:
            raise MemjudgeError(f"{where}: opens with a note, which must follow the line that it is on")
        elif re.search(r"[{}]", _CHOICE.sub("", line)):
            raise MemjudgeError(f"{where}: braces must hold right|wrong, with one bar: {line[:60]!r}")
        else:
            notes.append(_note(marked[2], len(lines) - 1, needed=marked[1] == ">>"))
    if not any(note.wrong for note in notes):
        raise MemjudgeError(f"{where}: no note has a wrong wording, as in {{right|wrong}}")
    return NotedText(entry.kind, entry.question, entry.date, tuple(lines), tuple(notes))


def _note(template: str, line: int, needed: bool) -> Note:
    def worded(wrong_at: int | None) -> str:
        text = _CHOICE.sub(lambda choice: choice[2 if choice.start() == wrong_at else 1], template)
        return " ".join(text.split())

    right = worded(None)
    wrong = (worded(choice.start()) for choice in _CHOICE.finditer(template))
    return Note(line, right, tuple(text for text in wrong if text != right), needed)
