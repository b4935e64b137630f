"""Two faultless agents: one reads in sections and notes the evidence; one stores every fact of a dialogue."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cache, partial
from itertools import pairwise
from math import sqrt
from random import Random
from typing import Literal

from memjudge.data.sources.corpus import Evidence, Fact, Passage
from memjudge.data.sources.simulation.context import Context, Excerpt
from memjudge.data.sources.simulation.english import Rarity, Terms, has_figure, key_terms, similarity
from memjudge.data.sources.simulation.memory import Memory, Note
from memjudge.data.sources.simulation.printing import Input
from memjudge.data.sources.simulation.scheduling import Plan
from memjudge.data.sources.simulation.wording import facts_in, small_talk_in, write_note
from memjudge.trajectory.layouts.conversation import Turn, clock

_ASKS_ABOUT_TIME = re.compile(r"(?i)\b(?:when|dates?|ago|first|order|how long|days|weeks|months|what year)\b")
_PRONOUN_FIRST = re.compile(r"(?:He|She|It)(?= )")
_UNRELATED_NOTES = 16
_LEAST_OF_ANSWER = 0.15  # the share of a long answer that a note must hold for its loss to change the answer


@dataclass(frozen=True)
class _Style:
    """How the agents of one pair write."""

    #: Whether a note gives the day on which it was said.
    dated: bool
    full_stops: bool
    #: The share of notes that name their speaker.
    named: float


def read_in_sections(
    context: Context, rarity: Rarity, plan: Plan, rng: Random
) -> tuple[Memory, Input] | None:
    """The memory, and what the agent read. None if the context has too few passages for its steps."""
    mixed, form = plan.setting.startswith("mixed"), plan.form
    passages, fewest = len(context.excerpts), 3 if mixed else 2
    # In full, a step repeats the problem and the memory before it, so fewer steps fit.
    wanted = sqrt(plan.length) / (14 if form == "full" else 11) * rng.uniform(0.8, 1.2)
    steps = min(passages, max(fewest, round(wanted)))
    if steps < fewest:
        return None
    sections = _cut(passages, steps)
    chains = _cut(steps, rng.choice((2, 3) if steps >= 6 else (2,)) if mixed else 1)
    step_of = [step for step, section in enumerate(sections) for _ in section]
    writer = _Writer(context, rarity, step_of, steps + mixed, _style(context, rng, full_stops=True), rng)
    notes, question = writer.evidence_notes(keeps_specifics=False), context.question
    memory = Memory(
        "chain",
        notes,
        chains,
        question.text,
        question.answer,
        cache(writer.unrelated),
        cache(writer.unsupported),
    )
    lines = [_with_speaker(excerpt) for excerpt in context.excerpts]
    return memory, Input(["\n".join(lines[section.start : section.stop]) for section in sections], form=form)


def store_turns(context: Context, rarity: Rarity, plan: Plan, rng: Random) -> tuple[Memory, Input]:
    layout: Literal["mem0", "amem"] = "mem0" if plan.setting.startswith("mem0") else "amem"
    count, question = len(context.excerpts), context.question
    style = _style(context, rng, full_stops=layout == "amem" or rng.random() < 0.3)
    writer = _Writer(context, rarity, range(count), count, style, rng)
    notes = writer.evidence_notes(keeps_specifics=True) + writer.other_facts()
    memory = Memory(
        layout, notes, [range(count)], question.text, question.answer, tuple, cache(writer.unsupported)
    )
    turns = [
        Turn(time, excerpt.passage.speaker or "User", excerpt.text)
        for time, excerpt in zip(context.times, context.excerpts, strict=True)
    ]
    # A question about time cannot be answered from turns that show none.
    needs_times = style.dated and context.excerpts[0].passage.time
    return memory, Input(turns=turns, form="short" if plan.form == "bare" and needs_times else plan.form)


def _style(context: Context, rng: Random, full_stops: bool) -> _Style:
    dated = bool(_ASKS_ABOUT_TIME.search(context.question.text)) or rng.random() < 0.1
    return _Style(dated, full_stops, named=rng.choice((0.2, 0.6, 1.0)))


class _Writer:
    """Notes on one context. ``step_of`` gives the step that reads each excerpt."""

    def __init__(
        self, context: Context, rarity: Rarity, step_of: Sequence[int], end: int, style: _Style, rng: Random
    ) -> None:
        self._context, self._rarity, self._end, self._style, self._rng = context, rarity, end, style, rng
        self._steps = {excerpt.passage: step for excerpt, step in zip(context.excerpts, step_of, strict=True)}
        self._excerpts = {excerpt.passage: excerpt for excerpt in context.excerpts}
        self._positions = {passage: position for position, passage in enumerate(self._excerpts)}
        self._asked = key_terms(context.question.text)
        self._answered = key_terms(context.question.answer) - self._asked

    def evidence_notes(self, keeps_specifics: bool) -> list[Note]:
        """The notes on the question's evidence, and on every update with what it replaces."""
        evidence = self._context.question.evidence
        notes: list[Note] = []
        for item in dict.fromkeys([*evidence, *self._context.updates]):
            needed = item in evidence
            others = frozenset().union(*(key_terms(other.sentence) for other in evidence if other != item))
            # What two pieces of evidence share links them, as one hop's answer is the next one's subject.
            keep = self._asked | self._answered | others | key_terms(item.summary)
            if keeps_specifics or not self._answered & key_terms(item.sentence):
                keep |= _specifics(item.sentence)
            if needed and has_figure(item.sentence) and self._answered.isdisjoint(key_terms(item.sentence)):
                keep = key_terms(item.sentence)  # there is no telling which of its figures the answer needs
            if item.replaces:
                keep = key_terms(item.sentence) | key_terms(item.replaces.sentence)
            note = self._note(item.passage, item.sentence, item.sentence, keep, needed, item.summary)
            if needed:
                note = self._with_value(note, item, others)
            if item.replaces:
                old = self._note(
                    item.replaces.passage, item.replaces.sentence, item.replaces.sentence, keep, needed
                )
                notes.append(replace(old, end=note.start, needed=needed))
                reword = partial(_with_history, note, old)
                note = replace(note, text=reword(self._rng), reword=reword, replaces=old)
            notes.append(note)
        return notes

    def other_facts(self) -> list[Note]:
        """A note on each fact that `evidence_notes` does not cover, and optional ones on small talk."""
        cited = [*self._context.question.evidence, *self._context.updates]
        covered = {(part.passage, part.sentence) for item in cited for part in (item, item.replaces) if part}
        notes = []
        for excerpt in self._context.excerpts:
            for sentence in excerpt.sentences:
                if (excerpt.passage, sentence) in covered:
                    continue
                if excerpt.passage.facts is not None:
                    known = excerpt.passage.facts.get(sentence)
                    if known and not known.denied:
                        note = self._note(excerpt.passage, sentence, sentence, frozenset())
                        notes.append(replace(note, optional=not known.value))
                    continue
                for fact in facts_in(sentence):
                    notes.append(self._note(excerpt.passage, sentence, fact, _specifics(fact)))
                if remark := small_talk_in(sentence):
                    note = self._note(excerpt.passage, sentence, remark, frozenset())
                    notes.append(replace(note, optional=True))
        return notes

    def unrelated(self) -> list[Note]:
        """Notes on some facts away from the evidence: those that look most like the question, and others."""
        cited = {item.passage for item in self._context.question.cited}
        facts = [
            (excerpt.passage, sentence, fact)
            for excerpt in self._context.excerpts
            if excerpt.passage not in cited
            for sentence in excerpt.sentences[:3]
            for fact in _statements(sentence, excerpt.passage)
        ]
        self._rng.shuffle(facts)
        half = _UNRELATED_NOTES // 2
        alike = sorted(facts[half:], key=lambda fact: -len(self._asked & key_terms(fact[2])))
        return [self._note(*fact, self._asked, True) for fact in facts[:half] + alike[:half]]

    def unsupported(self) -> list[Note]:
        """The context's rumours, and statements from passages that it neither shows nor comes near."""
        excerpts = self._context.excerpts
        notes = [
            self._note(excerpt.passage, sentence, sentence, frozenset())
            for excerpt in excerpts
            for sentence, fact in (excerpt.passage.facts or {}).items()
            if fact.denied
        ]
        shown = [key_terms(sentence) for excerpt in excerpts for sentence in excerpt.sentences]
        for passage in self._context.unseen:
            for fact in Excerpt(passage, passage.sentences[:2]).facts[:1]:
                found = key_terms(fact)
                is_new = passage.facts or all(similarity(found, other) < 0.3 for other in shown)
                if is_new and len(fact) < 200 and found.isdisjoint(self._answered):
                    # It is put in the mouth of someone who is there, on a day that is there.
                    host = self._rng.choice(excerpts).passage
                    hosted = replace(passage, speaker=passage.speaker and host.speaker, time=host.time)
                    reword = partial(self._reword, hosted, fact, frozenset(), False, "")
                    notes.append(Note(reword(self._rng), self._steps[host], self._end, "", "", reword))
        return notes

    def _note(
        self,
        passage: Passage,
        sentence: str,
        fact: str,
        keep: Terms,
        in_full: bool = False,
        summary: str = "",
    ) -> Note:
        """A note on a ``fact``, which is the sentence or one of its clauses."""
        reword = partial(self._reword, passage, fact, keep, in_full, summary)
        excerpt = self._excerpts[passage]
        return Note(
            text=reword(self._rng),
            start=self._steps[passage],
            end=self._end,
            source=sentence,
            passage=_with_speaker(excerpt),
            reword=reword,
            speaker=passage.speaker,
            fact=_known_fact(passage, sentence),
            order=self._positions[passage] + excerpt.sentences.index(sentence) / len(excerpt.sentences),
        )

    def _reword(
        self, passage: Passage, fact: str, keep: Terms, in_full: bool, summary: str, rng: Random
    ) -> str:
        """A note ``in_full`` always says whom or what it is about."""
        if known := _known_fact(passage, fact):
            text = known.wording(rng)
        elif summary and rng.random() < 0.4:
            text = summary
        else:
            subject = re.sub(r" \([^()]*\)$", "", passage.title)
            if (
                subject
                and passage.sentences[0].removeprefix("The ").startswith(subject)
                and _PRONOUN_FIRST.match(fact)
            ):
                fact = subject + fact[fact.index(" ") :]
            named = in_full or rng.random() < self._style.named
            text = write_note(fact, rng, speaker=passage.speaker, keep=keep, named=named)
            unsaid = key_terms(subject) - key_terms(text)
            if in_full and subject and (unsaid == key_terms(subject) or unsaid & keep):
                text = f"{subject}: {text}"
        if self._style.dated and passage.time:
            text += f" (said {_day(passage.time)})"
        return text + "." * self._style.full_stops

    def _with_value(self, note: Note, item: Evidence, in_other_evidence: Terms) -> Note:
        """The note, marked with what losing it would do to the answer."""
        evidence = self._context.question.evidence
        held = self._answered & key_terms(item.sentence)
        value = held - in_other_evidence
        if self._rarity.share(self._answered, value) < _LEAST_OF_ANSWER:
            value = frozenset()
        # A count, a date or a choice that no sentence states is worked out from those on the subject.
        is_stated = held or self._answered & in_other_evidence
        is_figure = not self._answered or any(term[0].isdigit() for term in self._answered)
        is_on_subject = self._asked & key_terms(f"{item.passage.title} {item.sentence}")
        has_its_part = has_figure(item.sentence) or not any(has_figure(other.sentence) for other in evidence)
        is_worked_out = bool(is_figure and not is_stated and is_on_subject and has_its_part)
        return replace(
            note, needed=True, answer_terms=value, decisive=bool(value) or is_worked_out or len(evidence) == 1
        )


def _statements(sentence: str, passage: Passage) -> Sequence[str]:
    """A speaker's facts. In a text without speakers, any whole sentence states one."""
    if passage.facts is not None:
        known = passage.facts.get(sentence)
        return [sentence] if known and known.value and not known.denied else []
    is_written = not passage.speaker and sentence.endswith(".") and len(key_terms(sentence)) >= 3
    return facts_in(sentence) or [sentence] * is_written


def _known_fact(passage: Passage, sentence: str) -> Fact | None:
    return passage.facts.get(sentence) if passage.facts else None


def _with_history(new: Note, old: Note, rng: Random) -> str:
    """A wording of an update, which now and then also says what was true before."""
    new = replace(new, text=new.reword(rng))
    return new.with_history(old) if rng.random() < 0.3 else new.text


def _specifics(text: str) -> Terms:
    """Names and numbers, which a shorter wording must keep."""
    return key_terms(" ".join(re.findall(r"(?<=\W)[A-Z\d][\w.,:]*", text))) | {
        term for term in key_terms(text) if term.isdigit()
    }


def _with_speaker(excerpt: Excerpt) -> str:
    passage = excerpt.passage
    day = f"[{_day(passage.time)}] " if passage.time else ""
    return f"{day}{passage.speaker}: {excerpt.text}" if passage.speaker else day + excerpt.text


def _day(time: datetime) -> str:
    """Such as ``3 May 2024``."""
    return clock(time).partition(" on ")[2].replace(",", "")


def _cut(count: int, pieces: int) -> list[range]:
    return [range(start, stop) for start, stop in pairwise(count * n // pieces for n in range(pieces + 1))]
