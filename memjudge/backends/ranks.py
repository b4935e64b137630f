"""One backend made of the ranks that a launcher has started, on one node or several.

The first rank asks. In each round, it deals some requests to every rank, itself too, and gathers the answers.
"""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from datetime import timedelta
from pathlib import Path
from typing import Any, TypeVar

import psutil

from memjudge.backends.cache import CachedBackend
from memjudge.backends.local import LocalBackend, batches, deal
from memjudge.backends.opening import Copies, visible_gpus
from memjudge.backends.protocol import Backend, BackendOptions, Completion, Odds, Relay, Sampling, ask
from memjudge.errors import MemjudgeError, first_line
from memjudge.prompt import Chat

Result = TypeVar("Result")
Answers = list[tuple[int, Any]]  # each with the index of its request

_TIMEOUT = timedelta(hours=12)  # a round of long generations is slow, and a rank that dies is noticed anyway


def is_launched() -> bool:
    """Whether a launcher started this process among several. A rank's child only inherits its variables."""
    if int(os.environ.get("WORLD_SIZE", "1")) == 1 or "LOCAL_RANK" not in os.environ:
        return False
    parent = psutil.Process().parent()
    return not (parent and "LOCAL_RANK" in parent.environ())


def open_on_ranks(model: str, options: BackendOptions) -> Backend | None:
    """A backend for the first rank. On each of the others, this returns None once that one is closed."""
    if options.backend == "openai":
        raise MemjudgeError("a launcher's processes are for a local model; a server takes --concurrency")
    ranks = _LoadingRanks(model, options)
    infos = _gather(ranks.info)
    if not _is_first():
        with closing(ranks):
            ranks.answer_the_first()
        return None
    if any(info != ranks.info for info in infos):
        ranks.close()
        raise MemjudgeError(f"{model}: the ranks load it differently; give a --dtype")
    return CachedBackend(ranks) if options.cache else ranks


def on_all_ranks(
    local: LocalBackend[Any], work: Callable[[Backend], Result], *, sharded: bool, cache: bool | Path
) -> Result:
    """Have the first rank run ``work`` on a backend made of every rank's model in training.

    Every rank calls this, and gets the result or the failure. With ``sharded`` weights, as under ZeRO-3 and
    FSDP, the ranks make their forward passes in step. ``cache`` needs ``local.info``, on the first rank, to
    describe the weights as they now are. It may name a folder of its own for the replies.
    """
    ranks = _TrainingRanks(local, sharded)
    result, failure, cause = None, None, None
    if _is_first():
        with closing(ranks):
            try:
                folder = cache if isinstance(cache, Path) else None
                result = work(CachedBackend(ranks, folder) if cache else ranks)
            except Exception as error:
                failure, cause = first_line(error), error
    else:
        ranks.answer_the_first()
    result, failure = _scatter([(result, failure)] * _rank_count())
    if failure:
        raise MemjudgeError(failure) from cause
    return result


class _Ranks(Relay):
    """Every rank has one. The first uses it as a backend, while the others are in `answer_the_first`."""

    #: How many batches each rank gets before they all report. A killed run loses one such round.
    batches_a_round: int
    _is_closed = False

    def _batches(self, requests: Sequence[Any], sampling: Sampling | None) -> list[list[int]]:
        """The indices of the requests that one rank should get together."""
        raise NotImplementedError

    def _answer_share(self, requests: Sequence[Any], sampling: Sampling | None) -> Answers | MemjudgeError:
        """A failure travels like an answer, so that no rank is left waiting."""
        raise NotImplementedError

    def answer_the_first(self) -> None:
        """Returns when the first rank closes."""
        while share := _scatter(None):
            _gather(self._answer_share(*share))

    def close(self) -> None:
        was_closed, self._is_closed = self._is_closed, True
        if _is_first() and not was_closed:
            _scatter([None] * _rank_count())

    def _answers(self, requests: Sequence[Any], sampling: Sampling | None) -> Iterator[tuple[int, Any]]:
        for shares in deal(requests, self._batches(requests, sampling), _rank_count(), self.batches_a_round):
            own = _scatter([([requests[index] for index in share], sampling) for share in shares])
            results = _gather(self._answer_share(*own))
            for share, result in zip(shares, results, strict=True):
                if not isinstance(result, MemjudgeError):
                    yield from ((share[place], answer) for place, answer in result)
            if failures := [result for result in results if isinstance(result, MemjudgeError)]:
                raise failures[0]


class _LoadingRanks(_Ranks):
    """Each rank loads a copy of the model."""

    batches_a_round = 32

    def __init__(self, model: str, options: BackendOptions) -> None:
        from torch import distributed

        gpus, each, environment = visible_gpus(), options.tensor_parallel_size, {}
        if gpus:
            first = int(os.environ["LOCAL_RANK"]) * each
            if first + each > len(gpus):
                raise MemjudgeError(f"this node has more processes than its {len(gpus)} GPUs can take")
            environment["CUDA_VISIBLE_DEVICES"] = ",".join(gpus[first : first + each])
        # Only requests and answers travel, so the CPU's transport will do on GPUs too.
        distributed.init_process_group("gloo", timeout=_TIMEOUT)
        # The model gets a process of its own, which sees only its GPUs, and none of the launcher's groups.
        self._copy = Copies(model, options, [environment])
        self._batch_tokens = options.batch_tokens
        self.info = self._copy.info

    def _batches(self, requests: Sequence[Any], sampling: Sampling | None) -> list[list[int]]:
        return batches(requests, self._batch_tokens, prefixes_are_shared=True)

    def _answer_share(self, requests: Sequence[Any], sampling: Sampling | None) -> Answers | MemjudgeError:
        try:
            return list(ask(self._copy, requests, sampling))
        except MemjudgeError as error:
            return MemjudgeError(f"rank {os.environ['RANK']}: {error}")

    def close(self) -> None:
        from torch import distributed

        if distributed.is_initialized():  # and so not yet closed
            try:
                super().close()
            finally:
                self._copy.close()
                distributed.destroy_process_group()


class _TrainingRanks(_Ranks):
    """Each rank answers with the model that it trains."""

    batches_a_round = 1  # which keeps every wait short of the trainer's timeout

    def __init__(self, local: LocalBackend[Any], sharded: bool) -> None:
        self._local = local
        self._sharded = sharded
        self.info = local.info

    def _batches(self, requests: Sequence[Any], sampling: Sampling | None) -> list[list[int]]:
        if sampling is None:
            return self._local.batches(requests)
        # transformers keeps a rank in `generate` until all ranks have finished, and one chat is one call.
        if self._sharded:
            return [[index] for index in range(len(requests))]
        return batches(requests, self._local.batch_tokens, prefixes_are_shared=False)

    def _answer_share(self, requests: Sequence[Any], sampling: Sampling | None) -> Answers:
        try:
            if sampling is None:
                return list(enumerate(self._local.choose_batch(requests)))
            written = list(self._local.write(requests, sampling))
            if self._sharded and all(reply.status == "too_long" for _, reply in written):
                # This rank has made no call of `generate`, and the others are waiting in theirs.
                list(self._local.write([Chat("", "Wait.")], Sampling(max_new_tokens=1)))
            return written
        except Exception as error:  # the other ranks are waiting, and nothing here is worth the run
            failure = (Completion if sampling else Odds)("failed", error=first_line(error))
            return [(index, failure) for index in range(len(requests))]


def _is_first() -> bool:
    from torch import distributed

    return not distributed.is_initialized() or distributed.get_rank() == 0


def _rank_count() -> int:
    from torch import distributed

    return distributed.get_world_size() if distributed.is_initialized() else 1


def _scatter(values: list[Any] | None) -> Any:
    """This rank's entry of the first rank's ``values``."""
    from torch import distributed

    if values and len(values) == 1:
        return values[0]
    own = [None]
    with _naming_a_lost_rank():
        distributed.scatter_object_list(own, values)
    return own[0]


def _gather(value: object) -> list[Any]:
    """Every rank's value on the first, and nothing on the others."""
    from torch import distributed

    if _rank_count() == 1:
        return [value]
    values = [None] * _rank_count() if _is_first() else None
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
