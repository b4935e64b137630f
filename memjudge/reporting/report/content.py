"""One run's tables in a report."""

from dataclasses import replace

from memjudge.evaluation.metrics import rate_of
from memjudge.evaluation.score_types import Scores
from memjudge.evaluation.scores import headline
from memjudge.evaluation.slices import UNLABELLED
from memjudge.reporting.captions import caption, cautions, name_data, name_method
from memjudge.reporting.entries import Curve, Entry
from memjudge.reporting.score_tables import (
    all_rules,
    gap_table,
    headings_in_use,
    on_unseen,
    other_metrics,
    position_table,
    slice_table,
)
from memjudge.tables import Cell, Table


def run_tables(entry: Entry) -> dict[str, Table]:
    """By the name that a download gets."""
    scores = entry.scores
    tables = {
        **{f"steps_{curve.series}": _steps(curve) for curve in entry.curves},
        **{heading: slice_table(scores, heading) for heading in headings_in_use(scores)},
        "gaps": gap_table(scores),
        "cells": _cells(scores),
        "position": position_table(scores),
        "calibration": _calibration(scores),
    }
    return {key: replace(t, title=f"{entry.name}: {t.title}") for key, t in tables.items() if t.rows}


def _steps(curve: Curve) -> Table:
    metrics = other_metrics(*curve.steps.values())
    scope = on_unseen(curve.shown)
    rows = []
    for step, figures in curve.steps.items():
        in_full = curve.in_full[step]
        row: list[Cell] = [f"{step}" if in_full["complete"] else f"{step} (incomplete)"]
        row += [figures["pairs"], figures["accuracy"], figures["interval"]]
        row += [*(rate_of(figures, metric) for metric in metrics), all_rules(figures)]
        rows.append([*row, in_full["pairs"], in_full["accuracy"]] if scope else row)
    columns = ["Step", "Pairs", "Accuracy", "95% CI", *metrics.values(), "All rules"]
    columns += ["All pairs", "Full accuracy"] if scope else []
    title = f"Checkpoints{' on the dev pairs' if curve.series == 'dev' else ''}{scope}"
    run = curve.shown["run"]
    notes = [f"Data: {name_data(run)}. Method: {name_method(run)}."]
    if own := cautions(curve.shown):
        notes += [f"At step {curve.shown_step}:", *own]
    if curve.left_out:
        notes.append(
            f"Steps {curve.left_out} are left out: they were scored on other pairs or in another way."
        )
    return Table(columns, rows, title, " ".join(notes))


def _cells(scores: Scores) -> Table:
    rows: list[list[Cell]] = [
        [setting, length, part["pairs"], part["accuracy"], part["interval"], all_rules(part)]
        for setting, lengths in headline(scores)["by_setting_and_length"].items()
        for length, part in lengths.items()
        if list(scores["by_length"]) != [UNLABELLED]
    ]
    columns = ["Setting", "Length", "Pairs", "Accuracy", "95% CI", "All rules"]
    return Table(columns, rows, f"By setting and length{on_unseen(scores)}", caption(scores))


def _calibration(scores: Scores) -> Table:
    found = headline(scores)["calibration"]
    kinds = {"one order": found["single"], "both orders": found["combined"]} if found else {}
    rows: list[list[Cell]] = [
        [name, part["confidence"], part["accuracy"], part["n"]]
        for name, reliability in kinds.items()
        if reliability
        for part in reliability["bins"]
    ]
    columns = ["Verdict from", "Probability", "Accuracy", "Verdicts"]
    return Table(columns, rows, f"Calibration{on_unseen(scores)}", caption(scores))
