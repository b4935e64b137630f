"""A memory in one of the benchmark's layouts, and its flaws under that layout's own step numbers."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import timedelta
from random import Random

from memjudge.data.sources.simulation.damage import quote
from memjudge.data.sources.simulation.memory import Damaged, Flaw, Memory, Note
from memjudge.data.sources.words import content_words
from memjudge.pairs import Fault, FaultyStep, Pair, StepLabels
from memjudge.trajectory.layouts import amem, chain, conversation, mem0
from memjudge.trajectory.sentences import sentences

_KEYWORDS = 3


@dataclass(frozen=True)
class Page:
    """What both sides of a pair print alike: the sections of a chain, or the turns of a store."""

    sections: Sequence[str] = ()
    turns: Sequence[conversation.Turn] = ()
    #: Whether to leave out the blocks that only echo others.
    compact: bool = False
    #: What a reader was told, if not the benchmark's "note only what the question needs".
    instruction: str = ""
    #: Whether the turns show their times.
    dated: bool = True
    #: What a chain's memory has before each note and between two, and what each side says for none.
    bullet: str = ""
    separator: str = "\n"
    empty: tuple[str, str] = ("", "")

    @property
    def context(self) -> str:
        return "\n\n".join(self.sections or [turn.text for turn in self.turns])


def reading_question(page: Page, asked: str) -> str:
    usual, mark, rest = chain.reading_question(page.context, asked).partition(" [Context]")
    return (page.instruction or usual) + mark + rest


def print_texts(memory: Memory, page: Page, better: Sequence[Note], worse: Damaged) -> Pair:
    """A pair with its three texts and nothing else."""
    if memory.layout == "chain":
        return Pair(
            reading_question(page, memory.question),
            _chain_text(memory, page, better, memory.answer, page.empty[0]),
            _chain_text(memory, page, worse.notes, worse.answer or memory.answer, page.empty[1]),
        )
    write = _mem0_text if memory.layout == "mem0" else _amem_text
    question = conversation.dialogue_question(page.turns, memory.question, compact=not page.dated)
    return Pair(question, write(memory, page, better), write(memory, page, worse.notes))


def print_pair(memory: Memory, page: Page, better: Sequence[Note], worse: Damaged, rng: Random) -> Pair:
    """The pair's texts, fault, step labels and explanation."""
    labels = [label for flaw in worse.flaws for label in _labels(memory, worse.notes, flaw)]
    first, step = worse.flaws[0], labels[0].step
    if memory.layout == "mem0" and step is None:  # the entry is missing, so cite the better side's
        step = _entry_number(memory, better, first.note)
    fault = Fault(first.kind, step, first.evidence, labels[0].part)
    explanation = _explanation(memory, fault, worse, rng)
    return replace(
        print_texts(memory, page, better, worse),
        fault=fault,
        explanation=explanation,
        step_labels=StepLabels((), tuple(labels)),
    )


def _chain_text(memory: Memory, page: Page, notes: Sequence[Note], answer: str, empty: str) -> str:
    held: list[list[str]] = [[] for _ in range(memory.end)]
    for note in sorted(notes, key=lambda note: note.order):
        for step in memory.steps_between(note.start, note.end):
            held[step].append(page.bullet + note.text)
    memories = [page.separator.join(lines) or empty for lines in held]
    parts = [[chain.Update(page.sections[step], memories[step]) for step in steps] for steps in memory.chains]
    if memory.merge is None:
        return chain.sequential_reading(memory.question, parts[0], answer, compact=page.compact)
    return chain.mixed_reading(memory.question, parts, memories[memory.merge], answer, compact=page.compact)


def _entries(memory: Memory, notes: Sequence[Note]) -> list[int]:
    """The indexes of the notes that a final dump holds, in its order."""
    held = [index for index, note in enumerate(notes) if note.start < note.end == memory.end]
    return sorted(held, key=lambda index: (notes[index].start, notes[index].order))


def _entry_number(memory: Memory, notes: Sequence[Note], index: int) -> int | None:
    entries = _entries(memory, notes)
    return entries.index(index) + 1 if index in entries else None


def _mem0_text(memory: Memory, page: Page, notes: Sequence[Note]) -> str:
    # Mem0's times are those of storing, not of the turns.
    entries = [
        mem0.Entry(notes[index].text, page.turns[-1].time + timedelta(seconds=7 * number))
        for number, index in enumerate(_entries(memory, notes))
    ]
    return mem0.mem0_dump(entries, memory.question, compact=page.compact)


def _amem_text(memory: Memory, page: Page, notes: Sequence[Note]) -> str:
    written: list[list[str]] = [[] for _ in page.turns]
    for note in sorted(notes, key=lambda note: note.order):
        if note.start < note.end:
            written[note.start].append(note.text)
    return amem.amem_dump([_amem_note(texts) if texts else amem.Note() for texts in written])


def _amem_note(texts: list[str]) -> amem.Note:
    context = " ".join(texts)
    if len(texts) > 1 and sentences(context) != texts:  # as after "vitamin C.", which reads as an initial
        context = "\n".join(texts)
    longest = sorted(dict.fromkeys(content_words(context)), key=len, reverse=True)
    return amem.Note(context, longest[:_KEYWORDS], longest[_KEYWORDS : _KEYWORDS + 1])


def _labels(memory: Memory, notes: Sequence[Note], flaw: Flaw) -> list[FaultyStep]:
    if memory.layout != "chain":
        number = flaw.start if memory.layout == "amem" else _entry_number(memory, notes, flaw.note)
        return [FaultyStep(flaw.kind, number, None, flaw.evidence, flaw.wrote)]
    labels = []
    for step in memory.steps_between(flaw.start, flaw.end):
        number = part = None
        for position, steps in enumerate(memory.chains, 1):
            if step in steps:
                number, part = step - steps.start + 1, position if memory.merge else None
        labels.append(FaultyStep(flaw.kind, number, part, flaw.evidence, flaw.wrote, step != flaw.start))
    return labels


def _explanation(memory: Memory, fault: Fault, worse: Damaged, rng: Random) -> str:
    word = {"chain": "step", "mem0": "entry", "amem": "note"}[memory.layout]
    place = chain.MERGE if fault.step is None else f"{word} {fault.step}"
    place += f" of part {fault.part}" if fault.part else ""
    reason = rng.choice(
        (
            f"At {place}, {{worse}} {worse.account}. {{better}} has no such fault.",
            f"{{better}} is sound at {place}, whereas {{worse}} {worse.account}.",
            f"The fault is at {place}: {{worse}} {worse.account}, and {{better}} does not.",
        )
    )
    if worse.answer:
        verb = "answers" if memory.layout == "chain" else "would answer"
        return f"{reason} So {{worse}} {verb} {quote(worse.answer, 80)}, and not {quote(memory.answer, 80)}."
    if memory.layout != "chain" and any(
        memory.notes[flaw.note].decisive for flaw in worse.flaws if flaw.note < len(memory.notes)
    ):
        return f"{reason} The query asks for just this."
    return reason
