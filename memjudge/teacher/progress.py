"""The replies that ``data explain`` has so far, kept beside its output so that a killed run can go on."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, Literal

from memjudge.backends.protocol import JudgeInfo, Sampling, Status
from memjudge.errors import MemjudgeError
from memjudge.files.log import Log
from memjudge.files.output import locked
from memjudge.pairs import Pair, Verdict, digest

FORMAT_VERSION = 1

Role = Literal["teacher", "student"]


@dataclass(frozen=True)
class Attempt:
    """One way of putting a pair to a model. ``cut`` counts how often it has been cut down."""

    role: Role
    cut: int = 0
    hinted: bool = False


@dataclass(frozen=True)
class Answer:
    status: Status
    verdict: Verdict | None
    explanation: str
    served_model: str | None = None  # the model that a server says answered


class Progress:
    """A first line that names the data, then a line for each model and each reply. Get one from ``hold``."""

    def __init__(self, path: Path, data: str) -> None:
        self.path = path
        self.models: dict[str, dict[str, Any]] = {}
        self.answers: dict[tuple[str, Attempt, Verdict], Answer] = {}
        self._served_models: dict[Role, str] = {}
        self._log = Log(path)
        if path.exists():
            self._read(data)
        else:
            self._log.replace([{"format_version": FORMAT_VERSION, "data": data}])

    def admit(self, role: Role, info: JudgeInfo, sampling: Sampling) -> None:
        """Refuse a model whose replies would differ from those already here."""
        model = {
            "model": info.fingerprint,
            "prompt": info.prompt.id,
            "set-up": [info.backend, json.loads(json.dumps(info.settings))],
            "--max-new-tokens": sampling.max_new_tokens,
        }
        if any(attempt.role == role for _, attempt, _ in self.answers):
            old = self.models[role]
            if info.is_same_model(old.get("model")):
                old = {**old, "model": info.fingerprint}
            if cause := next((key for key in model if old.get(key) != model[key]), None):
                raise MemjudgeError(
                    f"{self.path}: its {role}, {old['name']}, had another {cause}; choose another --out"
                )
            if old == self.models[role]:
                return
        # A file of the first release gets today's fingerprint too, which guards it more closely.
        self.models[role] = {**model, "name": info.model}
        self._log.append({"role": role, "is": self.models[role]})

    def add(self, pair: str, attempt: Attempt, slot: Verdict, answer: Answer) -> None:
        self._keep(pair, attempt, slot, answer)
        self._log.append({"pair": pair, "attempt": asdict(attempt), "slot": slot, "answer": asdict(answer)})

    def _keep(self, pair: str, attempt: Attempt, slot: Verdict, answer: Answer) -> None:
        if answer.served_model:
            first = self._served_models.setdefault(attempt.role, answer.served_model)
            if answer.served_model != first:
                raise MemjudgeError(
                    f"{self.path}: its {attempt.role} answered as {first}, and now as {answer.served_model}; "
                    "give the exact name of the first, or choose another --out"
                )
        self.answers[pair, attempt, slot] = answer

    def _read(self, data: str) -> None:
        lines = list(self._log.read())
        if not lines:
            raise MemjudgeError(f"{self.path}: is empty; remove it to start again")
        for index, (number, line) in enumerate(lines):
            try:
                if index == 0:
                    self._check_first_line(line, data)
                else:
                    self._take(line)
            except (KeyError, TypeError):
                raise MemjudgeError(
                    f"{self.path}:{number}: not a line that memjudge data explain wrote; "
                    "remove the line, or the file to start again"
                ) from None

    def _check_first_line(self, line: dict[str, Any], data: str) -> None:
        if (version := line["format_version"]) != FORMAT_VERSION:
            raise MemjudgeError(f"{self.path}: format version {version} needs a newer memjudge")
        if line["data"] != data:
            raise MemjudgeError(f"{self.path}: holds replies about other data; choose another --out")

    def _take(self, line: dict[str, Any]) -> None:
        if "is" in line:
            self.models[line["role"]] = {**line["is"], "name": line["is"]["name"]}
            return
        attempt = Attempt(**line["attempt"])
        if attempt.role not in self.models:
            raise KeyError(attempt.role)
        self._keep(line["pair"], attempt, line["slot"], Answer(**line["answer"]))


@contextmanager
def hold(out: Path, pairs: Sequence[Pair]) -> Iterator[Progress]:
    """Lock the progress of ``out``."""
    path = out.with_name(f"{out.name}.progress")
    if out.suffix.lower() != ".jsonl":
        raise MemjudgeError(f"{out}: pairs are written as JSON lines; give a name that ends in .jsonl")
    if out.exists() and not path.exists():
        raise MemjudgeError(f"{out}: exists, and has no {path.name} to go on from; choose another --out")
    with locked(out.with_name(f".{out.name}.lock"), f"{out}: another run is writing this file"):
        # A fault shapes the hint and the excerpt, so it is part of the data.
        yield Progress(path, digest(*sorted({f"{pair.id} {_fault(pair)}" for pair in pairs})))


def _fault(pair: Pair) -> str:
    fault = pair.fault
    return json.dumps([fault.kind, fault.step, fault.part, fault.evidence] if fault else None)
