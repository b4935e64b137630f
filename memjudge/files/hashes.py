"""Telling files apart by what they hold."""

import hashlib
from pathlib import Path


def file_hash(path: Path) -> str:
    with open(path, "rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
