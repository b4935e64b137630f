"""A run's recorded options, where it starts from, and whether it is the run that saved that checkpoint."""

import logging
import re
from dataclasses import fields
from enum import Enum
from itertools import count
from pathlib import Path
from typing import Any

from memjudge.data.paths import parse_data
from memjudge.errors import MemjudgeError
from memjudge.files.text import read_yaml
from memjudge.models.card import JudgeCard, read_card
from memjudge.models.folders import BEST_FILE, CARD_FILE, is_whole, last_whole_checkpoint, numbered, read_best
from memjudge.training.options import OPTIONS_FILE
from memjudge.training.own_options import JudgeOptions
from memjudge.training.run.kept import is_built

logger = logging.getLogger(__name__)

_NOT_RECORDED = (
    "resume_from_checkpoint", "local_rank", "dry_run",
    "gradient_checkpointing", "gradient_checkpointing_kwargs",  # the old names of two others
)  # fmt: skip
# Recorded even as null or as a list, so that no other default, such as the demo's, can take their place.
_ALWAYS_RECORDED = (
    "prompt", "lora_top_layers", "max_length", "yarn_factor", "pairs_per_step", "loss_type",
    "lora_target_modules",
)  # fmt: skip
# Options that may differ between a run and its resumption, because the weights do not depend on them.
_HARMLESS = re.compile(
    r"(log|logging|save|dataloader|ddp|hub|trackio|activation|watch)_.*|output_dir|report_to|run_name|project"
    r"|disable_tqdm|push_to_hub|mlp_tiles|reference_cache_dir|precompute_ref_batch_size|eval_limit|slice_by"
    r"|early_stopping_patience|threshold_data|eval_explanations|eval_max_new_tokens"
)
# These name files, or decide what is read from them. It is their content that must be the same.
_CHECKED_BY_CONTENT = (
    "model_name_or_path", "train_data", "eval_data", "dev_data", "prompt", "compact", "columns",
)  # fmt: skip
_LENGTH = ("max_steps", "num_train_epochs", "lr_scheduler_kwargs")
_BATCHING = ("per_device_train_batch_size", "gradient_accumulation_steps")


def resolved_options(args: JudgeOptions) -> dict[str, Any]:
    """Every option that has a plain value, as this run resolved it, in a form that ``--config`` reads."""
    values = {}
    for name in sorted(
        field.name for field in fields(args) if field.init and field.name not in _NOT_RECORDED
    ):
        value = getattr(args, name)
        if isinstance(value, Enum):
            values[name] = value.value
        elif isinstance(value, str | int | float):
            values[name] = value
        elif name in args.given:
            values[name] = args.given[name]  # transformers may have turned it into an object
        elif name in _ALWAYS_RECORDED:
            values[name] = value
    return values


def has_recorded_options(folder: Path) -> bool:
    """Whether a run wrote the folder's options file. A user's own would not spell out these defaults."""
    try:
        return {"adam_epsilon", "remove_unused_columns"} <= read_yaml(folder / OPTIONS_FILE).keys()
    except (MemjudgeError, OSError):
        return False


def starting_point(args: JudgeOptions) -> str | None:
    """The checkpoint to resume from: the one asked for, or the last of an unfinished run in the folder."""
    folder, asked = Path(args.output_dir), args.resume_from_checkpoint
    if str(asked).lower() in ("none", "false"):
        asked = None
    has_model = any((folder / name).exists() for name in ("config.json", "adapter_config.json"))
    if not has_recorded_options(folder) and (has_model or any(folder.glob("checkpoint-*"))):
        raise MemjudgeError(f"{folder}: already holds a model; choose another --output_dir")
    if (folder / CARD_FILE).is_file() and not asked:
        raise MemjudgeError(
            f"{folder}: holds a finished run; choose another --output_dir, or extend it with "
            "--resume_from_checkpoint true"
        )

    checkpoint = last_whole_checkpoint(folder)
    if asked and str(asked).lower() not in ("true", "last"):
        if checkpoint and Path(asked).resolve().parent != folder.resolve():
            raise MemjudgeError(f"{folder}: holds another run's checkpoints; choose another --output_dir")
        checkpoint = Path(asked)
    if checkpoint is None:
        if asked:
            raise MemjudgeError(f"{folder}: there is no whole checkpoint to resume from")
        return None
    if has_recorded_options(checkpoint.parent):
        _require_same_options(checkpoint.parent, args, may_be_longer=bool(asked))
    return str(checkpoint)


def require_same_run(checkpoint: Path, now: JudgeCard, data: str) -> None:
    """Stop unless the checkpoint was saved by a run on the same model, tokens and steps as this card's."""
    then = read_card(str(checkpoint)) if is_whole(checkpoint) else None
    if then is None:
        raise MemjudgeError(f"{checkpoint}: not a whole checkpoint")
    saved, planned = then.stages[-1], now.stages[-1]
    is_first_release = "start" not in saved  # a1ff88a recorded no fingerprint, and kept no pairs

    if saved["digest"] != planned["digest"]:
        cause = "trained on other pairs, or with another prompt or recipe"
        if is_first_release and is_built(data):
            cause = (
                f"trained on other pairs than {parse_data(data)[0]} gives now, since an earlier "
                "memjudge built them differently and did not keep them. Finish the run with that memjudge"
            )
        raise MemjudgeError(
            f"{checkpoint}: {cause}; or, to train these weights further in a new run, give "
            f"--model_name_or_path {checkpoint} and another --output_dir"
        )
    if is_first_release:
        same_model = _same_name(then.base_model, now.base_model)
    else:
        same_model = saved["start"] == planned["start"] or None in (saved["start"], planned["start"])
    if not same_model:
        raise MemjudgeError(
            f"{checkpoint}: started from another model, or {then.base_model} has changed since; "
            "resume it with the same --model_name_or_path"
        )
    if saved["step_size"] != planned["step_size"]:
        raise MemjudgeError(
            f"{checkpoint}: its steps had {saved['step_size']} examples, not {planned['step_size']}; "
            "resume it on the same number of processes"
        )
    if saved.get("processes", planned["processes"]) != planned["processes"]:
        raise MemjudgeError(
            f"{checkpoint}: was saved by {saved['processes']} processes; resume it on as many"
        )


def set_later_steps_aside(run: Path, step: int) -> None:
    """A run that goes back to ``step`` makes other checkpoints and scores, which must not mix with these."""
    checkpoints = numbered(run, "checkpoint")
    later = [path for number, path in checkpoints.items() if number > step and is_whole(path)]
    for series in filter(Path.is_dir, run.iterdir()):
        later += [path for number, path in numbered(series, "step").items() if number > step]
    if read_best(run).get("step", 0) > step:
        later.append(run / BEST_FILE)
    if later:
        logger.warning(
            "The checkpoints and scores after step %d are moved to %s.", step, supersede(run, later)
        )


def supersede(run: Path, paths: list[Path]) -> Path:
    """Move these parts of the run into a new folder in it, and give that folder."""
    aside = next(path for number in count(1) if not (path := run / f"superseded-{number}").exists())
    for path in paths:
        target = aside / path.relative_to(run)
        target.parent.mkdir(parents=True, exist_ok=True)
        path.rename(target)
    return aside


def _require_same_options(run: Path, args: JudgeOptions, may_be_longer: bool) -> None:
    before, now = read_yaml(run / OPTIONS_FILE), resolved_options(args)
    may_change = list(_CHECKED_BY_CONTENT)
    if may_be_longer:
        may_change += _LENGTH
    if args.pairs_per_step:
        may_change += _BATCHING  # the step stays the same, however it is cut into passes
    # An option that the saving release did not have counts only if the user has set it.
    for key in sorted(now.keys() & (before.keys() | args.given.keys())):
        if before.get(key) != now[key] and key not in may_change and not _HARMLESS.fullmatch(key):
            raise MemjudgeError(
                f"{run}: this run was started with --{key} {before.get(key)}, not {now[key]}; "
                "resume it with the same options, or choose another --output_dir"
            )


def _same_name(then: str, now: str) -> bool:
    """A relative path may have been given from another folder, so only its end can be compared."""
    parts = tuple(part for part in Path(then).parts if part != "..")
    return Path(then).resolve() == Path(now).resolve() or Path(now).resolve().parts[-len(parts) :] == parts
