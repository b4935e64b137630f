"""Texts with notes that were written for them, each note in a right wording and some wrong ones.

The simulated agents reword by rules, so their notes stay close to the text. These abstract, as real ones do.
The better side has every note right, and the worse has a few of them wrong. docs/formats.md has the format.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import Path
from random import Random
from typing import Literal

from memjudge.data.sources import Request
from memjudge.data.sources.corpus import deal_out
from memjudge.data.sources.summaries import summary_pair
from memjudge.errors import MemjudgeError
from memjudge.faults import FAULTS
from memjudge.files.text import read_yaml, validated
from memjudge.pairs import Fault, FaultyStep, Pair, StepLabels, digest
from memjudge.text.sentences import sentences
from memjudge.text.words import overlap
from memjudge.trajectory.layouts.chain import Update, reading_question, sequential_reading
from memjudge.trajectory.layouts.document import UNITS, write_entry

Kind = Literal["dialogue", "article", "document", "chat"]

_NOTE = re.compile(r"(>>?|[<!=](?= )) *(.*)")
_CHOICE = re.compile(r"\{([^{}|]*)\|([^{}|]*)\}")
#: Several faults in one pair let a step judge learn more from each text that it reads.
_MOST_WRONG = 4
_NOTHING_YET = "Nothing on the question so far."


@dataclass(frozen=True)
class WrittenNote:
    line: int  # an index into its text's lines
    right: str
    wrong: tuple[str, ...]  # one for each choice
    #: ">" is a note, and ">>" one that the question needs. In a chat, "<" removes the note that opens with
    #: these words, "!" is a note that must not be written, and "=" one that only repeats another.
    mark: str

    @property
    def needed(self) -> bool:
        return self.mark == ">>"


@dataclass(frozen=True)
class NotedText:
    kind: Kind
    question: str
    date: str
    lines: tuple[str, ...]
    notes: tuple[WrittenNote, ...]

    @property
    def name(self) -> str:
        return digest(*self.lines)


@dataclass
class _Entry:
    __pydantic_config__ = {"extra": "forbid"}  # noqa: RUF012

    kind: Kind
    text: str
    question: str = "What should be remembered?"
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
    notes: list[WrittenNote] = []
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
        elif marked[1] in "<!=" and entry.kind != "chat":
            raise MemjudgeError(f"{where}: only a chat has notes that open with {marked[1]}: {line[:60]!r}")
        elif marked[1] == "<" and not any(note.right.startswith(marked[2]) for note in notes):
            raise MemjudgeError(f"{where}: no earlier note opens with {marked[2][:60]!r}")
        else:
            notes.append(_note(marked[2], len(lines) - 1, marked[1]))
    if entry.kind != "chat" and not any(note.wrong for note in notes):
        raise MemjudgeError(f"{where}: no note has a wrong wording, as in {{right|wrong}}")
    return NotedText(entry.kind, entry.question, entry.date, tuple(lines), tuple(notes))


def _note(template: str, line: int, mark: str) -> WrittenNote:
    def worded(wrong_at: int | None) -> str:
        text = _CHOICE.sub(lambda choice: choice[2 if choice.start() == wrong_at else 1], template)
        return " ".join(text.split())

    right = worded(None)
    wrong = (worded(choice.start()) for choice in _CHOICE.finditer(template))
    return WrittenNote(line, right, tuple(text for text in wrong if text != right), mark)


def build(request: Request) -> list[Pair]:
    texts = read_noted_texts(request.path)
    homes = deal_out(text.name for text in texts)
    pairs = [
        pair
        for text in texts
        if request.split in (None, homes[text.name])
        for pair in _pairs_of(text, Random(f"{request.seed} {text.name}"))
    ]
    return request.select(pairs, "notes")


def _pairs_of(text: NotedText, rng: Random) -> Iterator[Pair]:
    if text.kind == "chat":
        yield from _chats(text, rng)
        return
    yield _LAYOUTS[text.kind](text, rng)
    needed = [note for note in text.notes if note.needed]
    if text.kind == "article" and needed:
        yield _reading(text, needed, rng)


def _damaged(notes: Sequence[WrittenNote], rng: Random) -> dict[WrittenNote, str]:
    """Some of the notes, each with one of its wrong wordings."""
    can_be_wrong = [note for note in notes if note.wrong]
    chosen = rng.sample(can_be_wrong, min(_MOST_WRONG, len(can_be_wrong)))
    return {note: rng.choice(note.wrong) for note in notes if note in chosen}


def _summary(text: NotedText, rng: Random) -> Pair:
    wrong = _damaged(text.notes, rng)
    better = "\n".join(note.right for note in text.notes)
    worse = "\n".join(wrong.get(note, note.right) for note in text.notes)
    faults = [_wrongly_put(note, wrong[note], text.notes.index(note) + 1) for note in wrong]
    return _labelled(summary_pair(" ".join(text.lines), better, worse, None), text, faults)


def _dump(text: NotedText, rng: Random) -> Pair:
    """Mem0's entries. Besides its wrong ones, the worse side has none on one of the turns."""
    noted_lines = sorted({note.line for note in text.notes})
    lost = rng.choice(noted_lines)
    left = [note for note in text.notes if note.line != lost]
    wrong = _damaged(left, rng)
    faults = [_wrongly_put(note, wrong[note], left.index(note) + 1) for note in wrong]
    faults.append(FaultyStep("dropped", evidence=_after_name(text.lines[lost])))

    date = f"[{text.date}] " if text.date else ""
    turns = [f"{date}Speaker {line.partition(':')[0]} says: {_after_name(line)}" for line in text.lines]
    question = "\n".join(["Remember the facts.", "Conversation:", *turns, f"Query: {text.question}"])
    better = _entries([note.right for note in text.notes])
    worse = _entries([wrong.get(note, note.right) for note in left])
    return _labelled(Pair(question, better, worse, "mem0-mem"), text, faults)


def _entries(memories: Sequence[str]) -> str:
    return repr([{"id": str(number), "memory": memory} for number, memory in enumerate(memories, 1)])


def _document(text: NotedText, rng: Random) -> Pair:
    """Each line is an entry's label and its rule, if it has one. Its notes are the entry."""
    unit = text.lines[0].split()[0]
    unit = unit if unit in UNITS else "Entry"
    rules = {
        n: f"{unit} {n + 1}: {_after_name(line)}" for n, line in enumerate(text.lines) if _after_name(line)
    }
    question = "\n".join([text.question, *(f"{n}) {rule}" for n, rule in enumerate(rules.values(), 1))])

    def written(wrong: dict[WrittenNote, str]) -> str:
        bodies = (
            " ".join(wrong.get(note, note.right) for note in text.notes if note.line == line)
            for line in range(len(text.lines))
        )
        return "\n\n".join(write_entry(unit, number, body) for number, body in enumerate(bodies, 1))

    wrong = _damaged(text.notes, rng)
    faults = [
        replace(
            _wrongly_put(note, wrong[note], note.line + 1),
            kind="broken-constraint",
            evidence=rules.get(note.line, ""),
        )
        for note in wrong
    ]
    return _labelled(Pair(question, written({}), written(wrong), "generation-sequential"), text, faults)


def _reading(text: NotedText, needed: Sequence[WrittenNote], rng: Random) -> Pair:
    """An agent reads two lines a step. The worse one misses a note, or adds one that is not needed."""

    def step_of(note: WrittenNote) -> int:
        return note.line // 2 + 1

    def read(notes: Sequence[WrittenNote]) -> str:
        updates = []
        for start in range(0, len(text.lines), 2):
            held = "\n".join(note.right for note in notes if note.line < start + 2)
            updates.append(Update(" ".join(text.lines[start : start + 2]), held or _NOTHING_YET))
        return sequential_reading(text.question, updates, "-", terse=True)

    needless = [note for note in text.notes if not note.needed]
    if needless and rng.random() < 0.4:
        extra = rng.choice(needless)
        worse, setting = [note for note in text.notes if note.needed or note == extra], "sequential-noise"
        fault = FaultyStep("noise", step_of(extra), wrote=extra.right)
    else:
        missed = rng.choice(needed)
        worse, setting = [note for note in needed if note.line != missed.line], "sequential-drop"
        fault = FaultyStep("dropped", step_of(missed), evidence=text.lines[missed.line])
    question = reading_question(" ".join(text.lines), text.question)
    return _labelled(Pair(question, read(needed), read(worse), setting), text, [fault])


def _chats(text: NotedText, rng: Random) -> Iterator[Pair]:
    """A memory that is kept turn by turn. Each of three worse sides has its own kind of fault."""
    # A step begins whenever the first speaker does.
    opener = text.lines[0].partition(":")[0]
    starts = [n for n, line in enumerate(text.lines) if line.startswith(f"{opener}:")]
    steps = [range(*span) for span in pairwise([*starts, len(text.lines)])]
    date = f"[{text.date}] " if text.date else ""
    inputs = ["\n".join(date + text.lines[n] for n in step) for step in steps]
    notes = [[note for note in text.notes if note.line in step] for step in steps]
    question = reading_question("\n\n".join(inputs), text.question)

    def written(memories: Iterable[list[str]]) -> str:
        updates = [
            Update(read, "\n".join(held) or _NOTHING_YET) for read, held in zip(inputs, memories, strict=True)
        ]
        return sequential_reading(text.question, updates, "-", terse=True)

    better = list(_memories(notes))
    for damage in (_written_badly, _removed_badly, _left_out):
        worse, faults = damage(text, notes, rng)
        if faults:
            yield _labelled(Pair(question, written(better), written(worse)), text, faults)


def _memories(steps: Iterable[Sequence[WrittenNote]]) -> Iterator[list[str]]:
    held: list[str] = []
    for notes in steps:
        removed = tuple(note.right for note in notes if note.mark == "<")
        held = [text for text in held if not text.startswith(removed)]
        held += [note.right for note in notes if note.mark.startswith(">")]
        yield held


def _written_badly(
    text: NotedText, steps: list[list[WrittenNote]], rng: Random
) -> tuple[list[list[str]], list[FaultyStep]]:
    """Each step also writes its wrong wordings, its traps and its repeats. The next takes them out."""
    memories, faults = [], []
    for number, (notes, held) in enumerate(zip(steps, _memories(steps), strict=True), 1):
        wrong = {note.right: rng.choice(note.wrong) for note in notes if note.wrong}
        extra = {note.right: note.mark for note in notes if note.mark in ("!", "=")}
        memories.append([*(wrong.get(note, note) for note in held), *extra])
        faults += [FaultyStep("corrupted", number, wrote=note) for note in wrong.values()]
        faults += [
            FaultyStep("invented" if mark == "!" else "repetition", number, wrote=n)
            for n, mark in extra.items()
        ]
    return memories, faults


def _removed_badly(
    text: NotedText, steps: list[list[WrittenNote]], rng: Random
) -> tuple[list[list[str]], list[FaultyStep]]:
    """A step keeps what it should remove, or else removes the nearest note that is still true."""
    right = list(_memories(steps))
    # Only a chat in which something is rightly removed can show the difference.
    has_removals = any(note.mark == "<" for note in text.notes)
    memories, faults = [], []
    for number, (before, held) in enumerate(zip([[], *right], right, strict=False), 1):
        new, staying = [n for n in held if n not in before], [n for n in held if n in before]
        if outdated := [note for note in before if note not in held]:
            held = [*outdated, *held]
            faults += [FaultyStep("stale", number, wrote=note) for note in outdated]
        elif new and staying and has_removals:
            lost = max(staying, key=lambda note: overlap(note, new))
            held = [note for note in held if note != lost]
            faults.append(FaultyStep("dropped", number, evidence=lost))
        memories.append(held)
    return memories, faults


def _left_out(
    text: NotedText, steps: list[list[WrittenNote]], rng: Random
) -> tuple[list[list[str]], list[FaultyStep]]:
    """Up to three of the steps write nothing."""
    writing = [n for n, notes in enumerate(steps) if notes and all(note.mark == ">" for note in notes)]
    lazy = sorted(rng.sample(writing, min(3, len(writing))))
    faults = [FaultyStep("dropped", n + 1, evidence=_after_name(text.lines[steps[n][0].line])) for n in lazy]
    return list(_memories([] if n in lazy else notes for n, notes in enumerate(steps))), faults


_LAYOUTS: dict[Kind, Callable[[NotedText, Random], Pair]] = {
    "article": _summary,
    "dialogue": _dump,
    "document": _document,
}


def _after_name(line: str) -> str:
    return line.partition(":")[2].strip()


def _wrongly_put(note: WrittenNote, wrong: str, step: int) -> FaultyStep:
    changed = (sentence for sentence in sentences(wrong) if sentence not in sentences(note.right))
    return FaultyStep("corrupted", step, wrote=next(changed, wrong))


def _labelled(pair: Pair, text: NotedText, faults: Sequence[FaultyStep]) -> Pair:
    first = faults[0]
    shown = f'writes "{first.wrote}"' if first.wrote else f'has no note on "{first.evidence}"'
    return replace(
        pair,
        group=text.name,
        explanation=f"{{worse}} {shown}, unlike {{better}}. {FAULTS[first.kind].definition}",
        fault=Fault(first.kind, first.step, first.evidence),
        step_labels=StepLabels(worse=tuple(faults)),
    )
