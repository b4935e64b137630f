"""``memjudge data explain``: a teacher's right explanations, and a student's own wrong ones.

Pairs are asked in rounds, each pair in both orders. `_retry` says which of them get another round.
"""

import logging
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

from tqdm import tqdm

from memjudge.backends.protocol import Sampling
from memjudge.data.pair_file import write_pairs
from memjudge.errors import MemjudgeError
from memjudge.evaluation.protocols import choose_sampling
from memjudge.judging.judge import Judge
from memjudge.judging.results import Reply
from memjudge.pairs import SETTINGS, Comparison, Pair, Verdict
from memjudge.prompt.explanations import echoes_help, with_hint, without_positions
from memjudge.prompt.verdicts import BRACKETS
from memjudge.teacher.excerpt import excerpt
from memjudge.teacher.progress import Replies, StoredProgress
from memjudge.trajectory.difference import clip, is_located, telling_step

logger = logging.getLogger(__name__)

#: The characters of each excerpt tried, in turn, on a pair that is too long: for windows of 32K down to 1K.
EXCERPT_SIZES = (48_000, 12_000, 4_000, 1_500)
OUTCOMES = {
    "teacher": ("explained", "wrong", "unparsed", "unusable", "too_long", "filtered", "failed"),
    "student": ("collected", "right", "unparsed", "unusable", "too_long", "filtered", "failed"),
}

_AT_ONCE = 512  # pairs; each hint or excerpt is a copy of its pair's text
_HINT_EVIDENCE = 400  # characters
_FIELDS = {
    "teacher": ("explanation", "explained_by"),
    "student": ("wrong_explanation", "wrongly_explained_by"),
}
_LAST_SENTENCE_END = re.compile(r".*(?<!\n\d)[.!?][\"'\u201d\u2019)*]*(?=\s|$)", re.S)


#: A model's replies about one pair, by the slot that the better side was in.
Both = dict[Verdict, Reply]
Ask = Callable[[Sequence[Comparison]], Iterable[tuple[int, Reply]]]


@dataclass(frozen=True)
class Attempt:
    """One way of putting a pair to a model."""

    pair: Pair
    cut: int = 0  # 0 shows it whole, and n as the nth of `EXCERPT_SIZES`
    hinted: bool = False

    def shown(self) -> Pair:
        pair, fault = self.pair, self.pair.fault
        shown = excerpt(pair, EXCERPT_SIZES[self.cut - 1]) if self.cut else pair
        if not self.hinted:
            return shown
        # The hint puts the kind at its place, which without a recorded one is only the first difference.
        kind = fault.kind if fault and is_located(fault) else ""
        evidence = clip(fault.evidence, 0, _HINT_EVIDENCE) if fault else ""
        return replace(shown, question=with_hint(shown.question, telling_step(pair).place, kind, evidence))


@dataclass(frozen=True)
class Outcome:
    name: str  # one of `OUTCOMES`
    attempt: Attempt
    explanation: str | None = None


def explain(
    pairs: Sequence[Pair],
    out: str | Path,
    models: Mapping[str, Callable[[], Judge]],
    max_new_tokens: int | None = None,
) -> dict[str, Any]:
    """Write every pair to ``out``, with what the models gave for it, and return the yield.

    ``models`` opens the "teacher" and the "student", so that only one is in memory at a time. The result's
    ``complete`` is false if a request failed. The backend's cache keeps the other replies for the next call.
    """
    if Path(out).suffix.lower() != ".jsonl":
        raise MemjudgeError(f"{out}: pairs are written as JSON lines; give a name that ends in .jsonl")
    stored = StoredProgress(Path(out), pairs)
    names = dict(stored.names)
    # A role that only the stored file has still gives what its replies there come to.
    outcomes = {
        role: _consult(_nobody, role, pairs, stored.replies[role]) for role in names if role not in models
    }
    for role, opening in models.items():
        with closing(opening()) as judge:
            _require_explanations(judge)
            sampling = choose_sampling("swap", judge.info.prompt.thinking, max_new_tokens, Sampling.seed)
            stored.require_same_model(role, judge.info, sampling)
            names[role] = judge.info.model
            ask = partial(judge.compare_each, sampling=sampling)
            outcomes[role] = _consult(ask, role, pairs, stored.replies.get(role, {}))
    write_pairs(out, _annotated(pairs, outcomes, names))
    complete = all(outcome.name != "failed" for found in outcomes.values() for outcome in found)
    yields = {role: {"model": names[role], **_yield(pairs, role, outcomes[role])} for role in names}
    return {"pairs": len(pairs), "complete": complete, **yields}


def _require_explanations(judge: Judge) -> None:
    if judge.info.method != "pairwise":
        raise MemjudgeError(f"{judge.info.model}: only a pairwise judge writes explanations")
    if judge.info.prompt.verdicts != BRACKETS:
        raise MemjudgeError(
            "an explanation in another form of verdict would not hold in both orders; "
            "use a --prompt that asks for [[A]] or [[B]]"
        )


def _nobody(shown: Sequence[Comparison]) -> Iterable[tuple[int, Reply]]:
    return enumerate(Reply("failed", error="this command was not given that model") for _ in shown)


def _consult(ask: Ask, role: str, pairs: Sequence[Pair], stored: Replies) -> list[Outcome]:
    """Each pair's outcome. A pair that the data repeats is asked once."""
    distinct = list({pair.id: pair for pair in pairs}.values())
    outcomes: dict[str, Outcome] = {}
    errors: Counter[str] = Counter()
    with tqdm(desc=role, total=0, unit="request", disable=None) as bar:
        for start in range(0, len(distinct), _AT_ONCE):
            waiting = [Attempt(pair) for pair in distinct[start : start + _AT_ONCE]]
            while waiting:
                answered = zip(waiting, _ask_both_orders(ask, waiting, stored, bar), strict=True)
                waiting = []
                for attempt, both in answered:
                    failures = [reply for reply in both.values() if reply.status == "failed"]
                    errors.update({reply.error or "no cause given" for reply in failures})
                    outcome = _outcome(role, attempt, both)
                    # Where the hint could not be put, the miss that called for it stands.
                    if not (attempt.hinted and outcome.name in ("too_long", "filtered")):
                        outcomes[attempt.pair.id] = outcome
                    if role == "teacher" and (again := _retry(outcome)):
                        waiting.append(again)
    for error, count in errors.most_common(3):
        logger.warning("%s: requests about %d pairs failed: %s", role, count, error)
    return [outcomes[pair.id] for pair in pairs]


def _ask_both_orders(ask: Ask, attempts: Sequence[Attempt], stored: Replies, bar: tqdm) -> list[Both]:
    found: list[Both] = [{} for _ in attempts]
    lacking = []
    for attempt, both in zip(attempts, found, strict=True):
        for twin in attempt.shown().twins():
            if reply := stored.get((attempt.pair.id, attempt.cut, attempt.hinted, twin.answer)):
                both[twin.answer] = reply
            else:
                lacking.append((both, twin))
    bar.total += len(lacking)
    for index, reply in ask([twin.unlabelled for _, twin in lacking]):
        both, twin = lacking[index]
        both[twin.answer] = replace(reply, text=None)  # its thinking can be long
        bar.update()
    return found


def _retry(outcome: Outcome) -> Attempt | None:
    """A teacher sees less of a pair that was too long, and gets a hint after its first miss."""
    attempt, pair = outcome.attempt, outcome.attempt.pair
    if outcome.name == "too_long":
        size = len(pair.question) + len(pair.better) + len(pair.worse)
        cuts = [cut for cut, limit in enumerate(EXCERPT_SIZES, 1) if cut > attempt.cut and limit < size]
        return replace(attempt, cut=cuts[0]) if cuts else None
    if outcome.name in ("wrong", "unparsed", "unusable") and not attempt.hinted:
        return replace(attempt, hinted=True)
    return None


def _outcome(role: str, attempt: Attempt, both: Both) -> Outcome:
    for status in ("failed", "filtered"):
        if any(reply.status == status for reply in both.values()):
            return Outcome(status, attempt)
    # Either order's explanation will do. Always taking one would have the better side named first.
    in_turn = dict(sorted(both.items(), reverse=int(attempt.pair.id, 16) % 2 == 0))
    return _teacher_outcome(attempt, in_turn) if role == "teacher" else _student_outcome(attempt, in_turn)


def _teacher_outcome(attempt: Attempt, both: Both) -> Outcome:
    if any(reply.status == "too_long" for reply in both.values()):
        return Outcome("too_long", attempt)
    if any(reply.verdict not in (slot, None) for slot, reply in both.items()):
        return Outcome("wrong", attempt)
    if any(reply.verdict is None for reply in both.values()):
        return Outcome("unparsed", attempt)
    for slot, reply in both.items():
        helped = attempt.hinted or attempt.cut
        if not (helped and echoes_help(reply.explanation or "")) and (text := _for_either_order(reply, slot)):
            return Outcome("explained", attempt, text)
    return Outcome("unusable", attempt)


def _student_outcome(attempt: Attempt, both: Both) -> Outcome:
    wrong = {slot: reply for slot, reply in both.items() if reply.verdict not in (slot, None)}
    for slot, reply in wrong.items():
        if text := _for_either_order(reply, slot):
            return Outcome("collected", attempt, text)
    if wrong:
        return Outcome("unusable", attempt)
    statuses = {reply.status for reply in both.values()} - {"ok"}
    return Outcome(min(statuses, default="right"), attempt)


def _for_either_order(reply: Reply, better: Verdict) -> str | None:
    """The explanation as it holds in either order, less a sentence left unfinished. It must name a side."""
    finished = _LAST_SENTENCE_END.match(reply.explanation or "")
    text = without_positions(finished[0], better) if finished else None
    return text if text and ("{better}" in text or "{worse}" in text) else None


def _annotated(
    pairs: Sequence[Pair], outcomes: Mapping[str, list[Outcome]], names: Mapping[str, str]
) -> Iterator[Pair]:
    """A pair that a model gave nothing for keeps what it had."""
    for index, pair in enumerate(pairs):
        for role, found in outcomes.items():
            if text := found[index].explanation:
                field, mark = _FIELDS[role]
                changes: dict[str, Any] = {field: text}
                pair = replace(
                    pair, extras={**pair.extras, mark: f"model-labelled: {names[role]}"}, **changes
                )
        yield pair


def _yield(pairs: Sequence[Pair], role: str, outcomes: list[Outcome]) -> dict[str, Any]:
    def counts(some: list[Outcome]) -> dict[str, Any]:
        names = Counter(outcome.name for outcome in some)
        figures: dict[str, Any] = {"pairs": len(some), **{name: names[name] for name in OUTCOMES[role]}}
        kept = [outcome.attempt for outcome in some if outcome.explanation]
        if role == "teacher":
            figures["with_hint"] = sum(attempt.hinted for attempt in kept)
            figures["from_excerpt"] = sum(attempt.cut > 0 for attempt in kept)
        answered = len(some) - names["failed"]
        return {**figures, "yield": len(kept) / answered if answered else None}

    by_setting: dict[str, list[Outcome]] = {setting: [] for setting in SETTINGS}
    for pair, outcome in zip(pairs, outcomes, strict=True):
        by_setting.setdefault(pair.setting, []).append(outcome)
    return {
        **counts(outcomes),
        "by_setting": {name: counts(some) for name, some in by_setting.items() if some},
    }
