"""The HTML page. The template escapes every value, and the script only ever sets text."""

from collections.abc import Sequence
from importlib.resources import files
from typing import Any

from jinja2 import Environment, StrictUndefined
from markupsafe import Markup

from memjudge import __version__
from memjudge.evaluation.scores import headline
from memjudge.reporting import captions
from memjudge.reporting.charts import calibration_chart, curve_chart, length_chart, overlaid_charts
from memjudge.reporting.entries import Entry
from memjudge.reporting.report.cases import cases
from memjudge.reporting.report.content import run_tables
from memjudge.reporting.report.svg import dumbbell_chart, heat, line_chart
from memjudge.reporting.run_tables import NOT_COMPARABLE, comparable, shared_tables
from memjudge.reporting.score_tables import calibration_note, on_unseen
from memjudge.tables import EXPORTS, count, show


def render_page(entries: Sequence[Entry]) -> str:
    shared = shared_tables(entries)
    views = [_view(entry) for entry in entries]
    tables = {f"{n}-{key}": table for n, view in enumerate(views) for key, table in view["tables"].items()}
    data = {
        "cases": [cases(entry.run) for entry in entries],
        "exports": {
            key: {suffix: export([table]) for suffix, export in EXPORTS.items()}
            for key, table in (shared | tables).items()
        },
    }
    overlaid = overlaid_charts(entries)
    assets = files(__package__)
    environment = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return environment.from_string(assets.joinpath("report.html").read_text("utf-8")).render(
        views=views,
        shared=shared,
        overlaid=[*overlaid["curves"], *overlaid["length"]],
        warning=None if comparable(entries) else NOT_COMPARABLE,
        data=data,
        style=Markup(assets.joinpath("report.css").read_text("utf-8")),
        script=Markup(assets.joinpath("report.js").read_text("utf-8")),
        version=__version__,
        captions=captions,
        count=count,
        show=show,
        heat=heat,
        line_chart=line_chart,
    )


def _view(entry: Entry) -> dict[str, Any]:
    main = headline(entry.scores)
    orders = {
        setting: (part["accuracy_better_first"], part["accuracy_better_second"])
        for setting, part in {**main["by_setting"], "all": main}.items()
    }
    ends = ["better trajectory first", "better trajectory second"]
    return {
        "entry": entry,
        "scores": entry.scores,
        "main": main,
        "scope": on_unseen(entry.scores),
        "tables": run_tables(entry),
        "curves": {curve.series: curve_chart(curve) for curve in entry.curves},
        "length": length_chart(main),
        "position": dumbbell_chart("Position bias by setting", orders, ends),
        "calibration": main["calibration"] and calibration_chart(main["calibration"]),
        "calibration_note": calibration_note(entry.scores),
    }
