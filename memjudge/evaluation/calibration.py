"""How well a verdict's probability matches its accuracy."""

from collections.abc import Sequence

import numpy as np

from memjudge.evaluation.metrics import margins_for_better
from memjudge.evaluation.predictions import Judged
from memjudge.evaluation.score_types import Bin, Calibration, Reliability

_BINS = 10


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
