"""How low a window must score for its step to be flagged.

A long trajectory has many chances of a false alarm, so the threshold falls as the windows grow in number.
"""

from collections.abc import Mapping, Sequence

import numpy as np

from memjudge.pairs import Pair

#: The share of clean trajectories that may be flagged.
FALSE_ALARMS = 0.08
_WINDOW_COUNTS = [2**power for power in range(15)]


def clean_trajectories(pairs: Sequence[Pair]) -> list[Pair]:
    """The pairs whose better side has no fault on record."""
    return [pair for pair in pairs if not (pair.step_labels and pair.step_labels.better)]


def thresholds_for(clean: Sequence[Sequence[float]]) -> dict[int, float]:
    """From the log-odds of clean trajectories' windows, a threshold for each number of windows.

    It takes windows to err independently. Past the lengths that so many windows can speak for, the
    threshold is the lowest clean score, and false alarms will be more common than is aimed for.
    """
    scores = [value for trajectory in clean for value in trajectory]
    if not scores:
        return {}
    thresholds = {}
    for count in _WINDOW_COUNTS:
        share_of_windows = 1 - (1 - FALSE_ALARMS) ** (1 / count)
        # A window that the model thinks more likely right than wrong is never flagged.
        thresholds[count] = min(0.0, float(np.quantile(scores, share_of_windows)))
    return thresholds


def threshold_at(thresholds: Mapping[int, float], windows: int) -> float:
    """A judge that has no thresholds flags whatever it thinks more likely wrong than right."""
    if not thresholds:
        return 0.0
    counts = sorted(thresholds)
    return float(np.interp(np.log(max(windows, 1)), np.log(counts), [thresholds[n] for n in counts]))
