"""Which examples make up each optimiser step."""

import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle, islice

from memjudge.errors import MemjudgeError

WINDOW = 16  # steps that are sorted by length together; more would make the order less random


@dataclass(frozen=True)
class Schedule:
    """A function of the seed and the epoch alone, so it is the same after a resume and on any devices.

    Pair ``i`` is examples ``2i`` (better first) and ``2i + 1``. Without an ``order``, it is example ``i``.
    """

    lengths: Sequence[int]
    stages: Sequence[int]  # a curriculum: lower stages come first in every epoch
    order: str | None
    strategy: str
    step_size: int  # examples in a step, over all devices
    seed: int

    def __post_init__(self) -> None:
        if self.order == "swap" and self.step_size % 2:
            raise MemjudgeError(
                "--order swap puts both orders of a pair in one step, so per_device_train_batch_size x "
                f"gradient_accumulation_steps x processes must be even, not {self.step_size}"
            )

    @property
    def pairs_per_step(self) -> int:
        return self.step_size // 2 if self.order == "swap" else self.step_size

    @property
    def steps_per_epoch(self) -> int:
        return -(-len(self.lengths) // self.pairs_per_step)

    @property
    def repeats(self) -> int:
        """Pairs that come twice in an epoch, to fill its last step."""
        return self.steps_per_epoch * self.pairs_per_step - len(self.lengths)

    def epoch(self, number: int) -> list[list[int]]:
        """The examples of each step."""
        rng, size = random.Random(f"{self.seed} {number}"), self.pairs_per_step
        pairs = list(range(len(self.lengths)))
        if self.strategy != "sequential":
            rng.shuffle(pairs)
        pairs.sort(key=self.stages.__getitem__)
        pairs += islice(cycle(pairs[::-1]), self.repeats)
        steps: list[list[int]] = []
        for start in range(0, len(pairs), size * WINDOW):
            window = pairs[start : start + size * WINDOW]
            if self.strategy == "group_by_length":
                window.sort(key=lambda pair: (self.stages[pair], self.lengths[pair]))
            cut = [window[i : i + size] for i in range(0, len(window), size)]
            if self.strategy == "group_by_length":
                rng.shuffle(cut)
            steps += sorted(cut, key=lambda step: (self.stages[step[0]], self.stages[step[-1]]))
        if self.order is None:
            return steps
        if self.order == "swap":
            return [[2 * pair + twin for pair in step for twin in (0, 1)] for step in steps]
        return [[2 * pair + (self.order == "random" and rng.randrange(2)) for pair in step] for step in steps]

    def steps(self, count: int) -> list[list[int]]:
        """The first ``count`` steps of training."""
        epochs = range(-(-count // self.steps_per_epoch))
        return [step for number in epochs for step in self.epoch(number)][:count]


@dataclass
class ScheduleSampler:
    """A schedule as a DataLoader's sampler. accelerate deals consecutive batches round the ranks."""

    schedule: Schedule
    steps_done: Callable[[], int]

    def __len__(self) -> int:
        return self.schedule.steps_per_epoch * self.schedule.step_size

    def __iter__(self) -> Iterator[int]:
        for step in self.schedule.epoch(self.steps_done() // self.schedule.steps_per_epoch):
            yield from step
