"""What ``memjudge check`` found, for a terminal and as a page."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path
from typing import TypedDict

from jinja2 import Environment, StrictUndefined

from memjudge.judging.checks import Check
from memjudge.reporting.signed import write_signed
from memjudge.stats import rate_interval
from memjudge.tables import Cell, Table, as_text, count, one_line, show, wrap
from memjudge.trajectory.view import Step


@dataclass(frozen=True)
class Checked:
    name: str
    steps: Sequence[Step]
    check: Check


class Rates(TypedDict):
    trajectories: int
    faulty_trajectories: int
    interval: list[float] | None  # of their share
    steps: int
    faulty_steps: int
    missing: int
    by_aspect: dict[str, int]
    windows: dict[str, int]


def rates(results: Sequence[Checked]) -> Rates:
    checks = [result.check for result in results]
    faulty_steps = [step for check in checks for step in check.steps if step.faulty]
    windows: Counter[str] = Counter()
    for check in checks:
        windows.update(check.windows)
    return Rates(
        trajectories=len(checks),
        faulty_trajectories=sum(check.faulty for check in checks),
        interval=rate_interval([(str(index), check.faulty, 1) for index, check in enumerate(checks)]),
        steps=sum(len(check.steps) for check in checks),
        faulty_steps=len(faulty_steps),
        missing=sum(len(check.missing) for check in checks),
        by_aspect=dict(Counter(str(step.aspect) for step in faulty_steps).most_common()),
        windows=dict(windows),
    )


def format_checks(results: Sequence[Checked]) -> str:
    return "\n\n".join([*map(_format_check, results), "\n".join(map(wrap, _summary(rates(results))))])


def write_check_page(path: Path, model: str, results: Sequence[Checked]) -> None:
    source = files(__package__).joinpath("checks.html").read_text(encoding="utf-8")
    template = Environment(autoescape=True, undefined=StrictUndefined).from_string(source)
    page = template.render(
        model=model,
        results=results,
        summary=_summary(rates(results)),
        finding=_finding,
        zip=zip,
        lines=_lines,
    )
    write_signed(path, page.encode(errors="replace"))


def _format_check(result: Checked) -> str:
    rows: list[list[Cell]] = [
        [step.place, "-" if step.score is None else f"{step.score:+.1f}", step.aspect if step.faulty else ""]
        for step in result.check.steps
    ]
    table = as_text(Table(["Step", "Score", "Fault"], rows))
    return f"{one_line(result.name)}\n{table}\n{wrap(_finding(result.check))}"


def _finding(check: Check) -> str:
    first = next((step for step in check.steps if step.faulty), None)
    if first is None and check.missing:
        return f"No entry is wrong, but {count(len(check.missing), 'thing')} went missing. {check.missing[0]}"
    if check.windows["asked"] == check.windows["unanswered"]:
        return "Nothing was checked."
    if first is None:
        return f"No step scores under the threshold of {check.threshold:+.1f}."
    return f"First fault, at {first.place}: {first.evidence}"


def _summary(found: Rates) -> list[str]:
    steps, total = found["faulty_steps"], found["trajectories"]
    aspects = ", ".join(f"{number} {aspect}" for aspect, number in found["by_aspect"].items())
    lines = [f"Flagged: {steps:,} of {count(found['steps'], 'step')}" + (f" ({aspects})." if steps else ".")]
    if total > 1:
        share = f"{show(found['faulty_trajectories'] / total)}% {show(found['interval'])}"
        lines.append(f"With a fault: {found['faulty_trajectories']:,} of {total:,} trajectories, {share}.")
    if found["missing"]:
        lines.append(f"Missing, with no entry to blame: {found['missing']:,}.")
    windows = found["windows"]
    if windows["unanswered"]:
        lines.append(f"INCOMPLETE: {count(windows['unanswered'], 'window')} got no answer.")
    lines.append(
        f"Read in {count(windows['asked'], 'window')}: {windows['split']:,} hold a piece of a long step, and "
        f"{windows['narrowed']:,} hold only the evidence that retrieval found."
    )
    return lines


def _lines(step: Step) -> list[tuple[str, str]]:
    """What a step changed, each statement with "added" or "removed"."""
    removed = Counter(step.before) - Counter(step.wrote)
    added = Counter(step.wrote) - Counter(step.before)
    return [("removed", text) for text in removed.elements()] + [("added", text) for text in added.elements()]
