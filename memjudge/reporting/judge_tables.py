"""Every table of judges' runs: first those that set runs side by side, then those of one run."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from statistics import fmean
from typing import Any

from memjudge.evaluation.comparison import compare_runs
from memjudge.evaluation.scores import (
    BY_COLUMN,
    COUNTED,
    UNLABELLED,
    Figures,
    Scores,
    SlicedFigures,
    headline,
    in_order,
    slicing_name,
    slicings,
)
from memjudge.pairs import OTHER
from memjudge.reporting.captions import DEV_NOTE, caption, cautions, name_data, name_method, unseen_suffix
from memjudge.reporting.paper import PAPER_NOTE, departures, paper_table, published_results
from memjudge.reporting.rows import (
    RULES_ROW,
    Slices,
    accuracy_across,
    accuracy_cells,
    all_rules,
    cheap_rules,
    gap_cells,
    joined,
    longest_length,
    mean_row,
    metric_cells,
    rate_of,
    result_cells,
    result_slices,
    rule_cells,
    rules_across,
)
from memjudge.reporting.runs import Arm, Curve, Entry, group_by_seed, on_same_pairs, pairings
from memjudge.tables import NamedRows, Rate, Row, Table, count

_GAP_NAMES = {
    "process_minus_outcome": "process minus outcome",
    "sequential_minus_mixed": "sequential minus mixed (reasoning)",
    "sequential_minus_parallel": "sequential minus parallel (generation)",
}


def shared_tables(entries: Sequence[Entry]) -> dict[str, Table]:
    """Those of all the runs together, by the name that ``--tables`` takes."""
    arms = group_by_seed(entries)
    notes = _notes(arms)
    tables = {"results": main_table(entries), "runs": _runs_table(entries, notes)}
    if len(arms) < len(entries):
        tables["seeds"] = _seeds_table(arms, notes)
    if len(entries) > 1:
        tables["settings"] = _settings_table(arms, notes)
        tables["paired"] = _paired_table(entries)
    if paper := paper_table({entry.name: entry.scores for entry in entries}):
        tables["paper"] = paper
    return {key: replace(table, name=key) for key, table in tables.items() if table.rows}


def main_table(entries: Sequence[Entry]) -> Table:
    """The one table: a row for each method, the cheap rules, and the paper's judges if they had its pairs."""
    arms = group_by_seed(entries)
    longest = longest_length(entry.figures for entry in entries)
    rows: NamedRows = []
    starts = []
    for alike in on_same_pairs(arms):
        starts.append(len(rows))
        rows += [(arm.name, mean_row([result_cells(own, longest) for own in arm.figures])) for arm in alike]
        if rules := _results_of_rules(alike[0].figures[0], longest):
            rows.append((RULES_ROW, rules))
    notes = ["Accuracy in percent.", _notes(arms)]
    if len(rows) > len(arms):
        notes.insert(1, "Cheap rules is one cross-validated model of lengths and word counts.")
    if on_benchmark := [arm for arm in arms if all(entry.is_on_whole_benchmark for entry in arm.entries)]:
        starts.append(len(rows))
        rows += published_results()
        differences = [
            (arm.name, f"Unlike the paper's protocol: {departures(arm.entries[0].scores)}.")
            for arm in on_benchmark
        ]
        notes += [PAPER_NOTE, *_once_each(differences)]
    return Table.of("Method", rows, "Results", " ".join(notes), rules=starts[1:])


def training_table(entries: Sequence[Entry]) -> Table:
    """The columns of the one table, with a row for each checkpoint of one training run."""
    curves = [curve for entry in entries for curve in entry.curves]
    longest = longest_length(figures for curve in curves for figures in curve.steps.values())
    rows: NamedRows = []
    notes = []
    for curve in curves:
        for step, figures in curve.steps.items():
            rows.append((curve.series, joined({"Step": curve.name(step)}, result_cells(figures, longest))))
        if rules := _results_of_rules(curve.steps[curve.shown_step], longest):
            rows.append((curve.series, {"Step": RULES_ROW, **rules}))
        notes.append(f"{curve.series}: {name_data(curve.shown['run'])}{unseen_suffix(curve.shown)}.")
    return Table.of("Data", rows, caption=" ".join(notes))


def _results_of_rules(figures: SlicedFigures, longest: str) -> Row | None:
    if all_rules(figures) is None:
        return None
    slices = {**result_slices(figures, longest), "Overall": figures}
    return {"Pairs": figures["pairs"], **rules_across(slices)}


def _runs_table(entries: Sequence[Entry], notes: str) -> Table:
    rows = []
    for entry in entries:
        own = entry.figures
        about: Row = {"Method": entry.run.info.method, "Tokens trained": entry.tokens}
        in_full = {} if entry.pairs == entry.all_pairs else _in_full(entry.scores)
        cells = joined(about, accuracy_cells(own), metric_cells(own), rule_cells(own), in_full)
        rows.append((entry.name, cells))
    return Table.of("Run", rows, "Runs", notes)


def _seeds_table(arms: Sequence[Arm], notes: str) -> Table:
    rows = []
    for arm in arms:
        tokens = [entry.tokens for entry in arm.entries if entry.tokens is not None]
        about: Row = {
            "Seeds": ", ".join(str(entry.seed) for entry in arm.entries if entry.seed is not None),
            "Mean tokens trained": round(fmean(tokens)) if len(tokens) == len(arm.entries) else None,
            "Pairs": arm.figures[0]["pairs"],
        }
        rates = mean_row([metric_cells(own, but=()) for own in arm.figures])
        rows.append((arm.name, joined(about, rates, {"All rules": all_rules(arm.figures[0])})))
    return Table.of("Runs", rows, "Over seeds", notes)


def _settings_table(arms: Sequence[Arm], notes: str) -> Table:
    """As in the benchmark's paper: a row for each judge, and a column for each setting and family."""
    everyone = [own for arm in arms for own in arm.figures]
    settings = in_order({name for own in everyone for name in own["by_setting"]}, "by_setting")
    families = in_order({name for own in everyone for name in own["by_family"]} - {OTHER}, "by_family")
    titles = [*settings, *(families if len(families) > 1 else [])]

    def slices(figures: SlicedFigures) -> Slices:
        parts = figures["by_family"] | figures["by_setting"]
        return {"All": figures, **{title: parts.get(title) for title in titles}}

    rows: NamedRows = []
    for alike in on_same_pairs(arms):
        rows += [(arm.name, mean_row([accuracy_across(slices(own)) for own in arm.figures])) for arm in alike]
        shared = slices(alike[0].figures[0])
        rows.append((RULES_ROW, rules_across(shared)))
        rows.append(("pairs", {title: part["pairs"] for title, part in shared.items() if part}))
    return Table.of("Run", rows if settings != [OTHER] else [], "Accuracy by setting", notes)


def _paired_table(entries: Sequence[Entry]) -> Table:
    rows = []
    for first, second in pairings(entries):
        found = compare_runs(first.run, second.run)["conclusion"]
        cells: Row = {
            "Against": first.name,
            "Shared pairs": found["pairs"],
            "This run": found["rates"][1],
            "The other": found["rates"][0],
            "Difference": Rate(found["difference"], found["interval"]),
        }
        rows.append((f"{second.name}, unseen groups" if found["unseen_only"] else second.name, cells))
    notes = (
        "Accuracy on the pairs that both runs finished, without those that either judge trained on. The "
        "intervals allow for the choice of pairs, and not for the seed."
    )
    return Table.of("Run", rows, "Paired differences", notes)


def _notes(arms: Sequence[Arm]) -> str:
    """The caption of a table of several runs: their data, their methods and their cautions."""
    data, methods, warnings = [], [], []
    for arm in arms:
        first = arm.entries[0]
        sentence = f"Data: {name_data(first.scores['run'])}"
        if left_out := len(first.all_pairs - first.pairs):
            sentence += f", without the {count(left_out, 'pair')} that a judge has seen"
        data.append((arm.name, f"{sentence}."))
        pooled = f", pooled over {len(first.run.info.folds)} folds" if first.run.info.folds else ""
        methods.append((arm.name, f"Method: {name_method(first.scores['run'])}{pooled}."))
        warnings += [(entry.name, note) for entry in arm.entries for note in cautions(entry.scores)]
        warnings += [(entry.name, DEV_NOTE) for entry in arm.entries if entry.is_on_dev]
    runs = sum(len(arm.entries) for arm in arms)
    notes = [*_once_each(data, len(arms)), *_once_each(methods, len(arms)), *_once_each(warnings, runs)]
    if len(on_same_pairs(arms)) > 1:
        notes.append("The runs are not all on the same pairs, and only those that are can be compared.")
    if runs > len(arms):
        notes.append("Figures over several seeds are their mean \u00b1 standard deviation.")
    return " ".join(notes)


def _once_each(sentences: Iterable[tuple[str, str]], everyone: int | None = None) -> list[str]:
    """Each sentence after the names of those of whom it is true, unless that is ``everyone``."""
    names: dict[str, list[str]] = {}
    for name, sentence in sentences:
        names.setdefault(sentence, []).append(name)
    return [
        sentence if len(own) == everyone else f"({'; '.join(own)}) {sentence}"
        for sentence, own in names.items()
    ]


def entry_tables(entry: Entry) -> dict[str, Table]:
    """Those of one run, by the name that ``--tables`` takes."""
    scores = entry.scores
    tables = {
        **{f"steps_{curve.series}": _steps_table(curve) for curve in entry.curves},
        **{heading: slice_table(scores, heading) for heading in headings_in_use(scores)},
        "gaps": gap_table(scores),
        "cells": _cells_table(scores),
        "position": position_table(scores),
        "rules": _rules_table(scores),
        "calibration": _calibration_table(scores),
    }
    return {key: table.of_run(entry.name, key) for key, table in tables.items() if table.rows}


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
    statuses = [status for status in COUNTED if scores.get(status)]

    def cells(part: Any, in_full: Figures) -> Row:
        if part is None:  # the judge has seen the whole slice
            return {"Unseen pairs": 0, **_in_full(in_full)}
        counts = {status.replace("_", " ").capitalize(): part[status] for status in statuses}
        details = joined(metric_cells(part), counts, rule_cells(part))
        if main is scores:
            return joined(accuracy_cells(part), details)
        return joined(accuracy_cells(part, "Unseen pairs", "Unseen accuracy"), details, _in_full(in_full))

    slices, main_slices = slicings(scores)[heading], slicings(main).get(heading, {})
    names = [] if list(slices) == [OTHER] else list(slices)
    rows = [(name, cells(main_slices.get(name), slices[name])) for name in names]
    rows.append(("all", cells(main, scores)))
    name = slicing_name(heading)
    return Table.of(name.capitalize(), rows, f"By {name}", caption(scores))


def gap_table(scores: Scores) -> Table:
    rows = []
    for name, gap in headline(scores)["gaps"].items():
        if gap:
            sizes: Row = {"Pairs, first": gap["pairs"][0], "Pairs, second": gap["pairs"][1]}
            rows.append((_GAP_NAMES[name], sizes | gap_cells(gap)))
    return _of_headline(scores, "Gaps in accuracy", "Gap", rows)


def position_table(scores: Scores) -> Table:
    rows = []
    for setting, part in headline(scores)["by_setting"].items():
        cells: Row = {
            "Pairs": part["pairs"],
            "Right when better is first": part["accuracy_better_first"],
            "Right when better is second": part["accuracy_better_second"],
            "Says A": rate_of(part, "first_position_rate"),
        }
        rows.append((setting, cells))
    return _of_headline(scores, "Position bias", "Setting", rows)


def _cells_table(scores: Scores) -> Table:
    rows: NamedRows = [
        (setting, {"Length": length, **accuracy_cells(part), "All rules": all_rules(part)})
        for setting, lengths in headline(scores)["by_setting_and_length"].items()
        for length, part in lengths.items()
        if list(scores["by_length"]) != [UNLABELLED]
    ]
    return _of_headline(scores, "By setting and length", "Setting", rows)


def _calibration_table(scores: Scores) -> Table:
    found = headline(scores)["calibration"]
    kinds = {"one order": found["single"], "both orders": found["combined"]} if found else {}
    rows: NamedRows = [
        (name, {"Probability": part["confidence"], "Accuracy": part["accuracy"], "Verdicts": part["n"]})
        for name, reliability in kinds.items()
        if reliability
        for part in reliability["bins"]
    ]
    return _of_headline(scores, "Calibration", "Verdict from", rows)


def _rules_table(scores: Scores) -> Table:
    main = headline(scores)
    rules = cheap_rules(main)
    rates = {"this judge": main["accuracy"], **rules} if rules else {}
    rows: NamedRows = [(name, {"Accuracy": rate}) for name, rate in rates.items()]
    return _of_headline(scores, "Against rules that understand nothing", "Rule", rows)


def _steps_table(curve: Curve) -> Table:
    scope = unseen_suffix(curve.shown)
    rows = []
    for step, figures in curve.steps.items():
        cells = joined(accuracy_cells(figures), metric_cells(figures), {"All rules": all_rules(figures)})
        rows.append((curve.name(step), joined(cells, _in_full(curve.in_full[step]) if scope else {})))
    run = curve.shown["run"]
    notes = [f"Data: {name_data(run)}. Method: {name_method(run)}."]
    if own := cautions(curve.shown):
        notes += [f"At step {curve.shown_step}:", *own]
    if curve.left_out:
        notes.append(
            f"Steps {curve.left_out} are left out: they were scored on other pairs or in another way."
        )
    title = f"Checkpoints{' on the dev pairs' if curve.series == 'dev' else ''}{scope}"
    return Table.of("Step", rows, title, " ".join(notes))


def _of_headline(scores: Scores, title: str, heading: str, rows: NamedRows) -> Table:
    return Table.of(heading, rows, title + unseen_suffix(scores), caption(scores))


def _in_full(figures: Figures) -> Row:
    """With the pairs that a judge has seen."""
    return accuracy_cells(figures, "All pairs", "Full accuracy")
