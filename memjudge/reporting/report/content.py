"""The report's tables and cases."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from memjudge.evaluation.predictions import Prediction, Run, by_pair
from memjudge.evaluation.scores import UNLABELLED, headline
from memjudge.reporting.captions import caption, cautions, name_data, name_method
from memjudge.reporting.paper import paper_table
from memjudge.reporting.report.entries import Curve, Entry
from memjudge.reporting.score_tables import (
    RATE_NAMES,
    gap_table,
    headings_in_use,
    on_unseen,
    position_table,
    slice_table,
)
from memjudge.tables import Cell, Table

REPLY_CHARS = 1500
NOT_COMPARABLE = "These runs are not scored on the same pairs, so their figures do not compare."


def shared_tables(entries: Sequence[Entry]) -> dict[str, Table]:
    paper = paper_table({entry.name: entry.scores for entry in entries})
    tables = {"summary": _summary(entries), "paper": paper}
    return {key: table for key, table in tables.items() if table}


def run_tables(entry: Entry) -> dict[str, Table]:
    scores = entry.scores
    tables = {
        **{f"steps_{curve.series}": _steps(curve) for curve in entry.curves},
        **{heading: slice_table(scores, heading) for heading in headings_in_use(scores)},
        "gaps": gap_table(scores),
        "cells": _cells(scores),
        "position": position_table(scores),
    }
    return {key: replace(t, title=f"{entry.name}: {t.title}") for key, t in tables.items() if t.rows}


def _summary(entries: Sequence[Entry]) -> Table:
    rates = [key for key in RATE_NAMES if key != "accuracy"]
    any_seen = any(on_unseen(entry.scores) for entry in entries)
    rows: list[list[Cell]] = []
    methods: dict[str, list[str]] = {}
    for entry in entries:
        scores, main = entry.scores, headline(entry.scores)
        rows.append(
            [
                entry.name + on_unseen(scores),
                *(main[key] for key in ("pairs", "accuracy", "interval", *rates)),
                *(main["baselines"][key] for key in ("always_a", "longer_wins", "shorter_wins")),
                main["best_shortcut"] and main["best_shortcut"]["accuracy"],
                *([scores["pairs"], scores["accuracy"], scores["interval"]] if any_seen else []),
            ]
        )
        words = [f"{name_data(scores['run'])}; {name_method(scores['run'])}.", *cautions(scores)]
        methods.setdefault(" ".join(words), []).append(entry.name)
    columns = ["Run", "Pairs", "Accuracy", "95% CI", *(RATE_NAMES[key] for key in rates)]
    columns += ["Always A", "Longer", "Shorter", "Shortcut"]
    columns += ["All pairs", "Full accuracy", "95% CI"] if any_seen else []
    notes = [f"{'; '.join(names)}: {method}" for method, names in methods.items()]
    scored = {frozenset(p.pair for p in e.run.predictions if not p.seen) for e in entries}
    if len(scored) > 1:
        notes.insert(0, NOT_COMPARABLE)
    return Table(columns, rows, "Runs", " ".join(notes))


def _steps(curve: Curve) -> Table:
    last = [*curve.scores.values()][-1]
    rates = [key for key in RATE_NAMES if key != "accuracy"]
    rows: list[list[Cell]] = [
        [
            f"{step}" if scores["complete"] else f"{step} (incomplete)",
            *(headline(scores)[key] for key in ("pairs", "accuracy", "interval", *rates)),
            *([scores["pairs"], scores["accuracy"]] if on_unseen(last) else []),
        ]
        for step, scores in curve.scores.items()
    ]
    columns = ["Step", "Pairs", "Accuracy", "95% CI", *(RATE_NAMES[key] for key in rates)]
    columns += ["All pairs", "Full accuracy"] if on_unseen(last) else []
    title = f"Checkpoints{' on the dev pairs' if curve.series == 'dev' else ''}{on_unseen(last)}"
    notes = [f"Data: {name_data(last['run'])}. Protocol: {name_method(last['run'])}.", *cautions(last)]
    if curve.left_out:
        notes.append(
            f"Steps {curve.left_out} are left out: they were scored on other pairs or in another way."
        )
    return Table(columns, rows, title, " ".join(notes))


def _cells(scores: dict[str, Any]) -> Table:
    rows: list[list[Cell]] = [
        [setting, length, part["pairs"], part["accuracy"], part["interval"]]
        for setting, lengths in headline(scores)["by_setting_and_length"].items()
        for length, part in lengths.items()
        if list(scores["by_length"]) != [UNLABELLED]
    ]
    columns = ["Setting", "Length", "Pairs", "Accuracy", "95% CI"]
    return Table(columns, rows, f"By setting and length{on_unseen(scores)}", caption(scores))


def cases(run: Run) -> list[dict[str, Any]]:
    """The pairs that the judge did not get right in every order, those it was surest about first."""
    missed = [pair for pair in by_pair(run.predictions) if not all(p.correct for p in pair)]
    missed.sort(key=lambda pair: sum((p.margin or 0) * (1 if p.answer == "A" else -1) for p in pair))
    return [
        {
            "id": pair[0].pair,
            "kind": _kind(pair),
            "setting": pair[0].setting,
            "length": pair[0].length or UNLABELLED,
            "fault": pair[0].fault_kind,
            "step": pair[0].fault_step,
            "seen": pair[0].seen,
            **next((p.excerpts for p in pair if p.excerpts), {}),
            "orders": [
                {
                    "answer": p.answer,
                    "status": p.status,
                    "verdict": p.verdict,
                    "margin": p.margin,
                    "text": _said(p),
                }
                for p in pair
            ],
        }
        for pair in missed
    ]


def _kind(pair: Sequence[Prediction]) -> str:
    if any(p.status != "ok" for p in pair):
        return "no verdict"
    return "flipped" if any(p.correct for p in pair) else "wrong"


def _said(prediction: Prediction) -> str:
    reply = prediction.explanation or prediction.output
    text = f"({prediction.error}) {reply}" if prediction.error and reply else prediction.error or reply or ""
    if len(text) <= REPLY_CHARS:
        return text
    return (
        f"{text[:REPLY_CHARS]} \u2026 [{len(text) - REPLY_CHARS:,} more characters in the predictions file]"
    )
