"""Checking that a run got the engine and the processes that were asked for.

accelerate falls back without a word: ``MULTI_CPU`` runs one process, and FSDP without a GPU runs DDP.
"""

import os
from contextlib import suppress
from pathlib import Path
from typing import Any

import psutil
import torch
from accelerate.commands.config.config_args import default_config_file, load_config_from_file
from accelerate.commands.launch import launch_command_parser
from transformers.integrations import get_available_reporting_integrations
from transformers.integrations.integration_utils import INTEGRATION_TO_CALLBACK

from memjudge.errors import MemjudgeError, require_extra
from memjudge.training.gpus import ZERO_STAGES
from memjudge.training.options import JudgeOptions


def check_launch(args: JudgeOptions) -> None:
    """What can be told before the model is loaded."""
    asked = _processes_asked()
    if asked and asked != args.world_size:
        raise MemjudgeError(
            f"{asked} processes were asked for, but this run has a world size of {args.world_size}; "
            "use one of accelerate_configs/ (on CPUs too, distributed_type must be MULTI_GPU)"
        )
    if _flag("ACCELERATE_USE_FSDP") and args.device.type == "cpu":
        raise MemjudgeError("FSDP was asked for, but it needs GPUs; use the ddp or zero3 config")
    if _flag("ACCELERATE_USE_PARALLELISM_CONFIG") or args.parallelism_config:
        raise MemjudgeError(
            "sequence, context and tensor parallelism are not supported, as the loss needs a whole pair on "
            "one device; use --activation_offloading and --mlp_tiles for long pairs"
        )
    if args.n_gpu > 1:
        raise MemjudgeError(
            f"one process sees {args.n_gpu} GPUs; use accelerate launch, or set CUDA_VISIBLE_DEVICES"
        )
    if "tensorboard" in args.report_to:
        require_extra("tensorboard", "tensorboard")
    for tracker in args.report_to:
        if tracker not in INTEGRATION_TO_CALLBACK:
            raise MemjudgeError(f"--report_to {tracker}: choose from {', '.join(INTEGRATION_TO_CALLBACK)}")
        if tracker not in get_available_reporting_integrations():
            raise MemjudgeError(f"--report_to {tracker}: it is not installed; run pip install {tracker}")


def check_engine(accelerator: Any) -> None:
    for variable, engine in (("ACCELERATE_USE_DEEPSPEED", "DEEPSPEED"), ("ACCELERATE_USE_FSDP", "FSDP")):
        if _flag(variable) and accelerator.distributed_type != engine:
            raise MemjudgeError(
                f"{engine} was asked for, but this run got {accelerator.distributed_type.value}"
            )


def zero_stage(args: JudgeOptions) -> int:
    """How much is sharded, in ZeRO's terms: 2 is gradients and optimiser state, and 3 the weights too."""
    if args.plan_engine:
        return ZERO_STAGES[args.plan_engine]
    if _flag("ACCELERATE_USE_FSDP"):
        return 3
    return args.deepspeed_plugin.zero_stage if args.deepspeed_plugin else 0


def describe_engine(accelerator: Any) -> str:
    if accelerator.distributed_type == "DEEPSPEED":
        return f"ZeRO-{accelerator.state.deepspeed_plugin.zero_stage}"
    if accelerator.distributed_type == "FSDP":
        return f"FSDP{accelerator.state.fsdp_plugin.fsdp_version}"
    return "DDP" if accelerator.num_processes > 1 else "one process"


def use_all_cores(args: JudgeOptions) -> None:
    """``accelerate launch`` gives a CPU run one thread. Undo that, unless the user chose the number."""
    launcher = _launcher()
    if args.device.type != "cpu" or launcher is None:
        return
    process, flags = launcher
    if flags.num_cpu_threads_per_process is None and "OMP_NUM_THREADS" not in process.environ():
        cores = psutil.cpu_count(logical=False) or 1
        if hasattr(os, "sched_getaffinity"):
            cores = min(cores, len(os.sched_getaffinity(0)))
        torch.set_num_threads(max(1, cores // int(os.environ.get("LOCAL_WORLD_SIZE", "1"))))


def _processes_asked() -> int | None:
    if "WORLD_SIZE" in os.environ:
        return int(os.environ["WORLD_SIZE"])
    if (launcher := _launcher()) is None:
        return None
    flags = launcher[1]
    has_config = flags.config_file or (Path(default_config_file).is_file() and not flags.cpu)
    if flags.num_processes is None and has_config:
        return load_config_from_file(flags.config_file).num_processes
    return flags.num_processes


def _launcher() -> tuple[psutil.Process, Any] | None:
    """The ``accelerate launch`` that started this process, and its flags, which it does not all pass on."""
    with suppress(psutil.Error):
        process = psutil.Process(os.getppid())
        words = process.cmdline()
        for i, word in enumerate(words):
            if Path(word).stem == "accelerate" and words[i + 1 : i + 2] == ["launch"]:
                return process, launch_command_parser().parse_args(words[i + 2 :])
            if Path(word).name in ("accelerate-launch", "accelerate.commands.launch"):
                return process, launch_command_parser().parse_args(words[i + 1 :])
    return None


def _flag(variable: str) -> bool:
    return os.environ.get(variable, "").lower() == "true"
