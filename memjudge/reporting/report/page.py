"""The HTML page. The template escapes every value, and the script only ever sets text."""

from collections.abc import Sequence
from importlib.resources import files
from typing import Any

from jinja2 import Environment, StrictUndefined
from markupsafe import Markup

from memjudge import __version__
from memjudge.evaluation.scores import UNLABELLED, headline
from memjudge.reporting import captions
from memjudge.reporting.report.charts import Line, Point, dumbbell_chart, heat, line_chart
from memjudge.reporting.report.content import NOT_COMPARABLE, cases, run_tables, shared_tables
from memjudge.reporting.report.entries import Curve, Entry
from memjudge.reporting.score_tables import RATE_NAMES, findings, on_unseen
from memjudge.tables import EXPORTS, show

_STYLES = {"accuracy": "first", "consistency": "second", "combined_accuracy": "third"}


def render_page(entries: Sequence[Entry]) -> str:
    shared = shared_tables(entries)
    views = [_view(entry) for entry in entries]
    tables = {f"{n}-{key}": table for n, view in enumerate(views) for key, table in view["tables"].items()}
    data = {
        "cases": [view["cases"] for view in views],
        "exports": {
            key: {suffix: export([table]) for suffix, export in EXPORTS.items()}
            for key, table in (shared | tables).items()
        },
    }
    assets = files(__package__)
    environment = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    return environment.from_string(assets.joinpath("report.html").read_text("utf-8")).render(
        views=views,
        shared=shared,
        not_comparable=NOT_COMPARABLE,
        data=data,
        style=Markup(assets.joinpath("report.css").read_text("utf-8")),
        script=Markup(assets.joinpath("report.js").read_text("utf-8")),
        version=__version__,
        captions=captions,
        show=show,
        heat=heat,
    )


def _view(entry: Entry) -> dict[str, Any]:
    main = headline(entry.scores)
    position = {
        setting: (part["accuracy_better_first"], part["accuracy_better_second"])
        for setting, part in {**main["by_setting"], "all": main}.items()
    }
    ends = Line("better trajectory first", "first"), Line("better trajectory second", "second")
    return {
        "entry": entry,
        "scores": entry.scores,
        "main": main,
        "scope": on_unseen(entry.scores),
        "findings": findings(entry.scores),
        "tables": run_tables(entry),
        "cases": cases(entry.run),
        "curves": {curve.series: _steps_chart(curve) for curve in entry.curves},
        "length": _length_chart(main),
        "position": dumbbell_chart("Position bias by setting", position, ends),
        "calibration": _calibration_chart(main["calibration"]),
    }


def _rate_lines(parts: Sequence[tuple[float, str, dict[str, Any]]]) -> list[Line]:
    """From each part's place on the axis, name and figures."""
    return [
        Line(
            RATE_NAMES[key].lower() + (", with its 95% interval" if key == "accuracy" else ""),
            style,
            [
                Point(
                    x,
                    part[key],
                    f"{name}, n = {part['pairs']}",
                    part["interval"] if key == "accuracy" else None,
                )
                for x, name, part in parts
            ],
        )
        for key, style in _STYLES.items()
    ]


def _steps_chart(curve: Curve) -> Markup:
    parts = [(float(step), f"step {step}", headline(scores)) for step, scores in curve.scores.items()]
    return line_chart("Checkpoints", _rate_lines(parts), {step: str(step) for step in curve.scores}, "step")


def _length_chart(scores: dict[str, Any]) -> Markup | None:
    lengths = [name for name in scores["by_length"] if name != UNLABELLED]
    if len(lengths) < 2:
        return None
    parts = [(float(place), name, scores["by_length"][name]) for place, name in enumerate(lengths)]
    return line_chart(
        "Accuracy against length", _rate_lines(parts), dict(enumerate(lengths)), "length in tokens"
    )


def _calibration_chart(calibration: dict[str, Any] | None) -> Markup | None:
    if not calibration:
        return None
    lines = [
        Line(name, style, [Point(b["confidence"], b["accuracy"], f"n = {b['n']}") for b in found["bins"]])
        for key, name, style in (
            ("single", "one order", "first"),
            ("combined", "both orders combined", "third"),
        )
        if (found := calibration[key])
    ]
    ideal = Line("perfectly calibrated", "ideal", [Point(0.5, 0.5, ""), Point(1, 1, "")])
    ticks = {tenths / 10: f"{tenths}0%" for tenths in range(5, 11)}
    return line_chart("Calibration", [*lines, ideal], ticks, "the verdict's probability")
