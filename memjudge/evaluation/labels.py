"""What a prediction keeps of its pair's labels."""

from collections.abc import Sequence
from typing import Any

from memjudge.errors import MemjudgeError
from memjudge.pairs import Pair

_LONGEST_LABEL = 200


def pair_name(pair: Pair) -> str:
    """A pair's id as it was before any scrubbing, so that runs with and without can be paired."""
    return str(pair.extras.get("unscrubbed_id") or pair.id)


def labels_of(pair: Pair) -> dict[str, Any]:
    """By the names of a `Prediction`'s fields."""
    return {
        "group": pair.group,
        "setting": pair.setting,
        "length": pair.length,
        "source": pair.source,
        "task": _text(pair.extras.get("task")),
        "question_type": _text(pair.extras.get("question_type")),
        "characteristics": _values(pair.extras.get("characteristics")),
        "fault_kind": pair.fault and pair.fault.kind,
        "fault_step": pair.fault and pair.fault.step,
        "fault_part": pair.fault and pair.fault.part,
    }


def columns_of(pair: Pair, names: Sequence[str]) -> dict[str, list[str]]:
    """The pair's values in these columns. A list puts the pair in a slice for each of its items."""
    if not names:
        return {}
    cells = {**labels_of(pair), **pair.extras}
    return {name: _values(cells.get(name)) for name in names}


def require_columns(pairs: Sequence[Pair], names: Sequence[str], data: object) -> None:
    for name in names:
        if not any(columns_of(pair, [name])[name] for pair in pairs):
            known = sorted({column for pair in pairs for column in pair.extras})
            found = ", ".join(repr(column[:30]) for column in known[:20]) or "none"
            raise MemjudgeError(f"{data}: no pair has a value in {name!r} to slice by (its columns: {found})")


def _text(cell: object) -> str | None:
    return cell[:_LONGEST_LABEL] if isinstance(cell, str) and cell else None


def _values(cell: object) -> list[str]:
    values = set()
    for item in cell if isinstance(cell, list | tuple) else [cell]:
        if isinstance(item, float) and item.is_integer():
            item = int(item)  # pandas turns a column of whole numbers into floats when one is missing
        if item is not None and item == item:  # NaN is not equal to itself
            values.add(str(item).strip()[:_LONGEST_LABEL])
    return sorted(values - {""})
