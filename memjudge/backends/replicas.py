"""Several copies of a backend, each in a process of its own, that answer as one.

Run as a module, this file is one such process.
"""

import os
import signal
import subprocess
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, suppress
from multiprocessing.connection import Connection, Pipe, wait
from typing import Any

from memjudge.backends.batching import batches
from memjudge.backends.protocol import BackendOptions, Completion, ModelInfo, Odds, Sampling
from memjudge.backends.registry import open_backend
from memjudge.errors import MemjudgeError
from memjudge.prompt import Chat, Choice

_SECONDS_TO_END = 30


class Replicas:
    """One copy for each of the ``environments``, which hold the variables that give it its devices."""

    def __init__(
        self, model: str, options: BackendOptions, environments: Sequence[Mapping[str, str]]
    ) -> None:
        self._batch_tokens = options.batch_tokens
        self._processes: dict[Connection, subprocess.Popen[bytes]] = {}
        try:
            for environment in environments:
                self._start(environment).send((model, options))
            infos = [self._receive(connection) for connection in self._processes]
            if any(info != infos[0] for info in infos):
                raise MemjudgeError(
                    f"{model}: the devices load it differently; give a --dtype, or --devices 1"
                )
        except BaseException:
            self.close()
            raise
        self.info: ModelInfo = infos[0]

    def choose(self, requests: Sequence[Choice]) -> Iterator[tuple[int, Odds]]:
        return self._ask("choose", requests, [request.chat for request in requests])

    def write(self, chats: Sequence[Chat], sampling: Sampling) -> Iterator[tuple[int, Completion]]:
        return self._ask("write", chats, chats, sampling)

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

    def _ask(
        self, call: str, requests: Sequence[object], chats: Sequence[Chat], *arguments: object
    ) -> Iterator[tuple[int, Any]]:
        if not self._processes:
            raise MemjudgeError("the model's copies have been closed")
        shares = share_out(chats, len(self._processes), self._batch_tokens)
        busy = {connection: own for connection, own in zip(self._processes, shares, strict=True) if own}
        try:
            for connection, own in busy.items():
                with suppress(ConnectionError):  # the next read says that its process has ended
                    connection.send((call, [requests[index] for index in own], *arguments))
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


def share_out(chats: Sequence[Chat], copies: int, batch_tokens: int) -> list[list[int]]:
    """The chats' indices for each copy, with about as much text in each. A batch stays whole."""

    def size(batch: list[int]) -> int:
        return sum(len(chats[index].user) for index in batch)

    shares: list[list[int]] = [[] for _ in range(copies)]
    loads = [0] * copies
    for batch in sorted(batches(chats, batch_tokens, prefixes_are_shared=True), key=size, reverse=True):
        lightest = loads.index(min(loads))
        shares[lightest] += batch
        loads[lightest] += size(batch)
    return [sorted(share) for share in shares]


def _serve(connection: Connection) -> None:
    """Open the backend, send its info, and then answer each call, with None after the last answer."""
    try:
        with closing(open_backend(*connection.recv())) as backend:
            connection.send(backend.info)
            while True:
                call, *arguments = connection.recv()
                for answer in getattr(backend, call)(*arguments):
                    connection.send(answer)
                connection.send(None)
    except MemjudgeError as error:
        connection.send(error)


if __name__ == "__main__":
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())  # so that the backend ends its own workers too
    with suppress(EOFError, ConnectionError, KeyboardInterrupt):
        _serve(Connection(int(sys.argv[1])))
