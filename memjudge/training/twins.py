"""Putting both orders of a pair in one forward pass, where their question is computed once."""

import logging
from collections.abc import Callable

from memjudge.errors import MemjudgeError
from memjudge.training.options import JudgeOptions

logger = logging.getLogger(__name__)


def join_twins(args: JudgeOptions, needed: bool, fits: Callable[[], bool]) -> None:
    """Double the batch and halve the accumulation in ``args``, if need be. The step stays the same.

    A loss may need twins together. Otherwise they are joined if the user has left the batch size open, and
    the longest pair ``fits`` in memory.
    """
    has_twins = args.examples_per_pair == 2
    if needed and not has_twins:
        raise MemjudgeError("this loss needs both orders of a pair, so it needs --order swap")
    if not has_twins or args.per_device_train_batch_size % 2 == 0:
        return

    # A DeepSpeed file of the user's has already been filled in with the batch size.
    can_join = args.gradient_accumulation_steps % 2 == 0 and not args.deepspeed
    if needed and not can_join:
        raise MemjudgeError(
            "this loss needs both orders of a pair in one forward pass; give an even "
            "--per_device_train_batch_size, and each device at least one pair of a step"
        )
    if needed or (can_join and args.batch_size_is_open and fits()):
        args.per_device_train_batch_size *= 2
        args.gradient_accumulation_steps //= 2
        logger.info("Both orders of a pair share a forward pass of %d.", args.per_device_train_batch_size)
