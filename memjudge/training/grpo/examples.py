"""What GRPO trains on: prompts with room for a judgment, in the order in which trl wants its rows."""

import logging
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from tqdm.auto import tqdm

from memjudge.models.tokens import Encoder
from memjudge.pairs import Pair, Presentation, digest
from memjudge.training.examples import TrainingSet, count_escaped, keep_fitting, with_different_sides
from memjudge.training.schedule import ScheduleSampler

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class PromptExample:
    """One presentation. Its judgments are not known yet, so its sizes are those of the longest allowed."""

    shown: Presentation
    prompt: np.ndarray
    room: int  # tokens for a judgment
    judgments: int  # how many of them share a forward pass

    @property
    def pair(self) -> Pair:
        return self.shown.pair

    @property
    def length(self) -> int:
        return len(self.prompt) + self.room

    @property
    def sequences(self) -> list[list[int]]:
        """For estimates only: judgments that have no token in common."""
        prompt = self.prompt.tolist()
        return [prompt + [number] * (self.room - 1) for number in range(self.judgments)]

    @property
    def tokens(self) -> int:
        return len(self.prompt) + self.logit_positions

    @property
    def logit_positions(self) -> int:
        return self.judgments * self.room

    @cached_property
    def key(self) -> str:
        fault = self.pair.fault
        return digest(self.prompt.tobytes().hex(), str(fault and (fault.step, fault.part)))


def build_prompts(
    pairs: Sequence[Pair], encoder: Encoder, max_length: int, room: int, judgments: int
) -> TrainingSet[PromptExample]:
    """Two examples for each pair: first the one whose answer is A, then its twin."""

    def example(shown: Presentation) -> PromptExample:
        return PromptExample(shown, np.array(encoder.prompt_ids(shown), dtype=np.int32), room, judgments)

    usable = with_different_sides(pairs)
    progress = tqdm(usable, "Tokenising", unit="pair", delay=2, leave=False)
    twins = [list(map(example, pair.twins())) for pair in progress]
    logger.info("A pair's length includes %d tokens for its judgment (--max_completion_length).", room)
    training_set = keep_fitting(twins, max_length, len(pairs))
    if stepless := sum(pair.fault is None or pair.fault.step is None for pair in training_set.pairs):
        logger.info("%d pairs record no faulty step, so naming a step earns nothing on them.", stepless)
    count_escaped(usable, encoder)
    return training_set


@dataclass
class RolloutSampler(ScheduleSampler):
    """A row for each judgment to be sampled. accelerate gives each rank one unbroken share of a step's rows.

    trl's loader takes that whole share at every forward pass of the step, so the rows come that many times.
    """

    generations: int
    passes: int

    def __len__(self) -> int:
        return super().__len__() * self.generations * self.passes

    def __iter__(self) -> Iterator[int]:
        for step in self.schedule.epoch(self.steps_done() // self.schedule.steps_per_epoch):
            rows = [example for example in step for _ in range(self.generations)]
            yield from rows * self.passes
