"""The backends of a launcher's processes, on one node or several, answering as one.

The first rank asks, and alone writes results. The others only answer.
"""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from datetime import timedelta
from itertools import chain
from typing import Any

from torch import distributed

from memjudge.backends.batching import batches
from memjudge.backends.protocol import Backend, Completion, ModelInfo, Odds, Sampling
from memjudge.backends.replicas import share_out
from memjudge.errors import MemjudgeError
from memjudge.prompt import Chat, Choice

#: Answers come back when every rank has done about this many batches. A killed run loses one such round.
_BATCHES_A_ROUND = 32
_PATIENCE = timedelta(hours=12)  # a round of long generations is slow, and a rank that dies is noticed anyway


def join_ranks() -> int:
    """This process's rank. Only requests and answers travel, so the CPU's transport will do on GPUs too."""
    distributed.init_process_group("gloo", timeout=_PATIENCE)
    return distributed.get_rank()


class Ranks:
    """For the first rank, while each of the others is in `answer_first_rank`."""

    def __init__(self, own: Backend, batch_tokens: int) -> None:
        self._own, self._batch_tokens = own, batch_tokens
        self._count = distributed.get_world_size()
        self.info: ModelInfo = own.info
        if any(info != own.info for info in _gather(own.info)):
            self.close()
            raise MemjudgeError(f"{own.info.model}: the ranks load it differently; give a --dtype")

    def choose(self, requests: Sequence[Choice]) -> Iterator[tuple[int, Odds]]:
        return self._ask("choose", requests, [request.chat for request in requests])

    def write(self, chats: Sequence[Chat], sampling: Sampling) -> Iterator[tuple[int, Completion]]:
        return self._ask("write", chats, chats, sampling)

    def close(self) -> None:
        if distributed.is_initialized():
            self._own.close()
            _scatter([None] * self._count)
            distributed.destroy_process_group()

    def _ask(
        self, call: str, requests: Sequence[object], chats: Sequence[Chat], *arguments: object
    ) -> Iterator[tuple[int, Any]]:
        every_batch = batches(chats, self._batch_tokens, prefixes_are_shared=True)
        size = _BATCHES_A_ROUND * self._count
        for start in range(0, len(every_batch), size):
            now = list(chain.from_iterable(every_batch[start : start + size]))
            dealt = share_out([chats[index] for index in now], self._count, self._batch_tokens)
            shares = [[now[place] for place in own] for own in dealt]
            job = _scatter([(call, [requests[index] for index in own], *arguments) for own in shares])
            results = _gather(_answers(self._own, job))
            for own, result in zip(shares, results, strict=True):
                if not isinstance(result, MemjudgeError):
                    yield from ((own[place], answer) for place, answer in result)
            if failure := next((result for result in results if isinstance(result, MemjudgeError)), None):
                raise failure


def answer_first_rank(open_own: Callable[[], Backend]) -> None:
    """Returns when the first rank closes its `Ranks`."""
    with closing(open_own()) as own:
        _gather(own.info)
        while job := _scatter(None):
            _gather(_answers(own, job))
    distributed.destroy_process_group()


def _answers(backend: Backend, job: tuple[Any, ...]) -> list[tuple[int, Any]] | MemjudgeError:
    """A failure travels like an answer, so that no rank is left waiting."""
    call, requests, *arguments = job
    try:
        return list(getattr(backend, call)(requests, *arguments))
    except MemjudgeError as error:
        return MemjudgeError(f"rank {os.environ['RANK']}: {error}")


def _scatter(jobs: list[Any] | None) -> Any:
    own = [None]
    with _naming_a_lost_rank():
        distributed.scatter_object_list(own, jobs)
    return own[0]


def _gather(value: object) -> list[Any]:
    """Every rank's value on the first, and nothing on the others."""
    values = [None] * distributed.get_world_size() if distributed.get_rank() == 0 else None
    with _naming_a_lost_rank():
        distributed.gather_object(value, values)
    return values or []


@contextmanager
def _naming_a_lost_rank() -> Iterator[None]:
    try:
        yield
    except RuntimeError:
        raise MemjudgeError(
            "another rank has ended, and its log says why; the same command resumes"
        ) from None
