"""From a run's predictions to the contents of ``scores.json``."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any, cast

from memjudge.evaluation.baselines import CheapRules, simple_baselines
from memjudge.evaluation.calibration import calibration
from memjudge.evaluation.citations import fault_step
from memjudge.evaluation.metrics import METRICS, interval_key, mean, tallies
from memjudge.evaluation.predictions import FORMAT_VERSION, Judged, Run, answered, by_pair
from memjudge.evaluation.score_types import Figures, Gap, Scores, SlicedFigures
from memjudge.evaluation.slices import slice_every_way, slice_pairs
from memjudge.pairs import SETTINGS
from memjudge.stats import difference_interval, rate, rate_interval

#: The statuses that every slice counts.
COUNTED = ("tied", "unparsed", "too_long", "filtered", "failed")

# The settings on each side of a gap.
_GAPS: dict[str, tuple[list[str], list[str]]] = {
    "process_minus_outcome": (
        [name for name, (_, criterion) in SETTINGS.items() if criterion == "process"],
        [name for name, (_, criterion) in SETTINGS.items() if criterion == "outcome"],
    ),
    "sequential_minus_mixed": (["sequential-noise", "sequential-drop"], ["mixed-noise", "mixed-drop"]),
    "sequential_minus_parallel": (["generation-sequential"], ["generation-parallel"]),
}


def score_run(run: Run) -> Scores:
    scorer = Scorer(run)
    in_full = scorer.sliced(scorer.pairs)
    seen_pairs = unseen = None
    if run.info.trained:
        unseen_pairs = [pair for pair in scorer.pairs if not pair[0].seen]
        unseen = in_full if len(unseen_pairs) == len(scorer.pairs) else scorer.sliced(unseen_pairs)
        seen_pairs = in_full["pairs"] - unseen["pairs"]
    return {
        "format_version": FORMAT_VERSION,
        "run": asdict(run.info),
        "missing": scorer.missing,
        "cut_off": sum(p.cut_off and p.status == "unparsed" for p in run.predictions),
        "thought": mean([p.thought for p in run.predictions if p.thought is not None]),
        "escaped_pairs": sum(pair[0].escaped for pair in scorer.pairs),
        "altered_requests": dict(Counter(str(p.error) for p in run.predictions if p.altered)),
        "windows": _windows(scorer.pairs),
        **in_full,
        "seen_pairs": seen_pairs,
        "unseen": unseen,
    }


def headline(scores: Scores) -> SlicedFigures:
    """The figures to quote: those without the pairs that the judge trained on, if any others exist."""
    unseen = scores["unseen"]
    return unseen if scores["seen_pairs"] and unseen and unseen["pairs"] else scores


class Scorer:
    """Gives the figures of any part of one run."""

    def __init__(self, run: Run) -> None:
        self.pairs = by_pair(run.predictions)
        self.missing = run.info.presentations - len(run.predictions)
        self._rules = CheapRules(self.pairs)

    def figures(self, pairs: Sequence[Judged]) -> Figures:
        """A request that got no answer is counted, and is in no denominator."""
        statuses = Counter[str](p.status for pair in pairs for p in pair)
        pairs = answered(pairs)
        shown = [p for pair in pairs for p in pair]
        found: dict[str, Any] = {
            "pairs": len(pairs),
            "groups": len({p.group for p in shown}),
            "presentations": len(shown),
        }
        for metric in METRICS:
            counted = tallies(pairs, metric)
            found[metric] = rate(counted)
            found[interval_key(metric)] = rate_interval(counted)
        found |= {
            "accuracy_better_first": mean([p.credit for p in shown if p.answer == "A"]),
            "accuracy_better_second": mean([p.credit for p in shown if p.answer == "B"]),
            **{status: statuses[status] for status in COUNTED},
            "complete": not self.missing and not statuses["failed"],
            "baselines": simple_baselines(shown),
            "best_shortcut": self._rules.best_leak(pairs),
            "lexical": self._rules.lexical(pairs),
            "fault_step": fault_step(pairs),
        }
        return cast(Figures, found)

    def sliced(self, pairs: Sequence[Judged]) -> SlicedFigures:
        def within(settings: list[str]) -> list[Judged]:
            return [pair for pair in pairs if pair[0].setting in settings]

        def by_length(pairs: Sequence[Judged]) -> dict[str, Figures]:
            return {name: self.figures(part) for name, part in slice_pairs(pairs, "by_length").items()}

        found = {
            **self.figures(pairs),
            "calibration": calibration(pairs),
            "gaps": {name: gap(within(first), within(second)) for name, (first, second) in _GAPS.items()},
            **slice_every_way(pairs, self.figures),
            "by_setting_and_length": {
                setting: by_length(part) for setting, part in slice_pairs(pairs, "by_setting").items()
            },
        }
        return cast(SlicedFigures, found)


def gap(first: Sequence[Judged], second: Sequence[Judged], metric: str = "accuracy") -> Gap | None:
    """A rate on the first pairs minus that on the second; None unless both have it."""
    first, second = answered(first), answered(second)
    left, right = tallies(first, metric), tallies(second, metric)
    first_rate, second_rate = rate(left), rate(right)
    if first_rate is None or second_rate is None:
        return None
    return {
        "pairs": [len(first), len(second)],
        "rates": [first_rate, second_rate],
        "difference": first_rate - second_rate,
        "interval": difference_interval(left, right),
    }


def _windows(pairs: Sequence[Judged]) -> dict[str, int] | None:
    """Both orders of a pair are judged from the same windows, so those count once."""
    total: Counter[str] = Counter()
    for pair in pairs:
        total.update(next((p.windows for p in pair if p.windows), {}))
    return dict(total) or None
