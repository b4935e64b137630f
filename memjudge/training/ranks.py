"""Work beside training, which all ranks must enter and leave together."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

import torch
from accelerate.utils import broadcast_object_list

from memjudge.errors import MemjudgeError, first_line
from memjudge.models.forward import sharing

Result = TypeVar("Result")


def on_first_rank(action: Callable[..., Result], *arguments: Any) -> Result:
    """Run this on one rank. Every rank gets its result, or its failure, so that none is left waiting."""
    result, failure, cause = None, None, None
    if not torch.distributed.is_initialized() or torch.distributed.get_rank() == 0:
        try:
            result = action(*arguments)
        except Exception as error:
            failure, cause = first_line(error), error
    if torch.distributed.is_initialized():
        result, failure = broadcast_object_list([result, failure])
    if failure:
        raise MemjudgeError(failure) from cause
    return result  # type: ignore[return-value]


@contextmanager
def scoring(trainer: Any) -> Iterator[None]:
    """Evaluation mode, no gradients and the trainer's precision. Modes and random state are put back."""
    modes = {module: module.training for module in trainer.model.modules()}
    device = trainer.args.device
    trainer.model.eval()
    try:
        with (
            torch.random.fork_rng([] if device.type == "cpu" else [device], device_type=device.type),
            torch.no_grad(),
            trainer.accelerator.autocast(),
            sharing(trainer.model.config),
        ):
            yield
    finally:
        for module, mode in modes.items():
            module.training = mode
            if trainer.is_fsdp_enabled and hasattr(module, "reshard"):
                module.reshard()  # FSDP2 keeps the root's weights gathered until a backward pass


def shows_progress(trainer: Any) -> bool:
    return trainer.is_world_process_zero() and not trainer.args.disable_tqdm
