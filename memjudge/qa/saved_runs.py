"""Finding a saved run of RHELM's questions, ours or its harness's, from the paths that a user gives."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from memjudge.errors import MemjudgeError
from memjudge.evaluation.folder import PREDICTIONS_FILE
from memjudge.files.text import sniff_encoding
from memjudge.qa.harness import MAIN_FILES, read_harness
from memjudge.qa.predictions import Run, read_predictions
from memjudge.qa.questions import load_personas

_HEAD_BYTES = 2**18
# Keys that a file of a judge's predictions does not have. Within a JSON text, the quotes would be escaped.
_OURS = re.compile(r'(?s)\A(?=.*"cited"\s*:)(?=.*"retrieved"\s*:)')
_HARNESS = re.compile(r'"(?:individual_results|detailed_results|benchmark_run_at)"\s*:|\A[^{]*?llm_accuracy')


def is_qa_run(path: Path) -> bool:
    return any(_OURS.search(head) or _HARNESS.search(head) for head in map(_head, _files(path)[:1]))


def read_qa_run(paths: Sequence[Path]) -> Run:
    """From one folder or predictions file of ours, or from the harness's files and the folders above them."""
    for path in paths:
        if not is_qa_run(path):
            cause = "holds no answers to RHELM's questions" if path.exists() else "no such file or folder"
            raise MemjudgeError(f"{path}: {cause}")
    files = list(dict.fromkeys(file for path in paths for file in _files(path)))
    ours = [file for file in files if _OURS.search(_head(file))]
    if not ours:
        return read_harness(files)
    if len(files) > 1:
        raise MemjudgeError(f"{ours[0]}: is a whole run; score it alone, or give several to memjudge report")
    if run := read_predictions(ours[0]):
        return run
    raise MemjudgeError(f"{ours[0]}: holds no whole line")


def with_characteristics(run: Run, data: str) -> Run:
    """The harness does not save them, so they are looked up in the data."""
    known = {}
    for persona in load_personas(data):
        for question in persona.questions:
            known[persona.name, question.id] = known[persona.name, question.text] = question.characteristics
    predictions = []
    for prediction in run.predictions:
        # Its CSV files number their rows, and have no ids.
        found = known.get(
            prediction.key, known.get((prediction.persona, " ".join(prediction.question.split())))
        )
        if found is None:
            raise MemjudgeError(f"{data}: {prediction.persona} has no question {prediction.id}")
        predictions.append(replace(prediction, characteristics=list(found)))
    return Run(run.info, predictions)


def _files(path: Path) -> list[Path]:
    path = path.expanduser()
    if (path / PREDICTIONS_FILE).is_file():
        return [path / PREDICTIONS_FILE]
    if path.is_file():
        return [path]
    return sorted(file for folders in ("", "*/", "*/*/") for file in path.glob(f"{folders}[!.]{MAIN_FILES}"))


def _head(path: Path) -> str:
    with open(path, "rb") as file:
        head = file.read(_HEAD_BYTES)
    return head.decode(sniff_encoding(head[:4]), "ignore")
