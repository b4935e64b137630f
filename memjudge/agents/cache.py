"""Every answer that a model has given, kept in a file.

An agent's run follows from its models' answers. So a killed run resumes by running again, and runs that
begin alike share their first steps.
"""

import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, TypeVar

from memjudge.backends.protocol import Answer, Backend, Completion, Odds, Sampling
from memjudge.errors import MemjudgeError
from memjudge.files.log import Log
from memjudge.files.validation import validated
from memjudge.pairs import digest
from memjudge.prompt import Chat, Choice

Request = TypeVar("Request", Chat, Choice)


@dataclass
class _Line:
    model: str
    request: str
    answer: dict[str, Any]


class ReplyCache:
    """With no ``path``, it lasts as long as the process. Whoever gives one should hold a lock on it."""

    def __init__(self, path: Path | None = None) -> None:
        self._log = Log(path) if path else None
        self._answers: dict[tuple[str, str], dict[str, Any]] = {}
        self._served_as: dict[str, str] = {}
        for number, values in self._log.read() if self._log else ():
            self._take(validated(_Line, values, f"{path}:{number}"))

    def wrap(self, backend: Backend) -> Backend:
        """The backend, asked only what it has not yet answered."""
        return _CachedBackend(backend, self)

    def get(self, model: str, request: str, kind: type[Answer]) -> Answer | None:
        values = self._answers.get((model, request))
        return None if values is None else validated(kind, values, self._log and self._log.path)

    def add(self, model: str, request: str, answer: Odds | Completion) -> None:
        line = _Line(model, request, asdict(answer))
        self._take(line)
        if self._log:
            self._log.append(asdict(line))

    def _take(self, line: _Line) -> None:
        # An API can move a name such as "latest" to another model between two runs.
        if served := line.answer.get("served_model"):
            first = self._served_as.setdefault(line.model, served)
            if served != first:
                raise MemjudgeError(
                    f"the model answered as {first}, and now as {served}; "
                    "give the exact name of the first, or choose another --out"
                )
        self._answers[line.model, line.request] = line.answer


def model_id(backend: Backend) -> str:
    """Equal for two backends that give the same answers, up to rounding."""
    info = backend.info
    return digest(info.fingerprint, info.backend, json.dumps(info.settings, sort_keys=True))


class _CachedBackend:
    def __init__(self, backend: Backend, cache: ReplyCache) -> None:
        self.info = backend.info
        self._backend = backend
        self._cache = cache
        self._model = model_id(backend)

    def choose(self, requests: Sequence[Choice]) -> Iterator[tuple[int, Odds]]:
        keys = [_key(request) for request in requests]
        return self._answers(requests, keys, self._backend.choose, Odds)

    def write(self, chats: Sequence[Chat], sampling: Sampling) -> Iterator[tuple[int, Completion]]:
        keys = [_key(chat, sampling) for chat in chats]
        return self._answers(chats, keys, lambda new: self._backend.write(new, sampling), Completion)

    def close(self) -> None:
        self._backend.close()

    def _answers(
        self,
        requests: Sequence[Request],
        keys: Sequence[str],
        ask: Callable[[list[Request]], Iterator[tuple[int, Answer]]],
        kind: type[Answer],
    ) -> Iterator[tuple[int, Answer]]:
        waiting: dict[str, list[int]] = {}
        for index, key in enumerate(keys):
            if known := self._cache.get(self._model, key, kind):
                yield index, known
            else:
                waiting.setdefault(key, []).append(index)
        if not waiting:
            return
        new_keys = list(waiting)
        for position, answer in ask([requests[waiting[key][0]] for key in new_keys]):
            key = new_keys[position]
            if answer.status == "ok":  # anything else is asked again by the next run
                self._cache.add(self._model, key, answer)
            for index in waiting[key]:
                yield index, answer


def _key(*parts: Chat | Choice | Sampling) -> str:
    return digest(json.dumps([asdict(part) for part in parts]))
