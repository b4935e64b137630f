"""Finding saved runs, whoever wrote them, from the path that a user gives."""

import logging
from dataclasses import replace
from itertools import islice
from pathlib import Path

from memjudge.errors import MemjudgeError
from memjudge.evaluation.loom import read_loom
from memjudge.evaluation.predictions import RUN_FORMAT, Run
from memjudge.files.log import Log
from memjudge.files.rows import read_rows
from memjudge.files.run_store import PREDICTIONS_FILE
from memjudge.models.folders import numbered, read_best

logger = logging.getLogger(__name__)

#: Where ``eval --watch`` puts its scores, inside the training folder, unless the user names another place.
WATCH_FOLDER = "watch"


def read_run(path: Path) -> Run:
    """From an evaluation folder, a predictions file, or a file or folder of LOOM-Eval's.

    A training folder gives its first series of test pairs, at the checkpoint that stands for the run.
    """
    path = path.expanduser()
    if not path.exists():
        raise MemjudgeError(f"{path}: no such file or folder")
    if (path / PREDICTIONS_FILE).is_file():
        path /= PREDICTIONS_FILE
    if path.is_file():
        return _read_ours(path) if _is_ours(path) else read_loom([path], path)
    if chosen := chosen_folders(path):
        name, folder = next(iter(chosen.items()))
        if name == "dev":
            raise MemjudgeError(
                f"{path}: has scored only the dev pairs that chose its checkpoint; run memjudge eval --watch "
                f"on it, or for their score name {folder}"
            )
        return read_run(folder)
    if numbered(path, "checkpoint"):
        raise MemjudgeError(f"{path}: no checkpoint has been scored; run memjudge eval --watch on it")
    files = _json_lines(path, "") or _json_lines(path, "**/prediction/*/") or _json_lines(path, "*/")
    folders = sorted({file.parent for file in files})
    if not folders:
        raise MemjudgeError(f"{path}: holds no {PREDICTIONS_FILE}, and no predictions of LOOM-Eval's")
    if len(folders) > 1:
        raise MemjudgeError(f"{path}: holds {len(folders)} runs; name one, such as {folders[0]}")
    return read_loom(files, path) if folders == [path] else read_run(folders[0])


def step_folders(path: Path) -> dict[str, dict[int, Path]]:
    """A training run's evaluation folders, by series (such as "eval" or "dev") and step; else empty."""
    suites = sorted(folder.name for folder in path.glob("eval-*"))
    watched = sorted(folder.name for folder in path.glob(f"{WATCH_FOLDER}-*"))
    names = ["", "eval", *suites, WATCH_FOLDER, *watched, "dev"]
    found = {name: numbered(path / name, "step") for name in names}
    scored = {
        name: {step: folder for step, folder in steps.items() if _has_lines(folder / PREDICTIONS_FILE)}
        for name, steps in found.items()
    }
    return {name: steps for name, steps in scored.items() if steps}


def chosen_folders(training: Path) -> dict[str, Path]:
    """By series, the folder of the step that stands for the run: the one that dev chose, or else the last."""
    series, step = step_folders(training), read_best(training).get("step")
    if step is None:
        return {name: steps[max(steps)] for name, steps in series.items()}
    chosen = {name: steps[step] for name, steps in series.items() if step in steps}
    lacking = [name for name in series if name not in chosen]
    if lacking and chosen.keys() <= {"dev"}:  # dev pairs are no stand-in for a test score
        raise MemjudgeError(
            f"{training}: its dev pairs chose step {step}, which {training / lacking[0]} has not scored; "
            "run memjudge eval --watch on it, or name a step's folder"
        )
    for name in lacking:  # such as a series that was added on resuming
        logger.warning(
            "%s is left out: it has not scored step %s, which the dev pairs chose", training / name, step
        )
    return chosen


def refuse_to_replace(out: Path, opening: str) -> None:
    """Stop if ``out`` is a file that lacks the ``opening`` of the table that is to replace it."""
    if not out.is_file():
        return
    with open(out, encoding="utf-8-sig", errors="replace") as file:
        if not opening.startswith(file.read(len(opening))):
            raise MemjudgeError(f"{out}: holds something else, which would be lost; choose another name")


def _is_ours(path: Path) -> bool:
    """Whether a file of predictions is in memjudge's format, going by its first row."""
    if RUN_FORMAT.starts_like_a_line(path):
        return True
    return any("format_version" in row for _, row in islice(read_rows(path), 1))


def _read_ours(path: Path) -> Run:
    lines = RUN_FORMAT.read(path)
    if not lines:
        raise MemjudgeError(f"{path}: holds no predictions yet")
    dev = _groups_that_chose(path.resolve().parent)
    predictions = [replace(p, seen=True) if info.trained and p.group in dev else p for p, info in lines]
    return Run(lines[-1][1], predictions)


def _groups_that_chose(step: Path) -> set[str]:
    """For a training run's test score. Earlier releases did not mark the dev pairs in it as seen."""
    dev = step.parent.parent / "dev" / step.name
    if dev == step or not dev.is_dir() or not read_best(step.parent.parent):
        return set()
    return {line.get("group") for _, line in Log(dev / PREDICTIONS_FILE).read()}


def _has_lines(path: Path) -> bool:
    return path.is_file() and path.stat().st_size > 0


def _json_lines(folder: Path, within: str) -> list[Path]:
    found = [*folder.glob(f"{within}*.jsonl"), *folder.glob(f"{within}*.jsonl.gz")]
    return sorted(path for path in found if not path.name.startswith("."))
