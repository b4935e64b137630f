"""The mistakes that a simulated agent can make: a function for each kind of fault, listed in `MAKERS`.

Each is given one true note. It says what the memory loses and gains, or gives None if the note does not suit.
"""

import textwrap
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from memjudge.data.sources.simulation import untruths
from memjudge.data.sources.simulation.english import key_terms
from memjudge.data.sources.simulation.memory import Memory, Note
from memjudge.data.sources.simulation.untruths import Situation
from memjudge.faults import FAULTS
from memjudge.text.sentences import sentences

#: These kinds can only befall a note that replaces an earlier one.
NEED_AN_UPDATE = ("skipped", "stale")
_NOTES_TRIED = 8
_NEARBY_TURNS = 6


@dataclass(frozen=True)
class Mistake:
    kind: str
    step: int
    #: What the worse agent does, to follow its name in an explanation.
    account: str
    #: The true notes that the memory lacks from this step on.
    lost: Sequence[Note] = ()
    #: The faulty notes that it gains. An omission has none.
    wrote: Sequence[Note] = ()
    #: The step at which the lost notes come back, if they do.
    mended_at: int | None = None
    #: Whether they are lost because the agent never reads the step's section.
    is_unread: bool = False
    #: The update, if what it writes is the value that this one replaced.
    undoes: Note | None = None
    #: In an outcome pair, the wrong answer that comes of it.
    answer: str | None = None
    #: Where a chain loses a fact: a needless note on something like it, from which the agent then answers.
    look_alike: Note | None = None

    @property
    def gained(self) -> list[Note]:
        return [*self.wrote, self.look_alike] if self.look_alike else list(self.wrote)

    def made_in(self, memory: Memory) -> Memory:
        """The memory with this mistake. It may be worded unlike the one in which the mistake was found."""
        lost = [memory.version_of(note) for note in self.lost]
        notes = [
            replace(note, end=max(self.step, note.start)) if note in lost else note for note in memory.notes
        ]
        notes += self.gained
        if self.mended_at is not None:
            notes += [replace(note, start=self.mended_at) for note in lost]
        unread = memory.unread | {self.step} if self.is_unread else memory.unread
        return replace(memory, notes=notes, answer=self.answer or memory.answer, unread=unread)


def find_mistake(kind: str, situation: Situation) -> Mistake | None:
    """A mistake of this kind, or None if the memory has no place for one."""
    memory = situation.memory
    make = partial(_custom, kind) if FAULTS[kind].damage else MAKERS[kind]
    # A chain shows its answer, so it needs a wrong one. A store only has to lack the right one.
    needs_answer = situation.changes_answer and memory.is_chain
    targets = [note for note in memory.notes if _is_target(note, kind, situation)]
    for note in situation.sample(targets, _NOTES_TRIED):
        mistake = make(note, situation)
        if mistake and needs_answer and not mistake.wrote:
            unread_step = mistake.step if mistake.is_unread else None
            answer, look_alike = untruths.answer_without(note, unread_step, situation)
            mistake = replace(mistake, answer=answer, look_alike=look_alike)
        if mistake and _is_clear(mistake, note, memory) and (mistake.answer or not needs_answer):
            return mistake
    return None


def _is_target(note: Note, kind: str, situation: Situation) -> bool:
    if note.optional or note.start >= note.end or not note.source:
        return False
    if kind in NEED_AN_UPDATE and not note.replaces:
        return False
    if situation.changes_answer:
        return note.decisive
    # A chain puts a mistake right before it answers. A store never does, so the note must be spare.
    return situation.memory.is_chain or (note.end == situation.memory.end and not note.needed)


def _is_clear(mistake: Mistake, target: Note, memory: Memory) -> bool:
    """Whether each faulty note is one statement, which is not by chance another true one."""
    if any(sentences(note.text) != [note.text] for note in mistake.gained):
        return False
    if mistake.kind not in ("corrupted", "exchanged", "invented"):
        return True
    others = [note for note in memory.notes if note not in (target, *mistake.lost)]
    return not any(
        key_terms(note.text) <= key_terms(other.text) | key_terms(other.source)
        for note in mistake.gained
        for other in others
    )


def quote(text: str, width: int = 140, *, around: str = "") -> str:
    """In quotation marks, cut to about ``width`` characters in a way that keeps the words ``around``."""
    text = text.removesuffix(".")
    start = text.find(around) - width // 2
    if len(text) > width and start > 0:
        text = "\u2026" + text[text.find(" ", start) + 1 :]
    short = textwrap.shorten(text, width + len(around), placeholder="\u2026")
    return f"\u201c{short}\u201d"


# Mistakes that say something untrue


def corrupted(note: Note, situation: Situation) -> Mistake | None:
    """One detail of the note is wrong."""
    change = untruths.corruption(note, situation)
    if not change:
        return None
    wrong, right = quote(change.text, around=change.new), quote(note.source, around=change.old)
    account = f"writes {wrong}, where the text has {right}"
    wrote = replace(note, text=change.text)
    answer = untruths.answer_with(change.old, change.new, situation)
    return Mistake("corrupted", note.start, account, lost=[note], wrote=[wrote], answer=answer)


def exchanged(note: Note, situation: Situation) -> Mistake | None:
    """The note and another have each other's detail."""
    partners = [other for other in situation.memory.notes if _can_mix_up(note, other, situation)]
    for other in situation.sample(partners, _NOTES_TRIED):
        if changes := untruths.exchange(note, other, situation):
            mine, theirs = changes
            # A chain rewrites the earlier note as it adds the later one.
            start = note.start if situation.memory.is_chain else other.start
            wrote = [replace(note, text=mine.text), replace(other, text=theirs.text, start=start)]
            account = f"puts {quote(mine.old)} and {quote(mine.new)} in each other's places"
            answer = untruths.answer_with(mine.old, mine.new, situation)
            step = min(note.start, start)
            return Mistake("exchanged", step, account, lost=[note, other], wrote=wrote, answer=answer)
    return None


def _can_mix_up(note: Note, other: Note, situation: Situation) -> bool:
    if other.optional or other.end != note.end or other.source in ("", note.source):
        return False
    if situation.memory.is_chain:
        return situation.memory.has_read(other, by=note.start)
    return abs(other.start - note.start) <= _NEARBY_TURNS and (situation.changes_answer or not other.needed)


def invented(note: Note, situation: Situation) -> Mistake | None:
    """The note gains a phrase, or the memory a made-up statement, or the note a twin that contradicts it."""
    memory, rng = situation.memory, situation.rng
    if not situation.changes_answer:
        if (phrase := untruths.foreign_phrase(note, situation)) and rng.random() < 0.65:
            account = f"adds {quote(phrase)} to {quote(note.body)}, which the text does not support"
            longer = replace(note, text=note.with_body(note.body + phrase))
            return Mistake("invented", note.start, account, lost=[note], wrote=[longer])
        if memory.unsupported():
            return _made_up(rng.choice(memory.unsupported()))
    change = untruths.corruption(_noted_again(note, situation), situation)
    later = memory.later_steps(note)
    if not (change and later):
        return None
    twin = replace(note, text=change.text, start=rng.choice(later))
    return _made_up(twin, untruths.answer_with(change.old, change.new, situation))


def _made_up(note: Note, answer: str | None = None) -> Mistake:
    account = f"notes {quote(note.text)}, which the text does not say"
    return Mistake("invented", note.start, account, wrote=[note], answer=answer)


def stale(note: Note, situation: Situation) -> Mistake | None:
    """After the update that this note makes, the old value comes back."""
    memory, rng = situation.memory, situation.rng
    old, later = memory.replaced_by(note), memory.later_steps(note)
    if not (old and later):
        return None
    step = rng.choice(later)
    again = replace(old, text=old.reword(rng), start=step, end=note.end, source=note.source)
    account = f"goes back to {quote(again.text)}, which the text had replaced with {quote(note.source)}"
    lost = [note] if memory.is_chain else []  # a store holds both
    answer = untruths.outdated_answer(old, note, situation)
    return Mistake("stale", step, account, lost=lost, wrote=[again], undoes=note, answer=answer)


def skipped(note: Note, situation: Situation) -> Mistake | None:
    """The update that this note makes is missed, and the old value stays."""
    old = situation.memory.replaced_by(note)
    if not old:
        return None
    old = _noted_again(old, situation)
    kept = replace(old, start=note.start, end=note.end, source=note.source)
    account = f"misses the update {quote(note.source)}, and is left with {quote(old.text)}"
    answer = untruths.outdated_answer(old, note, situation)
    return Mistake("skipped", note.start, account, lost=[note], wrote=[kept], undoes=note, answer=answer)


def _noted_again(note: Note, situation: Situation) -> Note:
    """A-Mem writes each note anew, so a second one on the same fact is no copy of the first."""
    return replace(note, text=note.reword(situation.rng)) if situation.memory.layout == "amem" else note


# Mistakes that leave something out


def dropped(note: Note, situation: Situation) -> Mistake | None:
    """The note's section is never read, or the note is forgotten later, or it is never written."""
    memory, rng = situation.memory, situation.rng
    # Where an update is never written, the old value is left, which is the fault `skipped`.
    if note.replaces and memory.layout == "amem":
        return None
    if not (situation.changes_answer or _is_a_harmless_loss(note, memory)):
        return None
    if situation.may_skip_reading and rng.random() < 0.8 and (unread := _never_read(note, memory)):
        return unread
    later = memory.later_steps(note) if memory.is_chain else []
    if later and (note.replaces or rng.random() < 0.4):
        return Mistake("dropped", rng.choice(later), f"forgets {quote(note.text)}", lost=[note])
    if note.replaces and memory.is_chain:
        return None
    return Mistake("dropped", note.start, f"fails to keep {quote(note.source)}", lost=[note])


def _is_a_harmless_loss(note: Note, memory: Memory) -> bool:
    """Whether a definite fact goes with the note, and yet the answer stays right."""
    # A simulated reader notes only what it needs, and in a process pair is given the right answer anyway.
    if note.needed and (note.is_real or not memory.is_chain):
        return False
    is_definite = any(detail.kind != "speaker" for detail in note.details)
    own = key_terms(note.body)
    others = (key_terms(other.body) for other in memory.notes if other is not note)
    return is_definite and not any(len(own & other) > 0.6 * len(own) for other in others)


def _never_read(note: Note, memory: Memory) -> Mistake | None:
    """The agent passes over the note's section, and so loses all that is in it."""
    lost = [note, *(other for other in memory.notes if other.start == note.start and other is not note)]
    is_only_step = range(note.start, note.start + 1) in memory.chains
    if is_only_step or any(other.replaces for other in lost):
        return None
    account = f"never reads the section that says {quote(note.source)}"
    return Mistake("dropped", note.start, account, lost=lost, is_unread=True)


def merge_loss(note: Note, situation: Situation) -> Mistake | None:
    merge = situation.memory.merge
    if merge is None or note.end <= merge:
        return None
    return Mistake("merge-loss", merge, f"loses {quote(note.text)}, which one of its parts held", lost=[note])


def late(note: Note, situation: Situation) -> Mistake | None:
    if note.replaces or not situation.memory.later_steps(note):
        return None
    account = f"leaves out {quote(note.source)}, and notes it only a step later"
    return Mistake("late", note.start, account, lost=[note], mended_at=note.start + 1)


# Mistakes that add something needless


def noise(note: Note, situation: Situation) -> Mistake | None:
    unrelated = situation.memory.unrelated()
    if not unrelated:
        return None
    extra = situation.rng.choice(unrelated)
    account = f"notes {quote(extra.text)}, which has no bearing on the question"
    return Mistake("noise", extra.start, account, wrote=[extra])


def repetition(note: Note, situation: Situation) -> Mistake | None:
    memory, rng = situation.memory, situation.rng
    steps = memory.later_steps(note) + ([] if memory.layout == "amem" else [note.start])
    if not steps:
        return None
    again = replace(note, text=note.reword(rng), start=rng.choice(steps))
    return Mistake("repetition", again.start, f"says {quote(again.text)} for a second time", wrote=[again])


MAKERS: dict[str, Callable[[Note, Situation], Mistake | None]] = {
    "corrupted": corrupted,
    "exchanged": exchanged,
    "invented": invented,
    "stale": stale,
    "skipped": skipped,
    "dropped": dropped,
    "merge-loss": merge_loss,
    "late": late,
    "noise": noise,
    "repetition": repetition,
}


# Users' own kinds


def custom_kinds() -> list[str]:
    """They make only process pairs, since their effect on an answer is unknown."""
    return [name for name, kind in FAULTS.items() if kind.damage]


def _custom(kind: str, note: Note, situation: Situation) -> Mistake | None:
    """The user's function is given one statement at a time."""
    damage = FAULTS[kind].damage
    texts = damage([note.text], sentences(note.passage), situation.rng) if damage else None
    if texts is None or list(texts) == [note.text]:
        return None
    lost = [] if note.text in texts else [note]
    wrote = [replace(note, text=text) for text in (Counter(texts) - Counter([note.text])).elements()]
    account = f"has the fault {quote(kind)} in its note on {quote(note.source)}"
    mended_at = note.start + 1 if situation.memory.is_chain else None
    return Mistake(kind, note.start, account, lost=lost, wrote=wrote, mended_at=mended_at)
