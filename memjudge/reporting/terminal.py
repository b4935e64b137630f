"""Scores and comparisons for a terminal: a few lines at a checkpoint, and one table at the end."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from memjudge.evaluation.comparison import compare_runs
from memjudge.evaluation.metrics import METRICS
from memjudge.evaluation.predictions import FORMAT_VERSION
from memjudge.evaluation.scores import BY_COLUMN, Figures, Gap, Scores, headline, slicing_name, slicings
from memjudge.reporting import conclusions
from memjudge.reporting.captions import (
    answered_suffix,
    calibration_note,
    cautions,
    fault_step_note,
    name_baselines,
    name_data,
    name_judge,
    name_method,
    unanswered_notes,
    unseen_suffix,
)
from memjudge.reporting.judge_tables import (
    gap_table,
    headings_in_use,
    main_table,
    slice_table,
    training_table,
)
from memjudge.reporting.rows import all_rules, gap_cells, longest_length, mean_row, rate_of, result_cells
from memjudge.reporting.runs import Entry, group_by_seed, pairings, read_entries
from memjudge.tables import NamedRows, Spread, Table, as_text, count, show, wrap

_COUNTS = {
    "too_long": "too long for the model, counted as wrong",
    "filtered": "blocked by a content filter, counted as wrong",
    "unparsed": "with no clear verdict, counted as wrong",
    "tied": "tied, which earn half",
    "altered": "sent without a setting that the server refuses",
}


def format_scores(scores: Scores, *, every_slice: bool = False) -> str:
    """One run: by setting and the user's columns, or with ``every_slice`` every way."""
    run = scores["run"]
    above = [f"Judge: {name_judge(run)} ({name_method(run)})", f"Data: {name_data(run)}", _accuracy(scores)]
    below = [f"Rates are in percent. Baselines{unseen_suffix(scores)}: {name_baselines(headline(scores))}."]
    if every_slice:
        tables = [*(slice_table(scores, heading) for heading in headings_in_use(scores)), gap_table(scores)]
        below += filter(None, [calibration_note(scores), fault_step_note(scores)])
    else:
        headings = ["by_setting", *(BY_COLUMN + column for column in scores["by_column"])]
        tables = [slice_table(scores, heading) for heading in headings]
    printed = [as_text(table) for table in tables if table.rows]
    return "\n\n".join([_lines(above), *printed, _lines([*below, *cautions(scores)])])


def format_checkpoint(scores: Scores) -> str:
    """A few lines on one suite at one checkpoint."""
    run, main = scores["run"], headline(scores)
    cells = result_cells(main, longest_length([main])) | {"Cheap rules": all_rules(main)}
    details = [f"{title} {show(cell)}" for title, cell in cells.items() if isinstance(cell, float)]
    lines = [
        f"Step {run['step'] or 0}, on {name_data(run)}",
        _accuracy(scores),
        ", ".join(details).capitalize(),
        *unanswered_notes(scores),
    ]
    return _lines(filter(None, lines))


def format_training(folder: Path) -> str:
    """One table of a training run's checkpoints, and what it comes to."""
    entries = read_entries([folder])
    first = entries[0]
    table = training_table(entries)
    notes = [table.caption, *cautions(first.scores), conclusions.sum_up(first)]
    return f"{as_text(table)}\n\n{_lines(notes)}"


def format_runs(entries: Sequence[Entry]) -> str:
    """Any number of runs, in the one table."""
    table = main_table(entries)
    return "\n\n".join(
        filter(None, [_lines(conclusions.best_method(entries)), as_text(table), wrap(table.caption)])
    )


def format_comparison(comparison: Mapping[str, Any]) -> str:
    """Two runs in full, from what `compare_runs` gives."""
    sides = [f"{name_judge(run)} ({name_method(run)}) on {name_data(run)}" for run in comparison["runs"]]
    footer = "Intervals are paired by group."
    return _differences(comparison, sides, ["the first", "the second"], footer)


def format_arms(comparison: Mapping[str, Any]) -> str:
    """Two methods, each with its seeds, from what `compare_arms` gives."""
    sides = []
    for arm in comparison["arms"]:
        accuracies = ", ".join(map(show, arm["accuracies"]))
        first = arm["runs"][0]
        sides.append(
            f"{arm['name']} ({name_method(first)}) on {name_data(first)}; its seeds score {accuracies}"
        )
    footer = "Rates are means over seeds. Intervals cover the seeds and the pairs, and need two seeds a side."
    return _differences(comparison, sides, [arm["name"] for arm in comparison["arms"]], footer)


def _differences(comparison: Any, sides: list[str], names: list[str], footer: str) -> str:
    main: Any = headline(comparison)
    scope = "" if main is comparison else ", unseen"
    rates = {metric.title + scope: main[key] for key, metric in METRICS.items()}
    if scope:
        rates["Accuracy, in full"] = comparison["accuracy"]
    tables = [_changes("Figure", rates)]
    for heading in headings_in_use(main):
        slices = {name: part["accuracy"] for name, part in slicings(main)[heading].items()}
        if len(slices) > 1:
            tables.append(_changes(f"Accuracy by {slicing_name(heading)}{scope}", slices))
    above = [f"First: {sides[0]}", f"Second: {sides[1]}", *_notes(comparison)]
    below = [
        f"Differences are second minus first, in points. {footer}",
        conclusions.better_of_two(comparison, names),
    ]
    return "\n\n".join([_lines(above), *map(as_text, tables), _lines(below)])


def describe_runs(entries: Sequence[Entry]) -> dict[str, Any]:
    """What ``memjudge compare --json`` prints for other than two runs."""
    groups = []
    for group in group_by_seed(entries):
        rates = mean_row([{key: rate_of(own, key).value for key in METRICS} for own in group.figures])
        means = {
            key: vars(rate) if isinstance(rate, Spread) else {"mean": rate, "deviation": None}
            for key, rate in rates.items()
        }
        groups.append({"name": group.name, "runs": [entry.name for entry in group.entries], **means})
    return {
        "format_version": FORMAT_VERSION,
        "runs": [
            {"name": entry.name, "seed": entry.seed, "tokens": entry.tokens, "scores": entry.scores}
            for entry in entries
        ],
        "seed_groups": groups,
        "comparisons": [
            {"names": [first.name, second.name], **compare_runs(first.run, second.run)}
            for first, second in pairings(entries)
        ],
    }


def _notes(comparison: Mapping[str, Any]) -> list[str]:
    def of_each(key: str) -> str:
        return "{:,} of the first and {:,} of the second".format(*comparison[key])

    notes = [f"Paired: {count(comparison['pairs'], 'pair')} in {count(comparison['groups'], 'group')}."]
    if any(comparison["left_out"]):
        notes.append(f"Left out, because the other run has not finished them: {of_each('left_out')}.")
    if relabelled := comparison["relabelled"]:
        notes.append(f"The runs label {count(relabelled, 'pair')} differently; the first's labels are used.")
    notes += [
        f"Presentations {words}: {of_each(key)}." for key, words in _COUNTS.items() if any(comparison[key])
    ]
    if seen := comparison["seen_pairs"]:
        notes.append(f"{seen:,} of the pairs share a group or a question with a judge's training data.")
    runs = comparison.get("runs") or [run for arm in comparison["arms"] for run in arm["runs"]]
    if any(run["order_free"] for run in runs):
        notes.append("Where each trajectory is scored alone, consistency holds by construction.")
    return notes


def _changes(label: str, gaps: Mapping[str, Gap | None]) -> Table:
    rows: NamedRows = [
        (name, {"Pairs": gap["pairs"][0], **gap_cells(gap)}) for name, gap in gaps.items() if gap
    ]
    return Table.of(label, rows)


def _accuracy(scores: Scores) -> str:
    def on_pairs(part: Figures) -> str:
        size = f"{count(part['pairs'], 'pair')} in {count(part['groups'], 'group')}"
        return f"{rate_of(part)} on {size}{answered_suffix(part)}"

    main = headline(scores)
    if main is scores:
        return f"Accuracy: {on_pairs(scores)}"
    return f"Accuracy on unseen groups: {on_pairs(main)}; in full: {on_pairs(scores)}"


def _lines(paragraphs: Iterable[str]) -> str:
    return "\n".join(map(wrap, paragraphs))
