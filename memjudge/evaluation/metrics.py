"""The rates that every score reports. To add one, put a `Metric` in `METRICS`."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from memjudge.errors import MemjudgeError
from memjudge.evaluation.predictions import Judged
from memjudge.evaluation.score_types import Interval
from memjudge.stats import Tally


@dataclass(frozen=True)
class Metric:
    """``measure`` gives what one pair adds to the rate's numerator and denominator; (0, 0) leaves it out.

    It gets the pair's answered predictions: one, or both orders with the better-first one ahead.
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
    return credit_for(sum(margins if len(margins) == 2 else votes)), 1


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


def rate_of(figures: Mapping[str, Any], metric: str) -> float | None:
    """None also where the scores were saved without this metric."""
    return figures.get(metric)


def interval_of(figures: Mapping[str, Any], metric: str) -> Interval:
    return figures.get(interval_key(metric))


def margins_for_better(pair: Judged) -> list[float]:
    return [p.margin if p.answer == "A" else -p.margin for p in pair if p.margin is not None]


def credit_for(lead: float) -> float:
    """1 where the better side leads, 0 where the worse does, and a half for neither."""
    return 1.0 if lead > 0 else 0.5 if lead == 0 else 0.0


def mean(values: Sequence[float]) -> float | None:
    return sum(values) / len(values) if values else None
