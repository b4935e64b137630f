"""Keeping several requests to a server in flight."""

from collections.abc import Callable, Iterator, Sequence
from queue import SimpleQueue
from threading import Thread
from typing import TypeVar

Request = TypeVar("Request")
Answer = TypeVar("Answer")


def as_answered(
    requests: Sequence[Request], ask: Callable[[Request], Answer], concurrency: int
) -> Iterator[tuple[int, Answer]]:
    """``(index, answer)`` as each arrives. Unlike a thread pool's, these threads do not hold up Ctrl-C."""
    finished: SimpleQueue[tuple[int, Answer] | BaseException] = SimpleQueue()

    def work(index: int) -> None:
        try:
            finished.put((index, ask(requests[index])))
        except BaseException as error:
            finished.put(error)

    sent = 0
    for received in range(len(requests)):
        while sent < min(len(requests), received + concurrency):
            Thread(target=work, args=(sent,), daemon=True).start()
            sent += 1
        outcome = finished.get()
        if isinstance(outcome, BaseException):
            raise outcome
        yield outcome
