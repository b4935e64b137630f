"""A real agent's episode as a `Memory`, so that it can be given the faults that simulated agents get."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime
from functools import partial

from memjudge.data.sources.simulation.english import details_of, key_terms, similarity
from memjudge.data.sources.simulation.memory import Memory, Note
from memjudge.data.sources.simulation.printing import Input, Manner
from memjudge.data.sources.simulation.wording import touch_up
from memjudge.logs.episode import Episode
from memjudge.text.sentences import sentences
from memjudge.trajectory.layouts.conversation import Turn
from memjudge.trajectory.steps import Change

# We do not know what the agent was told, and a fact that it chose to keep counts as one that matters.
INSTRUCTION = "Read the text in sections, and keep a memory of what matters."
NO_QUESTION = "What is worth remembering?"
NO_ANSWER = "No answer was recorded."
_SUPPORTED = 0.4  # the share of a statement's words that one sentence must hold to be its source
_SAME_FACT = 0.3
_SOURCES_SEARCHED = 200  # sentences back from a statement
_UNRELATED_KEPT = 40
# As in "[2026-05-01 10:00] Ada Quill: ".
_TURN = re.compile(r"^(?:\[([\d: -]{10,16})\] )?([^\W\d][\w.'-]{0,30}(?: [A-Z][\w.'-]{0,30}){0,2}): ", re.M)


def is_store(episode: Episode) -> bool:
    """A store's log is shown as its final dump, and any other episode step by step."""
    return episode.is_dump or episode.steps[0].changes is not None


def replay(episode: Episode) -> tuple[Memory, Input]:
    """Where a step has no input, what it wrote stands in for what it read."""
    steps = list(_changes(episode))
    inputs = [text or _stand_in(changes) for text, changes in steps]
    notes = _notes(episode, inputs, [changes for _, changes in steps])
    question, answer = episode.question or NO_QUESTION, episode.answer or NO_ANSWER
    if is_store(episode):
        turns = [turn for text in inputs for turn in _turns(text)]
        memory = Memory("mem0", notes, [range(len(steps))], question, episode.answer or "")
        is_dated = all(turn.time > datetime.min for turn in turns)
        return memory, Input(turns=turns, form="short" if is_dated else "bare")
    unrelated = _unrelated(episode, inputs, notes)
    memory = Memory("chain", notes, [range(len(steps))], question, answer, lambda: unrelated)
    is_prose = all(len(step.memory) <= 1 and "\n" not in "".join(step.memory) for step in episode.steps)
    has_full_stops = all(note.text.endswith(".") for note in notes)
    manner = Manner(separator=" " if is_prose and has_full_stops else "\n")
    return memory, Input(inputs, instruction=INSTRUCTION, manner=manner)


def _changes(episode: Episode) -> Iterator[tuple[str, Sequence[Change]]]:
    """Each step's input, and what it did. Each entry of a dump counts as a step, as does a store's start."""
    if episode.is_dump:
        yield from (("", [Change(None, text)]) for text in episode.steps[0].memory)
        return
    before = [change.new or "" for change in episode.initial]
    if before:
        yield "", _changed_statements([], before)
    for step in episode.steps:
        if step.changes is None:
            yield step.input, _changed_statements(before, step.memory)
            before = list(step.memory)
        elif step.input or step.changes:
            yield step.input, [part for change in step.changes for part in _in_statements(change)]


def _in_statements(change: Change) -> list[Change]:
    """A change to a block of many lines, such as Letta's, is one to each statement that it touches."""
    old, new = change.old or "", change.new or ""
    return _changed_statements([old], [new]) if "\n" in old + new else [change]


def _changed_statements(before: Sequence[str], after: Sequence[str]) -> list[Change]:
    """A new statement that is much like one that went has replaced it."""
    had, has = (
        Counter(statement for text in texts for statement in sentences(text)) for texts in (before, after)
    )
    removed, changes = list((had - has).elements()), []
    for new in (has - had).elements():
        old = max(removed, key=lambda old: similarity(key_terms(old), key_terms(new)), default=None)
        if old is not None and similarity(key_terms(old), key_terms(new)) >= _SAME_FACT:
            removed.remove(old)
            changes.append(Change(old, new))
        else:
            changes.append(Change(None, new))
    return changes + [Change(old, None) for old in removed]


def _turns(text: str) -> list[Turn]:
    """A turn for each line that opens with a speaker. What comes before any is the user's."""
    opening, *parts = _TURN.split(text)
    said = [(None, "User", opening), *zip(parts[::3], parts[1::3], parts[2::3], strict=True)]
    return [
        Turn(_time(time), speaker[0].upper() + speaker[1:], words.strip())
        for time, speaker, words in said
        if words.strip()
    ]


def _time(text: str | None) -> datetime:
    try:
        return datetime.fromisoformat(text or "")
    except ValueError:
        return datetime.min


def _stand_in(changes: Sequence[Change]) -> str:
    return "\n".join(change.new or f"No longer true: {change.old}" for change in changes)


def _notes(episode: Episode, inputs: Sequence[str], steps: Sequence[Sequence[Change]]) -> list[Note]:
    answered = key_terms(episode.answer or "") - key_terms(episode.question)
    notes: list[Note] = []
    held: dict[str, list[int]] = {}  # the indexes of the notes now in memory, by their text
    read: list[str] = []
    for step, changes in enumerate(steps):
        own = [sentence for turn in _turns(inputs[step]) for sentence in sentences(turn.text)]
        read = (read + own)[-_SOURCES_SEARCHED - len(own) :]
        for change in changes:
            old = held[change.old].pop() if change.old and held.get(change.old) else None
            if old is not None:
                notes[old] = replace(notes[old], end=step)
            if change.new is None:
                continue
            text = change.new
            source = _source(text, own) or _source(text, read)
            is_update = old is not None and source in own and _changes_a_value(notes[old].text, text, source)
            note = Note(
                text,
                step,
                len(steps),
                source,
                inputs[step],
                reword=partial(touch_up, text),
                needed=bool(answered & key_terms(text)),
                replaces=notes[old] if old is not None and is_update else None,
                order=len(notes),
                is_real=True,
            )
            held.setdefault(text, []).append(len(notes))
            notes.append(note)
    return notes


def _source(statement: str, read: Sequence[str]) -> str:
    """The latest sentence that holds most of the statement, or "" if none holds enough."""
    wanted = key_terms(statement)
    best = max(reversed(read), key=lambda sentence: len(wanted & key_terms(sentence)), default="")
    return (
        best
        if wanted and len(wanted & key_terms(best)) >= max(min(2, len(wanted)), _SUPPORTED * len(wanted))
        else ""
    )


def _changes_a_value(old: str, new: str, source: str) -> bool:
    """Whether a detail gives way to one that the step read, rather than the statement being reworded."""
    gone = {detail.broad_kind for detail in details_of(old) if not key_terms(detail.text) <= key_terms(new)}
    fresh = key_terms(source) - key_terms(old)
    return any(detail.broad_kind in gone and key_terms(detail.text) & fresh for detail in details_of(new))


def _unrelated(episode: Episode, inputs: Sequence[str], notes: Sequence[Note]) -> list[Note]:
    """Sentences that the agent rightly passed over. Without a question there is no telling."""
    if not episode.question:
        return []
    used = frozenset().union(*(key_terms(note.text) for note in notes)) | key_terms(episode.question)
    found = [
        Note(sentence, step, len(inputs), sentence, text, lambda _: "")
        for step, text in enumerate(inputs)
        for sentence in sentences(text)
        if sentence.endswith(".")
        and len(key_terms(sentence)) >= 2
        and 3 * len(key_terms(sentence) & used) <= len(key_terms(sentence))
    ]
    return found[:: 1 + len(found) // _UNRELATED_KEPT]
