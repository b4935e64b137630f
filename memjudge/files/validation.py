"""Checking a file's values against a dataclass with pydantic, and saying in one line what is wrong."""

from functools import cache
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from memjudge.errors import MemjudgeError

Record = TypeVar("Record")


def validated(kind: type[Record], values: object, where: object) -> Record:
    """``values`` as a ``kind``. A field that is missing takes its default, so older files still open."""
    try:
        return _adapter(kind).validate_python(values)  # type: ignore[arg-type]
    except ValidationError as error:
        raise MemjudgeError(f"{where}: {_describe(error.errors()[0])}") from None


@cache
def _adapter(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def _describe(problem: Any) -> str:
    key = ".".join(map(str, problem["loc"]))
    if problem["type"] == "missing":
        return f"{key!r} is missing"
    if problem["type"] in ("unexpected_keyword_argument", "extra_forbidden"):
        return f"unknown key {key!r}"
    if problem["type"] == "value_error":  # one of our own checks, which words its own message
        cause = str(problem["ctx"]["error"])
        return f"{key}: {cause}" if key else cause
    cause = problem["msg"].replace("Input should be", "it should be")
    value = repr(problem["input"])[:40]
    return f"{key!r} cannot be {value}; {cause}" if key else f"expected keys and their values, not {value}"
