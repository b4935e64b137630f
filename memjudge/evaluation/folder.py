"""An evaluation folder, held by one writer at a time, that a killed run can pick up again."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import Any

from memjudge.errors import MemjudgeError
from memjudge.evaluation.identity import mismatch
from memjudge.evaluation.lines import as_line, read_lines
from memjudge.evaluation.predictions import Prediction, RunInfo
from memjudge.evaluation.score_types import Scores
from memjudge.files.log import Log
from memjudge.files.output import locked, set_aside, write_json
from memjudge.prompt import Prompt

PREDICTIONS_FILE = "predictions.jsonl"
SCORES_FILE = "scores.json"
PROMPT_FILE = "prompt.json"


class Folder:
    """Get one from ``hold``."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._log = Log(path / PREDICTIONS_FILE)

    @cached_property
    def _saved(self) -> list[tuple[Prediction, RunInfo]]:
        return read_lines(self._log.path)

    @property
    def was_started(self) -> bool:
        return bool(self._saved)

    @property
    def kept(self) -> list[tuple[Prediction, RunInfo]]:
        """The lines that it held when it was opened, but for failed requests, which are asked again."""
        return [(prediction, info) for prediction, info in self._saved if prediction.status != "failed"]

    def require_same(self, fields: Mapping[str, Any]) -> None:
        """A run whose every request failed has nothing to protect, and often a setting to correct."""
        if self.kept and (cause := mismatch(self.kept[0][1], fields)):
            raise MemjudgeError(f"{self.path} holds a run with {cause}; choose another --out")

    def start(self, lines: Iterable[tuple[Prediction, RunInfo]], prompt: Prompt) -> None:
        """Make these the only lines. Old scores go first, so that they never describe other lines."""
        for path in (self.path / SCORES_FILE, self.path / PROMPT_FILE):
            if path.is_file() and not self._log.path.exists():  # no run of ours wrote it
                set_aside(path)
        (self.path / SCORES_FILE).unlink(missing_ok=True)
        self._log.replace(as_line(*line) for line in lines)
        write_json(self.path / PROMPT_FILE, prompt.as_dict())

    def append(self, prediction: Prediction, info: RunInfo) -> None:
        self._log.append(as_line(prediction, info))

    def finish(self, scores: Scores) -> None:
        write_json(self.path / SCORES_FILE, scores)


@contextmanager
def hold(path: str | Path) -> Iterator[Folder]:
    """Lock a folder for writing."""
    path = Path(path)
    if path.exists() and not path.is_dir():
        raise MemjudgeError(f"{path}: is a file; --out names a folder")
    with locked(path / ".lock", f"{path}: another evaluation is writing to this folder"):
        yield Folder(path)
