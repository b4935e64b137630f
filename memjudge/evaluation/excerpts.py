"""The little that is kept of a missed pair's texts, so that a report can show it without the data.

Where no fault is recorded, the statement to show is weighed among all the steps. `difference.contrast` looks
at one step only, and misses more often. But training's explanations quote it, so it cannot change with this.
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby
from math import inf

from memjudge.pairs import FaultyStep, Pair
from memjudge.text.words import overlap, terms
from memjudge.trajectory.difference import (
    BETTER,
    WORSE,
    Difference,
    differing_steps,
    excerpts,
    final_answers,
    governing_rules,
    is_located,
    missed_word,
    own_statements,
    telling_step,
)
from memjudge.trajectory.parsing import parse_task

#: Of a pair's differing steps, at most this many are kept, in about this many characters in all.
MAX_STEPS, MAX_CHARS = 30, 9000
_HEADLINE_CHARS, _QUESTION_CHARS, _EXPLANATION_CHARS = 240, 360, 1000
_NAME_OR_NUMBER = re.compile(r"\d+|(?<=\w )[A-Z]\w+")


@dataclass(frozen=True)
class Differences:
    """What each side alone says at the steps where they differ. Every cut in a text is marked."""

    steps: list[tuple[str, str, str]]  # the place, the better side's words, and the worse side's
    left_out: int = 0  # differing steps for which there was no room
    answers: tuple[str, str] | None = None  # the two sides' final answers, where both give one


@dataclass(frozen=True)
class _Contrast:
    """The statements that each side alone makes at one step, each with how much news it holds."""

    step: Difference
    news: tuple[dict[str, float], dict[str, float]]  # the better side's, and the worse side's

    @property
    def weight(self) -> float:
        return max((weight for side in self.news for weight in side.values()), default=0)


def excerpt_pair(pair: Pair) -> tuple[dict[str, str], Differences]:
    """The recorded fault, or else the largest difference in meaning; and what differs at every step."""
    contrasts = _contrasts(pair, differing_steps(pair))
    label = _recorded_fault(pair)
    if not contrasts or (pair.fault and is_located(pair.fault)):
        [main] = _contrasts(pair, [telling_step(pair)])
    else:
        # Of steps that weigh the same, the first is where the difference arose.
        main = max(contrasts, key=lambda contrast: (_shows(contrast, label), contrast.weight))
    sentences = _headline(main, label, contrasts)
    better, worse = map(_with_cuts_marked, excerpts(*sentences, _HEADLINE_CHARS), sentences)
    why = {
        "explanation": _with_sides_named(pair.explanation or ""),
        "evidence": label.evidence if label else "",
    }
    summary = {
        "question": shorten(pair.question, _QUESTION_CHARS),
        "place": main.step.place,
        "better": better,
        "worse": worse,
        **{key: shorten(text, _EXPLANATION_CHARS) for key, text in why.items() if text},
    }
    return summary, _differences(pair, contrasts or ([main] if main.step.place else []), main.step.place)


def shorten(text: str, size: int) -> str:
    """Without its middle, since a question's query and a step's conclusion come last."""
    if len(text) <= size + 30:
        return text
    head = size // 3
    return f"{text[:head]} {_cut(len(text) - size)} {text[head - size :]}"


def _contrasts(pair: Pair, steps: Sequence[Difference]) -> list[_Contrast]:
    """News is a name, a number or a word of the text that the other side lacks; so rewording is none."""
    asked = set(terms(parse_task(pair.question).ask))
    in_text = _terms(set(pair.question.split())) - asked
    better_answer, worse_answer = final_answers(pair) or ("", "")
    lost_answer = set(terms(better_answer)) - set(terms(worse_answer))
    rules = governing_rules(pair.question, steps)
    own = [own_statements(step) for step in steps]
    anywhere = [_terms(statement for sides in own for statement in sides[side]) for side in (BETTER, WORSE)]

    def weigh(statement: str, other_here: set[str], other_anywhere: set[str], decisive: set[str]) -> float:
        said = set(terms(statement))
        values = _terms(_NAME_OR_NUMBER.findall(statement)) - asked
        news = (said & (in_text | values)) - other_here
        if not news or "\\boxed" in statement:  # the final answers are shown apart
            return 0
        if news & decisive:
            return inf
        bearing = min(len(said & asked), 4)
        # A remark on the task repeats the question, and has little else that the text has.
        is_about_the_text = len(said - asked - in_text) <= len(said - asked) / 3
        return bearing + bool(news & values) + 2 * bool(news - other_anywhere) + 2 * is_about_the_text

    contrasts = []
    for step, (better, worse) in zip(steps, own, strict=True):
        # The words of the right answer, or of a writing task's rule that the worse side misses.
        decisive = lost_answer | set(terms(missed_word(step, rules) or ""))
        in_better, in_worse = _terms(better), _terms(worse)
        news = (
            {statement: weigh(statement, in_worse, anywhere[WORSE], decisive) for statement in better},
            {statement: weigh(statement, in_better, anywhere[BETTER], set()) for statement in worse},
        )
        contrasts.append(_Contrast(step, news))
    return contrasts


def _terms(texts: Iterable[str]) -> set[str]:
    return {term for text in texts for term in terms(text)}


def _recorded_fault(pair: Pair) -> FaultyStep | None:
    """The step label of the pair's fault, which also quotes the statement; or what else is recorded."""
    labels = [label for label in pair.step_labels.worse if not label.inherited] if pair.step_labels else []
    fault = pair.fault
    if fault is None:
        return next(iter(labels), None)
    same = (
        label
        for label in labels
        if (label.kind, label.step, label.part) == (fault.kind, fault.step, fault.part)
    )
    return next(same, FaultyStep(fault.kind, fault.step, fault.part, fault.evidence))


def _shows(contrast: _Contrast, label: FaultyStep | None) -> bool:
    """Whether the worse side makes the faulty statement here, or only the better side has the evidence."""
    if label is None:
        return False
    if label.wrote:
        return label.wrote in contrast.step.worse
    return any(overlap(label.evidence, [statement]) >= 0.5 for statement in contrast.news[BETTER])


def _headline(contrast: _Contrast, label: FaultyStep | None, every: Sequence[_Contrast]) -> tuple[str, str]:
    """One statement, and the one most like it that only the other side makes."""
    if not any(contrast.news):  # only their order differs
        return contrast.step.better, contrast.step.worse
    if label and label.wrote:
        side, chosen = WORSE, label.wrote
    else:
        evidence = label.evidence if label else ""
        candidates = [(side, statement) for side in (BETTER, WORSE) for statement in contrast.news[side]]
        side, chosen = max(
            candidates, key=lambda one: (overlap(evidence, [one[1]]), contrast.news[one[0]][one[1]])
        )
    # A store's entries are in no order, so an entry's counterpart can have any number.
    beside = [contrast, *every] if contrast.step.place.startswith("entry") else [contrast]
    alike = {other: overlap(chosen, [other]) for step in beside for other in step.news[1 - side]}
    closest = max(alike, key=alike.__getitem__) if any(alike.values()) or len(alike) == 1 else ""
    return (chosen, closest) if side == BETTER else (closest, chosen)


def _with_sides_named(explanation: str) -> str:
    explanation = re.sub(r"(^|[.!?] )\{(better|worse)\}", r"\1The \2 one", explanation)
    return re.sub(r"\{(better|worse)\}", r"the \1 one", explanation)


def _with_cuts_marked(excerpt: str, whole: str) -> str:
    whole = whole.strip()
    before = "" if whole.startswith(excerpt) else "\u2026 "
    after = "" if whole.endswith(excerpt) else " \u2026"
    return f"{before}{excerpt}{after}"


def _differences(pair: Pair, contrasts: Sequence[_Contrast], main_place: str) -> Differences:
    """Where there is no room for all, the steps and statements with the most news are kept, in order."""
    last = len(contrasts) - 1
    by_need = sorted(
        range(len(contrasts)),
        key=lambda n: (contrasts[n].step.place != main_place and n != last, -contrasts[n].weight),
    )
    kept = [contrasts[n] for n in sorted(by_need[:MAX_STEPS])]
    size = MAX_CHARS // (2 * len(kept) or 1)
    rows = []
    for contrast in kept:
        if any(contrast.news):
            better, worse = (_within(side, size) for side in contrast.news)
        else:
            better, worse = (
                shorten(text.strip(), size) for text in (contrast.step.better, contrast.step.worse)
            )
        rows.append((contrast.step.place, better, worse))
    return Differences(rows, len(contrasts) - len(kept), final_answers(pair))


def _within(news: dict[str, float], size: int) -> str:
    """A line for each statement that there is room for, and a mark wherever some are left out."""
    kept: dict[str, str] = {}
    conclusion = next(reversed(news), None)
    for statement in sorted(news, key=lambda statement: (-news[statement], statement != conclusion)):
        if not kept or len(statement) <= size:
            kept[statement] = shorten(statement, size)
            size -= len(kept[statement])
    lines = []
    for is_kept, group in groupby(news, key=kept.__contains__):
        run = list(group)
        lines += [kept[statement] for statement in run] if is_kept else [_cut(sum(map(len, run)))]
    return "\n".join(lines)


def _cut(characters: int) -> str:
    return f"[\u2026 {characters:,} characters cut \u2026]"
