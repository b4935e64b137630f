"""A run's processes: checking that it got those that were asked for, and keeping them in step.

accelerate falls back without a word: ``MULTI_CPU`` runs one process, and FSDP without a GPU runs DDP.
"""

import os
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

import psutil
import torch
from accelerate.commands.config.config_args import default_config_file, load_config_from_file
from accelerate.commands.launch import launch_command_parser
from accelerate.utils import broadcast_object_list, gather_object
from transformers.integrations import get_available_reporting_integrations
from transformers.integrations.integration_utils import INTEGRATION_TO_CALLBACK

from memjudge.errors import MemjudgeError, first_line, require_extra
from memjudge.training.own_options import ZERO_STAGES, JudgeOptions

Result = TypeVar("Result")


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


def missing_extras(args: JudgeOptions) -> list[str]:
    """A line for each library that the options need and that is not installed."""
    extras = {
        ("bitsandbytes", "qlora"): args.load_in_4bit,
        ("tensorboard", "tensorboard"): "tensorboard" in args.report_to,
        ("vllm", "vllm"): getattr(args, "use_vllm", False),
    }
    problems = []
    for (module, extra), is_needed in extras.items():
        try:
            if is_needed:
                require_extra(module, extra)
        except MemjudgeError as error:
            problems.append(str(error))
    for tracker in args.report_to:
        if tracker not in INTEGRATION_TO_CALLBACK:
            problems.append(f"--report_to {tracker}: choose from {', '.join(INTEGRATION_TO_CALLBACK)}")
        elif tracker != "tensorboard" and tracker not in get_available_reporting_integrations():
            problems.append(f"--report_to {tracker}: it is not installed; run pip install {tracker}")
    return problems


def refuse_missing(problems: list[str]) -> None:
    """Stop with one message, if any rank lacks anything. Every rank must call this."""
    problems = list(dict.fromkeys(gather_object(problems)))
    if not problems:
        return
    if os.environ.get("LOCAL_RANK", "0") != "0":
        sys.exit(1)  # the first process of each node says why
    if len(problems) == 1:
        raise MemjudgeError(problems[0])
    listed = "".join(f"\n  - {problem}" for problem in problems)
    raise MemjudgeError(f"this run cannot start until {len(problems)} things are put right:{listed}")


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


def uses_fsdp(args: JudgeOptions) -> bool:
    return args.plan_engine == "fsdp2" if args.plan_engine else _flag("ACCELERATE_USE_FSDP")


def shards_weights(accelerator: Any) -> bool:
    """Under ZeRO-3 and FSDP, a rank's forward pass needs every other rank to make one too."""
    if accelerator.distributed_type == "DEEPSPEED":
        return accelerator.state.deepspeed_plugin.zero_stage == 3
    return accelerator.distributed_type == "FSDP"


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
