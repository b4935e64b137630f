"""Which examples make up each optimiser step."""

import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle, islice
from math import ceil

from memjudge.errors import MemjudgeError

STEPS_SORTED_TOGETHER = 16  # by length; more would make the order less random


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
        return ceil(len(self.lengths) / self.pairs_per_step)

    @property
    def repeats(self) -> int:
        """Pairs that come twice in an epoch, to fill its last step."""
        return self.steps_per_epoch * self.pairs_per_step - len(self.lengths)

    def epoch(self, number: int) -> list[list[int]]:
        """The examples of each step."""
        rng = random.Random(f"{self.seed} {number}")
        pairs = list(range(len(self.lengths)))
        if self.strategy != "sequential":
            rng.shuffle(pairs)
        pairs.sort(key=self.stages.__getitem__)
        pairs += islice(cycle(reversed(pairs.copy())), self.repeats)  # from the last stage

        steps = []
        for block in _cut(pairs, self.pairs_per_step * STEPS_SORTED_TOGETHER):
            steps += self._steps_of(block, rng)
        return [[example for pair in step for example in self._examples_of(pair, rng)] for step in steps]

    def _steps_of(self, pairs: list[int], rng: random.Random) -> list[list[int]]:
        if self.strategy == "group_by_length":
            by_length = sorted(pairs, key=lambda pair: (self.stages[pair], self.lengths[pair]))
            steps = _cut(by_length, self.pairs_per_step)
            rng.shuffle(steps)
        else:
            steps = _cut(pairs, self.pairs_per_step)
        return sorted(steps, key=lambda step: (self.stages[step[0]], self.stages[step[-1]]))

    def _examples_of(self, pair: int, rng: random.Random) -> list[int]:
        if self.order is None:
            return [pair]
        better_first, better_second = 2 * pair, 2 * pair + 1
        if self.order == "swap":
            return [better_first, better_second]
        if self.order == "random" and rng.randrange(2):
            return [better_second]
        return [better_first]

    def steps(self, count: int) -> list[list[int]]:
        """The first ``count`` steps of training."""
        epochs = range(ceil(count / self.steps_per_epoch))
        return [step for number in epochs for step in self.epoch(number)][:count]


@dataclass
class ScheduleSampler:
    """A schedule as a DataLoader's sampler. accelerate deals consecutive batches round the ranks."""

    schedule: Schedule
    steps_done: Callable[[], int]
    rows_per_example: int = 1
    copies_of_step: int = 1

    def __len__(self) -> int:
        examples = self.schedule.steps_per_epoch * self.schedule.step_size
        return examples * self.rows_per_example * self.copies_of_step

    def __iter__(self) -> Iterator[int]:
        for step in self.schedule.epoch(self.steps_done() // self.schedule.steps_per_epoch):
            rows = [example for example in step for _ in range(self.rows_per_example)]
            yield from rows * self.copies_of_step


def _cut(items: list[int], size: int) -> list[list[int]]:
    return [items[start : start + size] for start in range(0, len(items), size)]
