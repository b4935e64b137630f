"""The model in training as a backend, with the requests shared among the ranks."""

from collections.abc import Iterator, Sequence
from typing import Any

from accelerate.utils import gather_object

from memjudge.backends.protocol import Completion, Odds, Sampling
from memjudge.backends.transformers_backend import TransformersBackend
from memjudge.errors import MemjudgeError, first_line
from memjudge.prompt import Chat, Choice


class ShardedBackend:
    """Every rank calls it with the same requests, makes as many forward passes, and gets all the answers."""

    def __init__(self, local: TransformersBackend, accelerator: Any, remember: bool = False) -> None:
        """With ``remember``, a request that comes again is not computed again."""
        self._known: dict[Choice, Odds] | None = {} if remember else None
        self.info = local.info
        self._local = local
        self._rank, self._ranks = accelerator.process_index, accelerator.num_processes

    def choose(self, requests: Sequence[Choice]) -> Iterator[tuple[int, Odds]]:
        known = self._known or {}
        new = [index for index, request in enumerate(requests) if request not in known]
        yield from [(index, known[request]) for index, request in enumerate(requests) if request in known]
        for position, odds in self._compute([requests[index] for index in new]):
            if self._known is not None:
                self._known[requests[new[position]]] = odds
            yield new[position], odds

    def _compute(self, requests: Sequence[Choice]) -> Iterator[tuple[int, Odds]]:
        batches = self._local.batches(requests) if requests else []
        # Gathering after each pass keeps every wait short of the process group's timeout.
        for first in range(0, len(batches), self._ranks):
            own = first + self._rank
            batch = batches[own] if own < len(batches) else []
            try:
                answers = self._local.choose_batch([requests[index] for index in batch])
            except Exception as error:  # the other ranks are waiting, and nothing here is worth the run
                answers = [Odds("failed", error=first_line(error))] * len(batch)
            yield from gather_object(list(zip(batch, answers, strict=True)))

    def write(self, chats: Sequence[Chat], sampling: Sampling) -> Iterator[tuple[int, Completion]]:
        raise MemjudgeError("a model in training is scored from its logits, and does not write")

    def close(self) -> None:
        """The model is the trainer's."""
