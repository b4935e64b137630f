"""Reading a saved run of RHELM's questions: ours, or the files of its harness, one for each persona."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Annotated

from pydantic import Field

from memjudge.errors import MemjudgeError
from memjudge.files.rows import read_rows
from memjudge.files.run_store import PREDICTIONS_FILE
from memjudge.files.text import read_json, validated
from memjudge.qa.history import cited_patterns, is_whole_benchmark, load_personas
from memjudge.qa.predictions import QA_RUN, Key, ModelRecord, Prediction, Run, RunInfo, Share, Status

_HEAD_BYTES = 2**18
# Keys that a file of a judge's predictions does not have. Within a JSON text, the quotes would be escaped.
_OURS = re.compile(r'(?s)\A(?=.*"cited"\s*:)(?=.*"retrieved"\s*:)')
_HARNESS = re.compile(r'"(?:individual_results|detailed_results|benchmark_run_at)"\s*:|\A[^{]*?llm_accuracy')

MAIN_FILES = "*_benchmark_results_*.json"
_MODEL_IN_NAME = re.compile(r"_benchmark_results_(.+?)(?:_with_attachments)?(?:_date_filtered)?\.json$")
# When a request fails, the harness takes the error for the answer, and has that graded.
_ERROR = re.compile(r"Error(?: generating response)?: ")
_TOO_LONG = re.compile(r"(?i)context[ _]length|string_above_max_length")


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
    if lines := QA_RUN.read(ours[0]):
        return Run(lines[-1][1], [prediction for prediction, _ in lines])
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
    return head.decode(json.detect_encoding(head[:4]), "ignore")


@dataclass(frozen=True)
class _Source:
    # In any other spelling it would match no citation, and recall would be 0.
    date: Annotated[str, Field(pattern=r"^(\d{4}-\d\d-\d\d|unknown)$")] = "unknown"
    turn: int = 0
    file_name: str | None = None
    similarity_score: float | None = None

    @property
    def name(self) -> str:
        return f"{self.date}:{self.turn}" if self.file_name in (None, "", "unknown") else str(self.file_name)


@dataclass(frozen=True)
class _Retrieval:
    sources: list[_Source] = field(default_factory=list)


@dataclass(frozen=True)
class _Grade:
    accuracy_score: Share
    overall_score: Share | None = None


@dataclass(frozen=True)
class _Evaluation:
    llm_judge: _Grade


@dataclass(frozen=True)
class _Result:
    __pydantic_config__ = {"coerce_numbers_to_str": True}  # noqa: RUF012

    predicted_answer: str
    evaluation_scores: _Evaluation
    id: str = ""
    question: str = ""
    expected_answer: str = ""
    question_type: str = "unknown"
    cite: list[str] = field(default_factory=list)
    rag_response_metadata: _Retrieval | None = None


@dataclass(frozen=True)
class _File:
    character: str
    individual_results: list[_Result] = field(default_factory=list)
    detailed_results: list[_Result] = field(default_factory=list)
    include_attachment: bool | None = None
    use_date_filter: bool | None = None

    @property
    def results(self) -> list[_Result]:
        return self.individual_results or self.detailed_results


@dataclass(frozen=True)
class _CsvRow:
    question_id: str
    question_type: Annotated[str, Field(min_length=1)]  # a row of totals has none
    question: str
    expected_answer: str
    predicted_answer: str
    llm_accuracy: Share
    llm_overall: Share


def read_harness(paths: Sequence[Path]) -> Run:
    """The files as one run. They must be of different personas, and alike in all that they record."""
    predictions: dict[Key, Prediction] = {}
    file_of: dict[str, Path] = {}
    first: RunInfo | None = None
    for path in paths:
        file = _read_csv(path) if path.suffix.lower() == ".csv" else validated(_File, read_json(path), path)
        if not file.results:
            raise MemjudgeError(f"{path}: holds no results")
        if (other := file_of.setdefault(file.character, path)) != path:
            raise MemjudgeError(f"{path} and {other} are both of {file.character}; name the files of one run")
        info = _info(file, path)
        first = first or info
        for name in ("model", "external", "date_filter", "context", "k"):
            if getattr(info, name) != getattr(first, name):
                raise MemjudgeError(f"{path} and {paths[0]} differ in {name}; name the files of one run")
        for number, result in enumerate(file.results, 1):
            prediction = _prediction(result, file.character, number, is_ranked=info.k is not None)
            if predictions.setdefault(prediction.key, prediction) is not prediction:
                raise MemjudgeError(f"{path}: the question {prediction.id} is there twice")
    assert first is not None
    whole = is_whole_benchmark(persona for persona, _ in predictions)
    return Run(replace(first, questions=len(predictions), whole_benchmark=whole), list(predictions.values()))


def _read_csv(path: Path) -> _File:
    results = []
    for line, cells in read_rows(path):
        row = validated(_CsvRow, dict(cells), f"{path}:{line}")
        scores = _Evaluation(_Grade(row.llm_accuracy, row.llm_overall))
        texts = (row.question_id, row.question, row.expected_answer, row.question_type)
        results.append(_Result(row.predicted_answer, scores, *texts))
    return _File(path.stem.partition("_benchmark_summary")[0], results)


def _info(file: _File, path: Path) -> RunInfo:
    """The harness records neither its mode nor k. It gives each cited document a score of exactly 1."""
    shown = [result.rag_response_metadata.sources for result in file.results if result.rag_response_metadata]
    scores = {source.similarity_score for sources in shown for source in sources}
    is_oracle = scores == {1.0}
    named = _MODEL_IN_NAME.search(path.name)
    model = ModelRecord(named[1], named[1]) if named else None
    return RunInfo(
        data="RHELM's result files",
        questions=len(file.results),
        whole_benchmark=False,
        context="oracle" if is_oracle else None,
        k=max(map(len, shown)) if scores and not is_oracle else None,
        external=file.include_attachment,
        date_filter=file.use_date_filter,
        model=model,
        grader=model,
        answer_prompt="standard",
        rubric="standard",
        criterion="rhelm",
        from_harness=True,
    )


def _prediction(result: _Result, persona: str, number: int, is_ranked: bool) -> Prediction:
    sources = result.rag_response_metadata.sources if result.rag_response_metadata else None
    prediction = Prediction(
        id=result.id or str(number),
        persona=persona,
        type=result.question_type,
        status="failed",
        cited=cited_patterns(result.cite),
        retrieved=[source.name for source in sources] if sources is not None and is_ranked else None,
        question=result.question,
        reference=result.expected_answer,
    )
    if _ERROR.match(result.predicted_answer):
        status: Status = "too_long" if _TOO_LONG.search(result.predicted_answer) else "failed"
        # It also forgets what it had retrieved.
        return replace(
            prediction, status=status, error=result.predicted_answer, retrieved=prediction.retrieved or None
        )
    grade = result.evaluation_scores.llm_judge
    return replace(
        prediction,
        status="ok",
        answer=result.predicted_answer,
        rubric="standard",
        correct=grade.accuracy_score >= 0.5,
        quality=grade.overall_score,
    )
