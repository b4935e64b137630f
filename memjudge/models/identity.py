"""What tells one model from another, so that the results of two are never joined."""

import hashlib
import json
from functools import cache
from pathlib import Path

from memjudge.files.output import file_hash
from memjudge.models.folders import adapter_config, base_of, model_file, model_folder
from memjudge.pairs import digest

_WEIGHTS = ("*.safetensors", "pytorch_model*.bin")
_SETTINGS = ("config.json", "generation_config.json", "chat_template.*", "tokenizer*")
_LARGE_FILE = 2**26


def fingerprint(model: str) -> str:
    """Of all that decides a model's answers: weights, settings, chat template, and an adapter's base."""
    base = base_of(model)
    return digest(own_fingerprint(model), own_fingerprint(base)) if base else own_fingerprint(model)


def own_fingerprint(model: str) -> str:
    """Without any base: a folder's content, wherever it lies, or a Hub model's name and revision."""
    folder = model_folder(model)
    if folder is None:
        config = model_file(model, "config.json") or model_file(model, "adapter_config.json")
        return f"{model}@{config.parent.name}" if config else model
    files = [path for pattern in _WEIGHTS + _SETTINGS for path in sorted(folder.glob(pattern))]
    # The base counts by its content, so moving it changes nothing.
    adapter = {**(adapter_config(model) or {}), "base_model_name_or_path": None}
    return digest(json.dumps(adapter, sort_keys=True), *map(_hash_once, filter(Path.is_file, files)))


def released_fingerprint(model: str) -> str:
    """What files from 0.1.0 hold, for resuming them. It left out the base and the template."""
    folder = model_folder(model)
    if folder is None:
        return own_fingerprint(model)
    state = hashlib.sha256()
    for pattern in ("config.json", "adapter_config.json", *_WEIGHTS):
        for path in sorted(folder.glob(pattern)):
            size = path.stat().st_size
            with open(path, "rb") as file:
                for offset in range(0, size, 2**16 if size < _LARGE_FILE else 2**22):
                    file.seek(offset)
                    state.update(file.read(2**16))
    return state.hexdigest()[:16]


def _hash_once(path: Path) -> str:
    """A large file is read once, though training asks about the same base at every checkpoint."""
    status = path.stat()
    if status.st_size < _LARGE_FILE:
        return file_hash(path)
    return _remembered_hash(path.resolve(), status.st_size, status.st_mtime_ns, status.st_ctime_ns)


@cache
def _remembered_hash(path: Path, *version: int) -> str:
    return file_hash(path)
