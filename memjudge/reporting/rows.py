"""From a run's scores to the one shape in which a figure is shown: a `Row`, which is cells by their titles.

`evaluation.scores` gives the `Figures` of each slice of a run, and the functions here pick cells from them.
`mean_row` joins the rows of several seeds. Rows then become a `Table`, which `memjudge.tables` writes for a
terminal, a page, Markdown, CSV or LaTeX; or they become the lines of a `Chart`.
"""

from collections.abc import Iterable, Mapping, Sequence
from statistics import fmean, stdev
from typing import Any

from memjudge.errors import MemjudgeError
from memjudge.evaluation.metrics import METRICS, interval_key
from memjudge.evaluation.scores import (
    COUNTED,
    FEWEST_FOR_RULES,
    UNLABELLED,
    Figures,
    Gap,
    Scores,
    SlicedFigures,
    in_order,
)
from memjudge.pairs import OTHER
from memjudge.tables import Rate, Row, Spread

#: The name of the row or line that shows `all_rules` beside the judges.
RULES_ROW = "cheap rules"

_BUILT_IN_METRICS = ("accuracy", "consistency", "both_correct", "combined_accuracy", "first_position_rate")

#: Parts of a run by their titles. None is a part that the run has no pairs of.
Slices = Mapping[Any, Figures | None]


def rate_of(figures: Mapping[str, Any], metric: str = "accuracy") -> Rate:
    """Its value is None also where the scores were saved without this metric."""
    return Rate(figures.get(metric), figures.get(interval_key(metric)))


def when_answered(figures: Figures) -> Rate:
    """The accuracy without what was too long or filtered. It has no value where nothing was."""
    if figures["too_long"] or figures["filtered"]:
        return Rate(figures["answered_accuracy"], figures["answered_interval"])
    return Rate(None)


def all_rules(figures: Figures) -> float | None:
    """The accuracy of the one model that joins all the cheap rules."""
    return figures["lexical"]["accuracy"] if figures["lexical"] else None


def accuracy_cells(figures: Figures, pairs: str = "Pairs", accuracy: str = "Accuracy") -> Row:
    return {pairs: figures["pairs"], accuracy: rate_of(figures)}


def metric_cells(figures: Figures, but: Sequence[str] = ("accuracy",)) -> Row:
    keys = [key for key in METRICS if key not in but]
    cells: list[Row] = [{METRICS[key].title: rate_of(figures, key).value} for key in keys]
    return joined(*cells)


def rule_cells(figures: Figures) -> Row:
    """Picking the longer side, the best leak, the best lexical rule, and all together."""
    leak = figures["best_shortcut"]
    lexical = figures["lexical"]["best_rule"] if figures["lexical"] else None
    return {
        "Longer": figures["baselines"]["longer_wins"],
        "Shortcut": leak["accuracy"] if leak else None,
        "Lexical": lexical["accuracy"] if lexical else None,
        "All rules": all_rules(figures),
    }


def cheap_rules(figures: Figures) -> dict[str, float | None]:
    """As `rule_cells`, with the simplest rules too, and each under its full name."""
    if figures["pairs"] < FEWEST_FOR_RULES:
        return {}
    simple = figures["baselines"]
    rules = {
        "chance": simple["chance"],
        "always A": simple["always_a"],
        "longer wins": simple["longer_wins"],
        "shorter wins": simple["shorter_wins"],
    }
    if leak := figures["best_shortcut"]:
        rules[f"best shortcut ({leak['rule']})"] = leak["accuracy"]
    if lexical := figures["lexical"] and figures["lexical"]["best_rule"]:
        rules[f"best lexical rule ({lexical['rule']})"] = lexical["accuracy"]
    if all_rules(figures) is not None:
        rules["all rules together"] = all_rules(figures)
    return rules


def gap_cells(gap: Gap) -> Row:
    first, second = gap["rates"]
    return {"First": first, "Second": second, "Difference": Rate(gap["difference"], gap["interval"])}


def accuracy_across(slices: Slices) -> Row:
    return {title: part["accuracy"] if part else None for title, part in slices.items()}


def rules_across(slices: Slices) -> Row:
    return {title: all_rules(part) if part else None for title, part in slices.items()}


def longest_length(everyone: Iterable[SlicedFigures]) -> str:
    """The length that the one table gives a column. It gives none where there is only one."""
    lengths = in_order({name for own in everyone for name in own["by_length"]} - {UNLABELLED}, "by_length")
    return lengths[-1] if len(lengths) > 1 else ""


def result_slices(figures: SlicedFigures, longest: str) -> Slices:
    return {
        "Process": figures["by_criterion"].get("process"),
        "Outcome": figures["by_criterion"].get("outcome"),
        "Generation": figures["by_family"].get("generation"),
        f"Longest ({longest})": figures["by_length"].get(longest),
    }


def result_cells(figures: SlicedFigures, longest: str) -> Row:
    """A judge's row in the one table, which is the table that a paper prints."""
    return joined(
        {"Pairs": figures["pairs"]},
        accuracy_across(result_slices(figures, longest)),
        {"Consistency": figures["consistency"]},
        metric_cells(figures, but=_BUILT_IN_METRICS),
        {"When answered": when_answered(figures).value, "Overall": rate_of(figures)},
    )


def joined(*rows: Row) -> Row:
    """For cells that hold a user's metric, which must not take the place of another figure."""
    cells: Row = {}
    for row in rows:
        if taken := cells.keys() & row.keys():
            raise MemjudgeError(f"two columns are titled {min(taken)!r}; give your metric another title")
        cells |= row
    return cells


def mean_row(seeds: Sequence[Row]) -> Row:
    """Each rate that every seed has, as its mean and standard deviation. One seed's row stays as it is."""
    if len(seeds) == 1:
        return seeds[0]
    mean: Row = {}
    for title, first in seeds[0].items():
        cells = [row.get(title) for row in seeds]
        values = [cell.value if isinstance(cell, Rate) else cell for cell in cells]
        rates = [value for value in values if isinstance(value, float)]
        if isinstance(first, int):  # a count of pairs, which seeds share
            mean[title] = first
        else:
            mean[title] = Spread(fmean(rates), stdev(rates)) if len(rates) == len(seeds) else None
    return mean


def logged_figures(scores: Scores) -> dict[str, float]:
    """The row for a trainer's loggers, with keys such as ``accuracy`` and ``unseen/mem0-out/accuracy``."""
    logged = _logged(scores)
    if scores["seen_pairs"] and scores["unseen"]:
        logged |= {f"unseen/{key}": value for key, value in _logged(scores["unseen"]).items()}
    logged |= {f"windows/{key}": number for key, number in (scores["windows"] or {}).items()}
    return {key: float(value) for key, value in sorted(logged.items()) if value is not None}


def _logged(figures: SlicedFigures) -> dict[str, Any]:
    flat: dict[str, Any] = {key: figures.get(key) for key in ("pairs", *METRICS, *COUNTED)}
    flat["answered_accuracy"] = when_answered(figures).value
    flat["all_rules"] = all_rules(figures)
    if calibration := figures["calibration"]:
        flat |= {"ece": calibration["single"]["ece"], "brier": calibration["single"]["brier"]}
    if fault_step := figures["fault_step"]:
        flat["names_fault_step"] = fault_step["named_first"]
    slices = figures["by_setting"] | figures["by_family"] | figures["by_criterion"] | figures["by_length"]
    slices = {name: part for name, part in slices.items() if name not in (OTHER, UNLABELLED)}
    for column, own in figures["by_column"].items():
        slices |= {f"{column}/{value}": part for value, part in own.items()}
    return flat | {f"{name}/accuracy": part["accuracy"] for name, part in slices.items()}
