"""What the charts show. The report page and the figures for a paper each draw these in their own way."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from memjudge.evaluation.metrics import METRICS, interval_of, rate_of
from memjudge.evaluation.score_types import Calibration, Figures, Interval, SlicedFigures
from memjudge.evaluation.scores import headline
from memjudge.evaluation.slices import UNLABELLED
from memjudge.reporting.entries import Curve, Entry
from memjudge.reporting.score_tables import all_rules
from memjudge.reporting.seeds import SeedGroup, group_by_seed, over_seeds
from memjudge.tables import Spread

Place = TypeVar("Place", int, str)


@dataclass(frozen=True)
class Point:
    x: float
    rate: float
    interval: Interval = None


@dataclass(frozen=True)
class Line:
    name: str
    points: list[Point]
    colour: int | None = None  # None for a reference, which is drawn in grey


@dataclass(frozen=True)
class Chart:
    """Rates from 0 to 1 against the ``ticks``."""

    title: str
    axis: str
    ticks: Mapping[float, str]
    lines: list[Line] = field(default_factory=list)
    joined: bool = True  # false where the ticks are in no order, so that no line runs between them


def curve_chart(curve: Curve) -> Chart:
    return _metrics_chart("Checkpoints", "step", curve.steps)


def length_chart(figures: SlicedFigures) -> Chart | None:
    lengths = _lengths(figures)
    return (
        _metrics_chart("Accuracy against length", "length in tokens", lengths) if len(lengths) > 1 else None
    )


def calibration_chart(calibration: Calibration) -> Chart:
    kinds = {"one order": calibration["single"], "both orders combined": calibration["combined"]}
    lines = [
        Line(name, [Point(part["confidence"], part["accuracy"]) for part in found["bins"]], colour)
        for colour, (name, found) in enumerate(kinds.items())
        if found
    ]
    lines.append(Line("perfectly calibrated", [Point(0.5, 0.5), Point(1, 1)]))
    ticks = {percent / 100: f"{percent}%" for percent in range(50, 101, 10)}
    return Chart("Calibration", "the verdict's probability", ticks, lines)


def overlaid_charts(entries: Sequence[Entry]) -> dict[str, list[Chart]]:
    """Charts with a line for each run or group of seeds, by kind. Runs share one only on the same pairs."""
    groups = group_by_seed(entries)
    judges = list(dict.fromkeys(group.judge for group in groups))
    found: dict[str, list[Chart]] = {"settings": [], "length": [], "curves": []}
    for alike in _partition(groups, lambda group: group.entries[0].pairs):
        data = _data_name(alike[0].entries[0].run.info.data, alike[0].entries[0].pairs)
        runs = {group.judge: [headline(entry.scores) for entry in group.entries] for group in alike}
        settings = {name: [_settings(own) for own in seeds] for name, seeds in runs.items()}
        found["settings"].append(_runs_chart(f"By setting: {data}", "", settings, judges, joined=False))
        lengths = {name: [_lengths(own) for own in seeds] for name, seeds in runs.items()}
        found["length"].append(_runs_chart(f"By length: {data}", "length in tokens", lengths, judges))
    for curves in _partition(_curves_by_group(groups), lambda item: item[1][0].pairs):
        first = curves[0][1][0]
        steps = {name: [curve.steps for curve in seeds] for name, seeds in curves}
        title = f"Checkpoints: {_data_name(first.shown['run']['data'], first.pairs)}"
        found["curves"].append(_runs_chart(title, "step", steps, judges))
    found["length"] = [chart for chart in found["length"] if len(chart.ticks) > 1]
    return found


def _data_name(data: str, pairs: frozenset[str]) -> str:
    return f"{data}, n = {len(pairs):,}"


def _lengths(figures: SlicedFigures) -> dict[str, Figures]:
    return {name: part for name, part in figures["by_length"].items() if name != UNLABELLED}


def _settings(figures: SlicedFigures) -> dict[str, Figures]:
    return {**(figures["by_setting"] if len(figures["by_setting"]) > 1 else {}), "all": figures}


def _curves_by_group(groups: Sequence[SeedGroup]) -> list[tuple[str, list[Curve]]]:
    """For each group and suite, the judge's name and every seed's curve."""
    found: dict[tuple[str, str, frozenset[str]], list[Curve]] = {}
    for group in groups:
        for entry in group.entries:
            for curve in entry.curves:
                found.setdefault((group.judge, curve.series, curve.pairs), []).append(curve)
    return [(judge, curves) for (judge, _, _), curves in found.items()]


Item = TypeVar("Item")


def _partition(items: Sequence[Item], key: Callable[[Item], object]) -> list[list[Item]]:
    parts: dict[object, list[Item]] = {}
    for item in items:
        parts.setdefault(key(item), []).append(item)
    return list(parts.values())


def _positions(places: Sequence[Place]) -> dict[Place, float]:
    """Steps stand at their own values, and names at equal distances."""
    return {place: place if isinstance(place, int) else index for index, place in enumerate(places)}


def _metrics_chart(title: str, axis: str, parts: Mapping[Place, Figures]) -> Chart:
    """One run, with a line for each of the main metrics."""
    at = _positions(list(parts))
    lines = []
    for colour, metric in enumerate(["accuracy", "consistency", "combined_accuracy"]):
        is_main = metric == "accuracy"
        points = [
            Point(at[place], rate, interval_of(part, metric) if is_main else None)
            for place, part in parts.items()
            if (rate := rate_of(part, metric)) is not None
        ]
        name = "accuracy, with its 95% interval" if is_main else METRICS[metric].title.lower()
        lines.append(Line(name, points, colour))
    lines.append(_baseline(parts, at))
    return Chart(
        title, axis, {x: str(place) for place, x in at.items()}, [line for line in lines if line.points]
    )


def _runs_chart(
    title: str,
    axis: str,
    runs: Mapping[str, Sequence[Mapping[Place, Figures]]],
    judges: list[str],
    joined: bool = True,
) -> Chart:
    """Accuracy, with a line for each judge. Its place among the ``judges`` is its colour in every chart."""
    everywhere = {place: part for seeds in runs.values() for parts in seeds for place, part in parts.items()}
    places = sorted(everywhere) if axis == "step" else list(everywhere)
    at = _positions(places)
    lines = []
    for name, seeds in runs.items():
        # A mean is taken only where every seed has a figure, or the line would jump as seeds drop out.
        shared = [place for place in places if all(place in parts for parts in seeds)]
        points = [_accuracy(at[place], [parts[place] for parts in seeds]) for place in shared]
        lines.append(Line(name, [point for point in points if point], judges.index(name)))
    lines.append(_baseline({place: everywhere[place] for place in places}, at))
    ticks = {x: str(place) for place, x in at.items()}
    return Chart(title, axis, ticks, [line for line in lines if line.points], joined)


def _accuracy(x: float, seeds: Sequence[Figures]) -> Point | None:
    """With one run's 95% interval, or one standard deviation over several seeds."""
    found = over_seeds([figures["accuracy"] for figures in seeds])
    if isinstance(found, Spread):
        return Point(
            x, found.mean, [max(found.mean - found.deviation, 0), min(found.mean + found.deviation, 1)]
        )
    return None if found is None else Point(x, found, seeds[0]["interval"])


def _baseline(parts: Mapping[Place, Figures], at: Mapping[Place, float]) -> Line:
    rates = {place: all_rules(part) for place, part in parts.items()}
    return Line(
        "all rules together", [Point(at[place], rate) for place, rate in rates.items() if rate is not None]
    )
