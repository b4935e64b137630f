"""The ways of slicing a run's pairs, and the order in which tables show the slices."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from memjudge.data.labels import length_order
from memjudge.evaluation.predictions import Judged, Prediction
from memjudge.pairs import OTHER, SETTINGS

UNLABELLED = "unknown"
#: What the heading of a slicing by one of the user's columns starts with.
BY_COLUMN = "by_column_"

#: The slices that a prediction belongs to, under each heading.
SLICES: dict[str, Callable[[Prediction], Iterable[str | None]]] = {
    "by_setting": lambda p: [p.setting],
    "by_family": lambda p: [p.family],
    "by_length": lambda p: [p.length or UNLABELLED],
    "by_criterion": lambda p: [p.criterion],
    "by_source": lambda p: [p.source or OTHER],
    "by_fault": lambda p: [p.fault_kind],
    "by_question_type": lambda p: [p.question_type],
    "by_characteristic": lambda p: p.characteristics,
}

_USUAL_ORDER = [*SETTINGS, "reasoning", "dialogue", "generation", "process", "outcome"]


def slice_pairs(pairs: Iterable[Judged], heading: str) -> dict[str, list[Judged]]:
    slices: dict[str, list[Judged]] = {}
    for pair in pairs:
        if heading in SLICES:
            names = SLICES[heading](pair[0])
        else:
            names = pair[0].columns.get(heading.removeprefix(BY_COLUMN)) or [UNLABELLED]
        for name in set(filter(None, names)):
            slices.setdefault(name, []).append(pair)
    return {name: slices[name] for name in in_order(slices, heading)}


def slice_every_way(pairs: Sequence[Judged], measure: Callable[[list[Judged]], object]) -> dict[str, Any]:
    """``measure`` of each slice, under the keys that the scores have."""

    def each(heading: str) -> dict[str, object]:
        return {name: measure(part) for name, part in slice_pairs(pairs, heading).items()}

    columns = dict.fromkeys(column for pair in pairs for column in pair[0].columns)
    by_column = {column: each(BY_COLUMN + column) for column in columns}
    return {**{heading: each(heading) for heading in SLICES}, "by_column": by_column}


def slicings(sliced: Mapping[str, Any]) -> dict[str, dict[str, Any]]:
    """The slices under every heading, with the user's columns among them."""
    own = {BY_COLUMN + column: slices for column, slices in sliced["by_column"].items()}
    return {heading: sliced[heading] for heading in SLICES} | own


def slicing_name(heading: str) -> str:
    if heading in SLICES:
        return heading.removeprefix("by_").replace("_", " ")
    return heading.removeprefix(BY_COLUMN)


def in_order(names: Iterable[str], heading: str) -> list[str]:
    """Slices in the order that tables show them."""
    present = set(names)
    labelled = sorted(present - {UNLABELLED})
    if heading == "by_length":
        labelled.sort(key=length_order)
    elif all(name.isdecimal() for name in labelled):
        labelled.sort(key=int)
    else:
        usual = [name for name in _USUAL_ORDER if name in present]
        labelled = usual + [name for name in labelled if name not in usual]
    return [*labelled, UNLABELLED] if UNLABELLED in present else labelled
