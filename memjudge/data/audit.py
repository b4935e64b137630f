"""How well the label can be guessed without understanding, and what two sets of pairs share."""

import logging
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from tqdm import tqdm

from memjudge.data.splits import stratified_sample
from memjudge.errors import MemjudgeError
from memjudge.pairs import OTHER, SETTINGS, Pair, digest
from memjudge.trajectory.markers import MARKERS
from memjudge.trajectory.steps import split_steps

logger = logging.getLogger(__name__)

CLASSIFIER = "ngram_classifier"
# Past either, a setting's classifier works on a sample. The benchmark's settings are meant to fit whole.
MAX_CLASSIFIED_CHARS = 100_000_000
MAX_CLASSIFIED_PAIRS = 10_000
POOLED_BELOW = 30  # settings with fewer pairs share one classifier


def cheap_shortcuts(pairs: Iterable[Pair]) -> dict[str, float]:
    """The accuracy of every rule but the classifier. A rule that cannot choose gets half a point."""
    totals: dict[str, float] = defaultdict(float)
    count = 0
    for pair in pairs:
        count += 1
        for rule, credit in _credits(pair).items():
            totals[rule] += credit
    return {rule: total / count for rule, total in totals.items()}


def audit(pairs: Sequence[Pair]) -> dict[str, Any]:
    """Each rule's accuracy with its 95% interval, overall and by setting, and the phrases that leak."""
    if not pairs:
        raise MemjudgeError("there are no pairs to audit")
    pairs = sorted(pairs, key=lambda pair: pair.id)  # so that the order of rows changes nothing
    credits = [_credits(pair) for pair in pairs]
    table = {rule: np.array([row[rule] for row in credits]) for rule in credits[0]}
    table[CLASSIFIER], phrases = _classify(pairs)
    classified = ~np.isnan(table[CLASSIFIER])

    labels = np.array([pair.setting for pair in pairs])
    groups = np.unique([digest(pair.group) for pair in pairs], return_inverse=True)[1]
    rows = {setting: labels == setting for setting in [*SETTINGS, OTHER] if setting in labels}
    # A setting that was sampled still counts in full towards the overall figure.
    weights = {rule: np.ones(len(pairs)) for rule in table}
    for own in rows.values():
        weights[CLASSIFIER][own] = classified[own] * own.sum() / max(classified[own].sum(), 1)

    def figures(own: np.ndarray) -> tuple[dict[str, Any], dict[str, Any]]:
        both = {rule: _estimate(table[rule][own], weights[rule][own], groups[own]) for rule in table}
        return {rule: both[rule][0] for rule in both}, {rule: both[rule][1] for rule in both}

    rules, intervals = figures(np.ones(len(pairs), bool))
    by_setting = {setting: figures(own) for setting, own in rows.items()}
    return {
        "pairs": len(pairs),
        "groups": int(groups.max()) + 1,
        "rules": rules,
        "intervals": intervals,
        "by_setting": {setting: both[0] for setting, both in by_setting.items()},
        "intervals_by_setting": {setting: both[1] for setting, both in by_setting.items()},
        "pairs_by_setting": {setting: int(own.sum()) for setting, own in rows.items()},
        "classified_by_setting": {setting: int(classified[own].sum()) for setting, own in rows.items()},
        "phrases": phrases,
    }


def overlap(pairs: Sequence[Pair], others: Iterable[Pair]) -> dict[str, Any]:
    """What ``pairs`` share with ``others``. Equal questions show a leak between groups named differently."""
    groups, questions, ids = set(), set(), set()
    for other in others:
        groups.add(other.group)
        questions.add(digest(other.question))
        ids.add(other.id)
    return {
        "shared_groups": sorted(groups & {pair.group for pair in pairs}),
        "pairs_in_shared_groups": sum(pair.group in groups for pair in pairs),
        "pairs_with_shared_question": sum(digest(pair.question) in questions for pair in pairs),
        "shared_pairs": sum(pair.id in ids for pair in pairs),
    }


def _credits(pair: Pair) -> dict[str, float]:
    longer = _greater(len(pair.better), len(pair.worse))
    more_steps = _greater(len(split_steps(pair.better)), len(split_steps(pair.worse)))
    markers = {name: _greater(mark(pair.worse), mark(pair.better)) for name, mark in MARKERS.items()}
    return {
        "longer_wins": longer,
        "shorter_wins": 1 - longer,
        "more_steps_win": more_steps,
        "fewer_steps_win": 1 - more_steps,
        **markers,
        "known_markers": _greater(sum(markers.values()), len(markers) / 2),
    }


def _greater(a: Any, b: Any) -> float:
    return 0.5 if a is None or b is None or a == b else float(a > b)


def _classify(pairs: Sequence[Pair]) -> tuple[np.ndarray, list[dict[str, Any]]]:
    """One classifier for each setting, since each leaks in its own way. NaN marks a pair left out."""
    from memjudge.data.ngrams import NgramTable

    sizes = Counter(pair.setting for pair in pairs)
    pools: dict[str, list[Pair]] = defaultdict(list)
    for pair in pairs:
        pools[pair.setting if sizes[pair.setting] >= POOLED_BELOW else ""].append(pair)
    credit: dict[int, float] = {}
    phrases = []
    for name in tqdm(sorted(pools), "n-gram classifier", unit="setting", leave=False, disable=None):
        pool = pools[name]
        settings = ", ".join(sorted({pair.setting for pair in pool}))
        chars = sum(len(pair.better) + len(pair.worse) for pair in pool)
        room = min(MAX_CLASSIFIED_PAIRS, max(2, len(pool) * MAX_CLASSIFIED_CHARS // max(chars, 1)))
        sample = stratified_sample(pool, room)
        if len(sample) < len(pool):
            logger.info("%s: the classifier works on %d of %d pairs", settings, len(sample), len(pool))
        table = NgramTable(sample)
        if (scores := table.cross_validate()) is None:
            logger.warning(
                "%s: all pairs are in one group, so no classifier can be cross-validated", settings
            )
        else:
            credit.update(zip(map(id, sample), scores, strict=True))
        phrases += [{"setting": settings, **leak} for leak in table.leaks()]
    return np.array([credit.get(id(pair), np.nan) for pair in pairs]), phrases


def _estimate(
    credit: np.ndarray, weight: np.ndarray, groups: np.ndarray
) -> tuple[float | None, list[float] | None]:
    """The mean, and a t interval from errors clustered by group: undefined for a single group."""
    from scipy.stats import t

    credit, weight, groups = credit[weight > 0], weight[weight > 0], groups[weight > 0]
    if not len(credit):
        return None, None
    mean, count = float(np.average(credit, weights=weight)), len(np.unique(groups))
    if count < 2:
        return mean, None
    if mean in (0, 1):  # no spread to measure, so take the exact binomial bound on the groups
        bound = 0.025 ** (1 / count)
        return mean, [bound, 1.0] if mean else [0.0, 1 - bound]
    residuals = np.bincount(groups, (credit - mean) * weight) / weight.sum()
    reach = float(t.ppf(0.975, count - 1) * np.sqrt(count / (count - 1) * (residuals**2).sum()))
    return mean, [max(0.0, mean - reach), min(1.0, mean + reach)]
