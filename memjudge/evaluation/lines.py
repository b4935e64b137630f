"""``predictions.jsonl``: one line for each presentation, each with the format version and what made it."""

import json
import logging
from collections.abc import Mapping
from dataclasses import MISSING, asdict, fields
from itertools import islice
from pathlib import Path
from types import UnionType
from typing import Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

from memjudge.errors import MemjudgeError
from memjudge.evaluation.predictions import FORMAT_VERSION, Prediction, Run, RunInfo
from memjudge.files.rows import read_rows

logger = logging.getLogger(__name__)

_OPENING = b'{"format_version": '
# What must be equal for two lines to belong to one run, and how a message names it.
_IDENTITY = {
    "protocol": "protocol",
    "mode": "mode",
    "method": "--method",
    "scrub": "--scrub",
    "limit": "--limit",
    "sampling": "seed or sampling",
    "data_id": "data set",
    "presentations": "data set",
    "backend": "backend",
    "fingerprint": "model",
    "thinking": "--thinking",
    "prompt_id": "prompt",
    "settings": "model set-up",
}

Record = TypeVar("Record", Prediction, RunInfo)


def format_line(prediction: Prediction, info: RunInfo) -> str:
    return json.dumps({"format_version": FORMAT_VERSION, **vars(prediction), "run": vars(info)}) + "\n"


def read_lines(path: Path) -> list[tuple[Prediction, RunInfo]]:
    """Every whole line. A last line that a kill cut short is left out, which makes it a missing one."""
    lines: list[tuple[Prediction, RunInfo]] = []
    numbers: dict[tuple[str, int, str], int] = {}
    info, written = None, None
    for number, row in _whole_rows(path):
        where = f"{path}:{number}"
        if "format_version" not in row:
            raise MemjudgeError(f"{where}: not a line that memjudge eval wrote")
        if row["format_version"] != FORMAT_VERSION:
            raise MemjudgeError(f"{where}: format version {row['format_version']!r} needs a newer memjudge")
        if info is None or row.get("run") != written:
            info, written = _record(RunInfo, row.get("run"), f"{where}: run"), row["run"]
            if lines and (cause := mismatch(lines[0][1], asdict(info))):
                raise MemjudgeError(f"{where}: from another run; the lines above have {cause}")
        prediction = _record(Prediction, row, where)
        if (prediction.status == "ok") != (prediction.verdict is not None):
            raise MemjudgeError(f"{where}: a line has a verdict exactly when its status is 'ok'")
        if numbers.setdefault(prediction.key, number) != number:
            raise MemjudgeError(f"{where}: repeats the presentation on line {numbers[prediction.key]}")
        if len(lines) == info.presentations:
            raise MemjudgeError(f"{where}: more lines than the run's {info.presentations} presentations")
        lines.append((prediction, info))
    return lines


def is_ours(path: Path) -> bool:
    """Whether a file of predictions is in this format, going by its first row."""
    with open(path, "rb") as file:
        if _OPENING.startswith(file.read(len(_OPENING))):
            return True
    return any("format_version" in row for _, row in islice(read_rows(path), 1))


def read_predictions(path: Path) -> Run:
    lines = read_lines(path)
    if not lines:
        raise MemjudgeError(f"{path}: holds no predictions yet")
    return Run(lines[-1][1], [prediction for prediction, _ in lines])


def mismatch(old: RunInfo, new: Mapping[str, Any]) -> str | None:
    """The first way in which some fields of a ``RunInfo`` belong to another run than ``old``."""
    for key, name in _IDENTITY.items():
        if key in new and getattr(old, key) != new[key]:
            before, now = getattr(old, key), new[key]
            if isinstance(before, dict) and isinstance(now, dict):
                part = next(k for k in before | now if before.get(k, MISSING) != now.get(k, MISSING))
                before, now = f"{part}={before.get(part)}", now.get(part)
            elif label := {"data_id": "data", "fingerprint": "model", "prompt_id": "prompt"}.get(key):
                before, now = f"{getattr(old, label)} [{before}]", f"{new[label]} [{now}]"
            return f"another {name} ({before}, not {now})"
    return None


def _whole_rows(path: Path) -> list[tuple[int, dict[str, Any]]]:
    rows: list[tuple[int, dict[str, Any]]] = []
    try:
        for row in read_rows(path) if path.stat().st_size else ():
            rows.append(row)
    except MemjudgeError:
        if not _ends_torn(path, len(rows)):
            raise
        logger.warning("%s: the last line was cut short, and counts as missing", path)
    return rows


def _ends_torn(path: Path, whole: int) -> bool:
    """Whether all that follows the ``whole`` rows already read is the start of one of our lines."""
    count, last = 0, b"\n"
    with open(path, "rb") as file:
        while piece := file.readline(2**20):
            if last.endswith(b"\n"):
                start = piece.rstrip(b"\0")[: len(_OPENING)]
                count += bool(piece.strip())
            last = piece
    return count == whole + 1 and not last.endswith(b"\n") and _OPENING.startswith(start)


def _record(kind: type[Record], values: Any, where: str) -> Record:
    """A dataclass from JSON, checked against its annotations. Keys that a later release added are ignored."""
    if not isinstance(values, dict):
        raise MemjudgeError(f"{where}: expected a JSON object")
    schema = _SCHEMAS[kind]
    for name, (hint, required) in schema.items():
        if name not in values and required:
            raise MemjudgeError(f"{where}: {name!r} is missing")
        if name in values and not _fits(values[name], hint):
            raise MemjudgeError(f"{where}: {name!r} cannot be {repr(values[name])[:40]}")
    return kind(**{name: values[name] for name in schema if name in values})


def _schema(kind: Any) -> dict[str, tuple[Any, bool]]:
    hints = get_type_hints(kind)
    return {f.name: (hints[f.name], f.default is MISSING is f.default_factory) for f in fields(kind)}


_SCHEMAS = {kind: _schema(kind) for kind in (Prediction, RunInfo)}


def _fits(value: Any, hint: Any) -> bool:
    if hint is float:
        return isinstance(value, int | float) and abs(value) < 1e300  # so not NaN either
    if hint is Any or type(value) is hint:
        return True
    origin, arguments = get_origin(hint), get_args(hint)
    if origin in (Union, UnionType):
        return any(_fits(value, argument) for argument in arguments)
    if origin is Literal:
        return value in arguments
    if origin in (list, dict) and isinstance(value, origin):
        return all(_fits(item, arguments[-1]) for item in (value.values() if origin is dict else value))
    return False
