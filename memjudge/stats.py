"""95% intervals that resample groups, because pairs made from one source stand or fall together."""

from collections import Counter
from collections.abc import Iterable, Sequence

import numpy as np

RESAMPLES = 4000
_TAIL = 0.025

#: One observation: its group, and what it adds to a rate's numerator and denominator.
Tally = tuple[str, float, float]


def rate(tallies: Sequence[Tally]) -> float | None:
    total = sum(tally[2] for tally in tallies)
    return sum(tally[1] for tally in tallies) / total if total else None


def rate_interval(tallies: Sequence[Tally]) -> list[float] | None:
    """The percentile bootstrap's interval; None for fewer than two groups, which show no spread."""
    groups = _by_group(tallies)
    if len(groups) < 2:
        return None
    if (value := rate(tallies)) in (0, 1):
        # Every resample would agree, and claim certainty. This is the exact binomial bound on groups.
        bound = _TAIL ** (1 / len(groups))
        return [bound, 1.0] if value else [0.0, 1 - bound]
    totals = _resample(groups.values())
    return _percentiles(totals[:, 0] / totals[:, 1])


def difference_interval(first: Sequence[Tally], second: Sequence[Tally]) -> list[float] | None:
    """The interval of the first rate minus the second. A group on both sides is drawn for both at once."""
    left, right = _by_group(first), _by_group(second)
    if min(len(left), len(right)) < 2:
        return None
    totals = _resample((*left.get(group, (0, 0)), *right.get(group, (0, 0))) for group in left | right)
    totals = totals[(totals[:, 1] > 0) & (totals[:, 3] > 0)]
    return _percentiles(totals[:, 0] / totals[:, 1] - totals[:, 2] / totals[:, 3])


def _by_group(tallies: Iterable[Tally]) -> dict[str, tuple[float, float]]:
    groups: dict[str, tuple[float, float]] = {}
    for group, hits, count in tallies:
        if count:
            before = groups.get(group, (0, 0))
            groups[group] = (before[0] + hits, before[1] + count)
    return groups


def _resample(groups: Iterable[tuple[float, ...]]) -> np.ndarray:
    """Column totals of each resample.

    Groups with equal totals are interchangeable, so one multinomial draw over the few distinct totals is a
    whole resample. That is fast for any number of groups, and does not depend on their names or order.
    """
    kinds, counts = zip(*sorted(Counter(groups).items()), strict=True)
    draws = np.random.default_rng(0).multinomial(sum(counts), np.divide(counts, sum(counts)), RESAMPLES)
    return draws @ np.array(kinds, dtype=float)


def _percentiles(values: np.ndarray) -> list[float]:
    return [float(bound) for bound in np.quantile(values, [_TAIL, 1 - _TAIL])]
