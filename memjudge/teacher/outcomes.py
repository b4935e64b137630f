"""What a model's replies about a pair come to, and what to ask it next. No I/O."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace

from memjudge.pairs import Pair, Verdict
from memjudge.prompt import echoes_help, without_positions
from memjudge.teacher.progress import Answer, Attempt, Role

#: The characters of each excerpt tried, in turn, on a pair that is too long: for windows of 32K down to 1K.
EXCERPT_SIZES = (48_000, 12_000, 4_000, 1_500)
OUTCOMES = {
    "teacher": ("explained", "wrong", "unparsed", "unusable", "too_long", "filtered", "failed"),
    "student": ("collected", "right", "unparsed", "unusable", "too_long", "filtered", "failed"),
}

Answers = Mapping[tuple[str, Attempt, Verdict], Answer]

_LAST_SENTENCE_END = re.compile(r".*(?<!\n\d)[.!?][\"'\u201d\u2019)*]*(?=\s|$)", re.S)


@dataclass(frozen=True)
class Outcome:
    """``failed`` means that ``attempt`` still lacks a reply; any other name is final."""

    name: str
    attempt: Attempt
    explanation: str | None = None


def outcome_of(pair: Pair, role: Role, answers: Answers) -> Outcome:
    attempt, miss = Attempt(role), None
    while True:
        # Either order's explanation will do. Always taking one would have the better side named first.
        slots: tuple[Verdict, Verdict] = ("A", "B") if int(pair.id, 16) % 2 else ("B", "A")
        both = {slot: answers[key] for slot in slots if (key := (pair.id, attempt, slot)) in answers}
        if len(both) < 2:
            return Outcome("failed", attempt)
        if any(answer.status == "filtered" for answer in both.values()):
            return miss or Outcome("filtered", attempt)
        if role == "student":
            return _student_outcome(attempt, both)
        if any(answer.status == "too_long" for answer in both.values()):
            if (cut := _next_cut(pair, attempt.cut)) is None:
                return miss or Outcome("too_long", attempt)
            attempt = replace(attempt, cut=cut)
            continue
        outcome = _teacher_outcome(attempt, both)
        if outcome.explanation or attempt.hinted:
            return outcome
        attempt, miss = replace(attempt, hinted=True), outcome


def _next_cut(pair: Pair, cut: int) -> int | None:
    size = len(pair.question) + len(pair.better) + len(pair.worse)
    return next((n for n, limit in enumerate(EXCERPT_SIZES, 1) if n > cut and limit < size), None)


def _teacher_outcome(attempt: Attempt, both: dict[Verdict, Answer]) -> Outcome:
    if any(answer.verdict not in (slot, None) for slot, answer in both.items()):
        return Outcome("wrong", attempt)
    if any(answer.verdict is None for answer in both.values()):
        return Outcome("unparsed", attempt)
    for slot, answer in both.items():
        helped = attempt.hinted or attempt.cut
        if not (helped and echoes_help(answer.explanation)) and (text := _for_either_order(answer, slot)):
            return Outcome("explained", attempt, text)
    return Outcome("unusable", attempt)


def _student_outcome(attempt: Attempt, both: dict[Verdict, Answer]) -> Outcome:
    wrong = {slot: answer for slot, answer in both.items() if answer.verdict not in (slot, None)}
    for slot, answer in wrong.items():
        if text := _for_either_order(answer, slot):
            return Outcome("collected", attempt, text)
    if wrong:
        return Outcome("unusable", attempt)
    statuses = {answer.status for answer in both.values()} - {"ok"}
    return Outcome(min(statuses, default="right"), attempt)


def _for_either_order(answer: Answer, better: Verdict) -> str | None:
    """The explanation as it holds in either order, less a sentence left unfinished. It must name a side."""
    finished = _LAST_SENTENCE_END.match(answer.explanation)
    text = without_positions(finished[0], better) if finished else None
    return text if text and ("{better}" in text or "{worse}" in text) else None
