"""The report of one run or several: a page that needs no other file, or its tables alone."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from importlib.resources import files
from pathlib import Path

from jinja2 import Environment, StrictUndefined
from markupsafe import Markup

from memjudge import __version__
from memjudge.errors import MemjudgeError
from memjudge.evaluation.folder import PREDICTIONS_FILE
from memjudge.qa.predictions import Prediction, Run
from memjudge.qa.saved_runs import read_qa_run
from memjudge.qa.scores import Scores, score_run
from memjudge.reporting.qa import captions
from memjudge.reporting.qa.published import published_tables
from memjudge.reporting.qa.tables import run_tables, summary_table
from memjudge.tables import EXPORTS, count, show


def render_qa_report(paths: Sequence[Path], suffix: str) -> str:
    if suffix not in (".html", ".htm", *EXPORTS):
        raise MemjudgeError(
            f"a report of RHELM's questions has no figures; write .html, {', '.join(EXPORTS)}"
        )
    runs = _named_runs(paths)
    scores = {name: score_run(run) for name, run in runs.items()}
    if suffix not in EXPORTS:
        return _page(runs, scores)
    tables = [summary_table(scores), *published_tables(scores)]
    for name, own in scores.items():
        tables += [replace(table, title=f"{name}: {table.title}") for table in run_tables(own)]
    return EXPORTS[suffix](tables)


def _named_runs(paths: Sequence[Path]) -> dict[str, Run]:
    """Each by its folder's or file's name, or by its path where two have one name."""
    places = {
        path: path.resolve().parent if path.name == PREDICTIONS_FILE else path.resolve() for path in paths
    }
    uses = Counter(place.name for place in places.values())
    return {
        place.name if uses[place.name] == 1 else str(path): read_qa_run([path])
        for path, place in places.items()
    }


def _page(runs: Mapping[str, Run], scores: Mapping[str, Scores]) -> str:
    environment = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    template = environment.from_string(files(__package__).joinpath("report.html").read_text("utf-8"))
    return template.render(
        runs=scores,
        summary=summary_table(scores),
        published=published_tables(scores),
        tables={name: run_tables(own) for name, own in scores.items()},
        not_right={name: _not_right(run) for name, run in runs.items()},
        same_questions=len({frozenset(p.key for p in run.predictions) for run in runs.values()}) == 1,
        style=Markup(files("memjudge.reporting.report").joinpath("report.css").read_text("utf-8")),
        version=__version__,
        captions=captions,
        count=count,
        show=show,
    )


def _not_right(run: Run) -> list[Prediction]:
    return (
        []
        if run.info.recall_only
        else [prediction for prediction in run.predictions if not prediction.correct]
    )
