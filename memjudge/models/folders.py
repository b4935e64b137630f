"""Where a model's files are: in a folder, in the package or on the Hub; and a training run's checkpoints."""

import logging
import re
from functools import cache
from pathlib import Path
from typing import Any

from memjudge.files.text import read_json

logger = logging.getLogger(__name__)

CARD_FILE = "memjudge.json"
BEST_FILE = "best.json"
#: The name of the step judge that ships in the package. A folder of that name is ``./builtin``.
BUILTIN = "builtin"


def model_folder(model: str) -> Path | None:
    """Where a model lies on this machine; None for a name on the Hub."""
    if model == BUILTIN:
        return Path(__file__).with_name("builtin_judge")
    return _chosen_judge(Path(model)) if Path(model).is_dir() else None


def model_source(model: str) -> str:
    """The name or folder to give to transformers, peft or vLLM, which do not know what our names mean."""
    folder = model_folder(model)
    return model if folder in (None, Path(model)) else str(folder)


def model_file(model: str, name: str) -> Path | None:
    """One file of a model in a folder or on the Hub; None where the model, or that file, is not found."""
    if folder := model_folder(model):
        return folder / name if (folder / name).is_file() else None
    from memjudge.files.hub import fetch_model_file

    return fetch_model_file(model, name)


def adapter_config(model: str) -> dict[str, Any] | None:
    """peft's settings, if the model is an adapter."""
    path = model_file(model, "adapter_config.json")
    return read_json(path) if path else None


def base_of(model: str) -> str | None:
    """The model that an adapter lies on; None for a model that is no adapter."""
    return (adapter_config(model) or {}).get("base_model_name_or_path")


def numbered(folder: Path, prefix: str) -> dict[int, Path]:
    """The folders ``prefix-N``, by N, in order."""
    matches = (re.fullmatch(rf"{prefix}-(\d+)", path.name) for path in folder.glob(f"{prefix}-*"))
    return dict(sorted((int(match[1]), folder / match[0]) for match in matches if match))


def is_whole(checkpoint: Path) -> bool:
    """The card is written last, once every rank has saved its share."""
    return (checkpoint / CARD_FILE).is_file() and (checkpoint / "trainer_state.json").is_file()


def last_whole_checkpoint(folder: str | Path) -> Path | None:
    return next(filter(is_whole, reversed(numbered(Path(folder), "checkpoint").values())), None)


def read_best(folder: Path) -> dict[str, Any]:
    """What training recorded of the checkpoint that it chose on dev pairs; empty if it chose none."""
    return read_json(folder / BEST_FILE) if (folder / BEST_FILE).is_file() else {}


def _chosen_judge(run: Path) -> Path:
    """A finished run means the judge that its dev pairs chose. Earlier releases left the last step on top."""
    best = read_best(run)
    if "step" not in best or not (run / CARD_FILE).is_file():
        return run
    if read_json(run / CARD_FILE).get("step") == best["step"]:
        return run
    chosen = run / f"checkpoint-{best['step']}"
    if (chosen / CARD_FILE).is_file():
        return chosen
    _say_chosen_is_gone(chosen)
    return run


@cache
def _say_chosen_is_gone(chosen: Path) -> None:
    logger.warning("%s, which the dev pairs chose, is gone, so the run's last step is used.", chosen)
