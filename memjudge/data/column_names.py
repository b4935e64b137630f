"""The names of a pair file's columns: how they may be spelt, and ``--columns``, which maps others to them."""

import math
import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from memjudge.errors import MemjudgeError

#: ``{"chosen": "good"}``, or ``"chosen=good"`` as on the command line: our name, then the file's.
Columns = Mapping[str, str] | str | None

#: Not a column: ``lists=alternatives`` or ``lists=steps`` says what a list of texts holds.
LISTS = "lists"
OUR_COLUMNS = (
    *("question", "prompt", "system", "chosen", "rejected", "task", "subtask", "ctx_length", "setting"),
    *("id", "group", "source", "explanation", "wrong_explanation", "fault", "step_labels"),
    *("question_type", "characteristics", "restrictions", "scrubbed", "unscrubbed_id"),
)
_MAPPABLE = (*OUR_COLUMNS, "response_a", "response_b", "label")


@lru_cache(maxsize=1024)
def plain_name(name: str) -> str:
    """The same for ``ctx_length``, ``Ctx Length`` and ``ctx-length``."""
    return re.sub(r"[\s_\ufeff-]", "", name.lower())


_BY_PLAIN_NAME = {plain_name(name): name for name in OUR_COLUMNS}


def respell(row: Mapping[str, Any], where: str) -> dict[str, Any]:
    """Our columns under their own names, whatever their case and spacing, and without pandas' NaN."""
    cells: dict[str, Any] = {}
    for key, value in row.items():
        name = _BY_PLAIN_NAME.get(plain_name(key))
        if name is None:
            cells[key] = value
        elif name in cells:
            raise MemjudgeError(f"{where}: the column {name!r} is given twice, once as {key!r}")
        elif value is not None and not (isinstance(value, float) and math.isnan(value)):
            cells[name] = value
    return cells


def parse_columns(columns: Columns) -> dict[str, str]:
    if isinstance(columns, str):
        entries = [entry.partition("=")[::2] for entry in columns.split(",") if entry.strip()]
    else:
        entries = list((columns or {}).items())
    parsed: dict[str, str] = {}
    for ours, theirs in entries:
        ours, theirs = str(ours).strip().lower(), str(theirs).strip()
        if ours not in (*_MAPPABLE, LISTS) or not theirs:
            raise MemjudgeError(
                f"cannot map the column {ours[:40]!r}; put memjudge's name first and the file's second, "
                "as in question=query,chosen=good,rejected=bad"
            )
        if ours in parsed:
            raise MemjudgeError(f"the column {ours!r} is mapped twice")
        if ours == LISTS and theirs not in ("alternatives", "steps"):
            raise MemjudgeError(f"lists={theirs[:40]}: give lists=alternatives or lists=steps")
        parsed[ours] = theirs
    return parsed


def rename(row: Mapping[str, Any], names: Mapping[str, str]) -> dict[str, Any]:
    """The row under our names. A column that had such a name before becomes ``unused_NAME``."""
    keys = {plain_name(key): key for key in row}
    found = {ours: keys[plain_name(theirs)] for ours, theirs in names.items() if plain_name(theirs) in keys}
    taken = set(map(plain_name, found))
    if "prompt" in taken:
        taken.add("question")  # which would be read in its place
    others = {key: value for key, value in row.items() if key not in found.values()}
    renamed = {f"unused_{key}" if plain_name(key) in taken else key: value for key, value in others.items()}
    return renamed | {ours: row[key] for ours, key in found.items()}
