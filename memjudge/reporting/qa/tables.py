"""The tables of one run, and of several side by side."""

from collections.abc import Mapping

from memjudge.qa.scores import Figures, Scores
from memjudge.reporting.qa.captions import caption
from memjudge.reporting.qa.published import RECALL_NOTE, paper_recall
from memjudge.tables import Cell, Table


def run_tables(scores: Scores) -> list[Table]:
    """Recall at each k, and the slices by type, characteristic and persona; those that have rows."""
    tables = [
        _recall_table(scores),
        _slice_table(scores, "Type", {**scores["by_type"], "all": scores}),
        _slice_table(scores, "Characteristic", scores["by_characteristic"]),
        _slice_table(scores, "Persona", scores["by_persona"]),
    ]
    return [table for table in tables if table.rows]


def _recall_table(scores: Scores) -> Table:
    columns = ["k", "Questions", "Recall", "95% CI"]
    paper = paper_recall(scores)
    rows: list[list[Cell]] = []
    for k, recall in scores["recall"].items():
        row: list[Cell] = [k, scores["recall_questions"], recall, scores["recall_interval"][k]]
        rows.append([*row, paper.get(k)] if paper else row)
    if paper:
        return Table([*columns, "Paper"], rows, "Recall", f"{caption(scores)} {RECALL_NOTE}")
    return Table(columns, rows, "Recall", caption(scores))


def _slice_table(scores: Scores, heading: str, slices: Mapping[str, Figures]) -> Table:
    is_answered = not scores["run"]["recall_only"]
    k = max(scores["recall"], key=int, default=None)
    rows = [[label, *_cells(figures, is_answered, k)] for label, figures in slices.items()]
    return Table([heading, *_columns(is_answered, k)], rows, f"By {heading.lower()}", caption(scores))


def summary_table(runs: Mapping[str, Scores]) -> Table:
    """Recall is at the largest k that every run with a recall has."""
    is_answered = any(not scores["run"]["recall_only"] for scores in runs.values())
    ks = [set(scores["recall"]) for scores in runs.values() if scores["recall"]]
    k = max(set.intersection(*ks), key=int, default=None) if ks else None
    rows = [[name, *_cells(scores, is_answered, k)] for name, scores in runs.items()]
    notes = [f"{name}: {caption(scores)}" for name, scores in runs.items()]
    return Table(["Run", *_columns(is_answered, k)], rows, "Side by side", " ".join(notes))


def _columns(is_answered: bool, k: str | None) -> list[str]:
    columns = ["Questions"]
    if is_answered:
        columns += ["Graded", "Accuracy", "95% CI", "Quality"]
    if k:
        columns += [f"Recall at {k}", "95% CI"]
    return columns


def _cells(figures: Figures, is_answered: bool, k: str | None) -> list[Cell]:
    cells: list[Cell] = [figures["questions"]]
    if is_answered:
        cells += [figures["graded"], figures["accuracy"], figures["interval"], figures["quality"]]
    if k:
        cells += [figures["recall"].get(k), figures["recall_interval"].get(k)]
    return cells
