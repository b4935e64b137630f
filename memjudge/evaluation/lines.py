"""``predictions.jsonl``: one line for each presentation, each with the format version and what made it."""

import json
import logging
from dataclasses import asdict
from itertools import islice
from pathlib import Path
from typing import Any

from memjudge.errors import MemjudgeError
from memjudge.evaluation.identity import mismatch
from memjudge.evaluation.predictions import FORMAT_VERSION, Prediction, Run, RunInfo
from memjudge.files.rows import read_rows
from memjudge.files.validation import validated

logger = logging.getLogger(__name__)

_OPENING = b'{"format_version": '


def format_line(prediction: Prediction, info: RunInfo) -> str:
    return (
        json.dumps({"format_version": FORMAT_VERSION, **vars(prediction), "run": info}, default=vars) + "\n"
    )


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
            info, written = validated(RunInfo, row.get("run"), f"{where}: run"), row["run"]
            if lines and (cause := mismatch(lines[0][1], asdict(info))):
                raise MemjudgeError(f"{where}: from another run; the lines above have {cause}")
        prediction = validated(Prediction, row, where)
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
