"""The shape of ``scores.json``, which is also what ``evaluate`` returns. Rates run from 0 to 1."""

from typing import Any, TypedDict

#: The low and high ends of a 95% interval. None where there are fewer than two groups.
Interval = list[float] | None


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


class FaultStep(TypedDict):
    explanations: int
    named: float | None
    named_interval: Interval
    named_first: float | None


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
