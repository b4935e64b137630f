"""The figures for one set of predictions. A failed request is no answer, so it is in no denominator."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import Any

import numpy as np

from memjudge.evaluation.citations import fault_step
from memjudge.evaluation.predictions import Prediction
from memjudge.stats import Tally, difference_interval, rate, rate_interval

#: The predictions for one pair: one, or its two twins with the better-first one ahead.
Judged = Sequence[Prediction]
#: What one pair adds to a rate's numerator and denominator.
Measure = Callable[[Judged], tuple[float, float]]

_BINS = 10


def _accuracy(pair: Judged) -> tuple[float, float]:
    return sum(p.correct for p in pair), len(pair)


def _both_correct(pair: Judged) -> tuple[float, float]:
    return (pair[0].correct and pair[1].correct, 1) if len(pair) == 2 else (0, 0)


def _consistency(pair: Judged) -> tuple[float, float]:
    return ({p.verdict for p in pair} == {"A", "B"}, 1) if len(pair) == 2 else (0, 0)


def _first_position(pair: Judged) -> tuple[float, float]:
    return sum(p.verdict == "A" for p in pair), sum(p.verdict is not None for p in pair)


def _combined(pair: Judged) -> tuple[float, float]:
    """One decision from both orders: by their summed margins, or else by vote. A tie earns half."""
    if len(pair) < 2:
        return 0, 0
    votes = [1 if p.correct else -1 for p in pair if p.verdict]
    if not votes:
        return 0, 1
    margins = _margins_for_better(pair)
    return _credit(sum(margins if len(margins) == 2 else votes)), 1


MEASURES: dict[str, Measure] = {
    "accuracy": _accuracy,
    "both_correct": _both_correct,
    "consistency": _consistency,
    "first_position_rate": _first_position,
    "combined_accuracy": _combined,
}


def answered(pairs: Iterable[Judged]) -> list[Judged]:
    """The pairs without their failed requests."""
    return [kept for pair in pairs if (kept := [p for p in pair if p.status != "failed"])]


def tallies(pairs: Iterable[Judged], measure: Measure) -> list[Tally]:
    return [(pair[0].group, *measure(pair)) for pair in pairs]


def interval_key(measure: str) -> str:
    return "interval" if measure == "accuracy" else f"{measure}_interval"


def figures(pairs: Sequence[Judged], *, missing: bool) -> dict[str, Any]:
    """The keys that the whole run and each of its slices have. ``missing``: the run lacks some lines."""
    statuses = Counter(p.status for pair in pairs for p in pair)
    pairs = answered(pairs)
    shown = [p for pair in pairs for p in pair]
    result: dict[str, Any] = {
        "pairs": len(pairs),
        "groups": len({p.group for p in shown}),
        "presentations": len(shown),
    }
    for name, measure in MEASURES.items():
        counted = tallies(pairs, measure)
        result[name], result[interval_key(name)] = rate(counted), rate_interval(counted)
    longer = _mean([_credit(p.better_chars - p.worse_chars) for p in shown])
    return {
        **result,
        "accuracy_better_first": _mean([p.correct for p in shown if p.answer == "A"]),
        "accuracy_better_second": _mean([p.correct for p in shown if p.answer == "B"]),
        **{status: statuses[status] for status in ("unparsed", "too_long", "failed")},
        "complete": not missing and not statuses["failed"],
        "baselines": {
            "chance": 0.5 if shown else None,
            "always_a": _mean([p.answer == "A" for p in shown]),
            "longer_wins": longer,
            "shorter_wins": None if longer is None else 1 - longer,
        },
        "best_shortcut": _best_shortcut(pairs),
        "fault_step": fault_step(shown),
    }


def gap(
    first: Sequence[Judged], second: Sequence[Judged], measure: str = "accuracy"
) -> dict[str, Any] | None:
    """A rate on the first pairs minus that on the second; None unless both have it."""
    first, second = answered(first), answered(second)
    left, right = tallies(first, MEASURES[measure]), tallies(second, MEASURES[measure])
    rates = rate(left), rate(right)
    if rates[0] is None or rates[1] is None:
        return None
    return {
        "pairs": [len(first), len(second)],
        "rates": list(rates),
        "difference": rates[0] - rates[1],
        "interval": difference_interval(left, right),
    }


def calibration(pairs: Sequence[Judged]) -> dict[str, Any] | None:
    """How well the verdict's probability matches its accuracy, for one order and for both combined."""
    margins = [_margins_for_better(pair) for pair in pairs]
    if not any(margins):
        return None
    return {
        "single": _reliability([margin for pair in margins for margin in pair]),
        "combined": _reliability([sum(pair) / 2 for pair in margins if len(pair) == 2]),
    }


def _reliability(margins: list[float]) -> dict[str, Any] | None:
    if not margins:
        return None
    for_better = (1 + np.tanh(np.array(margins) / 2)) / 2
    confidence, right = np.maximum(for_better, 1 - for_better), (1 + np.sign(margins)) / 2
    place = np.minimum(((confidence - 0.5) * 2 * _BINS).astype(int), _BINS - 1)
    bins = [
        {
            "n": int(held.sum()),
            "confidence": float(confidence[held].mean()),
            "accuracy": float(right[held].mean()),
        }
        for held in (place == index for index in range(_BINS))
        if held.any()
    ]
    return {
        "n": len(margins),
        "brier": float(np.mean((1 - for_better) ** 2)),
        "ece": sum(b["n"] * abs(b["confidence"] - b["accuracy"]) for b in bins) / len(margins),
        "bins": bins,
    }


def _best_shortcut(pairs: Sequence[Judged]) -> dict[str, Any] | None:
    """The audit's rule that does best on just these pairs. Where it picks no side, it earns half."""
    leads: dict[str, float] = {}
    for pair in pairs:
        for rule, credit in pair[0].shortcuts.items():
            leads[rule] = leads.get(rule, 0) + credit - 0.5
    best = max(sorted(leads), key=leads.__getitem__, default=None)
    return None if best is None else {"rule": best, "accuracy": 0.5 + leads[best] / len(pairs)}


def _margins_for_better(pair: Judged) -> list[float]:
    return [p.margin if p.answer == "A" else -p.margin for p in pair if p.margin is not None]


def _credit(lead: float) -> float:
    return 1.0 if lead > 0 else 0.5 if lead == 0 else 0.0


def _mean(values: Sequence[float]) -> float | None:
    return sum(values) / len(values) if values else None
