"""Drawing charts as SVG, so that the page needs no library. ``Markup.format`` escapes every label.

Widths are in percent and heights in pixels. A chart thus fits any screen, and its text keeps its size.
"""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from markupsafe import Markup

from memjudge.reporting.charts import Chart, Line
from memjudge.tables import one_line, show

_TOP, _PLOT_HEIGHT, _BELOW = 10, 216, 44
_ROW_HEIGHT = 38
_GRID = (0, 0.25, 0.5, 0.75, 1)
_TICK_GAP = 15  # percent of the width, so that labels stay apart on a phone
_COLOURS = 7


def line_chart(chart: Chart) -> Markup:
    """With chance marked, and intervals as whiskers."""
    low, high = min(chart.ticks), max(chart.ticks)

    def x(value: float) -> float:
        return 5 + 90 * ((value - low) / (high - low) if high > low else 0.5)

    def y(rate: float) -> float:
        return _TOP + (1 - rate) * _PLOT_HEIGHT

    parts = []
    for rate in _GRID:
        parts.append(_line("chance" if rate == 0.5 else "grid", 0, y(rate), 100, y(rate)))
        parts.append(_text("end", -1, y(rate) + 4, f"{rate:.0%}"))
    last_tick = -100.0
    for value, label in sorted(chart.ticks.items()):
        if x(value) - last_tick >= _TICK_GAP:
            last_tick = x(value)
            parts.append(_text("middle", last_tick, y(0) + 18, label))
    parts.append(_text("middle", 50, y(0) + 38, chart.axis))
    for line in reversed(chart.lines):  # the first is drawn last, on top
        style = _style(line.colour)
        for start, end in pairwise(line.points):
            parts.append(_line(f"joint {style}", x(start.x), y(start.rate), x(end.x), y(end.rate)))
        for point in line.points if line.colour is not None else ():
            tip = f"{line.name}: {show(point.rate)}%"
            if point.interval:
                bottom, top = map(y, point.interval)
                parts.append(_line(f"whisker {style}", x(point.x), bottom, x(point.x), top))
                tip += f" {show(point.interval)}"
            parts.append(_dot(style, x(point.x), y(point.rate), tip))
    return _figure(chart.title, "lines", _TOP + _PLOT_HEIGHT + _BELOW, parts, chart.lines)


def dumbbell_chart(title: str, rows: Mapping[str, Sequence[float | None]], ends: Sequence[str]) -> Markup:
    """Two rates for each label, joined by a bar whose length is their gap."""
    height = _ROW_HEIGHT * len(rows) + 28
    parts = []
    for rate in _GRID:
        parts.append(_line("chance" if rate == 0.5 else "grid", 100 * rate, 0, 100 * rate, height - 22))
        parts.append(_text("middle", 100 * rate, height - 6, f"{rate:.0%}"))
    for number, (label, (first, second)) in enumerate(rows.items()):
        y = _ROW_HEIGHT * number + 22
        parts.append(_line("track", 0, y, 100, y))
        parts.append(_text("start", 0, y - 9, f"{label}: {show(first)} and {show(second)}"))
        if first is not None and second is not None:
            parts.append(_line("span", 100 * first, y, 100 * second, y))
        # The first is drawn larger, so that it shows when the two coincide.
        for colour, (value, radius) in enumerate([(first, 6), (second, 4)]):
            if value is not None:
                parts.append(_dot(_style(colour), 100 * value, y, ends[colour], radius))
    return _figure(title, "dumbbells", height, parts, [Line(end, [], n) for n, end in enumerate(ends)])


def heat(rate: float | None) -> str:
    """A cell's colours: blue above chance and orange below, which colour-blind readers can tell apart."""
    if rate is None:
        return ""
    strength = abs(rate - 0.5) * 2
    shade = f"color-mix(in srgb, {'#1d56b0' if rate > 0.5 else '#b3420c'} {strength:.0%}, var(--wash))"
    return f"background:{shade}" + (";color:#fff" if strength > 0.68 else "")


def _style(colour: int | None) -> str:
    return "reference" if colour is None else f"colour{colour % _COLOURS}"


def _figure(title: str, kind: str, height: float, parts: list[Markup], legend: Sequence[Line]) -> Markup:
    key = Markup('<li class="{}">{}</li>')
    keys = Markup().join(key.format(_style(line.colour), line.name) for line in legend)
    figure = Markup(
        '<div class="chart {}"><svg height="{}" role="img" aria-label="{}">{}</svg></div>'
        '<ul class="legend">{}</ul>'
    )
    return figure.format(kind, height, title, Markup().join(parts), keys)


def _line(style: str, x1: float, y1: float, x2: float, y2: float) -> Markup:
    line = Markup('<line class="{}" x1="{:.1f}%" y1="{:.1f}" x2="{:.1f}%" y2="{:.1f}"/>')
    return line.format(style, x1, y1, x2, y2)


def _text(anchor: str, x: float, y: float, text: str) -> Markup:
    return Markup('<text text-anchor="{}" x="{:.1f}%" y="{:.1f}">{}</text>').format(
        anchor, x, y, one_line(text)
    )


def _dot(style: str, x: float, y: float, tip: str, radius: float = 3.5) -> Markup:
    circle = Markup('<circle class="{}" cx="{:.1f}%" cy="{:.1f}" r="{}"><title>{}</title></circle>')
    return circle.format(style, x, y, radius, one_line(tip))
