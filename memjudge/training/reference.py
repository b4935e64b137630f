"""Reference log-probabilities on disk: by model, then by an example's tokens, which spell its prompt."""

import json
import logging
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from memjudge.files.output import writing

logger = logging.getLogger(__name__)

REFERENCE_FILE = "reference.jsonl"

LogProbs = tuple[float, float]  # of the chosen and the rejected judgment


def read_reference(path: Path) -> dict[str, LogProbs]:
    """A line that a kill tore is passed over, and so computed again."""
    found = {}
    if path.is_file():
        with open(path, "rb") as file:
            for line in file:
                with suppress(ValueError, TypeError):
                    key, chosen, rejected = json.loads(line)
                    found[key] = (float(chosen), float(rejected))
    return found


def write_reference(path: Path, values: Mapping[str, LogProbs]) -> None:
    with writing(path) as file:
        file.write(_lines(values))


def extend_cache(path: Path, values: Mapping[str, LogProbs]) -> bool:
    """Append to a cache that other runs may share. False if it cannot be written."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with open(path, "a", encoding="utf-8") as file:
            file.write(_lines(values))
    except OSError as error:
        logger.warning("%s: %s; going on without a reference cache.", path, error.strerror)
        return False
    return True


def _lines(values: Mapping[str, LogProbs]) -> str:
    return "".join(json.dumps([key, *log_probs]) + "\n" for key, log_probs in values.items())
