"""Rules that pick a side without understanding it, alone and all together.

A rule's *lead* on a pair runs from -1 to 1: above 0 it picks the better side, and below 0 the worse.
Leads are small enough to store with a prediction, so a run's baselines can be scored without its texts.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

import numpy as np

from memjudge.data.lexical import lexical_measures
from memjudge.pairs import Pair, digest
from memjudge.trajectory.markers import MARKERS
from memjudge.trajectory.steps import count_steps

Leads = Mapping[str, float]

FOLDS = 5
POOLED_BELOW = 30  # settings with fewer pairs share one model
_PENALTY = 3.0  # on the squared weights; sklearn's C is its inverse

_OPPOSITES = {"shorter_wins": "longer_wins", "fewer_steps_win": "more_steps_win"}
#: The rules that find a leak: a difference that should say nothing about the label. All others are lexical.
LEAK_RULES = ("longer_wins", "shorter_wins", "more_steps_win", "fewer_steps_win", *MARKERS, "known_markers")


@cache
def rule_names() -> tuple[str, ...]:
    return (*LEAK_RULES, *lexical_measures(Pair("", "", ""))[0])


def rule_leads(pair: Pair) -> dict[str, float]:
    """The lead of each rule that picks a side. Exchanging the two sides changes every sign."""
    leads = {
        "longer_wins": _lead(len(pair.better), len(pair.worse)),
        "more_steps_win": _lead(count_steps(pair.better), count_steps(pair.worse)),
    }
    leads |= {rule: -leads[opposite] for rule, opposite in _OPPOSITES.items()}
    markers = {name: _marker_lead(mark(pair.better), mark(pair.worse)) for name, mark in MARKERS.items()}
    leads |= markers
    leads["known_markers"] = float(np.sign(sum(markers.values())))
    better, worse = lexical_measures(pair)
    leads |= {rule: _lead(better[rule], worse[rule]) for rule in better}
    return {rule: lead for rule, lead in leads.items() if lead}


def credit(lead: float) -> float:
    """1 for picking the better side, 0 for the worse, and a half for neither."""
    return 1.0 if lead > 0 else 0.0 if lead < 0 else 0.5


def best_rule(pairs: Sequence[Leads]) -> tuple[str, float] | None:
    """The rule that does best on these pairs, and its accuracy. None if no rule ever picks a side.

    A rule that is mostly wrong counts as its opposite, which is named ``not RULE``.
    """
    net_wins: Counter[str] = Counter()
    for leads in pairs:
        for rule, lead in leads.items():
            net_wins[rule] += 1 if lead > 0 else -1
    if not net_wins:
        return None
    # Among equals, take a rule as it stands before an opposite, and a leak before a lexical rule.
    best = max(sorted(net_wins), key=lambda rule: (abs(net_wins[rule]), net_wins[rule], rule in LEAK_RULES))
    return best if net_wins[best] >= 0 else f"not {best}", 0.5 + abs(net_wins[best]) / (2 * len(pairs))


def all_rules_credits(
    pairs: Sequence[Leads], groups: Sequence[str], settings: Sequence[str]
) -> list[float | None]:
    """Each pair's credit from a model of all rules together, which was fitted without the pair's group.

    Each setting has its own model, since each can be solved in its own way. The credit is None where
    a model's pairs are all in one group, so that nothing can be held out.
    """
    credits: list[float | None] = [None] * len(pairs)
    for rows in pools_by_setting(settings):
        folds = folds_by_group([groups[row] for row in rows])
        if not folds.any():
            continue
        features = _features([pairs[row] for row in rows])
        margins = np.zeros(len(rows))
        for fold in np.unique(folds):
            margins[folds == fold] = features[folds == fold] @ fit_weights(features[folds != fold])
        # Rounded, so that a tie does not hang on the order in which the pairs were summed.
        for row, margin in zip(rows, margins.round(9), strict=True):
            credits[row] = credit(margin)
    return credits


def pools_by_setting(settings: Sequence[str]) -> list[list[int]]:
    """The rows that share a model."""
    sizes = Counter(settings)
    pools = defaultdict(list)
    for row, setting in enumerate(settings):
        pools[setting if sizes[setting] >= POOLED_BELOW else ""].append(row)
    return [pools[name] for name in sorted(pools)]


def folds_by_group(groups: Sequence[str]) -> np.ndarray:
    """A fold for each row, from 0. With few groups, each is a fold of its own."""
    fold_of = {group: index % FOLDS for index, group in enumerate(sorted(set(groups), key=digest))}
    return np.array([fold_of[group] for group in groups])


def fit_weights(features: np.ndarray) -> np.ndarray:
    """Logistic regression by Newton's method, where each row is a better side minus a worse one.

    It has no intercept, so it answers alike in both orders. Importing scikit-learn for this would cost
    every evaluation more time than all its fits take.
    """
    weights = np.zeros(features.shape[1])
    for _ in range(50):
        chance_of_error = (1 - np.tanh(features @ weights / 2)) / 2
        gradient = features.T @ chance_of_error - _PENALTY * weights
        curvature = (features.T * (chance_of_error * (1 - chance_of_error))) @ features
        step = np.linalg.solve(curvature + _PENALTY * np.eye(len(weights)), gradient)
        weights += step
        if np.abs(step).max(initial=0) < 1e-8:
            break
    return weights


def _features(pairs: Sequence[Leads]) -> np.ndarray:
    """Two columns for each rule: the side that it picks, and by how much against its usual lead."""
    rules = sorted({rule for leads in pairs for rule in leads} - _OPPOSITES.keys())
    table = np.array([[leads.get(rule, 0.0) for rule in rules] for leads in pairs])
    usual = np.abs(table).sum(axis=0) / np.count_nonzero(table, axis=0)
    return np.hstack([np.sign(table), np.arcsinh(table / usual)])


def _lead(better: float, worse: float) -> float:
    """The relative difference, to three digits."""
    return 0.0 if better == worse else float(f"{(better - worse) / (abs(better) + abs(worse)):.3g}")


def _marker_lead(better: Any, worse: Any) -> float:
    """A marker's value is greater on the worse side, and None where it does not apply."""
    if better is None or worse is None or better == worse:
        return 0.0
    return 1.0 if worse > better else -1.0
