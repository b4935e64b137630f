"""What a server's error says of a request, and the request that it would take instead."""

import re
from typing import Any

from memjudge.backends.endpoint import RequestFailed

LIMITS = ("max_completion_tokens", "max_tokens")
_DISPENSABLE = ("temperature", "top_p", "seed", "chat_template_kwargs", "max_completion_tokens")
SYSTEM_ROLE = "the system role"  # Its message then opens the user's, as in the local backends.
_TOO_LONG = re.compile(
    r"(?i)context[ _](?:length|size|window|limit)|maximum (?:model|prompt) length|model takes at most"
    r"|(?:prompt|input) is too long|input token count.*exceeds|string_above_max_length"
)
_LIMIT_TOO_HIGH = re.compile(r"(?i)max_(?:completion_)?tokens.*(?:too large|greater than|less than| > )")
_UNSUPPORTED = re.compile(
    r"(?i)unsupported|not support|unrecognized|unknown|unexpected|extra.inputs|deprecated"
)


def refused_parts(request: dict[str, Any], error: RequestFailed) -> set[str]:
    if error.status not in (400, 422, 500) or not _UNSUPPORTED.search(str(error)):
        return set()
    named = {field for field in _DISPENSABLE if field in request and re.search(rf"\b{field}\b", str(error))}
    return named | {SYSTEM_ROLE} if re.search(r"(?i)system role|role.*'system'", str(error)) else named


def without(request: dict[str, Any], refused: set[str]) -> dict[str, Any]:
    """The request without the refused parts, in their older form where there is one."""
    kept = {key: value for key, value in request.items() if key not in refused}
    if "max_completion_tokens" in refused & set(request):
        kept["max_tokens"] = request["max_completion_tokens"]
    first, *rest = request["messages"]
    if SYSTEM_ROLE in refused and first["role"] == "system":
        merged = {"role": "user", "content": f"{first['content']}\n\n{rest[0]['content']}"}
        kept["messages"] = [merged, *rest[1:]]
    return kept


def is_too_long(error: RequestFailed) -> bool:
    return error.status in (400, 413, 422) and bool(_TOO_LONG.search(str(error)))


def leaves_no_room(error: RequestFailed) -> bool:
    """Whether the prompt might fit with a lower limit on the reply."""
    return is_too_long(error) or (error.status == 400 and bool(_LIMIT_TOO_HIGH.search(str(error))))
