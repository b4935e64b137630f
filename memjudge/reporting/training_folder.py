"""What a training folder says of how its judge was made."""

import json
from pathlib import Path
from typing import Any

from memjudge.files.text import read_json, read_yaml
from memjudge.models.card import CARD_FILE
from memjudge.models.checkpoints import last_whole_checkpoint

_OPTIONS_FILE = "options.yaml"
_STATE_FILE = "trainer_state.json"
# The seeds, and the options that only name a run or say where it goes.
_NOT_SETTINGS = {
    "seed",
    "data_seed",
    "output_dir",
    "run_name",
    "logging_dir",
    "hub_model_id",
    "resume_from_checkpoint",
}
_MAX_STAGES = 8  # ends the search where a run's folder is its own starting model


def seed_and_settings(folder: Path) -> tuple[int | None, str | None]:
    """Two runs differ only in seed if their settings are equal. Both are None without an options file."""
    if not (folder / _OPTIONS_FILE).is_file():
        return None, None
    options = read_yaml(folder / _OPTIONS_FILE)
    settings = {"options": _without_seeds(options, _MAX_STAGES), "stages": _stages(folder)}
    return options.get("seed"), json.dumps(settings, sort_keys=True, default=str)


def tokens_trained(folder: Path, step: int) -> int | None:
    """Up to this step, from its checkpoint or else from the run's log."""
    if step == 0:
        return 0
    for home in (folder / f"checkpoint-{step}", folder, last_whole_checkpoint(folder)):
        if home is None or not (home / _STATE_FILE).is_file():
            continue
        state = read_json(home / _STATE_FILE)
        if state.get("global_step") == step:
            return state.get("num_input_tokens_seen") or None
        for line in state.get("log_history", []):
            if line.get("step") == step and "num_tokens" in line:
                return int(line["num_tokens"])
    return None


def _without_seeds(options: dict[str, Any], stages_left: int) -> dict[str, Any]:
    """A run that goes on from another stands for that one's options, since each seed may have its own."""
    settings = {key: value for key, value in options.items() if key not in _NOT_SETTINGS}
    start = Path(str(options.get("model_name_or_path")), _OPTIONS_FILE)
    if stages_left and start.is_file():
        settings["model_name_or_path"] = _without_seeds(read_yaml(start), stages_left - 1)
    return settings


def _stages(folder: Path) -> list[list[Any]]:
    """Options alone do not tell one recipe from another, nor a data file from its edited self."""
    home = folder if (folder / CARD_FILE).is_file() else last_whole_checkpoint(folder)
    stages = read_json(home / CARD_FILE).get("stages", []) if home else []
    return [[stage.get(key) for key in ("recipe", "pairs", "sources")] for stage in stages]
