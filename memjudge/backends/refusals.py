"""The parts of a request that a server refuses, and the request that it would take instead."""

import re
from typing import Any

from memjudge.backends.failures import RequestFailed
from memjudge.prompt.chat import without_system_role

LIMITS = ("max_completion_tokens", "max_tokens")
SYSTEM_ROLE = "the system role"
_DISPENSABLE = ("temperature", "top_p", "seed", "chat_template_kwargs", "max_completion_tokens")
_UNSUPPORTED = re.compile(
    r"(?i)unsupported|not support|unrecognized|unknown|unexpected|extra.inputs|deprecated"
)
_ONLY_ONE = re.compile(r"(?i)cannot both|not both|only one|mutually exclusive")


def refused_parts(request: dict[str, Any], error: RequestFailed) -> set[str]:
    if error.status not in (400, 422, 500):
        return set()
    message = str(error)
    named = {field for field in _DISPENSABLE if field in request and re.search(rf"\b{field}\b", message)}
    if named == {"temperature", "top_p"} and _ONLY_ONE.search(message):
        return {"top_p"}  # Claude takes either. The temperature changes the replies more.
    if not _UNSUPPORTED.search(message):
        return set()
    return named | {SYSTEM_ROLE} if re.search(r"(?i)system role|role.*'system'", message) else named


def without(request: dict[str, Any], refused: set[str]) -> dict[str, Any]:
    """The request without the refused parts, in their older form where there is one."""
    kept = {key: value for key, value in request.items() if key not in refused}
    if "max_completion_tokens" in refused & set(request):
        kept["max_tokens"] = request["max_completion_tokens"]
    if SYSTEM_ROLE in refused:
        kept["messages"] = without_system_role(request["messages"])
    return kept
