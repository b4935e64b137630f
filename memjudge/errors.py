"""The one exception that reaches users as a message rather than a traceback."""

from importlib.util import find_spec


class MemjudgeError(Exception):
    """Something the user can put right. The message is one line: where, what and, if known, the fix."""


def require_extra(module: str, extra: str) -> None:
    """Stop with the install command when an optional dependency is missing."""
    if find_spec(module) is None:
        raise MemjudgeError(
            f"{module} is not installed; add it with pip install -e '.[{extra}]' in memjudge's source folder"
        )


def first_line(error: BaseException) -> str:
    """A library's error, cut down to fit in one of our messages."""
    lines = str(error).strip().splitlines()
    return lines[0] if lines else type(error).__name__
