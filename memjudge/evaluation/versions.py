"""Which code made a run."""

import json
import platform
import subprocess
from contextlib import suppress
from functools import cache
from importlib.metadata import PackageNotFoundError, distribution, version
from pathlib import Path

import memjudge

_LIBRARIES = {"transformers": ["torch", "transformers", "peft"], "vllm": ["torch", "transformers", "vllm"]}


def versions(backend: str) -> dict[str, str]:
    found = {"memjudge": memjudge.__version__, "python": platform.python_version()}
    if commit := revision(Path(memjudge.__file__).parent.parent):
        found["memjudge_commit"] = commit
    for library in _LIBRARIES.get(backend, [backend]):
        with suppress(PackageNotFoundError):
            found[library] = version(library)
    return found


@cache
def revision(home: Path) -> str | None:
    """The commit of the package in ``home``, a checkout or an install from git. Edits add ``-dirty``."""
    with suppress(OSError, subprocess.SubprocessError, PackageNotFoundError):
        if (home / ".git").exists():
            command = [
                "git",
                "--no-optional-locks",
                "describe",
                "--always",
                "--dirty",
                "--abbrev=40",
                "--exclude=*",
            ]
            return subprocess.run(
                command, cwd=home, capture_output=True, text=True, timeout=30
            ).stdout.strip()
        origin = json.loads(distribution("memjudge").read_text("direct_url.json") or "{}")
        return origin.get("vcs_info", {}).get("commit_id")
    return None
