"""Opening a backend: in this process, or with a copy of the model on each device.

Each copy is a process that runs this file, and answers the requests that it is sent.
"""

import logging
import os
import signal
import subprocess
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, suppress
from dataclasses import replace
from importlib import import_module
from multiprocessing.connection import Connection, Pipe, wait
from typing import Any

from memjudge.backends.cache import CachedBackend
from memjudge.backends.classifier import is_classifier
from memjudge.backends.local import batches, deal
from memjudge.backends.protocol import Backend, BackendOptions, Relay, Sampling, ask
from memjudge.errors import MemjudgeError

logger = logging.getLogger(__name__)

_SECONDS_TO_END = 30


def open_backend(model: str, options: BackendOptions, devices: int | None = 1) -> Backend:
    """``devices`` is a number of GPUs, or of processes where there is no GPU. None is every GPU."""
    options.require_consistent()
    backend: Backend
    if environments := copy_environments(model, options, devices):
        logger.info("starting %d copies of the model", len(environments))
        backend = Copies(model, options, environments)
    else:
        is_entailment_model = options.backend != "openai" and is_classifier(model)
        module = "classifier" if is_entailment_model else f"{options.backend}_backend"
        backend = import_module(f"memjudge.backends.{module}").open_backend(model, options)
    return CachedBackend(backend) if options.cache else backend


def copy_environments(model: str, options: BackendOptions, devices: int | None) -> list[dict[str, str]]:
    """The variables that give each copy its devices; none if the model is to run in this process."""
    if devices is not None and devices < 1:
        raise MemjudgeError(f"--devices takes a positive number, not {devices}")
    if options.backend == "openai" and devices not in (None, 1):
        raise MemjudgeError("--devices is for a local model; a server takes --concurrency")
    if devices == 1 or options.backend == "openai":
        return []
    import torch

    gpus = visible_gpus()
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


def visible_gpus() -> list[str]:
    import torch

    count = torch.cuda.device_count()
    named = os.environ.get("CUDA_VISIBLE_DEVICES")
    return named.split(",")[:count] if named else [str(number) for number in range(count)]


def _fits_one_gpu(model: str, options: BackendOptions) -> bool:
    import torch

    from memjudge.models.loading import fits_one_gpu

    # Asking for the free memory would take some of it, for this process.
    memory = torch.cuda.get_device_properties(0).total_memory
    dtype = "bfloat16" if options.dtype == "auto" else options.dtype
    return is_classifier(model) or fits_one_gpu(model, dtype, options.load_in_4bit, memory)


class Copies(Relay):
    """One process for each of the ``environments``, which hold the variables that give it its devices."""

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
        if not self._processes:
            raise MemjudgeError("the model's copies have been closed")
        if not requests:
            return
        # Answers stream back as they come, so all the work is dealt in one round.
        groups = batches(requests, self._batch_tokens, prefixes_are_shared=True)
        [shares] = deal(requests, groups, len(self._processes), groups_a_round=len(groups))
        busy = {connection: share for connection, share in zip(self._processes, shares, strict=True) if share}
        try:
            for connection, share in busy.items():
                with suppress(ConnectionError):  # the next read says that its process has ended
                    connection.send(([requests[index] for index in share], sampling))
            while busy:
                for ready in wait(list(busy)):
                    assert isinstance(ready, Connection)
                    if message := self._receive(ready):
                        place, answer = message
                        yield busy[ready][place], answer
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
    """Open the backend, send its info, and then answer each list of requests, with None after its last."""
    try:
        with closing(open_backend(*connection.recv())) as backend:
            connection.send(backend.info)
            while True:
                for answer in ask(backend, *connection.recv()):
                    connection.send(answer)
                connection.send(None)
    except MemjudgeError as error:
        connection.send(error)


if __name__ == "__main__":
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())  # so that the backend ends its own workers too
    with suppress(EOFError, ConnectionError, KeyboardInterrupt):
        _answer_parent(Connection(int(sys.argv[1])))
