"""Options from the defaults, then a YAML file, then flags."""

import argparse
import json
import re
import sys
from collections.abc import Sequence
from dataclasses import fields
from difflib import get_close_matches
from enum import Enum
from pathlib import Path
from typing import Any, NoReturn, TypeVar

from transformers import HfArgumentParser

from memjudge.data.labels import parse_length
from memjudge.errors import MemjudgeError, first_line
from memjudge.files.text import read_text, read_yaml
from memjudge.models.card import read_card
from memjudge.training.options import JudgeOptions
from memjudge.training.presets import find_config, find_data

Options = TypeVar("Options", bound=JudgeOptions)

OPTIONS_FILE = "options.yaml"
DEMO_DATA = "demo:train"

# transformers now spells these two ways, and lets the new spelling win wherever each was given.
_RESPELT = {
    "gradient_checkpointing": "activation_checkpointing",
    "gradient_checkpointing_kwargs": "activation_checkpointing_kwargs",
}
# Options of other scripts, and of older releases of trl and transformers.
_FOREIGN = {
    "attn_implementation": "leave it out, as memjudge chooses the attention",
    "dataset_name": "use train_data",
    "evaluation_strategy": "leave it out, as eval_data is scored at each checkpoint",
    "group_by_length": "use train_sampling_strategy",
    "max_completion_length": "use max_length, as nothing is cut",
    "max_prompt_length": "use max_length, as nothing is cut",
    "max_seq_length": "use max_length",
    "model_revision": "download that revision, and give its folder as model_name_or_path",
    "overwrite_output_dir": "leave it out, and choose another output_dir or delete the old one",
    "rpo_alpha": "use loss_weights, with loss_type sigmoid sft",
    "torch_dtype": "use dtype",
    "warmup_ratio": "use warmup_steps, which takes a fraction too",
}
# These take several values, and may be repeated. A single value stays a string.
_REPEATABLE = ("eval_data", "report_to")
# Unset, these are recorded as null, so that the demo's value cannot take their place.
_RECORDED_UNSET = ("prompt", "lora_top_layers", "max_length", "yarn_factor", "pairs_per_step")
_NOT_RECORDED = (*_RESPELT, "resume_from_checkpoint", "local_rank", "dry_run")


def parse_options(config_class: type[Options], argv: Sequence[str] | None = None) -> Options:
    """The options of ``--config`` and of the other flags, which are the command line's by default."""
    parser = _Parser(config_class)
    flags = parser.read_flags(sys.argv[1:] if argv is None else argv)
    in_file = {}
    if name := flags.pop("config", None):
        path = find_config(name)
        in_file = parser.read_file(path)
        for option in in_file.keys() & {"train_data", "threshold_data"}:
            in_file[option] = in_file[option] and find_data(in_file[option], path)
    if "gradient_accumulation_steps" in flags:
        in_file.pop("pairs_per_step", None)  # which would overrule the flag
    values = in_file | flags

    if _is_demo(values):
        values["train_data"] = DEMO_DATA
        # A file that was written for other data keeps its own model, prompt and rates.
        if _is_demo(in_file):
            values = _demo_options(parser, config_class, values) | values
    try:
        args = config_class(**values)
    except (ValueError, TypeError, ImportError) as error:
        raise MemjudgeError(f"bad options: {first_line(error)}") from None
    args.given = values
    return args


def resolved_options(args: JudgeOptions) -> dict[str, Any]:
    """Every option that has a plain value, as this run resolved it, in a form that ``--config`` reads."""
    values = {}
    for name in sorted(field.name for field in fields(args) if field.init):
        value = getattr(args, name)
        if isinstance(value, Enum):
            value = value.value
        if name in _NOT_RECORDED:
            continue
        if isinstance(value, str | int | float):
            values[name] = value
        elif name in args.given:
            values[name] = args.given[name]  # transformers may have turned it into an object
        elif name in (*_RECORDED_UNSET, "loss_type", "lora_target_modules"):
            values[name] = value
    return values


def has_recorded_options(folder: Path) -> bool:
    """Whether a run wrote the folder's options file. A user's own would not spell out these defaults."""
    try:
        return {"adam_epsilon", "remove_unused_columns"} <= read_yaml(folder / OPTIONS_FILE).keys()
    except (MemjudgeError, OSError):
        return False


def _is_demo(values: dict[str, Any]) -> bool:
    return values.get("train_data", DEMO_DATA) in ("demo", DEMO_DATA)


def _demo_options(parser: "_Parser", config_class: type[Options], given: dict[str, Any]) -> dict[str, Any]:
    """The demo's options, less those that would clash with what the user gave."""
    demo: dict[str, Any] = {}
    for name in config_class.demo_files:
        demo |= parser.read_file(Path(__file__).with_name(name))
    if "model_name_or_path" in given and read_card(given["model_name_or_path"]):
        del demo["prompt"]
    if "num_train_epochs" in given:
        del demo["max_steps"]
    if given.get("pairs_per_step"):
        del demo["per_device_train_batch_size"]
    if given.get("activation_offloading"):
        del demo["activation_checkpointing"]
    if given.get("use_peft") is False:
        demo["learning_rate"] /= 10
    if "lr_scheduler_type" not in given:
        steps = given.get("max_steps", demo.get("max_steps", 100))
        demo["lr_scheduler_kwargs"] = {"num_decay_steps": max(1, steps // 4)}
    return demo


class _Parser(HfArgumentParser):
    def __init__(self, config_class: type[JudgeOptions]) -> None:
        super().__init__(config_class, allow_abbrev=False, usage="%(prog)s [--config YAML] [options]")
        self.add_argument(
            "--config", metavar="YAML", help="A file of these options, or a preset. Flags override it."
        )
        self.actions = {name.lstrip("-"): action for name, action in self._option_string_actions.items()}
        self.actions["max_length"].type = parse_length
        # HfArgumentParser would keep only the last use of a flag.
        self._repeatable = argparse.ArgumentParser(add_help=False, allow_abbrev=False, exit_on_error=False)
        for name in _REPEATABLE:
            self._repeatable.add_argument(*self.actions[name].option_strings, nargs="+", action="extend")

    def error(self, message: str) -> NoReturn:
        raise MemjudgeError(message)

    def read_flags(self, words: Sequence[str]) -> dict[str, Any]:
        """Only the options that these words set."""
        try:
            repeated, words = self._repeatable.parse_known_args(words)
        except argparse.ArgumentError as error:
            self.error(str(error))
        unset = argparse.Namespace(**{action.dest: ... for action in self._actions})
        parsed, left = self.parse_known_args(words, unset)
        if left:
            names = [word.partition("=")[0] for word in left if word.startswith("--")] or left[:1]
            self.error("; ".join(map(self._unknown, names)))

        values = {_RESPELT.get(key, key): value for key, value in vars(parsed).items() if value is not ...}
        for key, items in vars(repeated).items():
            if items:
                values[key] = items[0] if len(items) == 1 else items
        return values

    def read_file(self, path: Path) -> dict[str, Any]:
        """All of a file's mistakes are reported together."""
        values: dict[str, Any] = {}
        mistakes = []
        for written, value in read_yaml(path).items():
            try:
                values |= self._read_value(written.strip().lower().replace("-", "_"), value)
            except MemjudgeError as error:
                mistakes.append(f"{_line_of(written, path)}: {error}")
        if mistakes:
            raise MemjudgeError(f"{path}:" + "; line ".join(mistakes))
        if path.name == OPTIONS_FILE:
            values.pop("pad_to_multiple_of", None)  # the first release recorded the one that trl chose
        return values

    def _read_value(self, key: str, value: Any) -> dict[str, Any]:
        """A file's value goes through the flags' own parser, so that both are checked alike."""
        if key not in self.actions or key in ("config", "help", "h"):
            self.error(self._unknown(key))
        if value is None and (self.actions[key].default is not None or key in _REPEATABLE):
            self.error(f"{key} has no value")
        if value in (None, [], {}):
            return {_RESPELT.get(key, key): value}
        if isinstance(value, dict) and key == "eval_data":
            value = [f"{name}={data}" for name, data in value.items()]
        if isinstance(value, list):
            return self.read_flags([f"--{key}", *map(str, value)])
        if isinstance(value, dict):
            self.read_flags([f"--{key}={json.dumps(value, default=str)}"])
            return {_RESPELT.get(key, key): value}
        if value is False and "no" in (self.actions[key].choices or ()):
            value = "no"  # which YAML has read as false
        return self.read_flags([f"--{key}={value}"])

    def _unknown(self, name: str) -> str:
        key = name.lstrip("-").replace("-", "_")
        if key in _FOREIGN:
            return f"unknown option {name!r} ({_FOREIGN[key]})"
        close = get_close_matches(key, [action.dest for action in self._actions], 1)
        return f"unknown option {name!r}" + (f"; did you mean {close[0]!r}?" if close else "")


def _line_of(key: str, path: Path) -> int:
    text = read_text(path)
    found = re.search(rf"^[ \t\"']*{re.escape(key)}[\"' ]*:", text, re.M)
    return text.count("\n", 0, found.start() if found else 0) + 1
