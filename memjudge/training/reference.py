"""Reference log-probabilities on disk, as lines of an example's key and its two values."""

import logging
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from memjudge.files.log import Log

logger = logging.getLogger(__name__)

REFERENCE_FILE = "reference.jsonl"

LogProbs = tuple[float, float]  # of the chosen and the rejected judgment


def read_reference(path: Path) -> dict[str, LogProbs]:
    """A damaged line is passed over, and so computed again."""
    found = {}
    for _, line in Log(path, shared=True).read():
        with suppress(ValueError, TypeError):
            key, chosen, rejected = line
            found[key] = (float(chosen), float(rejected))
    return found


def write_reference(path: Path, values: Mapping[str, LogProbs]) -> None:
    Log(path).replace([key, *log_probs] for key, log_probs in values.items())


def extend_cache(path: Path, values: Mapping[str, LogProbs]) -> bool:
    """Append to a cache that other runs may share. False if it cannot be written."""
    try:
        Log(path, shared=True).append(*([key, *log_probs] for key, log_probs in values.items()))
    except OSError as error:
        logger.warning("%s: %s; going on without a reference cache.", path, error.strerror)
        return False
    return True
