"""Whether a model is the one that gave earlier answers, so that two models' answers are never joined.

A local model is known by its fingerprint. A server does not show its weights, so it is asked old requests.
"""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass
from difflib import SequenceMatcher
from pathlib import Path
from typing import Any

from memjudge.backends.protocol import (
    Backend,
    Completion,
    ModelInfo,
    Odds,
    Sampling,
    SamplingWithOdds,
    Wrapper,
    ask,
    uncached,
)
from memjudge.errors import MemjudgeError
from memjudge.files.output import write_json
from memjudge.files.text import validated
from memjudge.pairs import digest
from memjudge.prompt import Chat, Choice

#: What a model answered, for comparing: log-odds, or text.
Said = float | str
#: Gives new answers for some indices of the old ones, with None for a request that failed.
AskAgain = Callable[[Sequence[int]], list[Said | None]]

#: A server is first tested with a few old requests, and with more only if those leave a doubt.
FIRST_TEST, FULL_TEST = 4, 12
_TRIES_OF_ONE = 20
_LOG_ODDS_ROUNDING = 0.3  # in 16 bits, another batch moves log-odds by up to about this much
_WORDS_COMPARED = 1000
_NEW_RUN = "choose another --out"


def model_ids(info: ModelInfo) -> list[str]:
    """Equal for two backends that give the same answers: today's id, and those of earlier releases."""
    settings = json.dumps(info.settings, sort_keys=True)
    return [digest(mark, info.backend, settings) for mark in (info.fingerprint, *info.former_fingerprints)]


def model_id(info: ModelInfo, saved: object = None) -> str:
    """A run keeps the id that it began with, if that is among the settings that it ``saved``."""
    today, *former = model_ids(info)
    return next((name for name in former if name in json.dumps(saved)), today)


def pinned(backend: Backend, samples: Path, earlier: Path | None, advice: str = _NEW_RUN) -> Backend:
    """The backend for a run that keeps results of its own, with a few of a server's replies in ``samples``.

    A run that goes on from ``earlier`` results stops here unless the server still gives those replies.
    """
    if not backend.info.server:
        return backend
    sampled = SampledBackend(backend, samples)
    if earlier:
        _require_unchanged(sampled.has_changed(), earlier, advice)
    else:
        sampled.forget()
    return sampled


def require_same_server(where: object, saved: Sequence[Said], ask_again: AskAgain) -> None:
    """As `pinned`, for a run whose own results, in ``where``, can be asked for again."""
    _require_unchanged(has_changed(saved, ask_again), where, _NEW_RUN)


def _require_unchanged(changed: bool | None, where: object, advice: str) -> None:
    if changed is None:
        raise MemjudgeError(f"{where}: the server fails requests that it answered for this run; try later")
    if changed:
        raise MemjudgeError(
            f"{where} holds the answers of another model: the server no longer answers as it did; {advice}"
        )


@uncached()
def has_changed(saved: Sequence[Said], ask_again: AskAgain) -> bool | None:
    """Whether another model now answers than the one that gave ``saved``; None if none answers.

    ``saved`` has the cheapest first. If a few of them come back the same, the model is the same.
    """
    old = saved[:FULL_TEST]
    if not old:
        return False
    indices = range(len(old))
    # Answers that repeat one another, as bare verdicts do, say little: two judges agree on most of them.
    say_little = len(set(old)) < len(old)
    new = ask_again(indices if say_little else indices[:FIRST_TEST])
    distances = [_distance(was, now) for was, now in zip(old, new, strict=False) if now is not None]
    if not distances:
        return None
    if not any(distances):
        return False
    if len(new) < len(old):
        new += ask_again(indices[len(new) :])
    return _is_more_than_noise(old, new, ask_again)


def _is_more_than_noise(old: Sequence[Said], new: Sequence[Said | None], ask_again: AskAgain) -> bool | None:
    """Many servers never repeat themselves exactly, so each request is asked a third time.

    Of its three answers, the old one is the odd one out a third of the time by chance, and nearly always if
    the model has changed.
    """
    old_is_odd, new_is_odd, compared = [], 0, 0
    for index, (first, second) in enumerate(zip(old, new, strict=True)):
        [third] = ask_again([index])  # alone, so that it is rounded in another batch than the second
        if second is None or third is None:
            continue
        compared += 1
        old_to_new = min(_distance(first, second), _distance(first, third))
        new_to_new = _distance(second, third)
        if old_to_new > new_to_new:
            old_is_odd.append(index)
        elif old_to_new < new_to_new:
            new_is_odd += 1
    if not compared:
        return None
    if len(old_is_odd) >= compared / 3 + 2 * new_is_odd:
        return True
    # Judges that give bare verdicts may differ on just one. That is enough, if the server never wavers.
    changed_verdicts = [index for index in old_is_odd if old.count(old[index]) > 1]
    if new_is_odd or not changed_verdicts:
        return False
    index = changed_verdicts[0]
    return all(ask_again([index]) == [new[index]] for _ in range(_TRIES_OF_ONE))


def _distance(first: Said, second: Said) -> float:
    if isinstance(first, str) or isinstance(second, str):
        one, other = (str(said).split()[:_WORDS_COMPARED] for said in (first, second))
        return 1 - SequenceMatcher(None, one, other, autojunk=False).ratio()
    return max(abs(first - second) - _LOG_ODDS_ROUNDING, 0.0)


@dataclass(frozen=True)
class _Sample:
    request: Chat | Choice
    sampling: Sampling | SamplingWithOdds | None
    said: Said
    served_model: str | None

    @property
    def size(self) -> int:
        request = self.request
        return len(request.user if isinstance(request, Chat) else request.chat.user + request.opening)


class SampledBackend(Wrapper):
    """Keeps a server's shortest requests in a file, with its replies, for testing the server later."""

    def __init__(self, backend: Backend, path: Path) -> None:
        super().__init__(backend)
        self._path = path
        self.samples: list[_Sample] = []
        with suppress(OSError, ValueError, MemjudgeError):
            self.samples = validated(list[_Sample], json.loads(path.read_bytes()), path)

    def has_changed(self) -> bool | None:
        """As the function. A server that names another model has changed, whatever it says."""
        names: set[str | None] = set()

        def ask_again(indices: Sequence[int]) -> list[Said | None]:
            said: dict[int, Said | None] = {}
            for sampling in dict.fromkeys(self.samples[index].sampling for index in indices):
                own = [index for index in indices if self.samples[index].sampling == sampling]
                for place, answer in ask(self.backend, [self.samples[i].request for i in own], sampling):
                    names.add(answer.served_model)
                    said[own[place]] = None if answer.status == "failed" else _said(answer)
            return [said[index] for index in indices]

        changed = has_changed([sample.said for sample in self.samples], ask_again)
        return bool(names - {None, *(sample.served_model for sample in self.samples)}) or changed

    def forget(self) -> None:
        self.samples = []
        with suppress(OSError):
            self._path.unlink()

    def _answers(self, requests: Sequence[Any], sampling: Sampling | None) -> Iterator[tuple[int, Any]]:
        for index, answer in ask(self.backend, requests, sampling):
            if answer.status == "ok":
                self._keep(_Sample(requests[index], sampling, _said(answer), answer.served_model))
            yield index, answer

    def _keep(self, new: _Sample) -> None:
        if any((old.request, old.sampling) == (new.request, new.sampling) for old in self.samples):
            return
        self.samples = sorted([*self.samples, new], key=lambda sample: sample.size)[:FULL_TEST]
        if new in self.samples:
            with suppress(OSError, MemjudgeError):  # replies with no samples are not trusted
                write_json(self._path, list(map(asdict, self.samples)))


def _said(answer: Odds | Completion) -> Said:
    if isinstance(answer, Completion):
        return answer.text
    return answer.status if answer.log_odds is None else answer.log_odds
