"""The words, tables and page for runs of RHELM's questions."""

from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from memjudge.qa.best_retriever import TUNED_ON
from memjudge.qa.history import TYPES
from memjudge.qa.predictions import Prediction, Run
from memjudge.qa.retrievers import DEFAULT_EMBEDDER
from memjudge.qa.run import RHELM_DEFAULTS
from memjudge.qa.saved_runs import read_qa_run
from memjudge.qa.scores import Figures, Scores, score_run
from memjudge.reporting.pages import render_page
from memjudge.reporting.paper import published, published_cells, ranked
from memjudge.reporting.rows import rate_of
from memjudge.reporting.runs import folder_of
from memjudge.tables import NamedRows, Rate, Row, Table, as_text, count, show, wrap

RECALL = (
    "Recall at k is the share of a question's cited turns and files that its top k documents touch, averaged "
    "over questions."
)
_USUAL_SHARE_UNLIKE = 1 / 3  # a right answer can be in other words, but most are not
_NOT_RIGHT = {
    "too_long": "too long for the model",
    "filtered": "blocked by a content filter",
    "ungraded": "answered, with no grade that could be read",
}
_LEFT_OUT = {"failed": "failed", "missing": "not yet done"}
_CUTS = [
    ("cut_off", "answer", "{} reached the token limit, and went to the grader so."),
    ("cut_documents", "long document", "The embedder read only the start of {}."),
    ("cut_updates", "memory update", "{} reached --memory-tokens."),
    ("unparsed_updates", "update", "{} stored nothing, not being Mem0's JSON."),
]
#: Of all-MiniLM-L6-v2, by k. The paper gives only a bar chart, which shows them to about half a point.
MINILM_RECALL = {"5": 0.25, "10": 0.32, "20": 0.37, "50": 0.46}
RECALL_NOTE = (
    "The paper's figures are read from its chart. They are on all ten personas, and it does not say how it "
    "defines recall."
)


class QAReport:
    """As `JudgeReport`, for runs of RHELM's questions."""

    def __init__(self, paths: Sequence[Path]) -> None:
        folders = {path: folder_of(path).resolve() for path in paths}
        uses = Counter(folder.name for folder in folders.values())
        self._runs = {
            folder.name if uses[folder.name] == 1 else str(path): read_qa_run([path])
            for path, folder in folders.items()
        }
        self._scores = {name: score_run(run) for name, run in self._runs.items()}
        self._own_tables = {
            name: {key: table.of_run(name, key) for key, table in run_tables(scores).items()}
            for name, scores in self._scores.items()
        }
        notes = " ".join(f"{name}: {caption(scores)}" for name, scores in self._scores.items())
        results = _table("Run", self._scores, "Results", notes, name="results")
        self._main_tables = [results, *published_tables(self._scores)]
        self.tables = [("results", table) for table in self._main_tables]
        self.tables += [named for own in self._own_tables.values() for named in own.items()]

    def page(self) -> str:
        views = [
            {
                "name": name,
                "scores": scores,
                "counted": _counted(scores),
                "data": name_data(scores),
                "method": name_method(scores),
                "cautions": cautions(scores),
                "caption": caption(scores),
                "tables": self._own_tables[name].values(),
                "not_right": _not_right(self._runs[name]),
            }
            for name, scores in self._scores.items()
        ]
        return render_page(
            "qa.html",
            [table for _, table in self.tables],
            conclusion=self._conclusion(),
            main_tables=self._main_tables,
            views=views,
            recall_note=RECALL,
            rate_of=rate_of,
            recall_at=_recall_at,
        )

    def _conclusion(self) -> str:
        if len({frozenset(p.key for p in run.predictions) for run in self._runs.values()}) > 1:
            return "These runs asked different questions, so their figures cannot be compared."
        graded = {name: scores for name, scores in self._scores.items() if scores["accuracy"] is not None}
        if not graded:
            return "No answer was graded, so there is no accuracy."
        name = max(graded, key=lambda name: graded[name]["accuracy"] or 0)
        rank = f", the most of the {len(graded)} runs" if len(graded) > 1 else ""
        return f"{name} answers {rate_of(graded[name])} rightly{rank}."


def _counted(scores: Scores) -> str:
    """The accuracy's denominator."""
    return count(scores["graded"] + scores["too_long"] + scores["filtered"] + scores["ungraded"], "question")


def _not_right(run: Run) -> list[Prediction]:
    return [] if run.info.recall_only else [one for one in run.predictions if not one.correct]


def format_scores(scores: Scores) -> str:
    above = [f"Data: {name_data(scores)}", f"Method: {name_method(scores)}"]
    below = ["Rates are in percent."]
    if not scores["run"]["recall_only"]:
        interval = f" {show(scores['interval'])}" if scores["interval"] else ""
        above.append(f"Accuracy: {show(scores['accuracy'])}{interval} on {_counted(scores)}")
    if scores["contains_answer"] is not None:
        below.append(
            f"With no grader: {show(scores['contains_answer'])}% of the answers hold the reference word for "
            f"word, and {show(scores['exact_match'])}% equal it."
        )
    if scores["recall"]:
        below.append(f"{RECALL} {RECALL_NOTE}" if paper_recall(scores) else RECALL)

    blocks = ["\n".join(map(wrap, above)), *map(as_text, run_tables(scores).values())]
    for table in published_tables({"this run": scores}):
        blocks.append("\n".join([table.title, as_text(table), wrap(table.caption)]))
    blocks.append("\n".join(map(wrap, [*below, *cautions(scores)])))
    return "\n\n".join(blocks)


def name_data(scores: Scores) -> str:
    run = scores["run"]
    size = f"{count(run['questions'], 'question')} of {count(len(scores['by_persona']), 'persona')}"
    parts = ["all of RHELM" if run["whole_benchmark"] else "a part of RHELM", size]
    for key, name in (("external", "emails and attachments"), ("date_filter", "the date filter")):
        if run[key] is not None:
            parts.append(f"{'with' if run[key] else 'without'} {name}")
    return ", ".join(parts)


def name_method(scores: Scores) -> str:
    run = scores["run"]
    parts = ["RHELM's own harness"] if run["from_harness"] else []
    if run["context"]:
        parts.append(f"context {run['context']}")
    if run["memory"] and run["context"] == "agent":
        parts.append(f"the {run['memory']['agent']} agent")
    if run["memory"] and "judge" in run["memory"]:
        parts.append(f"updates picked by {run['memory']['judge']}")
    if run["k"] and run["context"] != "oracle":
        parts.append(f"k={run['k']}")
    for key, name in (("embedder", "embedded by"), ("model", "answered by"), ("grader", "graded by")):
        if run[key]:
            parts.append(f"{name} {run[key]['name']}")
    if run["answer_prompt"] == "false-premise":
        parts.append("the false-premise answer prompt")
    if run["rubric"]:
        parts.append(f"the {run['rubric']} rubric")
    if run["rubric"] and run["criterion"] == "strict":
        parts.append("with a stricter criterion than RHELM's")
    return ", ".join(parts)


def cautions(scores: Scores) -> list[str]:
    run = scores["run"]
    notes = []
    if scores["right_but_unlike"] > _USUAL_SHARE_UNLIKE * scores["right"]:
        notes.append(
            f"Read the grades before you trust this accuracy: {scores['right_but_unlike']} of the "
            f"{scores['right']} answers graded right lack most of the reference's words."
        )
    counts: dict[str, Any] = dict(scores)
    if not_right := [f"{counts[key]} {words}" for key, words in _NOT_RIGHT.items() if counts[key]]:
        notes.append(f"Counted as not right: {'; '.join(not_right)}.")
        if scores["graded"]:
            notes.append(
                f"Of the {scores['graded']} graded, {show(scores['accuracy_of_graded'])}% are right."
            )
    if left_out := [f"{counts[key]} {words}" for key, words in _LEFT_OUT.items() if counts[key]]:
        notes.append(f"Left out of the accuracy: {'; '.join(left_out)}.")
    notes += [f"{count(times, 'question')}: {error}" for error, times in scores["errors"].items()]
    if scores["unreachable"]:
        notes.append(
            f"{scores['unreachable']} of the {scores['citations']} citations name nothing that the question "
            "may see. In recall they count as missed."
        )
    notes += [words.format(count(counts[key], noun)) for key, noun, words in _CUTS if counts[key]]
    if run["context"] == "best" and TUNED_ON in scores["by_persona"]:
        notes.append(f"This retriever was tuned on {TUNED_ON}'s questions, which flatter it.")
    if run["from_harness"]:
        notes.append(
            "The harness records a grade that it could not read as 0, so those cannot be told apart."
        )
    return notes


def caption(scores: Scores) -> str:
    notes = [f"Data: {name_data(scores)}.", f"Method: {name_method(scores)}."]
    return " ".join([*notes, *([RECALL] if scores["recall"] else []), *cautions(scores)])


def run_tables(scores: Scores) -> dict[str, Table]:
    """Those that have rows, by the name that ``--tables`` takes."""
    tables = {"recall": _recall_table(scores)}
    slicings = {
        "type": {**scores["by_type"], "all": scores},
        "characteristic": scores["by_characteristic"],
        "persona": scores["by_persona"],
    }
    for name, slices in slicings.items():
        tables[f"by_{name}"] = _table(name.capitalize(), slices, f"By {name}", caption(scores))
    return {key: table for key, table in tables.items() if table.rows}


def _recall_table(scores: Scores) -> Table:
    paper = paper_recall(scores)
    rows: NamedRows = [
        (k, {"Questions": scores["recall_questions"], "Recall": _recall_at(scores, k), "Paper": paper.get(k)})
        for k in scores["recall"]
    ]
    return Table.of("k", rows, "Recall", f"{caption(scores)} {RECALL_NOTE}" if paper else caption(scores))


def _recall_at(figures: Figures, k: str) -> Rate:
    return Rate(figures["recall"].get(k), figures["recall_interval"].get(k))


def _table(heading: str, parts: Mapping[str, Figures], title: str, notes: str, name: str = "") -> Table:
    """A row for each run or slice. Recall is at the largest k that all of those with a recall have."""
    ks = [set(part["recall"]) for part in parts.values() if part["recall"]]
    k = max(set.intersection(*ks), key=int, default="") if ks else ""
    rows = []
    for label, part in parts.items():
        cells: Row = {
            "Questions": part["questions"],
            "Graded": None if part["accuracy"] is None else part["graded"],
            "Accuracy": rate_of(part),
            "Quality": part["quality"],
            f"Recall at {k}": _recall_at(part, k),
        }
        rows.append((label, cells))
    return Table.of(heading, rows, title, notes, name=name)


def paper_recall(scores: Scores) -> dict[str, float]:
    """The paper's recall by k, for a run of the retriever that it measured."""
    run = scores["run"]
    is_same = run["context"] == "dense" and run["embedder"]["name"] == DEFAULT_EMBEDDER
    return {k: recall for k, recall in MINILM_RECALL.items() if is_same and k in scores["recall"]}


def published_systems() -> list[dict[str, str]]:
    return published("rhelm_results.csv")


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
            tables.append(_published_table(alike, external))
    return tables


def _published_table(runs: Mapping[str, Scores], external: bool) -> Table:
    rows: NamedRows = []
    for name, scores in runs.items():
        by_type = scores["by_type"]
        rates = {kind: by_type[kind]["accuracy"] if kind in by_type else None for kind in TYPES}
        rows.append((f"{name} *", {"Graded": scores["graded"], "All": rate_of(scores), **rates}))
    for system in published_systems():
        if (system["external"] == "yes") == external:
            rows.append((system["system"], published_cells(system, TYPES)))

    notes = [
        "Published figures are from github.com/microsoft/RHELM. It does not name their grader or date "
        "setting, and its data has been edited since, so no run reproduces them exactly. The 0.3 printed for "
        "GPT-4.1-mini (1M) on mixed questions with external sources does not fit that row's average. "
        f"By default its harness embeds with {RHELM_DEFAULTS['embedder']}, shows k={RHELM_DEFAULTS['k']} "
        "documents, and leaves out the emails and attachments; --rhelm-defaults does the same."
    ]
    for name, scores in runs.items():
        prompts = "" if scores["run"]["from_harness"] else ", with memjudge's prompts"
        notes += [f"* {name}: {name_method(scores)}{prompts}.", *cautions(scores)]
    title = f"Beside the published systems, {'with' if external else 'without'} emails and attachments"
    name = "published-external" if external else "published"
    return Table.of("System", ranked(rows), title, " ".join(notes), name=name)
