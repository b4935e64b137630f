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
from typing import Any, NoReturn

from transformers import HfArgumentParser

from memjudge.data.labels import parse_length
from memjudge.errors import MemjudgeError, first_line
from memjudge.files.text import read_text, read_yaml
from memjudge.models.card import read_card

# transformers now spells these two ways, and lets the new spelling win wherever each was given.
_RENAMED = {
    "gradient_checkpointing": "activation_checkpointing",
    "gradient_checkpointing_kwargs": "activation_checkpointing_kwargs",
}


class _Parser(HfArgumentParser):
    def __init__(self, config_class: type) -> None:
        super().__init__(config_class, allow_abbrev=False, usage="%(prog)s [--config YAML] [options]")
        self.add_argument("--config", metavar="YAML", help="A file of these options. Flags override it.")
        self.actions = {name.lstrip("-"): action for name, action in self._option_string_actions.items()}
        self.actions["max_length"].type = parse_length

    def error(self, message: str) -> NoReturn:
        raise MemjudgeError(message)

    def given(self, words: Sequence[str]) -> dict[str, Any]:
        """Only the options that these words set."""
        unset = argparse.Namespace(**{action.dest: ... for action in self._actions})
        values, unknown = self.parse_known_args(words, unset)
        if unknown:
            raise MemjudgeError(self.unknown(unknown[0].partition("=")[0]))
        return {_RENAMED.get(key, key): value for key, value in vars(values).items() if value is not ...}

    def unknown(self, name: str) -> str:
        close = get_close_matches(name.lstrip("-"), [action.dest for action in self._actions], 1)
        return f"unknown option {name!r}" + (f"; did you mean {close[0]!r}?" if close else "")

    def read(self, path: str | Path) -> dict[str, Any]:
        """A file's values go through the flags' own parser, so both are checked alike."""
        values: dict[str, Any] = {}
        for written, value in read_yaml(path).items():
            key = written.strip().lower().replace("-", "_")
            try:
                if key not in self.actions or key in ("config", "help", "h"):
                    raise MemjudgeError(self.unknown(key))
                if value is None and self.actions[key].default is not None:
                    raise MemjudgeError(f"{key} has no value")
                if value in (None, [], {}):
                    values[_RENAMED.get(key, key)] = value
                elif isinstance(value, list):
                    values |= self.given([f"--{key}", *map(str, value)])
                elif isinstance(value, dict):
                    self.given([f"--{key}={json.dumps(value, default=str)}"])
                    values[_RENAMED.get(key, key)] = value
                else:
                    # YAML reads a bare "no" as false.
                    choices = self.actions[key].choices or ()
                    values |= self.given([f"--{key}={'no' if value is False and 'no' in choices else value}"])
            except MemjudgeError as error:
                text = read_text(path)
                found = re.search(rf"^[ \t\"']*{re.escape(written)}[\"' ]*:", text, re.M)
                line = text.count("\n", 0, found.start() if found else 0) + 1
                raise MemjudgeError(f"{path}:{line}: {error}") from None
        return values


def parse_options(config_class: Any, argv: Sequence[str] | None = None) -> Any:
    """A ``config_class`` whose ``given`` attribute holds every option that is not a default."""
    parser = _Parser(config_class)
    values = parser.given(sys.argv[1:] if argv is None else argv)
    if path := values.pop("config", None):
        values = parser.read(path) | values
    if values.get("train_data", "demo:train") in ("demo", "demo:train"):
        demo = {}
        for name in config_class.demo_files:
            demo |= parser.read(Path(__file__).with_name(name))
        if "model_name_or_path" in values and read_card(values["model_name_or_path"]):
            del demo["prompt"]
        if "num_train_epochs" in values:
            del demo["max_steps"]
        if values.get("activation_offloading"):
            del demo["activation_checkpointing"]
        if values.get("use_peft") is False:
            demo["learning_rate"] /= 10
        if "lr_scheduler_type" not in values:
            steps = values.get("max_steps", demo.get("max_steps", 100))
            demo["lr_scheduler_kwargs"] = {"num_decay_steps": max(1, steps // 4)}
        values = demo | values | {"train_data": "demo:train"}
    try:
        args = config_class(**values)
    except (ValueError, TypeError, ImportError) as error:
        raise MemjudgeError(f"bad options: {first_line(error)}") from None
    args.given = values
    return args


def resolved_options(args: Any) -> dict[str, Any]:
    """Every option that has a plain value, as this run resolved it, in a form that ``--config`` reads."""
    values = {}
    for name in sorted(field.name for field in fields(args) if field.init):
        value = getattr(args, name)
        value = value.value if isinstance(value, Enum) else value
        if name in args.given and not isinstance(value, str | int | float):
            values[name] = args.given[name]
        elif isinstance(value, str | int | float) or (value and name in ("loss_type", "lora_target_modules")):
            values[name] = value
    for name in (*_RENAMED, "resume_from_checkpoint", "local_rank", "dry_run"):
        values.pop(name, None)
    return values
