"""RHELM's published figures, beside the runs that can be set beside them."""

import csv
from collections.abc import Mapping
from importlib.resources import files

from memjudge.qa.embeddings import DEFAULT_EMBEDDER
from memjudge.qa.questions import TYPES
from memjudge.qa.scores import Scores, harness_accuracy
from memjudge.reporting.qa.captions import cautions, name_method
from memjudge.tables import Cell, Table

#: Of all-MiniLM-L6-v2, by k. The paper gives only a bar chart, which shows them to about half a point.
MINILM_RECALL = {"5": 0.25, "10": 0.32, "20": 0.37, "50": 0.46}
RECALL_NOTE = (
    "The paper's figures are read from its chart. They are on all ten personas, and it does not say how it "
    "defines recall."
)


def paper_recall(scores: Scores) -> dict[str, float]:
    """The paper's recall by k, for a run of the retriever that it measured."""
    run = scores["run"]
    is_same = run["context"] == "dense" and run["embedder"]["name"] == DEFAULT_EMBEDDER
    return {k: recall for k, recall in MINILM_RECALL.items() if is_same and k in scores["recall"]}


def published() -> list[dict[str, str]]:
    text = files(__package__).joinpath("published.csv").read_text(encoding="utf-8")
    return list(csv.DictReader(line for line in text.splitlines() if not line.startswith("#")))


def published_tables(runs: Mapping[str, Scores]) -> list[Table]:
    """The runs that asked all 1,305 questions, ranked among the published systems that had the same data."""
    whole = {
        name: scores
        for name, scores in runs.items()
        if scores["run"]["whole_benchmark"] and scores["complete"] and scores["accuracy"] is not None
    }
    tables = []
    for external in (False, True):
        if alike := {name: scores for name, scores in whole.items() if scores["run"]["external"] is external}:
            tables.append(_table(alike, external))
    return tables


def _table(runs: Mapping[str, Scores], external: bool) -> Table:
    ranked: list[tuple[float, list[Cell]]] = []
    for name, scores in runs.items():
        rates = [scores["by_type"][kind]["accuracy"] if kind in scores["by_type"] else None for kind in TYPES]
        row: list[Cell] = [f"{name} *", scores["graded"], scores["accuracy"], scores["interval"], *rates]
        ranked.append((harness_accuracy(scores), row))
    for system in published():
        if (system["external"] == "yes") == external:
            overall, *by_type = (float(system[key]) / 100 for key in ["all", *TYPES])
            ranked.append((overall, [system["system"], None, overall, None, *by_type]))

    notes = [
        "Published figures are from github.com/microsoft/RHELM. It does not name their grader or date "
        "setting, and its data has been edited since, so no run reproduces them exactly. The 0.3 printed for "
        "GPT-4.1-mini (1M) on mixed questions with external sources does not fit that row's average. "
        "For the order of the rows, a question with no grade counts as wrong, as it does in theirs."
    ]
    for name, scores in runs.items():
        prompts = "" if scores["run"]["from_harness"] else ", with memjudge's prompts"
        notes += [f"* {name}: {name_method(scores)}{prompts}.", *cautions(scores)]
    title = f"Beside the published systems, {'with' if external else 'without'} emails and attachments"
    rows = [row for _, row in sorted(ranked, key=lambda entry: -entry[0])]
    return Table(["System", "Graded", "All", "95% CI", *TYPES], rows, title, " ".join(notes))
