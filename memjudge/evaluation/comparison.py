"""Paired differences between two runs: the second minus the first, on the pairs that both have scored."""

from dataclasses import asdict, replace
from typing import Any

from memjudge.errors import MemjudgeError
from memjudge.evaluation.metrics import MEASURES, Judged, answered, gap
from memjudge.evaluation.predictions import FORMAT_VERSION, Run, by_pair
from memjudge.evaluation.scores import SLICES, slice_pairs

_LABELS = ("group", "setting", "length", "source", "fault_kind", "question_type", "characteristics")
_COUNTED_AS_WRONG = ("too_long", "unparsed")


def compare_runs(first: Run, second: Run) -> dict[str, Any]:
    before, after = _same_pairs(_finished(first), _finished(second))
    if not before:
        raise MemjudgeError("the two runs have no finished pair in common, so nothing can be paired")
    seen = {pair[0].group for pair in [*before, *after] if pair[0].seen}
    unseen = [[pair for pair in side if pair[0].group not in seen] for side in (before, after)]
    return {
        "format_version": FORMAT_VERSION,
        "runs": [asdict(first.info), asdict(second.info)],
        "left_out": [run.info.presentations // _orders(run) - len(before) for run in (first, second)],
        **{
            status: [sum(p.status == status for pair in side for p in pair) for side in (before, after)]
            for status in _COUNTED_AS_WRONG
        },
        "altered": [sum(p.altered for pair in side for p in pair) for side in (before, after)],
        **_differences(before, after),
        "seen_pairs": len(before) - len(unseen[0]),
        "unseen": _differences(*unseen) if seen else None,
    }


def _orders(run: Run) -> int:
    return 2 if run.info.protocol == "swap" else 1


def _finished(run: Run) -> list[Judged]:
    return [pair for pair in answered(by_pair(run.predictions)) if len(pair) == _orders(run)]


def _same_pairs(first: list[Judged], second: list[Judged]) -> tuple[list[Judged], list[Judged]]:
    """The second run's pairs take the first's labels, so that a pair is in the same group and slice."""
    others = {pair[0].key[:2]: pair for pair in second}
    before = [pair for pair in first if pair[0].key[:2] in others]
    after: list[Judged] = []
    for pair in before:
        labels = {name: getattr(pair[0], name) for name in _LABELS}
        after.append([replace(prediction, **labels) for prediction in others[pair[0].key[:2]]])
    return before, after


def _differences(before: list[Judged], after: list[Judged]) -> dict[str, Any]:
    def rates(before: list[Judged], after: list[Judged]) -> dict[str, Any]:
        return {
            "pairs": len(before),
            "groups": len({pair[0].group for pair in before}),
            **{measure: _change(gap(after, before, measure)) for measure in MEASURES},
        }

    result = rates(before, after)
    for heading in SLICES:
        later = slice_pairs(after, heading)
        result[heading] = {
            name: rates(part, later.get(name, [])) for name, part in slice_pairs(before, heading).items()
        }
    return result


def _change(found: dict[str, Any] | None) -> dict[str, Any] | None:
    """A gap of the second run over the first, with the first run's figures first."""
    return found and {**found, "pairs": found["pairs"][::-1], "rates": found["rates"][::-1]}
