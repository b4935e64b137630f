"""Finding a saved run, whoever wrote it, from the path that a user gives."""

from collections.abc import Sequence
from pathlib import Path

from memjudge.errors import MemjudgeError
from memjudge.evaluation.folder import PREDICTIONS_FILE
from memjudge.evaluation.lines import is_ours, read_predictions
from memjudge.evaluation.loom import read_loom
from memjudge.evaluation.predictions import Run
from memjudge.evaluation.watch import WATCH_FOLDER
from memjudge.files.output import refuse_overwriting
from memjudge.models.checkpoints import numbered


def read_run(path: Path) -> Run:
    """From an evaluation folder, a predictions file, or a file or folder of LOOM-Eval's."""
    path = path.expanduser()
    if not path.exists():
        raise MemjudgeError(f"{path}: no such file or folder")
    if (path / PREDICTIONS_FILE).is_file():
        path /= PREDICTIONS_FILE
    if path.is_file():
        return read_predictions(path) if is_ours(path) else read_loom([path], path)
    if series := step_folders(path):
        steps = next(iter(series.values()))
        example = steps[max(steps)]
        raise MemjudgeError(f"{path}: holds a run for each checkpoint; name one, such as {example}")
    files = _json_lines(path, "") or _json_lines(path, "**/prediction/*/") or _json_lines(path, "*/")
    folders = sorted({file.parent for file in files})
    if not folders:
        raise MemjudgeError(f"{path}: holds no {PREDICTIONS_FILE}, and no predictions of LOOM-Eval's")
    if len(folders) > 1:
        raise MemjudgeError(f"{path}: holds {len(folders)} runs; name one, such as {folders[0]}")
    return read_loom(files, path) if folders == [path] else read_run(folders[0])


def step_folders(path: Path) -> dict[str, dict[int, Path]]:
    """The evaluation folders of checkpoints, by series and step; empty for anything but a training run."""
    suites = sorted(folder.name for folder in path.glob("eval-*"))
    watched = sorted(folder.name for folder in path.glob(f"{WATCH_FOLDER}-*"))
    names = ["", "eval", *suites, WATCH_FOLDER, *watched, "dev"]
    found = {name: numbered(path / name, "step") for name in names}
    scored = {
        name: {step: folder for step, folder in steps.items() if _has_lines(folder / PREDICTIONS_FILE)}
        for name, steps in found.items()
    }
    return {name: steps for name, steps in scored.items() if steps}


def refuse_to_replace(out: Path, runs: Sequence[Path], opening: str) -> None:
    """Stop if ``out`` is a run, or a file that lacks the ``opening`` of what is to replace it."""
    refuse_overwriting(out, *runs)
    if not out.is_file():
        return
    with open(out, "rb") as file:
        if not opening.encode().startswith(file.read(len(opening))):
            raise MemjudgeError(f"{out}: holds something else, which would be lost; choose another name")


def _has_lines(path: Path) -> bool:
    return path.is_file() and path.stat().st_size > 0


def _json_lines(folder: Path, within: str) -> list[Path]:
    found = [*folder.glob(f"{within}*.jsonl"), *folder.glob(f"{within}*.jsonl.gz")]
    return sorted(path for path in found if not path.name.startswith("."))
