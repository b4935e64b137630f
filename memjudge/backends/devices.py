"""Spreading a model's work over devices. One process asks, and each copy of the model only answers.

The copies are processes that we start (`open_on_devices`), or the ranks that a launcher has started, on one
node or several (`open_on_ranks`, and `on_all_ranks` for a model in training). Run as a module, this file is
one process of the first kind.
"""

import logging
import os
import signal
import subprocess
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import replace
from datetime import timedelta
from functools import partial
from multiprocessing.connection import Connection, Pipe, wait
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import psutil

from memjudge.backends.cache import CachedBackend
from memjudge.backends.local import LocalBackend, batches
from memjudge.backends.protocol import (
    Backend,
    BackendOptions,
    Completion,
    ModelInfo,
    Odds,
    Relay,
    Sampling,
    ask,
)
from memjudge.backends.registry import open_backend
from memjudge.errors import MemjudgeError, first_line
from memjudge.models.config import load_config
from memjudge.prompt import Chat

logger = logging.getLogger(__name__)

Result = TypeVar("Result")
Answers = list[tuple[int, Any]]  # each with the index of its request

_SHARE_FOR_WEIGHTS = 0.6  # of a GPU's memory; a long prompt needs the rest
_SECONDS_TO_END = 30
#: A launcher's ranks report when each has done this many batches. A killed run loses one such round.
_BATCHES_A_ROUND = 32
_TIMEOUT = timedelta(hours=12)  # a round of long generations is slow, and a rank that dies is noticed anyway


def open_on_devices(model: str, options: BackendOptions, devices: int | None) -> Backend:
    """``devices`` is a number of GPUs, or of processes where there is no GPU. None is every GPU."""
    environments = copy_environments(model, options, devices)
    if not environments:
        return open_backend(model, options)
    logger.info("starting %d copies of the model", len(environments))
    copies = _Processes(model, options, environments)
    return CachedBackend(copies) if options.cache else copies


def is_launched() -> bool:
    """Whether a launcher started this process among several. A rank's child only inherits its variables."""
    if int(os.environ.get("WORLD_SIZE", "1")) == 1 or "LOCAL_RANK" not in os.environ:
        return False
    parent = psutil.Process().parent()
    return not (parent and "LOCAL_RANK" in parent.environ())


def open_on_ranks(model: str, options: BackendOptions) -> Backend | None:
    """A backend for the first rank. On each of the others, this returns None once that one is closed."""
    from torch import distributed

    if options.backend == "openai":
        raise MemjudgeError("a launcher's processes are for a local model; a server takes --concurrency")
    gpus, each, environment = _visible_gpus(), options.tensor_parallel_size, {}
    if gpus:
        first = int(os.environ["LOCAL_RANK"]) * each
        if first + each > len(gpus):
            raise MemjudgeError(f"this node has more processes than its {len(gpus)} GPUs can take")
        environment["CUDA_VISIBLE_DEVICES"] = ",".join(gpus[first : first + each])
    # Only requests and answers travel, so the CPU's transport will do on GPUs too.
    distributed.init_process_group("gloo", timeout=_TIMEOUT)
    # The model gets a process of its own, which sees only its GPUs, and none of the launcher's groups.
    own = _Processes(model, options, [environment])
    infos = _gather(own.info)

    def leave() -> None:
        own.close()
        distributed.destroy_process_group()

    answer = partial(_Job.run, backend=own)
    if distributed.get_rank() > 0:
        try:
            _answer_first_rank(answer)
        finally:
            leave()
        return None
    ranks = _Ranks(own.info, answer, lambda job: job.groups(options.batch_tokens), _BATCHES_A_ROUND, leave)
    if any(info != own.info for info in infos):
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
    from torch import distributed

    def group(job: _Job) -> list[list[int]]:
        if job.sampling is None:
            return local.batches(job.requests)
        # transformers keeps a rank in `generate` until all ranks have finished, and one chat is one call.
        if sharded:
            return [[index] for index in range(len(job.requests))]
        return batches(job.chats, local.batch_tokens, prefixes_are_shared=False)

    def answer(job: _Job) -> Answers:
        try:
            if job.sampling is None:
                return list(enumerate(local.choose_batch(job.requests)))
            written = job.run(local)
            if sharded and all(reply.status == "too_long" for _, reply in written):
                list(local.write([Chat("", "Wait.")], Sampling(max_new_tokens=1)))  # the call still owed
            return written
        except Exception as error:  # the other ranks are waiting, and nothing here is worth the run
            failure = (Completion if job.sampling else Odds)("failed", error=first_line(error))
            return [(index, failure) for index in range(len(job.requests))]

    result, failure, cause = None, None, None
    if distributed.is_initialized() and distributed.get_rank() > 0:
        _answer_first_rank(answer)
    else:
        # One batch a round keeps every wait short of the trainer's timeout.
        with closing(_Ranks(local.info, answer, group, batches_a_round=1)) as ranks:
            try:
                folder = cache if isinstance(cache, Path) else None
                result = work(CachedBackend(ranks, folder) if cache else ranks)
            except Exception as error:
                failure, cause = first_line(error), error
    result, failure = _scatter([(result, failure)] * _rank_count())
    if failure:
        raise MemjudgeError(failure) from cause
    return result


# Dealing the requests


class _Job(NamedTuple):
    """Chats to reply to, or with no ``sampling``, choices to answer."""

    requests: Sequence[Any]
    sampling: Sampling | None

    @property
    def chats(self) -> Sequence[Chat]:
        return self.requests if self.sampling else [request.chat for request in self.requests]

    def part(self, indices: list[int]) -> "_Job":
        return _Job([self.requests[index] for index in indices], self.sampling)

    def groups(self, batch_tokens: int) -> list[list[int]]:
        """The requests that one copy should get together, since they begin alike."""
        return batches(self.chats, batch_tokens, prefixes_are_shared=True)

    def run(self, backend: Backend) -> Answers:
        return list(ask(backend, *self))


def deal(
    chats: Sequence[Chat], groups: list[list[int]], copies: int, groups_a_round: int
) -> Iterator[list[list[int]]]:
    """For each round, the chats' indices for each copy, with about as much text in each.

    A group stays whole. Groups of like size share a round, since it lasts as long as its slowest copy.
    """

    def size(group: list[int]) -> int:
        return 1 + sum(len(chats[index].user) for index in group)

    groups = sorted(groups, key=size)
    for start in range(0, len(groups), copies * groups_a_round):
        shares: list[list[int]] = [[] for _ in range(copies)]
        loads = [0] * copies
        for group in reversed(groups[start : start + copies * groups_a_round]):
            lightest = loads.index(min(loads))
            shares[lightest] += group
            loads[lightest] += size(group)
        yield [sorted(share) for share in shares]


# Copies in processes of our own


class _Processes(Relay):
    """One copy for each of the ``environments``, which hold the variables that give it its devices."""

    def __init__(
        self, model: str, options: BackendOptions, environments: Sequence[Mapping[str, str]]
    ) -> None:
        self._batch_tokens = options.batch_tokens
        self._processes: dict[Connection, subprocess.Popen[bytes]] = {}
        try:
            for environment in environments:
                self._start(environment).send((model, replace(options, cache=False)))
            infos = [self._receive(connection) for connection in self._processes]
            if any(info != infos[0] for info in infos):
                raise MemjudgeError(
                    f"{model}: the devices load it differently; give a --dtype, or --devices 1"
                )
        except BaseException:
            self.close()
            raise
        self.info = infos[0]

    def close(self) -> None:
        for process in self._processes.values():
            process.terminate()
        for connection, process in self._processes.items():
            connection.close()
            try:
                process.wait(_SECONDS_TO_END)
            except subprocess.TimeoutExpired:
                process.kill()
        self._processes = {}

    def _start(self, environment: Mapping[str, str]) -> Connection:
        ours, theirs = Pipe()
        with theirs:
            self._processes[ours] = subprocess.Popen(
                [sys.executable, "-m", __name__, str(theirs.fileno())],
                pass_fds=[theirs.fileno()],
                env={**os.environ, **environment},
                stdout=2,  # libraries log there, and ours is for results alone
            )
        return ours

    def _answers(self, requests: Sequence[Any], sampling: Sampling | None) -> Iterator[tuple[int, Any]]:
        job = _Job(requests, sampling)
        if not self._processes:
            raise MemjudgeError("the model's copies have been closed")
        if not job.requests:
            return
        # Answers stream back as they come, so all the work is dealt at once.
        [shares] = deal(job.chats, job.groups(self._batch_tokens), len(self._processes), len(job.requests))
        busy = {connection: own for connection, own in zip(self._processes, shares, strict=True) if own}
        try:
            for connection, own in busy.items():
                with suppress(ConnectionError):  # the next read says that its process has ended
                    connection.send(tuple(job.part(own)))
            while busy:
                for ready in wait(list(busy)):
                    assert isinstance(ready, Connection)
                    if answer := self._receive(ready):
                        yield busy[ready][answer[0]], answer[1]
                    else:
                        del busy[ready]
        finally:
            if busy:  # their answers would be taken for those of the next call
                self.close()

    def _receive(self, connection: Connection) -> Any:
        try:
            message = connection.recv()
        except (EOFError, ConnectionError):
            status = self._processes[connection].wait()
            raise MemjudgeError(
                f"the process of one copy of the model ended with status {status}; the same command resumes"
            ) from None
        if isinstance(message, MemjudgeError):
            raise message
        return message


def _answer_parent(connection: Connection) -> None:
    """Open the backend, send its info, and then answer each job, with None after the last answer."""
    try:
        with closing(open_backend(*connection.recv())) as backend:
            connection.send(backend.info)
            while True:
                for answer in ask(backend, *connection.recv()):
                    connection.send(answer)
                connection.send(None)
    except MemjudgeError as error:
        connection.send(error)


def copy_environments(model: str, options: BackendOptions, devices: int | None) -> list[dict[str, str]]:
    """The variables that give each copy its devices; none if the model is to run in this process."""
    if devices is not None and devices < 1:
        raise MemjudgeError(f"--devices takes a positive number, not {devices}")
    if options.backend == "openai" and devices not in (None, 1):
        raise MemjudgeError("--devices is for a local model; a server takes --concurrency")
    if devices == 1 or options.backend == "openai":
        return []
    import torch

    gpus = _visible_gpus()
    if not gpus:
        threads = str(max(torch.get_num_threads() // (devices or 1), 1))
        return [{"OMP_NUM_THREADS": threads}] * (devices or 0)
    each = options.tensor_parallel_size
    if devices is None:
        if len(gpus) < 2 * each or (options.backend == "transformers" and not _fits_one_gpu(model, options)):
            return []
        devices = len(gpus) // each * each
    if devices > len(gpus):
        raise MemjudgeError(f"--devices {devices} is more than the {len(gpus)} GPUs that are visible")
    if devices % each:
        raise MemjudgeError(f"--devices {devices} is no multiple of --tensor-parallel-size {each}")
    return [{"CUDA_VISIBLE_DEVICES": ",".join(gpus[n : n + each])} for n in range(0, devices, each)]


def _visible_gpus() -> list[str]:
    import torch

    count = torch.cuda.device_count()
    named = os.environ.get("CUDA_VISIBLE_DEVICES")
    return named.split(",")[:count] if named else [str(number) for number in range(count)]


def _fits_one_gpu(model: str, options: BackendOptions) -> bool:
    import torch
    from transformers import AutoModel

    with torch.device("meta"):
        parameters = AutoModel.from_config(load_config(model, options.yarn_factor)[1]).num_parameters()
    bytes_each = 0.6 if options.load_in_4bit else 4 if options.dtype == "float32" else 2
    return parameters * bytes_each < _SHARE_FOR_WEIGHTS * torch.cuda.get_device_properties(0).total_memory


# Copies on a launcher's ranks


class _Ranks(Relay):
    """For the first rank, while each of the others is in `_answer_first_rank`."""

    def __init__(
        self,
        info: ModelInfo,
        answer: Callable[[_Job], Answers],
        group: Callable[[_Job], list[list[int]]],
        batches_a_round: int,
        on_close: Callable[[], None] = lambda: None,
    ) -> None:
        self.info = info
        self._answer, self._group, self._batches_a_round = answer, group, batches_a_round
        self._on_close = on_close
        self._is_open = True

    def close(self) -> None:
        if self._is_open:
            self._is_open = False
            try:
                _scatter([None] * _rank_count())
            finally:
                self._on_close()

    def _answers(self, requests: Sequence[Any], sampling: Sampling | None) -> Iterator[tuple[int, Any]]:
        job = _Job(requests, sampling)
        for shares in deal(job.chats, self._group(job), _rank_count(), self._batches_a_round):
            own_job = _scatter([job.part(share) for share in shares])
            results = _gather(_attempt(self._answer, own_job))
            for share, result in zip(shares, results, strict=True):
                if not isinstance(result, MemjudgeError):
                    yield from ((share[place], answer) for place, answer in result)
            if failure := next((result for result in results if isinstance(result, MemjudgeError)), None):
                raise failure


def _answer_first_rank(answer: Callable[[_Job], Answers]) -> None:
    """Returns when the first rank closes its `_Ranks`."""
    while job := _scatter(None):
        _gather(_attempt(answer, job))


def _attempt(answer: Callable[[_Job], Answers], job: _Job) -> Answers | MemjudgeError:
    """A failure travels like an answer, so that no rank is left waiting."""
    try:
        return answer(job)
    except MemjudgeError as error:
        return MemjudgeError(f"rank {os.environ['RANK']}: {error}")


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
    values = [None] * _rank_count() if distributed.get_rank() == 0 else None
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


if __name__ == "__main__":
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())  # so that the backend ends its own workers too
    with suppress(EOFError, ConnectionError, KeyboardInterrupt):
        _answer_parent(Connection(int(sys.argv[1])))
