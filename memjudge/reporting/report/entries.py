"""The runs that a report shows. A training folder becomes one checkpoint's run, with curves over all."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from memjudge.errors import MemjudgeError
from memjudge.evaluation.folder import PREDICTIONS_FILE
from memjudge.evaluation.predictions import Run
from memjudge.evaluation.saved_runs import read_run, step_folders
from memjudge.evaluation.scores import score_run
from memjudge.models.checkpoints import numbered, read_best


@dataclass(frozen=True)
class Curve:
    """Unsliced scores by step, all on the same pairs."""

    series: str
    scores: dict[int, dict[str, Any]]
    left_out: list[int]  # steps that were scored on other pairs, or in another way


@dataclass(frozen=True)
class Entry:
    name: str
    run: Run
    scores: dict[str, Any]
    choice: str = ""  # why this checkpoint stands for its training run
    curves: list[Curve] = field(default_factory=list)


def read_entries(paths: Sequence[Path]) -> list[Entry]:
    """Each named by the end of its path, or by the whole where two would be confused."""
    places = [path.absolute().parent if path.name == PREDICTIONS_FILE else path.absolute() for path in paths]
    short = Counter(place.name for place in places)
    entries: dict[Path, list[Entry]] = {}
    for path, place in zip(paths, places, strict=True):
        name = place.name if short[place.name] == 1 else str(path)
        if path.is_dir() and not (path / PREDICTIONS_FILE).exists() and (series := step_folders(path)):
            entries[place] = _training_entries(path, name, series)
        elif path.is_dir() and numbered(path, "checkpoint"):
            raise MemjudgeError(f"{path}: no checkpoint has been scored; run memjudge eval --watch on it")
        else:
            run = read_run(path)
            entries[place] = [Entry(name, run, score_run(run))]
    return [entry for found in entries.values() for entry in found]


def _training_entries(path: Path, name: str, series: dict[str, dict[int, Path]]) -> list[Entry]:
    best = read_best(path).get("step")
    steps = {
        key: best if isinstance(best, int) and best in found else max(found) for key, found in series.items()
    }
    runs = {key: read_run(series[key][step]) for key, step in steps.items()}
    curves = {key: _curve(key, series[key], runs[key]) for key in series}
    shown = [key for key in series if key != "dev"] or ["dev"]
    return [
        Entry(
            f"{name}{f'/{key}' if key and len(shown) > 1 else ''}, step {steps[key]}",
            runs[key],
            score_run(runs[key]),
            "the checkpoint that did best on the dev pairs" if steps[key] == best else "the last one scored",
            [curves[other] for other in curves if other in (key, "dev")],
        )
        for key in shown
    ]


def _curve(series: str, folders: dict[int, Path], shown: Run) -> Curve:
    """Every step leaves out the groups that the ``shown`` one has seen, the untrained model too."""
    seen = {prediction.group for prediction in shown.predictions if prediction.seen}
    scores, left_out = {}, []
    for step, folder in folders.items():
        run = read_run(folder)
        if (run.info.data_id, run.info.mode) != (shown.info.data_id, shown.info.mode):
            left_out.append(step)
            continue
        predictions = [replace(p, seen=True) if p.group in seen else p for p in run.predictions]
        info = replace(run.info, trained=run.info.trained or bool(seen))
        scores[step] = score_run(Run(info, predictions), sliced=False)
    return Curve(series, scores, left_out)
