"""One run's scores as tables, for the terminal, the report and the trainer's loggers."""

from collections.abc import Mapping
from typing import Any

from memjudge.evaluation.metrics import METRICS, rate_of
from memjudge.evaluation.score_types import Figures, Interval, Scores, SlicedFigures
from memjudge.evaluation.scores import COUNTED, headline
from memjudge.evaluation.slices import BY_COLUMN, UNLABELLED, slicing_name, slicings
from memjudge.pairs import OTHER
from memjudge.reporting.captions import caption, cautions, name_baselines, name_data, name_judge, name_method
from memjudge.tables import Cell, Table, as_text, count, show, wrap

GAP_NAMES = {
    "process_minus_outcome": "process minus outcome",
    "sequential_minus_mixed": "sequential minus mixed (reasoning)",
    "sequential_minus_parallel": "sequential minus parallel (generation)",
}
BASELINE_COLUMNS = ["Longer", "Shortcut", "Lexical", "All rules"]


def baseline_cells(figures: Figures) -> list[Cell]:
    """Under `BASELINE_COLUMNS`: the longer side, the best leak, the best lexical rule, and all together."""
    leak, lexical = figures["best_shortcut"], figures["lexical"]
    rule = lexical["best_rule"] if lexical else None
    return [
        figures["baselines"]["longer_wins"],
        leak["accuracy"] if leak else None,
        rule["accuracy"] if rule else None,
        all_rules(figures),
    ]


def all_rules(figures: Figures) -> float | None:
    return figures["lexical"]["accuracy"] if figures["lexical"] else None


def other_metrics(*figures: Figures) -> dict[str, str]:
    """The titles of the metrics besides accuracy that any of these figures have, by key."""
    return {
        key: metric.title
        for key, metric in METRICS.items()
        if key != "accuracy" and any(rate_of(part, key) is not None for part in figures)
    }


def headings_in_use(sliced: Mapping[str, Any]) -> list[str]:
    """The ways of slicing that say something about this data."""

    def says_something(heading: str, names: set[str]) -> bool:
        if heading == "by_setting" or heading.startswith(BY_COLUMN) or len(names) > 1:
            return True
        # The captions already name a run's only source, and its settings imply its only family.
        return heading not in ("by_family", "by_source") and bool(names - {OTHER, UNLABELLED})

    return [heading for heading, slices in slicings(sliced).items() if says_something(heading, set(slices))]


def slice_table(scores: Scores, heading: str) -> Table:
    """One row for each slice, then all pairs. Where some pairs are seen, the unseen figures come first."""
    main = headline(scores)
    metrics = other_metrics(scores)
    statuses = [status for status in COUNTED if scores.get(status)]
    columns = [
        slicing_name(heading).capitalize(),
        *(["Pairs", "Accuracy"] if main is scores else ["Unseen pairs", "Unseen accuracy"]),
        "95% CI",
        *metrics.values(),
        *(status.replace("_", " ").capitalize() for status in statuses),
        *BASELINE_COLUMNS,
    ]

    def row(name: str, part: Any, in_full: Figures) -> list[Cell]:
        if part is None:  # the judge has seen the whole slice
            cells: list[Cell] = [name, 0, *[None] * (len(columns) - 2)]
        else:
            keys = ["pairs", "accuracy", "interval", *metrics, *statuses]
            cells = [name, *(part[key] for key in keys), *baseline_cells(part)]
        return (
            cells if main is scores else [*cells, in_full["pairs"], in_full["accuracy"], in_full["interval"]]
        )

    slices, main_slices = slicings(scores)[heading], slicings(main).get(heading, {})
    rows = [
        row(name, main_slices.get(name), part) for name, part in slices.items() if list(slices) != [OTHER]
    ]
    rows.append(row("all", main, scores))
    in_full = [] if main is scores else ["All pairs", "Full accuracy", "95% CI"]
    return Table([*columns, *in_full], rows, f"By {slicing_name(heading)}", caption(scores))


def gap_table(scores: Scores) -> Table:
    rows: list[list[Cell]] = [
        [GAP_NAMES[name], *gap["pairs"], *gap["rates"], gap["difference"], gap["interval"]]
        for name, gap in headline(scores)["gaps"].items()
        if gap
    ]
    columns = ["Gap", "Pairs, first", "Pairs, second", "First", "Second", "Difference", "95% CI"]
    return Table(columns, rows, f"Gaps in accuracy{on_unseen(scores)}", caption(scores))


def position_table(scores: Scores) -> Table:
    rows: list[list[Cell]] = [
        [
            setting,
            part["pairs"],
            part["accuracy_better_first"],
            part["accuracy_better_second"],
            part["first_position_rate"],
            part["first_position_rate_interval"],
        ]
        for setting, part in headline(scores)["by_setting"].items()
    ]
    orders = ["Right when better is first", "Right when better is second"]
    columns = ["Setting", "Pairs", *orders, "Says A", "95% CI"]
    return Table(columns, rows, f"Position bias{on_unseen(scores)}", caption(scores))


def on_unseen(scores: Scores) -> str:
    """What a title ends in when its figures leave out the pairs that the judge trained on."""
    return "" if headline(scores) is scores else ", unseen groups"


def calibration_note(scores: Scores) -> str | None:
    calibration = headline(scores)["calibration"]
    if calibration is None:
        return None
    single = calibration["single"]
    return (
        f"Calibration{on_unseen(scores)}: expected error {show(single['ece'])} points, Brier score "
        f"{single['brier']:.3f}, on {count(single['n'], 'verdict')}."
    )


def fault_step_note(scores: Scores) -> str | None:
    found = headline(scores)["fault_step"]
    if found is None:
        return None
    named = with_interval(found["named"], found["named_interval"])
    if scores["windows"]:
        return (
            f"Of {count(found['explanations'], 'verdict')}{on_unseen(scores)}, {named} blame the faulty step."
        )
    return (
        f"Of {count(found['explanations'], 'explanation')}{on_unseen(scores)}, {named} name the faulty step, "
        f"and {show(found['named_first'])}% name it first."
    )


def with_interval(rate: float | None, interval: Interval) -> str:
    if rate is None:
        return "undefined"
    return f"{show(rate)}% {show(interval)}" if interval else f"{show(rate)}%"


def format_scores(scores: Scores, *, every_slice: bool = False) -> str:
    """The scores for a terminal: by setting and the user's columns, or with ``every_slice`` every way."""

    def accuracy(part: Figures) -> str:
        size = f"{count(part['pairs'], 'pair')} in {count(part['groups'], 'group')}"
        return f"{with_interval(part['accuracy'], part['interval'])} on {size}"

    run, main = scores["run"], headline(scores)
    summary = f"Accuracy: {accuracy(scores)}"
    if main is not scores:
        summary = f"Accuracy on unseen groups: {accuracy(main)}; in full: {accuracy(scores)}"
    above = [f"Judge: {name_judge(run)} ({name_method(run)})", f"Data: {name_data(run)}", summary]
    below = [f"Rates are in percent. Baselines{on_unseen(scores)}: {name_baselines(main)}."]
    if every_slice:
        tables = [*(slice_table(scores, heading) for heading in headings_in_use(scores)), gap_table(scores)]
        below += filter(None, [calibration_note(scores), fault_step_note(scores)])
    else:
        headings = ["by_setting", *(BY_COLUMN + column for column in scores["by_column"])]
        tables = [slice_table(scores, heading) for heading in headings]
    return "\n\n".join(
        [
            "\n".join(map(wrap, above)),
            *(as_text(table) for table in tables if table.rows),
            "\n".join(map(wrap, [*below, *cautions(scores)])),
        ]
    )


def logged_figures(scores: Scores) -> dict[str, float]:
    """Flat figures for a trainer's loggers, such as ``accuracy`` and ``unseen/mem0-out/accuracy``."""
    logged = _flat(scores)
    if scores["seen_pairs"] and scores["unseen"]:
        logged |= {f"unseen/{key}": value for key, value in _flat(scores["unseen"]).items()}
    logged |= {f"windows/{key}": number for key, number in (scores["windows"] or {}).items()}
    return {key: float(value) for key, value in sorted(logged.items()) if value is not None}


def _flat(figures: SlicedFigures) -> dict[str, Any]:
    flat: dict[str, Any] = {key: figures.get(key) for key in ("pairs", *METRICS, *COUNTED)}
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
