"""A run's predictions, sliced every way, as the contents of ``scores.json``."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict
from typing import Any

from memjudge.data.labels import length_order
from memjudge.evaluation.metrics import Judged, answered, calibration, figures, gap
from memjudge.evaluation.predictions import FORMAT_VERSION, Prediction, Run, by_pair
from memjudge.pairs import OTHER, SETTINGS

UNLABELLED = "unknown"

#: The slices that a prediction belongs to, under each heading.
SLICES: dict[str, Callable[[Prediction], Iterable[str | None]]] = {
    "by_setting": lambda p: [p.setting],
    "by_family": lambda p: [p.family],
    "by_length": lambda p: [p.length or UNLABELLED],
    "by_criterion": lambda p: [p.criterion],
    "by_source": lambda p: [p.source or OTHER],
    "by_fault": lambda p: [p.fault_kind],
    "by_question_type": lambda p: [p.question_type],
    "by_characteristic": lambda p: set(p.characteristics),
}

# The settings on each side of a gap.
_GAPS: dict[str, tuple[list[str], list[str]]] = {
    "process_minus_outcome": (
        [name for name, (_, criterion) in SETTINGS.items() if criterion == "process"],
        [name for name, (_, criterion) in SETTINGS.items() if criterion == "outcome"],
    ),
    "sequential_minus_mixed": (["sequential-noise", "sequential-drop"], ["mixed-noise", "mixed-drop"]),
    "sequential_minus_parallel": (["generation-sequential"], ["generation-parallel"]),
}
_USUAL_ORDER = [*SETTINGS, "reasoning", "dialogue", "generation", "process", "outcome"]


def score_run(run: Run, *, sliced: bool = True) -> dict[str, Any]:
    """Without ``sliced``, only the totals: enough for a curve over checkpoints."""

    def score(pairs: Sequence[Judged]) -> dict[str, Any]:
        return figures(pairs, missing=missing > 0) | (_slices(pairs, missing > 0) if sliced else {})

    pairs = by_pair(run.predictions)
    missing = run.info.presentations - len(run.predictions)
    unseen = [pair for pair in pairs if not pair[0].seen]
    scores = score(pairs)
    if run.info.trained:
        seen_pairs = scores["pairs"] - len(answered(unseen))
        unseen_scores = score(unseen) if len(unseen) < len(pairs) else scores
    else:
        seen_pairs = unseen_scores = None
    return {
        "format_version": FORMAT_VERSION,
        "run": asdict(run.info),
        "missing": missing,
        "escaped_pairs": sum(pair[0].escaped for pair in pairs),
        "altered_requests": dict(Counter(p.error for p in run.predictions if p.altered)),
        **scores,
        "seen_pairs": seen_pairs,
        "unseen": unseen_scores,
    }


def headline(scores: dict[str, Any]) -> dict[str, Any]:
    """The figures to quote: those without the groups that the judge trained on, if any others exist."""
    return scores["unseen"] if scores["seen_pairs"] and scores["unseen"]["pairs"] else scores


def slice_pairs(pairs: Iterable[Judged], heading: str) -> dict[str, list[Judged]]:
    slices: dict[str, list[Judged]] = {}
    for pair in pairs:
        for name in SLICES[heading](pair[0]):
            if name:
                slices.setdefault(name, []).append(pair)
    return {name: slices[name] for name in in_order(slices, heading)}


def in_order(names: Iterable[str], heading: str) -> list[str]:
    """Slices in the order that tables show them."""
    names = sorted(set(names))
    if heading == "by_length":
        lengths = sorted((name for name in names if name != UNLABELLED), key=length_order)
        return [*lengths, UNLABELLED] if UNLABELLED in names else lengths
    return [name for name in _USUAL_ORDER if name in names] + [n for n in names if n not in _USUAL_ORDER]


def _slices(pairs: Sequence[Judged], missing: bool) -> dict[str, Any]:
    def each(pairs: Sequence[Judged], heading: str) -> dict[str, Any]:
        return {name: figures(part, missing=missing) for name, part in slice_pairs(pairs, heading).items()}

    def within(settings: list[str]) -> list[Judged]:
        return [pair for pair in pairs if pair[0].setting in settings]

    return {
        "calibration": calibration(pairs),
        "gaps": {name: gap(within(first), within(second)) for name, (first, second) in _GAPS.items()},
        **{heading: each(pairs, heading) for heading in SLICES},
        "by_setting_and_length": {
            setting: each(part, "by_length") for setting, part in slice_pairs(pairs, "by_setting").items()
        },
    }
