"""Figures for a paper, as PDF, SVG or PNG. They need matplotlib."""

import io
import textwrap
from collections.abc import Sequence
from math import ceil
from typing import Any

from memjudge.errors import MemjudgeError, require_extra
from memjudge.reporting.charts import Chart, Line, overlaid_charts
from memjudge.reporting.entries import Entry
from memjudge.reporting.signed import SIGNATURE
from memjudge.tables import one_line

SUFFIXES = (".pdf", ".svg", ".png")
KINDS = ("settings", "length", "curves")

_COLUMN_INCHES, _ROW_INCHES = 3.4, 2.5  # a column of a two-column paper
# Okabe and Ito's colours. Each also has a marker of its own, for print in grey.
_COLOURS = ["#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#56B4E9", "#000000"]
_MARKERS = "os^DvP"
_LEGEND_TITLE = "Bars and bands: a run's 95% interval, or the SD over seeds"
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


def draw_figure(entries: Sequence[Entry], suffix: str, kind: str | None = None) -> bytes:
    """A panel for each chart of this ``kind``, or of every kind, over one legend."""
    require_extra("matplotlib", "figures")
    from matplotlib import rc_context
    from matplotlib.figure import Figure

    found = overlaid_charts(entries)
    charts = [chart for own in ([kind] if kind else KINDS) for chart in found[own]]
    if not charts:
        needs = "a training folder" if kind == "curves" else "pairs of at least two lengths"
        raise MemjudgeError(f"--figure {kind} needs {needs}")
    rows = _layout(charts)
    with rc_context(_STYLE):
        size = _COLUMN_INCHES * len(rows[0]), _ROW_INCHES * len(rows) + 0.5
        figure = Figure(figsize=size, layout="constrained")
        axes = figure.subplot_mosaic(rows)
        handles: dict[str, Any] = {}
        for number, chart in enumerate(charts):
            handles |= _draw(axes[number], chart)
        names = [textwrap.fill(one_line(name), 36) for name in handles]
        figure.legend(
            list(handles.values()),
            names,
            loc="outside lower center",
            ncols=len(rows[0]) + 1,
            frameon=False,
            title=_LEGEND_TITLE,
        )
        file = io.BytesIO()
        undated = {".pdf": {"CreationDate": None}, ".svg": {"Date": None}}.get(suffix, {})
        metadata = {"Creator": SIGNATURE, **undated}
        figure.savefig(file, format=suffix[1:], dpi=300, metadata=metadata, bbox_inches="tight")
    return file.getvalue()


def _layout(charts: Sequence[Chart]) -> list[Any]:
    """The charts' numbers, two to a row. One with many settings takes a whole row."""
    wide = [number for number, chart in enumerate(charts) if not chart.joined and len(chart.ticks) > 5]
    narrow = [number for number in range(len(charts)) if number not in wide]
    if len(charts) == 1 and narrow:
        return [narrow]
    if len(narrow) % 2:
        narrow.append(narrow[-1])
    rows = [[number, number] for number in wide]
    return rows + [narrow[2 * row : 2 * row + 2] for row in range(ceil(len(narrow) / 2))]


def _draw(axis: Any, chart: Chart) -> dict[str, Any]:
    """Gives what the legend shows for each line, by its name."""
    runs = [line for line in chart.lines if line.colour is not None]
    handles = {}
    for line in chart.lines:
        # Where no line joins the points, the runs stand side by side so that their intervals show.
        shift = (
            0.0 if chart.joined or line not in runs else 0.6 * ((runs.index(line) + 0.5) / len(runs) - 0.5)
        )
        handles[line.name] = _draw_line(axis, line, shift, chart.joined)
    axis.axhline(50, color="0.75", linewidth=0.6, linestyle=":", zorder=0)
    if chart.axis == "step":
        axis.locator_params("x", integer=True, nbins=6)
    else:
        slant = {} if chart.joined else {"rotation": 25, "ha": "right", "rotation_mode": "anchor"}
        axis.set_xticks(list(chart.ticks), list(map(one_line, chart.ticks.values())), **slant)
    if not chart.joined:
        axis.set_xlim(-0.5, len(chart.ticks) - 0.5)
    title = textwrap.fill(one_line(chart.title), 56)
    axis.set(title=title, xlabel=chart.axis, ylabel="accuracy (%)", ylim=(0, 102))
    return handles


def _draw_line(axis: Any, line: Line, shift: float, joined: bool) -> Any:
    xs = [point.x + shift for point in line.points]
    rates = [100 * point.rate for point in line.points]
    if line.colour is None:
        style = {"linestyle": "--"} if joined else {"linestyle": "", "marker": "_", "markersize": 22}
        return axis.plot(xs, rates, color="0.45", linewidth=0.9, **style)[0]
    colour, marker = _COLOURS[line.colour % len(_COLOURS)], _MARKERS[line.colour % len(_MARKERS)]
    ends = [point.interval or [point.rate] * 2 for point in line.points]
    lows, highs = ([100 * end for end in side] for side in zip(*ends, strict=True))
    if joined:
        axis.fill_between(xs, lows, highs, color=colour, alpha=0.15, linewidth=0)
    else:
        axis.vlines(xs, lows, highs, color=colour, linewidth=0.9)
    return axis.plot(xs, rates, color=colour, marker=marker, markersize=3.5, linewidth=1.2 if joined else 0)[
        0
    ]
