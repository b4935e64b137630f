"""Two agents' memories as a pair, in the benchmark's layouts, with the faulty steps labelled.

Whatever is harmless (wording, remarks, drafts, open tags, passing over an idle section) is drawn for both
sides. That, and no search, is what keeps it from telling which side is the better.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import timedelta
from os.path import commonprefix
from random import Random
from typing import Literal

from memjudge.data.sources.simulation.english import details_of, phrases
from memjudge.data.sources.simulation.memory import Memory, Note
from memjudge.data.sources.simulation.mistakes import Mistake, quote
from memjudge.data.sources.simulation.untruths import Situation
from memjudge.faults import FAULTS
from memjudge.pairs import Fault, FaultyStep, Pair, StepLabels
from memjudge.text.sentences import sentences
from memjudge.text.words import content_words
from memjudge.trajectory.layouts import amem, chain, conversation, mem0

#: "short" leaves out the blocks that only echo others. "bare" also leaves out sections, and turns' times.
Form = Literal["full", "short", "bare"]

_KEYWORDS = (2, 6)  # the fewest and most that an A-Mem agent lists with each note
_MOST_REMARKS = 3  # in one memory
_MOST_EXTRA_DRAFTS = {"full": 2, "short": 1, "bare": 0}  # on each side, beside the one at the faulty step


@dataclass(frozen=True)
class Manner:
    """How a reading agent writes its memory down."""

    #: What stands before each statement, and between two.
    bullet: str = ""
    separator: str = "\n"
    #: The chance of one more remark on the task, and that of leaving a tag open or echoing the problem.
    chattiness: float = 0.0
    sloppiness: float = 0.0


@dataclass(frozen=True)
class Input:
    """What both agents read: the sections of a text, or the turns of a conversation."""

    sections: Sequence[str] = ()
    turns: Sequence[conversation.Turn] = ()
    form: Form = "full"
    #: What a reader was told, if not the benchmark's "note only what the question needs".
    instruction: str = ""
    #: Given for a real agent, whose steps are shown as it wrote them.
    manner: Manner | None = None

    def question(self, asked: str) -> str:
        if self.turns:
            return conversation.dialogue_question(self.turns, asked, terse=self.form == "bare")
        text = chain.reading_question("\n\n".join(self.sections), asked, by_paragraph=self.form == "bare")
        usual, mark, rest = text.partition(" [Context]")
        return (self.instruction or usual) + mark + rest


def write_pair(faultless: Memory, read: Input, mistake: Mistake, situation: Situation) -> Pair:
    """``situation`` has the second agent's memory, in which the mistake was found."""
    rng = situation.rng
    better, worse = faultless, mistake.made_in(situation.memory)
    if faultless.layout == "mem0":
        better = faultless.reworded(rng)
        texts = mem0_text(better, read), mem0_text(worse, read)
    elif faultless.layout == "amem":
        better = _recalling_old_value(faultless.reworded(rng), mistake)
        texts = _amem_text(better, read, rng), _amem_text(worse, read, rng)
    elif situation.changes_answer:
        if situation.may_skip_reading:
            better, worse = _passing_over_idle_sections(better, worse, mistake, rng)
        texts = _told_apart(better, worse, read, rng)
    elif mistake.wrote:  # it stands in a draft, which the same step corrects
        mistake = replace(mistake, wrote=[replace(note, end=mistake.step + 1) for note in mistake.wrote])
        worse = mistake.made_in(situation.memory)
        texts = _told_alike(better, worse, mistake, read, rng)
    else:
        worse = mistake.made_in(faultless)
        texts = _told_alike(better, worse, mistake, read, rng)

    labels = _labels(worse, mistake)
    fault = _fault(better, mistake, labels[0])
    return Pair(
        read.question(faultless.question),
        *texts,
        explanation=_explanation(fault, mistake, situation),
        fault=fault,
        step_labels=StepLabels(worse=tuple(labels)),
    )


# Chains


def _told_apart(better: Memory, worse: Memory, read: Input, rng: Random) -> tuple[str, str]:
    """The sides of a Drop pair are two runs, each in its own manner."""
    one, other = (_chain_text(side, read, _manner(read, rng), rng.random(), {}) for side in (better, worse))
    return one, other


def _told_alike(better: Memory, worse: Memory, mistake: Mistake, read: Input, rng: Random) -> tuple[str, str]:
    """The sides of a Noise pair share their steps, and differ in the drafts that some steps show first.

    No draft can show an omission, so that one is made in the steps themselves.
    """
    manner, seed = _manner(read, rng), rng.random()
    drafting = replace(manner, chattiness=0.4 if read.form == "bare" else 0.6)
    steps = range(better.chains[-1].stop)

    def draft(memory: Memory, step: int, padded: bool = False) -> str:
        return _written(memory.statements_by_step()[step], memory, read, drafting, rng, padded)

    def harmless_drafts() -> dict[int, str]:
        count = min(len(steps), rng.randint(0, _MOST_EXTRA_DRAFTS[read.form]))
        return {step: draft(better.reworded(rng), step) for step in rng.sample(steps, count)}

    sound, faulty = harmless_drafts(), harmless_drafts()
    if mistake.wrote:
        faulty[mistake.step] = draft(worse, mistake.step)
        # The better side has a draft to match, which may gain a remark if the faulty one gains a statement.
        with_notes = [step for step, held in zip(steps, better.statements_by_step(), strict=False) if held]
        step = rng.choice(with_notes) if mistake.lost else mistake.step
        sound[step] = draft(better.reworded(rng), step, padded=not mistake.lost and rng.random() < 0.6)
        worse = better
    return _chain_text(better, read, manner, seed, sound), _chain_text(worse, read, manner, seed, faulty)


def _passing_over_idle_sections(
    better: Memory, worse: Memory, mistake: Mistake, rng: Random
) -> tuple[Memory, Memory]:
    """The better side may read less too, or the number of steps would show which one missed the evidence."""
    busy = {note.start for note in worse.notes} | {mistake.step}

    def passing_over(side: Memory) -> Memory:
        share, unread = rng.choice((0.0, 0.0, 0.5, 1.0)), set(side.unread)
        for steps in side.chains:
            idle = [step for step in steps if step not in busy and rng.random() < share * 0.7]
            if len(unread.union(idle).intersection(steps)) < len(steps):  # a chain keeps at least one step
                unread.update(idle)
        return replace(side, unread=frozenset(unread))

    return passing_over(better), passing_over(worse) if mistake.is_unread else worse


def _manner(read: Input, rng: Random) -> Manner:
    if read.manner:
        return read.manner
    bullet, separator = rng.choice((("- ", "\n"), ("", "\n"), ("", " "), ("", " ")))
    chattiness = rng.choice((0.0, 0.2) if read.form == "bare" else (0.0, 0.3, 0.5, 0.7))
    return Manner(bullet, separator, chattiness, sloppiness=rng.choice((0.0, 0.0, 0.3)))


def _chain_text(memory: Memory, read: Input, manner: Manner, seed: float, drafts: dict[int, str]) -> str:
    """With the same manner and seed, a step that holds the same notes is the same text."""
    updates = []
    for step, statements in enumerate(memory.statements_by_step()):
        rng = Random(seed + step)
        is_closed = rng.random() >= manner.sloppiness
        section = "" if read.form == "bare" or step == memory.merge else read.sections[step]
        written = _written(statements, memory, read, manner, rng)
        updates.append(chain.Update(section, written, draft=drafts.get(step, ""), closed=is_closed))
    parts = [[updates[step] for step in steps if step not in memory.unread] for steps in memory.chains]
    terse = read.form != "full"
    if memory.merge is None:
        return chain.sequential_reading(memory.question, parts[0], memory.answer, terse=terse)
    return chain.mixed_reading(memory.question, parts, updates[-1].memory, memory.answer, terse=terse)


def _written(
    statements: Sequence[str], memory: Memory, read: Input, manner: Manner, rng: Random, padded: bool = False
) -> str:
    """The statements as a list or as prose, among remarks that claim nothing. ``padded`` adds one more."""
    names = [detail.text for detail in details_of(memory.question) if detail.broad_kind == "name"]

    def filled(phrase: str) -> str:
        return phrase.format(question=memory.question, topic=rng.choice(names or ["the question"]))

    lines = [manner.bullet + statement for statement in statements]
    if not lines and read.manner is None:
        lines = [filled(rng.choice(phrases("nothing_yet")))]
    remarks = 0
    while remarks < _MOST_REMARKS and rng.random() < manner.chattiness:
        remarks += 1
    for remark in rng.sample(phrases("remarks"), remarks + padded):
        lines.insert(rng.choice((0, len(lines))), filled(remark))
    text = _joined(lines, manner.separator)
    if read.form == "full" and rng.random() < manner.sloppiness / 2:
        return f"<problem> {memory.question} </problem>\n{text}"
    return text


def _joined(statements: Sequence[str], separator: str) -> str:
    """On separate lines if prose would be read as other statements, as it is after "vitamin C."."""
    text = separator.join(statements)
    if separator == " " and len(statements) > 1 and sentences(text) != sentences("\n".join(statements)):
        return "\n".join(statements)
    return text


def _step_number(memory: Memory, step: int) -> tuple[int | None, int | None]:
    """The number that a chain prints for this step, and that of its part. The merge has neither."""
    for part, steps in enumerate(memory.chains, 1):
        if step in steps:
            number = sum(earlier not in memory.unread for earlier in range(steps.start, step + 1))
            return number, part if memory.merge else None
    return None, None


# Stores


def mem0_text(memory: Memory, read: Input) -> str:
    # Mem0's times are those of storing, not of the turns.
    entries = [
        mem0.Entry(note.text, read.turns[-1].time + timedelta(seconds=7 * number))
        for number, note in enumerate(_entries(memory))
    ]
    return mem0.mem0_dump(entries, memory.question, terse=read.form != "full")


def _amem_text(memory: Memory, read: Input, rng: Random) -> str:
    """Each agent lists its own number of keywords, from its note and from what else was said in the turn.

    Two faultless agents then hold different words, so the few that a fault takes away do not stand out.
    """
    count = rng.randint(*_KEYWORDS)
    by_turn: list[list[Note]] = [[] for _ in read.turns]
    for note in sorted(memory.notes, key=lambda note: note.order):
        by_turn[note.start].append(note)
    printed = []
    for turn, notes in zip(read.turns, by_turn, strict=True):
        # A-Mem keeps a note that is out of date.
        context = _joined([note.text for note in notes if note.start < note.end], " ")
        rest = turn.text
        for note in notes:
            if not note.optional:  # or the keywords could hold the very value that the note gets wrong
                rest = rest.replace(note.source, "")
        longest = sorted(dict.fromkeys(content_words(f"{context} {rest}".lower())), key=len, reverse=True)
        printed.append(
            amem.Note(context, longest[:count], longest[count : count + 1]) if context else amem.Note()
        )
    return amem.amem_dump(printed)


def _recalling_old_value(better: Memory, mistake: Mistake) -> Memory:
    """A-Mem keeps its old note, so a worse side that writes the old value says it twice.

    Counting repeats would show that, so the better side says it again too, as what was true before.
    """
    if not (mistake.undoes and (old := better.replaced_by(mistake.undoes))):
        return better
    update = better.version_of(mistake.undoes)
    notes = [replace(note, text=note.with_history(old)) if note is update else note for note in better.notes]
    return replace(better, notes=notes)


def _entries(memory: Memory) -> list[Note]:
    """The notes of Mem0's final dump, in its order."""
    held = [note for note in memory.notes if note.start < note.end == memory.end]
    return sorted(held, key=lambda note: (note.start, note.order))


def _entry_number(memory: Memory, note: Note) -> int:
    return _entries(memory).index(note) + 1


# What the pair says of itself


def _fault(better: Memory, mistake: Mistake, first: FaultyStep) -> Fault:
    """At the first label's step. Where the worse side has no such step, the better side's is cited."""
    step, part = first.step, first.part
    if mistake.is_unread:
        step, part = _step_number(better, mistake.step)
    elif better.layout == "mem0" and not mistake.wrote:
        step = _entry_number(better, better.version_of(mistake.lost[0]))
    return Fault(mistake.kind, step, first.evidence, part)


def _labels(worse: Memory, mistake: Mistake) -> list[FaultyStep]:
    def labels_of(kind: str, note: Note, is_written: bool) -> list[FaultyStep]:
        label = FaultyStep(kind, evidence=note.source, wrote=note.text if is_written else "")
        if worse.layout == "amem":
            return [replace(label, step=note.start)]
        if worse.layout == "mem0":
            return [replace(label, step=_entry_number(worse, note) if is_written else None)]
        if mistake.is_unread and not is_written:
            return [label]
        numbers = [_step_number(worse, step) for step in worse.steps_between(note.start, note.end)]
        return [
            replace(label, step=step, part=part, inherited=n > 0) for n, (step, part) in enumerate(numbers)
        ]

    labels = [label for note in mistake.wrote for label in labels_of(mistake.kind, note, True)]
    for note in () if mistake.wrote else mistake.lost:
        missing = replace(note, start=mistake.step, end=mistake.mended_at or note.end)
        labels += labels_of(mistake.kind, missing, False)
    return labels + (labels_of("noise", mistake.look_alike, True) if mistake.look_alike else [])


def _explanation(fault: Fault, mistake: Mistake, situation: Situation) -> str:
    memory, changes_answer = situation.memory, situation.changes_answer
    word = {"chain": "step", "mem0": "entry", "amem": "note"}[memory.layout]
    place = chain.MERGE if fault.step is None else f"{word} {fault.step}"
    place += f" of part {fault.part}" if fault.part else ""
    if memory.is_chain and not changes_answer and mistake.wrote:
        place = f"the draft of {place}"
    wordings = [
        f"At {place}, {{worse}} {mistake.account}. {{better}} has no such fault.",
        f"{{better}} is sound at {place}, whereas {{worse}} {mistake.account}.",
        f"The fault is at {place}: {{worse}} {mistake.account}, and {{better}} does not.",
    ]
    reason = situation.rng.choice(wordings)
    if mistake.is_unread:
        reason = f"{{worse}} {mistake.account}, which {{better}} notes at {place}."
    if FAULTS[fault.kind].damage:
        return f"{reason} {FAULTS[fault.kind].definition}"
    if mistake.answer:
        verb = "answers" if memory.is_chain else "would answer"
        wrong, right = _quoted_where_they_differ(mistake.answer, memory.answer)
        return f"{reason} So {{worse}} {verb} {wrong}, and not {right}."
    return f"{reason} The query asks for just this." if changes_answer else reason


def _quoted_where_they_differ(*answers: str) -> list[str]:
    """Two long answers may open alike, and would be cut to the same words."""
    start = commonprefix(answers).rfind(" ") + 1  # noqa: RUF071 (texts, not paths)
    return [quote(answer, 80, around=answer[start : start + 20].removesuffix(".")) for answer in answers]
