"""A training folder from start to finish: resuming it, guarding it, and closing it with a report."""

import logging
import re
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

import yaml
from accelerate.utils import broadcast_object_list

from memjudge.data.loading import dev_data_for
from memjudge.errors import MemjudgeError
from memjudge.evaluation.saved_runs import step_folders
from memjudge.evaluation.scores import headline
from memjudge.files.output import locked, writing
from memjudge.files.text import read_json, read_yaml
from memjudge.models.card import CARD_FILE
from memjudge.models.checkpoints import last_whole_checkpoint, read_best
from memjudge.reporting.captions import name_data
from memjudge.reporting.report import write_report
from memjudge.reporting.score_tables import on_unseen, with_interval
from memjudge.training.launch import describe_engine, use_all_cores
from memjudge.training.parsing import resolved_options

logger = logging.getLogger(__name__)

OPTIONS_FILE = "options.yaml"
# Options that may differ between a run and its resumption, because the weights do not depend on them.
_HARMLESS = re.compile(
    r"(log|logging|save|dataloader|ddp|hub|trackio|activation)_.*|output_dir|report_to|run_name|project"
    r"|disable_tqdm|push_to_hub|mlp_tiles|reference_cache_dir|precompute_ref_batch_size|train_data"
    r"|threshold_data"
)
_DEMO_NOTE = """\
This is the DEMO: a small model on tiny built-in pairs. Its scores are not MemoryRewardBench scores.
For the real thing, on a GPU:
  accelerate launch --config_file accelerate_configs/single_gpu.yaml recipes/{recipe}.py \\
    --config recipes/configs/qwen3-4b/{recipe}_32k.yaml
For your own pairs, add --train_data FILE."""


def hook_data(args: Any) -> dict[str, Any]:
    """The options as ``BenchmarkCallback``'s keywords."""
    eval_data = None if args.eval_data.lower() == "none" else args.eval_data
    dev_data = None if args.dev_data.lower() == "none" else args.dev_data
    if dev_data == "auto":
        dev_data = dev_data_for(args.train_data) if eval_data else None
    threshold_data = getattr(args, "threshold_data", "none")
    if threshold_data == "auto":
        threshold_data = dev_data or (dev_data_for(args.train_data) if args.dev_data == "auto" else None)
    return {
        "eval_data": eval_data,
        "dev_data": dev_data,
        "threshold_data": None if str(threshold_data).lower() == "none" else threshold_data,
        "eval_limit": args.eval_limit,
        "scrub": args.scrub,
    }


@contextmanager
def training_folder(args: Any, recipe: str) -> Iterator[str | None]:
    """Hold ``output_dir`` for this run, and give the checkpoint to resume from, if there is one."""
    use_all_cores(args)
    is_demo = args.train_data == "demo:train"
    if is_demo:
        logger.info(_DEMO_NOTE.format(recipe=recipe))
    folder = Path(args.output_dir)
    folder.mkdir(parents=True, exist_ok=True)
    with ExitStack() as stack:
        checkpoint, refusal = None, None
        if args.process_index == 0:
            try:
                busy = f"{folder}: another run is training here; choose another --output_dir"
                stack.enter_context(locked(folder / ".lock", busy))
                checkpoint = _starting_point(args, folder)
            except MemjudgeError as error:
                refusal = str(error)
        checkpoint, refusal = broadcast_object_list([checkpoint, refusal])
        if refusal:
            raise MemjudgeError(refusal)
        yield checkpoint
    if is_demo:
        logger.info(_DEMO_NOTE.format(recipe=recipe))


def train_and_save(trainer: Any, hook: Any, checkpoint: str | None) -> None:
    """Train, then write the report and the final judge, whose card marks the run as finished."""
    args, folder = trainer.args, Path(trainer.args.output_dir)
    engine = describe_engine(trainer.accelerator)
    logger.info(
        "Training %d steps on %s (%s, world size %d), %s weights, mixed precision: %s.",
        len(trainer.plan.steps), args.device.type, engine, args.world_size, args.dtype, args.mixed_precision,
    )  # fmt: skip
    if args.should_save:
        (folder / CARD_FILE).unlink(missing_ok=True)
        with writing(folder / OPTIONS_FILE) as file:
            yaml.safe_dump(resolved_options(args), file)
    trainer.train(resume_from_checkpoint=checkpoint)
    try:
        if trainer.is_world_process_zero() and any(folder.glob("*/step-*/scores.json")):
            _print_progress(folder)
            write_report([folder], folder / "report.html")
            logger.info("The report is %s.", folder / "report.html")
    finally:
        trainer.save_state()
        trainer.save_model()
    logger.info("The judge is saved in %s.", folder)
    if best := read_best(folder):
        logger.info("The best checkpoint on %s is %s.", best["data"], folder / best["checkpoint"])
    elif args.eval_data.lower() != "none":
        logger.info("No checkpoint was chosen as the best, which takes dev pairs (--dev_data).")
    trainer.accelerator.end_training()
    if hook.failures:
        raise MemjudgeError(
            f"training finished, but scoring failed {len(hook.failures)} times, first in {hook.failures[0]}; "
            f"score the checkpoints with memjudge eval --watch {folder} --data {args.eval_data}"
        )


def _print_progress(folder: Path) -> None:
    """The first and last scores. What both orders combined gain is more than a lost position bias."""
    steps = step_folders(folder).get("eval", {})
    for step in sorted({min(steps), max(steps)} if steps else ()):
        scores = read_json(steps[step] / "scores.json")
        part = headline(scores)
        print(
            f"Step {step}, {name_data(scores['run'])}{on_unseen(scores)} (n = {part['pairs']}):\n"
            f"  accuracy {with_interval(part['accuracy'], part['interval'])}, "
            f"consistency {with_interval(part['consistency'], part['consistency_interval'])}, both orders "
            f"combined {with_interval(part['combined_accuracy'], part['combined_accuracy_interval'])}"
        )


def _starting_point(args: Any, folder: Path) -> str | None:
    asked = args.resume_from_checkpoint
    asked = None if str(asked).lower() in ("none", "false") else asked
    last = last_whole_checkpoint(folder)
    saved_model = any((folder / name).exists() for name in ("config.json", "adapter_config.json"))
    ours = (folder / OPTIONS_FILE).is_file()
    if not ours and (saved_model or any(folder.glob("checkpoint-*"))):
        raise MemjudgeError(f"{folder}: already holds a model; choose another --output_dir")
    if (folder / CARD_FILE).is_file() and not asked:
        raise MemjudgeError(
            f"{folder}: holds a finished run; choose another --output_dir, or extend it with "
            "--resume_from_checkpoint true"
        )
    if asked and str(asked).lower() not in ("true", "last"):
        if last and Path(asked).resolve().parent != folder.resolve():
            raise MemjudgeError(f"{folder}: holds another run's checkpoints; choose another --output_dir")
        last = Path(asked)
    elif asked and last is None:
        raise MemjudgeError(f"{folder}: there is no whole checkpoint to resume from")
    if last and (last.parent / OPTIONS_FILE).is_file():
        before, now = read_yaml(last.parent / OPTIONS_FILE), resolved_options(args)
        may_change = ("max_steps", "num_train_epochs", "lr_scheduler_kwargs") if asked else ()
        for key in sorted(before.keys() & now.keys() | args.given.keys() & now.keys()):
            if before.get(key) != now[key] and key not in may_change and not _HARMLESS.fullmatch(key):
                raise MemjudgeError(
                    f"{last.parent}: this run was started with --{key} {before.get(key)}, not {now[key]}; "
                    "resume it with the same options, or choose another --output_dir"
                )
    return str(last) if last else None
