"""Finding the whole checkpoints in a training folder, and the best one."""

import re
from pathlib import Path
from typing import Any

from memjudge.files.text import read_json
from memjudge.models.card import CARD_FILE

BEST_FILE = "best.json"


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
