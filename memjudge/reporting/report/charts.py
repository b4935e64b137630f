"""Small SVG charts, drawn here so that the page needs no library. ``Markup.format`` escapes every label."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from markupsafe import Markup

from memjudge.tables import one_line, show

_WIDTH, _HEIGHT = 520, 270
_LEFT, _RIGHT, _TOP, _BOTTOM = 40, 24, 12, 42
_MAX_TICKS = 8


@dataclass(frozen=True)
class Point:
    x: float
    rate: float | None
    note: str
    interval: list[float] | None = None


@dataclass(frozen=True)
class Line:
    name: str
    style: str  # a class in the style sheet
    points: list[Point] = field(default_factory=list)


def line_chart(title: str, lines: Sequence[Line], ticks: dict[float, str], axis: str) -> Markup:
    """Rates from 0 to 100% against the ``ticks``, with chance marked. Intervals are whiskers."""
    low, high = min(ticks), max(ticks)

    def x(value: float) -> float:
        share = (value - low) / (high - low) if high > low else 0.5
        return round(_LEFT + 14 + share * (_WIDTH - _LEFT - _RIGHT - 14), 1)

    def y(rate: float) -> float:
        return round(_TOP + (1 - rate) * (_HEIGHT - _TOP - _BOTTOM), 1)

    parts = []
    for rate in (0, 0.25, 0.5, 0.75, 1):
        parts.append(
            _line("chance" if rate == 0.5 else "grid", _LEFT, y(rate), _WIDTH - _RIGHT + 14, y(rate))
        )
        parts.append(_text("end", _LEFT - 6, y(rate) + 4, f"{rate:.0%}"))
    last = -float("inf")
    for value, label in sorted(ticks.items()):
        if x(value) - last >= _WIDTH / (_MAX_TICKS + 4):
            parts.append(_text("middle", last := x(value), y(0) + 18, label))
    parts.append(_text("middle", (_LEFT + _WIDTH - _RIGHT) / 2, _HEIGHT - 4, axis))
    lines = [line for line in lines if any(point.rate is not None for point in line.points)]
    for line in reversed(lines):
        points = [(point, point.rate) for point in line.points if point.rate is not None]
        path = " ".join(f"{x(point.x)},{y(rate)}" for point, rate in points)
        parts.append(Markup('<polyline class="{}" points="{}"/>').format(line.style, path))
        for point, rate in points:
            if point.interval:
                bottom, top = map(y, point.interval)
                parts.append(_line(f"whisker {line.style}", x(point.x), bottom, x(point.x), top))
            if point.note:
                tip = f"{line.name}, {point.note}: {show(rate)}% {show(point.interval or '')}"
                parts.append(_dot(line.style, x(point.x), y(rate), tip))
    return _figure(title, _HEIGHT, parts, lines)


def dumbbell_chart(
    title: str, rows: dict[str, tuple[float | None, float | None]], ends: tuple[Line, Line]
) -> Markup:
    """Two rates for each label, joined by a bar whose length is their gap."""
    left, step = 142, 28
    height = _TOP + step * len(rows) + 24

    def x(rate: float) -> float:
        return round(left + rate * (_WIDTH - left - _RIGHT), 1)

    parts = []
    for rate in (0, 0.25, 0.5, 0.75, 1):
        parts.append(_line("chance" if rate == 0.5 else "grid", x(rate), _TOP - 6, x(rate), height - 24))
        parts.append(_text("middle", x(rate), height - 8, f"{rate:.0%}"))
    for number, (label, (first, second)) in enumerate(rows.items()):
        y = _TOP + step * number + step / 2 - 2
        parts.append(_text("end", left - 12, y + 4, label))
        if first is not None and second is not None:
            parts.append(_line("span", x(first), y, x(second), y))
        # The first is drawn larger, so that it shows when the two coincide.
        for end, value, radius in zip(ends, (first, second), (6, 4), strict=True):
            if value is not None:
                parts.append(_dot(end.style, x(value), y, f"{label}, {end.name}: {show(value)}%", radius))
    return _figure(title, height, parts, ends)


def heat(rate: float | None) -> str:
    """A cell's colours: blue above chance and orange below, which colour-blind readers can tell apart."""
    if rate is None:
        return ""
    strength = abs(rate - 0.5) * 2
    shade = f"color-mix(in srgb, {'#1d56b0' if rate > 0.5 else '#b3420c'} {strength:.0%}, var(--wash))"
    return f"background:{shade}" + (";color:#fff" if strength > 0.68 else "")


def _figure(title: str, height: float, parts: list[Markup], legend: Sequence[Line]) -> Markup:
    keys = Markup().join(Markup('<li class="{}">{}</li>').format(line.style, line.name) for line in legend)
    return Markup(
        '<svg viewBox="0 0 {} {}" role="img" aria-label="{}">{}</svg><ul class="legend">{}</ul>'
    ).format(_WIDTH, height, title, Markup().join(parts), keys)


def _line(style: str, x1: float, y1: float, x2: float, y2: float) -> Markup:
    return Markup('<line class="{}" x1="{}" y1="{}" x2="{}" y2="{}"/>').format(style, x1, y1, x2, y2)


def _text(anchor: str, x: float, y: float, text: str) -> Markup:
    return Markup('<text text-anchor="{}" x="{}" y="{}">{}</text>').format(anchor, x, y, one_line(text))


def _dot(style: str, x: float, y: float, tip: str, radius: float = 3.5) -> Markup:
    circle = Markup('<circle class="{}" cx="{}" cy="{}" r="{}"><title>{}</title></circle>')
    return circle.format(style, x, y, radius, one_line(tip))
