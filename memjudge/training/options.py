"""A run's options: from the defaults, then the demo's, then a preset or YAML file, then the flags.

trl's parser makes the flags. Its own ``--config`` checks no value in the file, so here a file's values go
through the flags too. `own_options.py` declares the options that are ours.
"""

import argparse
import json
import re
import sys
from collections.abc import Iterable, Sequence
from dataclasses import MISSING, dataclass
from difflib import get_close_matches
from pathlib import Path
from typing import Any, NamedTuple, NoReturn, TypeVar

from trl import DPOConfig, GRPOConfig, SFTConfig, TrlParser

from memjudge.data.labels import parse_length
from memjudge.data.paths import parse_data
from memjudge.errors import MemjudgeError, first_line
from memjudge.files.text import read_text, read_yaml
from memjudge.models.card import read_card
from memjudge.models.folders import last_whole_checkpoint
from memjudge.training.own_options import (
    DEMO_DATA,
    DPOOptions,
    GRPOOptions,
    JudgeOptions,
    RewardOptions,
    SFTOptions,
    describe_options,
)

Options = TypeVar("Options", bound=JudgeOptions)
Values = dict[str, Any]  # the options that were set, by name

#: In a training folder, where it records the run's options.
OPTIONS_FILE = "options.yaml"
#: The presets and their mixes, which an installed package carries too. In the repository they are links.
SHIPPED = Path(__file__).with_name("shipped")
_PRESETS = SHIPPED / "configs"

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


@dataclass
class JudgeSFTConfig(SFTOptions, SFTConfig):
    """The options of `JudgeSFTTrainer`."""


@dataclass
class JudgeDPOConfig(DPOOptions, DPOConfig):
    """The options of `JudgeDPOTrainer`."""


@dataclass
class JudgeGRPOConfig(GRPOOptions, GRPOConfig):
    """The options of `JudgeGRPOTrainer`."""


@dataclass
class JudgeRewardConfig(RewardOptions, SFTConfig):
    """The options of `JudgeRewardTrainer`."""


class _Layer(NamedTuple):
    """What one file sets, or the command line."""

    values: Values
    is_preset: bool = False


def parse_options(config_class: type[Options], argv: Sequence[str] | None = None) -> Options:
    """The options of ``--config`` and of the other flags, which are the command line's by default."""
    parser = _Parser(config_class)
    flags = parser.read_flags(sys.argv[1:] if argv is None else argv)
    files = _read_with_bases(_find_config(flags.pop("config")), parser) if "config" in flags else []
    layers = [*files, _Layer(flags)]
    values = _merged(layers)

    # A preset's view is for a new judge. One that is trained further, or a run that has begun, keeps its own.
    by_user = _merged(layer for layer in layers if not layer.is_preset)
    if values.get("compact") and "compact" not in by_user:
        start = last_whole_checkpoint(values.get("output_dir", ".")) or by_user.get("model_name_or_path")
        if start and (card := read_card(str(start))):
            values["compact"] = card.prompt.compact

    if _is_demo(values):
        values["train_data"] = DEMO_DATA
        # A file that was written for other data keeps its own model, prompt and rates.
        if _is_demo(_merged(files)):
            demo = _merged(_read_with_bases(SHIPPED / "demo" / config_class.demo_file, parser))
            values = _fitted_demo(demo, values) | values
    try:
        args = config_class(**values)
    except (ValueError, TypeError, ImportError) as error:
        raise MemjudgeError(f"bad options: {first_line(error)}") from None
    args.given = values
    return args


def _merged(layers: Iterable[_Layer]) -> Values:
    """A later layer wins."""
    values: Values = {}
    for layer in layers:
        if "gradient_accumulation_steps" in layer.values:
            values.pop("pairs_per_step", None)  # which would overrule it
        values |= layer.values
    return values


def _is_demo(values: Values) -> bool:
    return values.get("train_data", DEMO_DATA) in ("demo", DEMO_DATA)


def _fitted_demo(demo: Values, given: Values) -> Values:
    """The demo's options, changed where they would clash with what the user gave."""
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
        steps = (demo | given).get("max_steps", 100)
        demo["lr_scheduler_kwargs"] = {"num_decay_steps": max(1, steps // 4)}
    return demo


# Files


def _find_config(name: str, folder: Path = Path()) -> Path:
    """The file of that name in the folder, or else the preset, as in ``qwen3-4b/dpo_32k``."""
    if (folder / name).exists() and not (folder / name).is_dir():
        return folder / name
    shipped = _PRESETS / (name.removeprefix("recipes/configs/").removesuffix(".yaml") + ".yaml")
    if not shipped.is_file():
        presets = (f"{path.parent.name}/{path.stem}" for path in sorted(_PRESETS.glob("*/*.yaml")))
        raise MemjudgeError(f"{name}: no such file or preset; the presets are {', '.join(presets)}")
    return shipped


def _read_with_bases(path: Path, parser: "_Parser", built_on_it: Sequence[Path] = ()) -> list[_Layer]:
    """The files that its ``base`` names, in their order, and then the file itself."""
    if path.resolve() in built_on_it:
        raise MemjudgeError(f"{path}: is its own base")
    bases: list[_Layer] = []
    values: Values = {}
    mistakes = []  # all are reported together
    for written, value in read_yaml(path).items():
        key = written.strip().lower().replace("-", "_")
        try:
            if key == "base":
                for name in value if isinstance(value, list) else [value]:
                    base = _find_config(str(name), path.parent)
                    bases += _read_with_bases(base, parser, [*built_on_it, path.resolve()])
            else:
                values |= parser.read_value(key, value)
        except MemjudgeError as error:
            mistakes.append(f"{_line_of(written, path)}: {error}")
    if mistakes:
        raise MemjudgeError(f"{path}:" + "; line ".join(mistakes))

    if path.name == OPTIONS_FILE:
        values.pop("pad_to_multiple_of", None)  # release a1ff88a recorded the one that trl chose
    is_preset = path.resolve().is_relative_to(_PRESETS.resolve())
    if is_preset:
        for key in values.keys() & {"train_data", "threshold_data"}:
            values[key] = _find_presets_data(values[key])
    return [*bases, _Layer(values, is_preset)]


def _find_presets_data(data: str) -> str:
    """A preset names its mix from the repository's root. Anywhere else, it gets the package's copy."""
    file, split = parse_data(data)
    if Path(file).exists() or not (SHIPPED / file).is_file():
        return data
    return str((SHIPPED / file).resolve()) + (f":{split}" if split else "")


def _line_of(key: str, path: Path) -> int:
    text = read_text(path)
    found = re.search(rf"^[ \t\"']*{re.escape(key)}[\"' ]*:", text, re.M)
    return text.count("\n", 0, found.start() if found else 0) + 1


# Flags


class _Parser(TrlParser):
    """Gives only the options that were set, so that they can be laid over others."""

    def __init__(self, config_class: type[JudgeOptions]) -> None:
        super().__init__(config_class, allow_abbrev=False, add_help=False, usage="%(prog)s [options]")
        self._config_class = config_class
        self._flags = {name.lstrip("-"): flag for name, flag in self._option_string_actions.items()}
        self._flags["max_length"].type = parse_length
        # transformers has renamed these, and would let the new name win wherever each was given.
        self._flags["gradient_checkpointing"].dest = "activation_checkpointing"
        self._flags["gradient_checkpointing_kwargs"].dest = "activation_checkpointing_kwargs"

        self.add_argument("--config")
        self.add_argument("-h", "--help", action="store_true")
        self.add_argument("--help-all", action="store_true")
        for flag in self._actions:
            flag.default = argparse.SUPPRESS

    def error(self, message: str) -> NoReturn:
        raise MemjudgeError(message)

    def read_flags(self, words: Sequence[str]) -> Values:
        parsed, left = self.parse_known_args(words)
        if "help_all" in parsed:
            TrlParser(self._config_class, usage=self.usage).print_help()
            self.exit()
        if "help" in parsed:
            print(describe_options(self._config_class, self.prog))
            self.exit()
        if left:
            names = [word.partition("=")[0] for word in left if word.startswith("--")] or left[:1]
            self.error("; ".join(map(self._unknown, names)))
        values = vars(parsed)
        for key in ("train_data", "eval_data"):  # one DATA is a string, as it is in Python
            if len(values.get(key, ())) == 1:
                [values[key]] = values[key]
        return values

    def read_value(self, key: str, value: Any) -> Values:
        """One entry of a file, read as if it were a flag."""
        if key not in self._flags:
            self.error(self._unknown(key))
        flag = self._flags[key]
        may_be_unset = getattr(self._config_class, key, MISSING) is None  # since that is its default
        if value is None and not may_be_unset:
            self.error(f"{key} has no value")
        if value in (None, [], {}):
            return {flag.dest: value}
        if isinstance(value, dict) and key == "eval_data":
            value = [f"{name}={data}" for name, data in value.items()]
        if isinstance(value, list):
            return self.read_flags([f"--{key}", *map(str, value)])
        if isinstance(value, dict):
            self.read_flags([f"--{key}={json.dumps(value, default=str)}"])  # refused where a number is due
            return {flag.dest: value}
        if value is False and "no" in (flag.choices or ()):
            value = "no"  # which YAML has read as false
        return self.read_flags([f"--{key}={value}"])

    def _unknown(self, name: str) -> str:
        key = name.lstrip("-").replace("-", "_")
        if key in _FOREIGN:
            return f"unknown option {name!r} ({_FOREIGN[key]})"
        close = get_close_matches(key, [known for known in ["config", *self._flags] if "-" not in known], 1)
        return f"unknown option {name!r}" + (f"; did you mean {close[0]!r}?" if close else "")
