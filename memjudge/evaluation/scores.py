"""From a run's predictions to ``scores.json``, which ``evaluate`` also returns. Rates run from 0 to 1."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import asdict
from typing import Any, TypedDict, cast

from memjudge.audit.rules import LEAK_RULES, all_rules_credits, best_rule, credit
from memjudge.data.labels import length_order
from memjudge.evaluation.metrics import (
    METRICS,
    Calibration,
    FaultStep,
    Interval,
    calibration,
    fault_step,
    interval_key,
    mean,
    tallies,
)
from memjudge.evaluation.predictions import FORMAT_VERSION, Judged, Prediction, Run, by_pair, without_failures
from memjudge.pairs import OTHER, SETTINGS
from memjudge.stats import difference_interval, rate, rate_interval

#: The statuses that every slice counts.
COUNTED = ("tied", "unparsed", "too_long", "filtered", "failed")
#: On fewer pairs than this, some cheap rule is nearly always right by luck, so none is given a score.
FEWEST_FOR_RULES = 10

UNLABELLED = "unknown"
#: What the heading of a slicing by one of the user's columns starts with.
BY_COLUMN = "by_column_"

#: The slices that a prediction belongs to, under each heading.
SLICES: dict[str, Callable[[Prediction], Iterable[str | None]]] = {
    "by_setting": lambda p: [p.setting],
    "by_family": lambda p: [p.family],
    "by_length": lambda p: [p.length or UNLABELLED],
    "by_criterion": lambda p: [p.criterion],
    "by_source": lambda p: [p.source or OTHER],
    "by_fault": lambda p: [p.fault_kind],
    "by_question_type": lambda p: [p.question_type],
    "by_characteristic": lambda p: p.characteristics,
}

_USUAL_ORDER = [*SETTINGS, "reasoning", "dialogue", "generation", "process", "outcome"]
# The settings on each side of a gap.
_GAPS: dict[str, tuple[list[str], list[str]]] = {
    "process_minus_outcome": (
        [name for name, (_, criterion) in SETTINGS.items() if criterion == "process"],
        [name for name, (_, criterion) in SETTINGS.items() if criterion == "outcome"],
    ),
    "sequential_minus_mixed": (["sequential-noise", "sequential-drop"], ["mixed-noise", "mixed-drop"]),
    "sequential_minus_parallel": (["generation-sequential"], ["generation-parallel"]),
}


class Baselines(TypedDict):
    chance: float | None
    always_a: float | None
    longer_wins: float | None
    shorter_wins: float | None


class Rule(TypedDict):
    rule: str
    accuracy: float


class Lexical(TypedDict):
    """The best lexical rule, and a model of all rules that was fitted without the pair's group."""

    best_rule: Rule | None
    accuracy: float | None
    interval: Interval


class Figures(TypedDict):
    """What the whole run and each of its slices have. A user's metric adds NAME and NAME_interval."""

    pairs: int
    groups: int
    presentations: int
    accuracy: float | None
    interval: Interval
    consistency: float | None
    consistency_interval: Interval
    both_correct: float | None
    both_correct_interval: Interval
    combined_accuracy: float | None
    combined_accuracy_interval: Interval
    first_position_rate: float | None
    first_position_rate_interval: Interval
    answered_pairs: int  # these three leave out what was too long or filtered
    answered_accuracy: float | None
    answered_interval: Interval
    accuracy_better_first: float | None
    accuracy_better_second: float | None
    tied: int
    unparsed: int
    too_long: int
    filtered: int
    failed: int
    complete: bool
    baselines: Baselines
    best_shortcut: Rule | None
    lexical: Lexical | None
    fault_step: FaultStep | None


class Gap(TypedDict):
    pairs: list[int]
    rates: list[float]
    difference: float
    interval: Interval


class SlicedFigures(Figures):
    calibration: Calibration | None
    gaps: dict[str, Gap | None]
    by_setting: dict[str, Figures]
    by_family: dict[str, Figures]
    by_length: dict[str, Figures]
    by_criterion: dict[str, Figures]
    by_source: dict[str, Figures]
    by_fault: dict[str, Figures]
    by_question_type: dict[str, Figures]
    by_characteristic: dict[str, Figures]
    by_column: dict[str, dict[str, Figures]]
    by_setting_and_length: dict[str, dict[str, Figures]]


class Scores(SlicedFigures):
    format_version: int
    run: dict[str, Any]  # the fields of a `RunInfo`
    missing: int
    cut_off: int
    thought: float | None
    escaped_pairs: int
    altered_requests: dict[str, int]
    windows: dict[str, int] | None
    seen_pairs: int | None
    unseen: SlicedFigures | None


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
    """The figures to quote: those without the pairs that the judge has seen, if any others exist.

    A comparison has the same two keys, and so a headline too.
    """
    unseen = scores["unseen"]
    return unseen if scores["seen_pairs"] and unseen and unseen["pairs"] else scores


class Scorer:
    """Gives the figures of any part of one run."""

    def __init__(self, run: Run) -> None:
        self.pairs = by_pair(run.predictions)
        self.missing = run.info.presentations - len(run.predictions)
        self._rules = CheapRules(self.pairs)

    def figures(self, pairs: Sequence[Judged]) -> Figures:
        """A failed request is counted, and is in no denominator."""
        statuses = Counter[str](p.status for pair in pairs for p in pair)
        pairs = without_failures(pairs)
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
        answered = [kept for pair in pairs if (kept := [p for p in pair if p.answered])]
        on_answered = tallies(answered, "accuracy")
        has_rules = len(pairs) >= FEWEST_FOR_RULES
        found |= {
            "answered_pairs": len(answered),
            "answered_accuracy": rate(on_answered),
            "answered_interval": rate_interval(on_answered),
            "accuracy_better_first": mean([p.credit for p in shown if p.answer == "A"]),
            "accuracy_better_second": mean([p.credit for p in shown if p.answer == "B"]),
            **{status: statuses[status] for status in COUNTED},
            "complete": not self.missing and not statuses["failed"],
            "baselines": _simple_baselines(shown, has_rules),
            "best_shortcut": self._rules.best_leak(pairs) if has_rules else None,
            "lexical": self._rules.lexical(pairs) if has_rules else None,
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
            "gaps": {name: _gap(within(first), within(second)) for name, (first, second) in _GAPS.items()},
            **slice_every_way(pairs, self.figures),
            "by_setting_and_length": {
                setting: by_length(part) for setting, part in slice_pairs(pairs, "by_setting").items()
            },
        }
        return cast(SlicedFigures, found)


def _gap(first: Sequence[Judged], second: Sequence[Judged]) -> Gap | None:
    """The accuracy on the first pairs minus that on the second; None unless both have it."""
    first, second = without_failures(first), without_failures(second)
    left, right = tallies(first, "accuracy"), tallies(second, "accuracy")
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


def _simple_baselines(shown: Sequence[Prediction], has_rules: bool) -> Baselines:
    longer = mean([credit(p.better_chars - p.worse_chars) for p in shown]) if has_rules else None
    return {
        "chance": 0.5 if shown else None,
        "always_a": mean([p.answer == "A" for p in shown]),
        "longer_wins": longer,
        "shorter_wins": None if longer is None else 1 - longer,
    }


class CheapRules:
    """The audit's rules. Their joint model is cross-validated once, on the whole run, and then sliced."""

    def __init__(self, pairs: Sequence[Judged]) -> None:
        firsts = [pair[0] for pair in pairs]
        self._lexical = {
            p.pair: {rule: lead for rule, lead in p.leads.items() if rule not in LEAK_RULES}
            for p in firsts
            if p.leads is not None
        }
        self._credits: dict[tuple[str, int], float | None] = {}
        if firsts and all(p.leads is not None for p in firsts):
            credits = all_rules_credits(
                [p.leads or {} for p in firsts], [p.group for p in firsts], [p.setting for p in firsts]
            )
            self._credits = {(p.pair, p.copy): own for p, own in zip(firsts, credits, strict=True)}

    def best_leak(self, pairs: Sequence[Judged]) -> Rule | None:
        return _best([{rule: own - 0.5 for rule, own in pair[0].shortcuts.items()} for pair in pairs])

    def lexical(self, pairs: Sequence[Judged]) -> Lexical | None:
        """None for lines that were saved without the rules' leads."""
        if not pairs or not self._credits:
            return None
        credits = [(pair[0].group, self._credits[pair[0].pair, pair[0].copy]) for pair in pairs]
        counted = [(group, own, 1) for group, own in credits if own is not None]
        return {
            "best_rule": _best([self._lexical[pair[0].pair] for pair in pairs]),
            "accuracy": rate(counted),
            "interval": rate_interval(counted),
        }


def _best(leads: Sequence[Mapping[str, float]]) -> Rule | None:
    best = best_rule(leads)
    return {"rule": best[0], "accuracy": best[1]} if best else None


def slice_pairs(pairs: Iterable[Judged], heading: str) -> dict[str, list[Judged]]:
    slices: dict[str, list[Judged]] = {}
    for pair in pairs:
        if heading in SLICES:
            names = SLICES[heading](pair[0])
        else:
            names = pair[0].columns.get(heading.removeprefix(BY_COLUMN)) or [UNLABELLED]
        for name in set(filter(None, names)):
            slices.setdefault(name, []).append(pair)
    return {name: slices[name] for name in in_order(slices, heading)}


def slice_every_way(pairs: Sequence[Judged], measure: Callable[[list[Judged]], object]) -> dict[str, Any]:
    """``measure`` of each slice, under the keys that the scores have."""

    def each(heading: str) -> dict[str, object]:
        return {name: measure(part) for name, part in slice_pairs(pairs, heading).items()}

    columns = dict.fromkeys(column for pair in pairs for column in pair[0].columns)
    by_column = {column: each(BY_COLUMN + column) for column in columns}
    return {**{heading: each(heading) for heading in SLICES}, "by_column": by_column}


def slicings(sliced: Mapping[str, Any]) -> dict[str, dict[str, Any]]:
    """The slices under every heading, with the user's columns among them."""
    own = {BY_COLUMN + column: slices for column, slices in sliced["by_column"].items()}
    return {heading: sliced[heading] for heading in SLICES} | own


def slicing_name(heading: str) -> str:
    if heading in SLICES:
        return heading.removeprefix("by_").replace("_", " ")
    return heading.removeprefix(BY_COLUMN)


def in_order(names: Iterable[str], heading: str) -> list[str]:
    """Slices in the order that tables show them."""
    present = set(names)
    labelled = sorted(present - {UNLABELLED})
    if heading == "by_length":
        labelled.sort(key=length_order)
    elif all(name.isdecimal() for name in labelled):
        labelled.sort(key=int)
    else:
        usual = [name for name in _USUAL_ORDER if name in present]
        labelled = usual + [name for name in labelled if name not in usual]
    return [*labelled, UNLABELLED] if UNLABELLED in present else labelled
