"""Charts, whose lines are rows: what each one shows, and then how matplotlib draws it.

matplotlib is slow to import, so import this only when a chart is wanted.
"""

import io
import textwrap
import warnings
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from markupsafe import Markup
from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from memjudge.evaluation.metrics import Calibration
from memjudge.evaluation.scores import UNLABELLED, Figures, SlicedFigures
from memjudge.reporting.pages import SIGNATURE
from memjudge.reporting.rows import RULES_ROW, mean_row, rate_of, rules_across
from memjudge.reporting.runs import Arm, Curve, Entry, group_by_seed, on_same_pairs
from memjudge.tables import Rate, Row, Spread, one_line

# Okabe and Ito's colours. Each also has a marker of its own, for print in grey.
_COLOURS = ["#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#56B4E9", "#7A5CC7"]
_MARKERS = "os^DvP"
_GREY = "#808894"  # readable on a light page and on a dark one
_COLUMN_INCHES, _ROW_INCHES = 3.4, 2.5  # a column of a two-column paper
_LONGEST_TICK = 24  # characters
_STYLE: dict[Any, Any] = {
    "legend.title_fontsize": 7,
    "font.size": 8,
    "axes.titlesize": 8,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "pdf.fonttype": 42,  # many publishers refuse the default, Type 3
    "svg.hashsalt": "memjudge",  # the same runs give the same file
    "text.parse_math": False,  # a dollar sign in a name is no formula
}
_PAGE_STYLE: dict[Any, Any] = {
    **_STYLE,
    "svg.fonttype": "none",  # the browser draws the text, in whatever script it is
    **dict.fromkeys(["axes.edgecolor", "xtick.color", "ytick.color"], _GREY),
}

#: A run's figures at each place of an axis: a step, a length or a setting.
Along = Mapping[Any, Figures]


@dataclass(frozen=True)
class Line:
    name: str
    cells: Row  # by their place on the axis
    number: int | None = None  # gives it a colour and a marker; None is a reference, in grey
    ring: int | None = None  # the step that stands for its run

    @property
    def colour(self) -> str:
        return _GREY if self.number is None else _COLOURS[self.number % len(_COLOURS)]

    def points(self) -> dict[Any, tuple[float, float, float]]:
        """Each rate, and the low and high end of its bar: a run's interval, or one SD over seeds."""
        points = {}
        for place, cell in self.cells.items():
            if isinstance(cell, Spread):
                low, high = cell.mean - cell.deviation, cell.mean + cell.deviation
                points[place] = cell.mean, max(low, 0), min(high, 1)
            elif isinstance(cell, Rate) and cell.value is not None:
                low, high = cell.interval or (cell.value, cell.value)
                points[place] = cell.value, low, high
            elif isinstance(cell, float):
                points[place] = cell, cell, cell
        return points


class Chart:
    """Places that are numbers stand at their own values, and names at equal distances."""

    def __init__(self, title: str, axis: str, lines: Sequence[Line]) -> None:
        self.title, self.axis = title, axis
        self.joined = bool(axis)  # settings are in no order, so they have no axis and no line joins them
        self.lines = [line for line in lines if line.points()]
        places = (place for line in lines for place in line.cells)
        self.names = list(dict.fromkeys(place for place in places if isinstance(place, str)))

    def x(self, place: str | float) -> float:
        return self.names.index(place) if isinstance(place, str) else place


def curve_chart(curve: Curve) -> Chart:
    return _metrics_chart("Checkpoints", "step", curve.steps, curve.shown_step)


def length_chart(figures: SlicedFigures) -> Chart | None:
    chart = _metrics_chart("Accuracy against length", "length in tokens", _lengths(figures))
    return chart if len(chart.names) > 1 else None


def position_chart(figures: SlicedFigures) -> Chart:
    settings = _settings(figures)
    first: Row = {name: part["accuracy_better_first"] for name, part in settings.items()}
    second: Row = {name: part["accuracy_better_second"] for name, part in settings.items()}
    lines = [Line("better trajectory first", first, 0), Line("better trajectory second", second, 1)]
    return Chart("Position bias", "", lines)


def calibration_chart(calibration: Calibration) -> Chart:
    kinds = {"one order": calibration["single"], "both orders combined": calibration["combined"]}
    lines = [
        Line(name, {100 * part["confidence"]: part["accuracy"] for part in found["bins"]}, number)
        for number, (name, found) in enumerate(kinds.items())
        if found
    ]
    lines.append(Line("perfectly calibrated", {50: 0.5, 100: 1.0}))
    return Chart("Calibration", "the verdict's probability, in percent", lines)


def _metrics_chart(title: str, axis: str, parts: Along, ring: int | None = None) -> Chart:
    """One run, with a line for each of the main metrics."""
    lines = [
        Line("accuracy, with its 95% interval", _accuracies(parts), 0, ring),
        Line("consistent", {place: part["consistency"] for place, part in parts.items()}, 1),
        Line("combined", {place: part["combined_accuracy"] for place, part in parts.items()}, 2),
        Line(RULES_ROW, rules_across(parts)),
    ]
    return Chart(title, axis, lines)


def overlaid_charts(entries: Sequence[Entry]) -> dict[str, list[Chart]]:
    """By what ``--figure`` takes: a line for each run or group of seeds. Those on other pairs stand apart."""
    arms = group_by_seed(entries)
    judges = list(dict.fromkeys(arm.judge for arm in arms))  # a judge has one colour in every chart

    def chart(
        title: str, axis: str, runs: Mapping[str, Sequence[Along]], rings: Mapping[str, int] = {}
    ) -> Chart:
        lines = [
            Line(judge, mean_row(list(map(_accuracies, seeds))), judges.index(judge), rings.get(judge))
            for judge, seeds in runs.items()
        ]
        everywhere = {place: part for seeds in runs.values() for own in seeds for place, part in own.items()}
        return Chart(title, axis, [*lines, Line(RULES_ROW, rules_across(everywhere))])

    found: dict[str, list[Chart]] = {"settings": [], "length": [], "curves": []}
    for alike in on_same_pairs(arms):
        data = f"{alike[0].entries[0].run.info.data}, n = {len(alike[0].pairs):,}"
        settings = {arm.judge: list(map(_settings, arm.figures)) for arm in alike}
        found["settings"].append(chart(f"By setting: {data}", "", settings))
        lengths = {arm.judge: list(map(_lengths, arm.figures)) for arm in alike}
        by_length = chart(f"By length: {data}", "length in tokens", lengths)
        if len(by_length.names) > 1:
            found["length"].append(by_length)

    for pairs, curves in _curves_by_pairs(arms).items():
        data = f"{next(iter(curves.values()))[0].run.info.data}, n = {len(pairs):,}"
        steps = {judge: [own.steps for own in seeds] for judge, seeds in curves.items()}
        chosen = {judge: {own.shown_step for own in seeds} for judge, seeds in curves.items()}
        rings = {judge: min(own) for judge, own in chosen.items() if len(own) == 1}  # where the seeds agree
        found["curves"].append(chart(f"Checkpoints: {data}", "step", steps, rings))
    return found


def _curves_by_pairs(arms: Sequence[Arm]) -> dict[frozenset[str], dict[str, list[Curve]]]:
    """For each set of pairs, the curves of each judge's seeds."""
    found: dict[frozenset[str], dict[str, list[Curve]]] = {}
    for arm in arms:
        for entry in arm.entries:
            # Two suites of one run can be the same pairs, and must not pass for two seeds.
            for curve in {curve.pairs: curve for curve in entry.curves}.values():
                found.setdefault(curve.pairs, {}).setdefault(arm.judge, []).append(curve)
    return found


def _accuracies(parts: Along) -> Row:
    return {place: rate_of(part) for place, part in parts.items()}


def _lengths(figures: SlicedFigures) -> Along:
    return {name: part for name, part in figures["by_length"].items() if name != UNLABELLED}


def _settings(figures: SlicedFigures) -> Along:
    return {**(figures["by_setting"] if len(figures["by_setting"]) > 1 else {}), "all": figures}


def draw_for_page(chart: Chart) -> Markup:
    """An ``<svg>`` element. The page adds the title and the legend, which it can wrap to any width."""
    with rc_context(_PAGE_STYLE), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing from font")
        figure = Figure(figsize=(4.2, 2.3 if chart.joined else 2.7))
        # Fixed margins take a third of the time of a fitted layout, and every training run writes a page.
        figure.subplots_adjust(left=0.13, right=0.98, top=0.97, bottom=0.18 if chart.joined else 0.3)
        _draw(figure.add_subplot(), chart)
        file = io.StringIO()
        no_metadata = dict.fromkeys(["Creator", "Date", "Format", "Type"])
        figure.savefig(file, format="svg", transparent=True, metadata=no_metadata)
    svg = file.getvalue()
    return Markup(svg[svg.index("<svg") :])  # matplotlib has escaped the labels


def draw_for_paper(charts: Sequence[Chart], suffix: str) -> bytes:
    """A panel for each chart, over one legend."""
    rows = _layout(charts)
    with rc_context(_STYLE):
        size = _COLUMN_INCHES * len(rows[0]), _ROW_INCHES * len(rows) + 0.5
        figure = Figure(figsize=size, layout="constrained")
        panels = figure.subplot_mosaic(rows)
        handles: dict[str, Any] = {}
        for number, chart in enumerate(charts):
            handles |= _draw(panels[number], chart)
            panels[number].set_title(textwrap.fill(one_line(chart.title), 56))
        key = "Bars and bands: a run's 95% interval, or the SD over seeds"
        if any(line.ring is not None for chart in charts for line in chart.lines):
            key += "\nRing: the checkpoint in the tables"
        figure.legend(
            list(handles.values()),
            [textwrap.fill(one_line(name), 36) for name in handles],
            loc="outside lower center",
            ncols=len(rows[0]) + 1,
            frameon=False,
            title=key,
        )
        file = io.BytesIO()
        undated = {".pdf": {"CreationDate": None}, ".svg": {"Date": None}}.get(suffix, {})
        metadata = {"Creator": SIGNATURE, **undated}
        figure.savefig(file, format=suffix[1:], dpi=300, metadata=metadata, bbox_inches="tight")
    return file.getvalue()


def _layout(charts: Sequence[Chart]) -> list[Any]:
    """The charts' numbers, two to a row. One with many settings takes a whole row."""
    wide = [number for number, chart in enumerate(charts) if not chart.joined and len(chart.names) > 5]
    narrow = [number for number in range(len(charts)) if number not in wide]
    if len(charts) == 1 and narrow:
        return [narrow]
    if len(narrow) % 2:
        narrow.append(narrow[-1])
    rows = [[number, number] for number in wide]
    return rows + [narrow[first : first + 2] for first in range(0, len(narrow), 2)]


def _draw(panel: Axes, chart: Chart) -> dict[str, Any]:
    """Gives what a legend shows for each line, by its name."""
    handles = {line.name: _draw_line(panel, chart, line) for line in chart.lines}
    panel.axhline(50, color=_GREY, linewidth=0.5, linestyle=":", zorder=0)
    labels = list(map(_tick, chart.names))
    if not labels:
        panel.locator_params("x", integer=True, nbins=6)
    elif chart.joined:
        panel.set_xticks(range(len(labels)), labels)
    else:
        panel.set_xticks(range(len(labels)), labels, rotation=30, ha="right", rotation_mode="anchor")
        panel.set_xlim(-0.5, len(labels) - 0.5)
    panel.set(xlabel=chart.axis, ylabel="percent", ylim=(-4, 104), yticks=[0, 25, 50, 75, 100])
    return handles


def _tick(label: str) -> str:
    return one_line(label if len(label) <= _LONGEST_TICK else f"{label[: _LONGEST_TICK - 1]}\u2026")


def _draw_line(panel: Axes, chart: Chart, line: Line) -> Any:
    points = line.points()
    places = sorted(points, key=chart.x)
    xs = list(map(chart.x, places))
    rates, lows, highs = ([100 * points[place][n] for place in places] for n in range(3))
    if line.number is None:
        style: dict[str, Any] = {"ls": "--"} if chart.joined else {"ls": "", "marker": "_", "ms": 22}
        return panel.plot(xs, rates, color=line.colour, linewidth=0.9, **style)[0]
    if chart.joined:
        panel.fill_between(xs, lows, highs, color=line.colour, alpha=0.15, linewidth=0)
    else:  # the runs stand side by side, so that their bars show
        runs = [other for other in chart.lines if other.number is not None]
        xs = [x + 0.6 * ((runs.index(line) + 0.5) / len(runs) - 0.5) for x in xs]
        panel.vlines(xs, lows, highs, color=line.colour, linewidth=0.9)
    if line.ring is not None and line.ring in points:
        rate = 100 * points[line.ring][0]
        panel.plot(line.ring, rate, "o", color=line.colour, ms=9, fillstyle="none", gid="shown-step")
    marker, width = _MARKERS[line.number % len(_MARKERS)], 1.2 if chart.joined else 0
    return panel.plot(xs, rates, color=line.colour, marker=marker, ms=3.5, linewidth=width)[0]
