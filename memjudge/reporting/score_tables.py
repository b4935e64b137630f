"""Scores as tables, for the terminal, the report and the trainer's loggers."""

from typing import Any

from memjudge.evaluation.metrics import MEASURES
from memjudge.evaluation.scores import SLICES, UNLABELLED, headline
from memjudge.pairs import OTHER
from memjudge.reporting.captions import caption, cautions, name_baselines, name_data, name_judge, name_method
from memjudge.tables import Cell, Table, as_text, count, show, wrap

RATE_NAMES = {
    "accuracy": "Accuracy",
    "consistency": "Consistent",
    "both_correct": "Both right",
    "combined_accuracy": "Combined",
    "first_position_rate": "Says A",
}
GAP_NAMES = {
    "process_minus_outcome": "process minus outcome",
    "sequential_minus_mixed": "sequential minus mixed (reasoning)",
    "sequential_minus_parallel": "sequential minus parallel (generation)",
}


def slice_name(heading: str) -> str:
    return heading.removeprefix("by_").replace("_", " ")


def headings_in_use(scores: dict[str, Any]) -> list[str]:
    """The ways of slicing that say something about this data."""
    return [
        heading
        for heading in SLICES
        if heading == "by_setting"
        or len(scores[heading]) > 1
        or (heading not in ("by_family", "by_source") and set(scores[heading]) - {OTHER, UNLABELLED})
    ]


def slice_table(scores: dict[str, Any], heading: str) -> Table:
    """One row for each slice, then all pairs. With seen groups, the unseen figures come first."""
    rates = [key for key in RATE_NAMES if key != "accuracy" and scores[key] is not None]
    counts = [key for key in ("unparsed", "too_long", "failed") if scores[key]]
    split = bool(on_unseen(scores))

    def row(name: str, full: dict[str, Any], main: dict[str, Any]) -> list[Cell]:
        baselines = main.get("baselines", {})
        return [
            name,
            main.get("pairs", 0),
            main.get("accuracy"),
            main.get("interval"),
            *(main.get(key) for key in rates),
            *(main.get(key) for key in counts),
            *(baselines.get(key) for key in ("always_a", "longer_wins", "shorter_wins")),
            (main.get("best_shortcut") or {}).get("accuracy"),
            *([full["pairs"], full["accuracy"], full["interval"]] if split else []),
        ]

    main = headline(scores)
    rows = [row(name, part, main[heading].get(name, {})) for name, part in scores[heading].items()]
    if list(scores[heading]) == [OTHER]:
        rows.clear()
    columns = [
        slice_name(heading).capitalize(),
        *(["Unseen pairs", "Unseen accuracy"] if split else ["Pairs", "Accuracy"]),
        "95% CI",
        *(RATE_NAMES[key] for key in rates),
        *(key.replace("_", " ").capitalize() for key in counts),
        *("Always A", "Longer", "Shorter", "Shortcut"),
        *(["All pairs", "Full accuracy", "95% CI"] if split else []),
    ]
    return Table(columns, [*rows, row("all", scores, main)], f"By {slice_name(heading)}", caption(scores))


def gap_table(scores: dict[str, Any]) -> Table:
    rows: list[list[Cell]] = [
        [GAP_NAMES[name], *gap["pairs"], *gap["rates"], gap["difference"], gap["interval"]]
        for name, gap in headline(scores)["gaps"].items()
        if gap
    ]
    columns = ["Gap", "Pairs, first", "Pairs, second", "First", "Second", "Difference", "95% CI"]
    return Table(columns, rows, "Gaps in accuracy" + on_unseen(scores), caption(scores))


def position_table(scores: dict[str, Any]) -> Table:
    keys = ["pairs", "accuracy_better_first", "accuracy_better_second"]
    keys += ["first_position_rate", "first_position_rate_interval"]
    rows: list[list[Cell]] = [
        [setting, *(part[key] for key in keys)] for setting, part in headline(scores)["by_setting"].items()
    ]
    columns = [
        "Setting",
        "Pairs",
        "Right when better is first",
        "Right when better is second",
        "Says A",
        "95% CI",
    ]
    return Table(columns, rows, f"Position bias{on_unseen(scores)}", caption(scores))


def on_unseen(scores: dict[str, Any]) -> str:
    return ", unseen groups" if headline(scores) is not scores else ""


def findings(scores: dict[str, Any]) -> list[str]:
    """The figures that belong in no table."""
    main, notes = headline(scores), []
    if main["calibration"]:
        single = main["calibration"]["single"]
        notes.append(
            f"Calibration{on_unseen(scores)}: expected error {show(single['ece'])} points, Brier score "
            f"{single['brier']:.3f}, on {count(single['n'], 'verdict')}."
        )
    if why := main["fault_step"]:
        notes.append(
            f"Of {count(why['explanations'], 'explanation')}{on_unseen(scores)}, "
            f"{with_interval(why['named'], why['named_interval'])} name the faulty step, and "
            f"{show(why['named_first'])}% name it first."
        )
    return notes


def with_interval(rate: float | None, interval: list[float] | None) -> str:
    return "undefined" if rate is None else f"{show(rate)}%" + (f" {show(interval)}" if interval else "")


def format_scores(scores: dict[str, Any], *, every_slice: bool = False) -> str:
    """The scores for a terminal: by setting, and with ``every_slice`` every other way too."""

    def accuracy(part: dict[str, Any]) -> str:
        size = f"{count(part['pairs'], 'pair')} in {count(part['groups'], 'group')}"
        return f"{with_interval(part['accuracy'], part['interval'])} on {size}"

    run = scores["run"]
    summary = f"Accuracy: {accuracy(scores)}"
    if on_unseen(scores):
        summary = f"Accuracy on unseen groups: {accuracy(scores['unseen'])}; in full: {accuracy(scores)}"
    above = [f"Judge: {name_judge(run)} ({name_method(run)})", f"Data: {name_data(run)}", summary]
    tables = [slice_table(scores, h) for h in (headings_in_use(scores) if every_slice else ["by_setting"])]
    below = [f"Rates are in percent. Baselines{on_unseen(scores)}: {name_baselines(headline(scores))}."]
    if every_slice:
        tables.append(gap_table(scores))
        below += findings(scores)
    return "\n\n".join(
        [
            "\n".join(map(wrap, above)),
            *(as_text(table) for table in tables if table.rows),
            "\n".join(map(wrap, [*below, *cautions(scores)])),
        ]
    )


def logged_figures(scores: dict[str, Any]) -> dict[str, float]:
    """Flat figures for a trainer's loggers, such as ``accuracy`` and ``unseen/mem0-out/accuracy``."""
    logged: dict[str, float | None] = {}
    for prefix, part in [("", scores), *([("unseen/", scores["unseen"])] if scores["seen_pairs"] else [])]:
        logged |= {prefix + key: part[key] for key in ("pairs", *MEASURES, "unparsed", "too_long", "failed")}
        if part["calibration"]:
            logged |= {prefix + key: part["calibration"]["single"][key] for key in ("ece", "brier")}
        for heading in ("by_setting", "by_family", "by_criterion", "by_length"):
            for name in part[heading].keys() - {OTHER, UNLABELLED}:
                logged[f"{prefix}{name}/accuracy"] = part[heading][name]["accuracy"]
    return {key: float(value) for key, value in sorted(logged.items()) if value is not None}
