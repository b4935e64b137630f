"""Opening a judge with a copy of its model on each device."""

import logging
import os
from functools import partial

import psutil

from memjudge.backends.protocol import BackendOptions
from memjudge.backends.replicas import Replicas
from memjudge.errors import MemjudgeError
from memjudge.judging.driver import Driver, driver_for, open_driver
from memjudge.models.config import load_config

logger = logging.getLogger(__name__)

_SHARE_FOR_WEIGHTS = 0.6  # of a GPU's memory; a long prompt needs the rest


def open_on_devices(model: str, options: BackendOptions, devices: int | None) -> Driver:
    """``devices`` is a number of GPUs, or of processes where there is no GPU. None is every GPU."""
    environments = _environments(model, options, devices)
    if not environments:
        return open_driver(model, options)
    logger.info("starting %d copies of the model", len(environments))
    return driver_for(Replicas(model, options, environments), options)


def is_launched() -> bool:
    """Whether a launcher started this process among several. A rank's child only inherits its variables."""
    if int(os.environ.get("WORLD_SIZE", "1")) == 1 or "LOCAL_RANK" not in os.environ:
        return False
    parent = psutil.Process().parent()
    return not (parent and "LOCAL_RANK" in parent.environ())


def open_on_ranks(model: str, options: BackendOptions) -> Driver | None:
    """A driver for the first rank. On each of the others, this returns None once that driver is closed."""
    from memjudge.backends.ranks import Ranks, answer_first_rank, join_ranks

    if options.backend == "openai":
        raise MemjudgeError("a launcher's processes are for a local model; a server takes --concurrency")
    gpus, each, environment = _visible_gpus(), options.tensor_parallel_size, {}
    if gpus:
        first = int(os.environ["LOCAL_RANK"]) * each
        if first + each > len(gpus):
            raise MemjudgeError(f"this node has more processes than its {len(gpus)} GPUs can take")
        environment["CUDA_VISIBLE_DEVICES"] = ",".join(gpus[first : first + each])
    # The model gets a process of its own, which sees only its GPUs, and none of the launcher's groups.
    open_own = partial(Replicas, model, options, [environment])
    if join_ranks() == 0:
        return driver_for(Ranks(open_own(), options.batch_tokens), options)
    answer_first_rank(open_own)
    return None


def _environments(model: str, options: BackendOptions, devices: int | None) -> list[dict[str, str]]:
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
