"""A run's folder, held by one writer at a time, that a killed run can pick up again."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from memjudge.errors import MemjudgeError
from memjudge.evaluation.folder import PREDICTIONS_FILE, SCORES_FILE
from memjudge.files.log import Log
from memjudge.files.output import locked, set_aside, write_json
from memjudge.qa.predictions import Key, Prediction, Run, RunInfo, as_line, mismatch, read_predictions
from memjudge.qa.scores import Scores, score_run


class Folder:
    """Get one from ``hold``. It stays as it was until something is added to it."""

    def __init__(self, path: Path, info: RunInfo, regrade: bool) -> None:
        self.path = path
        self._log = Log(path / PREDICTIONS_FILE)
        self._written_with: RunInfo | None = None
        self.predictions: dict[Key, Prediction] = {}
        self.info = info

        saved = read_predictions(self._log.path)
        kept = [p for p in saved.predictions if p.status != "failed" or p.answer is not None] if saved else []
        for prediction in kept:
            needs_grade = prediction.answer is not None and (regrade or prediction.status == "failed")
            self.predictions[prediction.key] = _without_grade(prediction) if needs_grade else prediction
        # A run whose every request failed has nothing to protect, and often a setting to correct.
        self._saved = saved.info if saved and kept else None
        self._has_grades = any(prediction.rubric for prediction in self.predictions.values())
        if self._saved:
            # These are known only once their models are open, and `use` checks them then.
            later = {name: getattr(self._saved, name) for name in ("model", "grader", "memory")}
            self.info = replace(info, **later)
        self.use(**vars(self.info))

    def use(self, **fields: Any) -> None:
        """Record these fields of the `RunInfo`, unless the lines that are kept were made in another way."""
        grading = {name: value for name, value in fields.items() if name in ("rubric", "grader")}
        others = {name: value for name, value in fields.items() if name not in grading}
        if self._saved and (cause := mismatch(self._saved, others)):
            raise MemjudgeError(f"{self.path} holds a run with {cause}; choose another --out")
        if self._saved and self._has_grades and (cause := mismatch(self._saved, grading)):
            raise MemjudgeError(f"{self.path} holds a run with {cause}; add --regrade to replace its grades")
        self.info = replace(self.info, **fields)

    def add(self, prediction: Prediction) -> None:
        if self._written_with != self.info:
            self._rewrite()
        self.predictions[prediction.key] = prediction
        self._log.append(as_line(prediction, self.info))

    def finish(self) -> Scores:
        self._rewrite()
        scores = score_run(Run(self.info, self._in_order()))
        write_json(self.path / SCORES_FILE, scores)
        return scores

    def _rewrite(self) -> None:
        """One line a question. Old scores go first, so that they never describe other lines."""
        scores = self.path / SCORES_FILE
        if scores.is_file() and not self._log.path.exists():  # no run of ours wrote it
            set_aside(scores)
        scores.unlink(missing_ok=True)
        self._log.replace(as_line(prediction, self.info) for prediction in self._in_order())
        self._written_with = self.info

    def _in_order(self) -> list[Prediction]:
        return [self.predictions[key] for key in sorted(self.predictions)]


def _without_grade(prediction: Prediction) -> Prediction:
    served = {role: name for role, name in prediction.served.items() if role != "grader"}
    cleared: dict[str, Any] = dict.fromkeys(["rubric", "correct", "quality", "grade", "error"])
    return replace(prediction, status="answered", served=served, **cleared)


@contextmanager
def hold(path: Path, info: RunInfo, regrade: bool = False) -> Iterator[Folder]:
    """Lock a folder for writing."""
    if path.exists() and not path.is_dir():
        raise MemjudgeError(f"{path}: is a file; --out names a folder")
    with locked(path / ".lock", f"{path}: another run is writing to this folder"):
        yield Folder(path, info, regrade)
