"""``predictions.jsonl``: one line for each presentation, each with the format version and what made it."""

from dataclasses import asdict
from itertools import islice
from pathlib import Path
from typing import Any

from memjudge.errors import MemjudgeError
from memjudge.evaluation.identity import mismatch
from memjudge.evaluation.predictions import FORMAT_VERSION, Prediction, Run, RunInfo
from memjudge.files.log import Log
from memjudge.files.rows import read_rows
from memjudge.files.validation import validated

_OPENING = b'{"format_version": '


def as_line(prediction: Prediction, info: RunInfo) -> dict[str, Any]:
    line = {"format_version": FORMAT_VERSION, **vars(prediction), "run": vars(info)}
    if prediction.differences:
        line["differences"] = vars(prediction.differences)
    if prediction.steps:
        line["steps"] = list(map(vars, prediction.steps))
    return line


def read_lines(path: Path) -> list[tuple[Prediction, RunInfo]]:
    """Every whole line. A last line that a kill cut short is left out, which makes it a missing one."""
    lines: list[tuple[Prediction, RunInfo]] = []
    numbers: dict[tuple[str, int, str], int] = {}
    info, written = None, None
    for number, row in Log(path).read():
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
    if not lines and path.exists() and not _starts_like_a_line(path):
        raise MemjudgeError(f"{path}:1: not a line that memjudge eval wrote")
    return lines


def _starts_like_a_line(path: Path) -> bool:
    """True also of an empty file, and of the zero bytes that a crash can leave."""
    with open(path, "rb") as file:
        return _OPENING.startswith(file.read(len(_OPENING)).rstrip(b"\0"))


def is_ours(path: Path) -> bool:
    """Whether a file of predictions is in this format, going by its first row."""
    return _starts_like_a_line(path) or any("format_version" in row for _, row in islice(read_rows(path), 1))


def read_predictions(path: Path) -> Run:
    lines = read_lines(path)
    if not lines:
        raise MemjudgeError(f"{path}: holds no predictions yet")
    return Run(lines[-1][1], [prediction for prediction, _ in lines])
