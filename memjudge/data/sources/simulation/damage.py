"""Giving a faultless memory one fault. Wrong values come from the same context wherever it has any."""

import textwrap
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import product
from random import Random

from memjudge.data.sources.simulation import details
from memjudge.data.sources.simulation.details import Change, Detail
from memjudge.data.sources.simulation.memory import Damaged, Flaw, Memory, Note
from memjudge.data.sources.words import Terms, terms
from memjudge.faults import FAULTS
from memjudge.trajectory.sentences import sentences

_NOTES_TRIED = 8
_NEARBY_TURNS = 6
_NOTES_POOLED = 40
# How often each broad kind of detail is the one that goes wrong, where a statement has several.
_ODDS = {"number": 4.0, "name": 3.0, "choice": 3.0, "thing": 2.0, "speaker": 0.7}


def damage(memory: Memory, kind: str, *, changes_answer: bool, rng: Random) -> Damaged | None:
    """The memory with a fault of this kind, or None if it has no place for one."""
    injector = _Injector(memory, changes_answer, rng)
    inject = injector.custom(kind) if FAULTS[kind].damage else getattr(injector, kind.replace("-", "_"))
    for index in injector.targets(kind):
        damaged = inject(index, memory.notes[index])
        if not damaged or not all(_is_clear(flaw, memory) for flaw in damaged.flaws):
            continue
        if memory.layout != "chain" or not changes_answer or damaged.answer:
            return damaged
    return None


def _is_clear(flaw: Flaw, memory: Memory) -> bool:
    """Whether the flaw shows in one statement, which is not by chance another true one."""
    if flaw.start >= flaw.end or len(sentences(flaw.wrote)) > 1:
        return False
    if flaw.kind not in ("corrupted", "exchanged", "invented"):
        return True
    said = terms(flaw.wrote)
    others = (note for index, note in enumerate(memory.notes) if index != flaw.note)
    return not any(said <= terms(note.text) | terms(note.source) for note in others)


def custom_kinds() -> list[str]:
    """Users' own kinds of fault. They make process pairs, since their effect on an answer is unknown."""
    return [name for name, kind in FAULTS.items() if kind.damage]


def quote(text: str, width: int = 140, *, around: str = "") -> str:
    """In quotation marks, cut to about ``width`` characters in a way that keeps the words ``around``."""
    text = text.removesuffix(".")
    start = text.find(around) - width // 2
    if len(text) > width and start > 0:
        text = "\u2026" + text[text.find(" ", start) + 1 :]
    short = textwrap.shorten(text, width + len(around), placeholder="\u2026")
    return f"\u201c{short}\u201d"


class _Injector:
    """One method for each kind of fault. Each takes a note and its index, and may find that it cannot."""

    def __init__(self, memory: Memory, changes_answer: bool, rng: Random) -> None:
        self._memory, self._changes_answer, self._rng = memory, changes_answer, rng
        self._rewrites = memory.layout == "chain"

    def targets(self, kind: str) -> list[int]:
        def is_target(note: Note) -> bool:
            if note.optional or note.start >= note.end or not note.source:
                return False
            if kind in ("skipped", "stale") and note.replaces is None:
                return False
            if self._changes_answer:
                return note.decisive
            return self._rewrites or (note.end == self._memory.end and not note.needed)

        found = [index for index, note in enumerate(self._memory.notes) if is_target(note)]
        return self._rng.sample(found, min(len(found), _NOTES_TRIED))

    # Faults that say something untrue

    def corrupted(self, index: int, note: Note) -> Damaged | None:
        end = self._end_of_fault(note)
        change = self._corruption(note, must_spare_answer=note.needed and end == note.end)
        if not change:
            return None
        wrong, right = quote(change.text, around=change.new), quote(note.source, around=change.old)
        account = f"writes {wrong}, where the text has {right}"
        damaged = self._miswritten("corrupted", {index: change.text}, end, account)
        return replace(damaged, answer=self._answer_with(change.old, change.new))

    def exchanged(self, index: int, note: Note) -> Damaged | None:
        partners = [
            number for number, other in enumerate(self._memory.notes) if self._can_mix_up(note, other)
        ]
        for number in self._rng.sample(partners, min(len(partners), _NOTES_TRIED)):
            other = self._memory.notes[number]
            for mine, theirs in product(self._changeable(note, note.needed), other.details):
                if (
                    mine.kind == theirs.kind
                    and terms(theirs.text).isdisjoint(self._true_of(note))
                    and terms(mine.text).isdisjoint(self._true_of(other))
                    and not (other.needed and terms(theirs.text) & self._protected)
                ):
                    texts = {
                        index: details.replaced(note.text, mine, theirs.text).text,
                        number: details.replaced(other.text, theirs, mine.text).text,
                    }
                    account = f"puts {quote(mine.text)} and {quote(theirs.text)} in each other's places"
                    damaged = self._miswritten("exchanged", texts, note.end, account)
                    return replace(damaged, answer=self._answer_with(mine.text, theirs.text))
        return None

    def invented(self, index: int, note: Note) -> Damaged | None:
        """A phrase from elsewhere in the context is added to a note, or a whole statement is made up."""
        end = self._end_of_fault(note)
        body = note.body
        phrases = [
            parts[1]
            for other in self._pooled
            if (parts := details.closing_phrase(other.body))
            and terms(parts[1]).isdisjoint(terms(note.passage) | terms(self._memory.answer))
            and details.details_of(parts[1])  # it says something definite
            and len(terms(other.body) & terms(body) - terms(note.speaker)) < 2  # and of another matter
            and f" {parts[1].split()[0]} " not in body[-40:]
        ]
        if phrases and body[-1:].isalnum() and self._rng.random() < 0.65:
            phrase = self._rng.choice(phrases)
            account = f"adds {quote(phrase)} to {quote(body)}, which the text does not support"
            return self._miswritten("invented", {index: note.with_body(body + phrase)}, end, account)
        if self._memory.unsupported():
            text = self._rng.choice(self._memory.unsupported())
        elif change := self._corruption(note, must_spare_answer=note.needed):  # a false twin beside it
            text = change.text
        else:
            return None
        account = f"notes {quote(text)}, which the text does not say"
        return self._with_extra("invented", replace(note, text=text, end=end, source=""), account)

    def stale(self, index: int, note: Note) -> Damaged | None:
        assert note.replaces is not None
        old, later = self._memory.notes[note.replaces], self._later_steps(note)
        if not later or not self._was_held(old, note):
            return None
        start = self._rng.choice(later)
        end = self._end_of_fault(replace(note, start=start))
        if self._rewrites and note.needed and not self._changes_answer and end == note.end:
            return None
        notes = list(self._memory.notes)
        if self._rewrites:
            notes[index] = replace(note, end=start)
            notes.append(replace(note, start=end))
        notes.append(replace(old, text=old.reword(self._rng), start=start, end=end))
        flaw = Flaw("stale", len(notes) - 1, start, end, note.source, notes[-1].text)
        account = f"goes back to {quote(old.text)}, which the text had replaced with {quote(note.source)}"
        return Damaged(notes, [flaw], account, self._outdated_answer(old, note))

    # Faults that leave something out

    def skipped(self, index: int, note: Note) -> Damaged | None:
        assert note.replaces is not None
        old, end = self._memory.notes[note.replaces], self._end_of_fault(note)
        if not self._was_held(old, note) or (note.needed and not self._changes_answer and end == note.end):
            return None
        notes = list(self._memory.notes)
        notes[note.replaces] = replace(old, end=end)
        notes[index] = replace(note, start=end)
        flaw = Flaw("skipped", note.replaces, note.start, end, note.source, old.text)
        if self._memory.layout == "amem":  # the old note is history there, so it is written once more
            notes.append(replace(old, text=old.reword(self._rng), start=note.start, end=end))
            flaw = replace(flaw, note=len(notes) - 1, wrote=notes[-1].text)
        account = f"misses the update {quote(note.source)}, and is left with {quote(old.text)}"
        return Damaged(notes, [flaw], account, self._outdated_answer(old, note))

    def dropped(self, index: int, note: Note) -> Damaged | None:
        is_update = note.replaces is not None
        if (note.needed and not self._changes_answer) or (is_update and self._memory.layout == "amem"):
            return None
        is_definite = any(detail.kind != "speaker" for detail in note.details)
        if not self._changes_answer and (not is_definite or self._is_said_elsewhere(index)):
            return None
        later = self._later_steps(note) if self._rewrites else []
        if later and (is_update or self._rng.random() < 0.4):
            return self._lost("dropped", index, self._rng.choice(later), f"forgets {quote(note.text)}")
        if is_update and self._rewrites:
            return None
        return self._lost("dropped", index, note.start, f"fails to keep {quote(note.source)}")

    def merge_loss(self, index: int, note: Note) -> Damaged | None:
        merge = self._memory.merge
        if merge is None or note.end <= merge or (note.needed and not self._changes_answer):
            return None
        return self._lost(
            "merge-loss", index, merge, f"loses {quote(note.text)}, which one of its parts held"
        )

    def late(self, index: int, note: Note) -> Damaged | None:
        if not self._later_steps(note) or note.replaces is not None:
            return None
        notes = list(self._memory.notes)
        notes[index] = replace(note, start=note.start + 1)
        flaw = Flaw("late", index, note.start, note.start + 1, note.source)
        return Damaged(notes, [flaw], f"leaves out {quote(note.source)}, and notes it only a step later")

    # Faults that add something needless

    def noise(self, index: int, note: Note) -> Damaged | None:
        if not self._memory.unrelated():
            return None
        extra = self._rng.choice(self._memory.unrelated())
        account = f"notes {quote(extra.text)}, which has no bearing on the question"
        return self._with_extra("noise", replace(extra, end=self._end_of_fault(extra)), account)

    def repetition(self, index: int, note: Note) -> Damaged | None:
        later = self._later_steps(note)
        if not later and self._memory.layout == "amem":
            return None
        start = self._rng.choice(later if self._memory.layout == "amem" else [note.start, *later])
        again = replace(note, text=note.reword(self._rng), start=start)
        again = replace(again, end=self._end_of_fault(again))
        return self._with_extra("repetition", again, f"says {quote(again.text)} for a second time")

    def custom(self, kind: str) -> Callable[[int, Note], Damaged | None]:
        """The injector for a user's own kind, which is given one statement at a time."""
        make = FAULTS[kind].damage
        assert make

        def inject(index: int, note: Note) -> Damaged | None:
            texts = make([note.text], sentences(note.passage), self._rng)
            if texts is None or list(texts) == [note.text]:
                return None
            end, notes = self._end_of_fault(note), list(self._memory.notes)
            notes[index] = replace(note, start=end)
            flaws = []
            for text in texts:
                notes.append(replace(note, text=text, end=end))
                if text != note.text or texts.count(text) > 1:
                    flaws.append(Flaw(kind, len(notes) - 1, note.start, end, note.source, text))
            omission = Flaw(kind, index, note.start, end, note.source)
            account = f"has the fault {quote(kind)} in its note on {quote(note.source)}"
            return Damaged(notes, flaws or [omission], account)

        return inject

    # What the kinds share

    def _later_steps(self, note: Note) -> list[int]:
        return [step for step in self._memory.steps_after(note.start) if step < note.end]

    def _end_of_fault(self, note: Note) -> int:
        """A store never mends a fault. A chain may, at any later step, if its answer is to stay right."""
        if self._changes_answer or not self._rewrites:
            return note.end
        return self._rng.choice([*self._memory.steps_between(note.start, note.end)[1:4], note.end])

    def _is_said_elsewhere(self, index: int) -> bool:
        said = [terms(note.body) for note in self._memory.notes]
        own = said.pop(index)
        return any(len(own & other) > 0.6 * len(own) for other in said)

    def _was_held(self, old: Note, new: Note) -> bool:
        """Whether the agent that reads the update had the old note, which another chain would not."""
        return new.start in self._memory.steps_after(old.start)

    def _can_mix_up(self, note: Note, other: Note) -> bool:
        if other.optional or other.end != note.end or other.source in ("", note.source):
            return False
        if self._rewrites:  # it must be in memory when the note is written
            return note.start in (other.start, *self._memory.steps_after(other.start))
        return abs(other.start - note.start) <= _NEARBY_TURNS

    def _miswritten(self, kind: str, texts: dict[int, str], end: int, account: str) -> Damaged:
        """These notes have these texts until ``end``. In a chain they go wrong together, with the last."""
        notes, flaws = list(self._memory.notes), []
        last = max(notes[index].start for index in texts)
        for index, text in texts.items():
            note = notes[index]
            start = last if self._rewrites else note.start
            notes[index] = replace(note, text=text, start=start, end=end)
            notes += [replace(note, end=start), replace(note, start=end)]
            flaws.append(Flaw(kind, index, start, end, note.source, text))
        return Damaged(notes, sorted(flaws, key=lambda flaw: flaw.start), account)

    def _with_extra(self, kind: str, extra: Note, account: str) -> Damaged:
        notes = [*self._memory.notes, extra]
        return Damaged(
            notes, [Flaw(kind, len(notes) - 1, extra.start, extra.end, extra.source, extra.text)], account
        )

    def _lost(self, kind: str, index: int, step: int, account: str) -> Damaged:
        """From this step on the note is gone, or all that is left of it is the part before what matters."""
        notes = list(self._memory.notes)
        note = notes[index]
        notes[index] = replace(note, end=step)
        specific = [
            detail
            for detail in self._changeable(note, False)
            if self._changes_answer or detail.broad_kind in ("name", "number")
        ]
        first = min(specific, key=lambda detail: detail.start, default=None)
        rest = first and details.cut_before(note.text, first)
        flaws = [Flaw(kind, index, step, note.end, note.source)]
        if rest and note.replaces is None and terms(rest).isdisjoint(note.value) and self._rng.random() < 0.8:
            notes.append(replace(note, text=note.with_body(rest), start=step))
            flaws = [replace(flaws[0], note=len(notes) - 1)]
            account += f", keeping only {quote(rest)}"
        if not (self._rewrites and self._changes_answer):
            return Damaged(notes, flaws, account)
        answer, lookalike = self._guess(note)
        if lookalike:
            notes.append(lookalike)
            flaws.append(
                Flaw(
                    "noise", len(notes) - 1, lookalike.start, lookalike.end, lookalike.source, lookalike.text
                )
            )
        return Damaged(notes, flaws, account, answer)

    def _guess(self, lost: Note) -> tuple[str | None, Note | None]:
        """The answer of an agent that lacks this note, and the look-alike statement that it goes by."""
        asked = terms(self._memory.question)
        others = sorted(self._memory.unrelated(), key=lambda other: -len(asked & terms(other.text)))
        values = self._changeable(lost, False)
        for other in others:
            for value in values:
                for detail in other.details:
                    if detail.kind == value.kind and terms(detail.text).isdisjoint(self._protected):
                        return self._answer_with(value.text, detail.text), other
        # The answer is worked out rather than read, or nothing in the context is like it.
        for value in values or details.details_of(self._memory.answer):
            if new := details.wrong_value(value, self._pool, self._protected, self._rng):
                return self._answer_with(value.text, new), others[0] if others else None
        return None, None

    def _corruption(self, note: Note, must_spare_answer: bool) -> Change | None:
        rng = self._rng
        if not self._changes_answer and not must_spare_answer:
            way = rng.random()
            if way < 0.1 and (change := details.negated(note.text)):
                return change
            if way < 0.3 and (change := details.opposite(note.text, note.source, rng)):
                return change
            if way < 0.6 and (change := details.swapped(note.text, note.details, rng)):
                return change
        options = self._changeable(note, must_spare_answer)
        # A weighted shuffle.
        options.sort(key=lambda detail: -(rng.random() ** (1 / _ODDS[detail.broad_kind])))
        # A detail with one of its own kind to take its place reads more naturally.
        kinds = {other.kind for other in self._pool if terms(other.text).isdisjoint(self._true_of(note))}
        options.sort(key=lambda detail: detail.broad_kind == "name" and detail.kind not in kinds)
        for detail in options:
            true = self._true_of(note) | terms(self._memory.answer)
            if new := details.wrong_value(detail, self._pool, true, rng):
                return details.replaced(note.text, detail, new)
        return None

    def _changeable(self, note: Note, must_spare_answer: bool) -> list[Detail]:
        """The details whose change has the wanted effect on the answer."""
        if self._changes_answer:
            return [detail for detail in note.details if self._carries_answer(detail, note)]
        if must_spare_answer:
            return [detail for detail in note.details if terms(detail.text).isdisjoint(self._protected)]
        return list(note.details)

    def _carries_answer(self, detail: Detail, note: Note) -> bool:
        """Whether it is mostly words of the answer, which the rest of the note does not give away."""
        own = terms(detail.text)
        if own.isdisjoint(note.value):
            return False
        rest = terms(note.body[: detail.start]) | terms(note.body[detail.end :])
        is_in_answer = 2 * len(own & terms(self._memory.answer)) >= len(own)
        return is_in_answer and rest.isdisjoint(own & note.value)

    def _true_of(self, note: Note) -> Terms:
        """With what it replaces, since going back to that is another kind of fault."""
        earlier = "" if note.replaces is None else self._memory.notes[note.replaces].source
        return terms(note.source) | terms(note.text) | terms(earlier)

    def _answer_with(self, old: str, new: str) -> str | None:
        """The answer with one value for another, or None if that is not a different answer."""
        if not self._changes_answer:
            return None
        right = self._memory.answer
        start = right.lower().find(old.lower())
        if start >= 0:
            wrong = right[:start] + new + right[start + len(old) :]
        else:
            wrong = new if len(right.split()) <= 6 else right
        return None if terms(wrong) <= terms(right) else wrong

    def _outdated_answer(self, old: Note, new: Note) -> str | None:
        asked = terms(self._memory.question)
        earlier = [detail for detail in old.details if not terms(detail.text) & (asked | new.value)]
        for value in self._changeable(new, False):
            for detail in earlier:
                if detail.broad_kind == value.broad_kind:
                    return self._answer_with(value.text, detail.text)
        return None

    @cached_property
    def _protected(self) -> Terms:
        """What the answer may turn on: its terms, the question's, and those that link two needed notes."""
        protected = terms(self._memory.question) | terms(self._memory.answer)
        needed = [note for note in self._memory.notes if note.needed]
        for number, note in enumerate(needed):
            for other in needed[:number]:
                protected |= terms(note.text) & terms(other.text)
        return protected

    @cached_property
    def _pooled(self) -> Sequence[Note]:
        notes = [note for note in (*self._memory.notes, *self._memory.unrelated()) if note.source]
        return self._rng.sample(notes, min(len(notes), _NOTES_POOLED))

    @cached_property
    def _pool(self) -> list[Detail]:
        return [detail for note in self._pooled for detail in note.details]
