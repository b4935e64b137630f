"""What is measured on a run's pairs: its rates, its calibration, and whether it finds the faulty step.

To add a rate, put a `Metric` in `METRICS`.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TypedDict

import numpy as np

from memjudge.audit.rules import credit
from memjudge.errors import MemjudgeError
from memjudge.evaluation.predictions import Judged, Prediction
from memjudge.stats import Tally, rate, rate_interval

#: The low and high ends of a 95% interval. None where there are fewer than two groups.
Interval = list[float] | None

_BINS = 10
# A citation has a number, or a list of them such as "1, 2 and 3" or "4-6".
_NUMBERS = r"[ _#]{0,2}(\d{1,6}(?:(?:, ?(?:and )?| and | or | to | ?[-\u2013] ?)\d{1,6}){0,40})\b"
_STEP = re.compile(
    rf"\b(?:(?:step|note|section|chapter|hop|floor|block|week|day)s?|entry|entries|conversation){_NUMBERS}",
    re.IGNORECASE,
)
_PART = re.compile(rf"\b(?:parts?|chains?){_NUMBERS}", re.IGNORECASE)


@dataclass(frozen=True)
class Metric:
    """``measure`` gives what one pair adds to the rate's numerator and denominator; (0, 0) leaves it out.

    It gets the pair's predictions but for failed requests: one, or both orders with the better-first ahead.
    """

    title: str
    measure: Callable[[Judged], tuple[float, float]]


def _accuracy(pair: Judged) -> tuple[float, float]:
    return sum(prediction.credit for prediction in pair), len(pair)


def _consistency(pair: Judged) -> tuple[float, float]:
    if len(pair) < 2:
        return 0, 0
    same_trajectory = {prediction.verdict for prediction in pair} == {"A", "B"}
    tied_twice = all(prediction.status == "tied" for prediction in pair)
    return same_trajectory or tied_twice, 1


def _both_correct(pair: Judged) -> tuple[float, float]:
    if len(pair) < 2:
        return 0, 0
    return min(prediction.credit for prediction in pair), 1


def _combined(pair: Judged) -> tuple[float, float]:
    """One decision from both orders: by their summed margins, or else by vote. A tie earns half."""
    if len(pair) < 2:
        return 0, 0
    votes = [prediction.credit - 0.5 for prediction in pair if prediction.status in ("ok", "tied")]
    if not votes:
        return 0, 1
    margins = margins_for_better(pair)
    return credit(sum(margins if len(margins) == 2 else votes)), 1


def _first_position(pair: Judged) -> tuple[float, float]:
    verdicts = [prediction.verdict for prediction in pair if prediction.verdict]
    return verdicts.count("A"), len(verdicts)


#: By their key in the scores, in the order that tables show them.
METRICS: dict[str, Metric] = {
    "accuracy": Metric("Accuracy", _accuracy),
    "consistency": Metric("Consistent", _consistency),
    "both_correct": Metric("Both right", _both_correct),
    "combined_accuracy": Metric("Combined", _combined),
    "first_position_rate": Metric("Says A", _first_position),
}


def tallies(pairs: Iterable[Judged], metric: str) -> list[Tally]:
    found = []
    for pair in pairs:
        hits, count = METRICS[metric].measure(pair)
        if not 0 <= hits <= count:
            raise MemjudgeError(f"the metric {metric!r} is no rate: it gave {hits} out of {count} for a pair")
        found.append((pair[0].group, hits, count))
    return found


def interval_key(metric: str) -> str:
    return "interval" if metric == "accuracy" else f"{metric}_interval"


def margins_for_better(pair: Judged) -> list[float]:
    return [p.margin if p.answer == "A" else -p.margin for p in pair if p.margin is not None]


def mean(values: Sequence[float]) -> float | None:
    return sum(values) / len(values) if values else None


class Bin(TypedDict):
    n: int
    confidence: float
    accuracy: float


class Reliability(TypedDict):
    n: int
    brier: float
    ece: float
    bins: list[Bin]


class Calibration(TypedDict):
    single: Reliability
    combined: Reliability | None


def calibration(pairs: Sequence[Judged]) -> Calibration | None:
    """For one order and for both combined. None where the verdicts have no margins."""
    margins = [margins_for_better(pair) for pair in pairs]
    single = [margin for own in margins for margin in own]
    combined = [sum(own) / 2 for own in margins if len(own) == 2]
    if not single:
        return None
    return {"single": _reliability(single), "combined": _reliability(combined) if combined else None}


def _reliability(margins: list[float]) -> Reliability:
    for_better = (1 + np.tanh(np.array(margins) / 2)) / 2  # the sigmoid, in a form that cannot overflow
    confidence = np.maximum(for_better, 1 - for_better)
    right = (1 + np.sign(margins)) / 2
    bin_numbers = np.minimum(((confidence - 0.5) * 2 * _BINS).astype(int), _BINS - 1)
    bins: list[Bin] = []
    for number in np.unique(bin_numbers):
        inside = bin_numbers == number
        bins.append(
            {
                "n": int(inside.sum()),
                "confidence": float(confidence[inside].mean()),
                "accuracy": float(right[inside].mean()),
            }
        )
    return {
        "n": len(margins),
        "brier": float(np.mean((1 - for_better) ** 2)),
        "ece": sum(b["n"] * abs(b["confidence"] - b["accuracy"]) for b in bins) / len(margins),
        "bins": bins,
    }


class FaultStep(TypedDict):
    explanations: int
    named: float | None
    named_interval: Interval
    named_first: float | None


def names_step(explanation: str, step: int, part: int | None) -> tuple[bool, bool]:
    """Whether an explanation cites this step, and whether it cites it before any other."""
    steps = _cited(_STEP, explanation)
    in_part = part is None or part in _cited(_PART, explanation)
    return in_part and step in steps, in_part and steps[:1] == [step]


def fault_step(pairs: Sequence[Judged]) -> FaultStep | None:
    """``named_first`` is there because listing every step would earn ``named``."""
    named: list[Tally] = []
    named_first: list[Tally] = []
    for pair in pairs:
        if found := [hits for prediction in pair if (hits := _names_fault(prediction))]:
            named.append((pair[0].group, sum(anywhere for anywhere, _ in found), len(found)))
            named_first.append((pair[0].group, sum(first for _, first in found), len(found)))
    if not named:
        return None
    return {
        "explanations": int(sum(count for _, _, count in named)),
        "named": rate(named),
        "named_interval": rate_interval(named),
        "named_first": rate(named_first),
    }


def _names_fault(prediction: Prediction) -> tuple[bool, bool] | None:
    """None where the fault's step is not recorded, or the judge gives no reasons."""
    step, part = prediction.fault_step, prediction.fault_part
    if prediction.windows is not None:  # a stepwise judge blames one step, and need not put it in words
        if step is None and prediction.fault_kind != "merge-loss":
            return None
        # After a wrong verdict, the step that it blames is one of the better trajectory's.
        found = prediction.correct and prediction.blamed == [step, part]
        return found, found
    if step is None or prediction.output is None:
        return None
    return names_step(prediction.explanation or "", step, part)


def _cited(pattern: re.Pattern[str], explanation: str) -> list[int]:
    return [int(number) for run in pattern.findall(explanation) for number in re.findall(r"\d+", run)]
