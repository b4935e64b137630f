"""Sending chats to one server's model, and remembering what it refuses and which model answers."""

import logging
import re
from threading import Lock
from typing import Any

from memjudge.backends.answers import count_of, fault_in
from memjudge.backends.failures import RequestFailed
from memjudge.backends.refusals import LIMITS, SYSTEM_ROLE, refused_parts, without
from memjudge.backends.servers import Server
from memjudge.errors import MemjudgeError
from memjudge.prompt.chat import Messages, template_variables

logger = logging.getLogger(__name__)

# A run records these from its own options, so --extra-body must not change them unseen.
_OURS = ("model", "messages", "stream", "n", "temperature", "top_p", "seed", *LIMITS)
_NAMES_A_SECRET = re.compile(r"(?i)key|token$|secret|password|credential|authorization")


def check_extra_body(extra: Any) -> None:
    if not isinstance(extra, dict) or not isinstance(extra.get("chat_template_kwargs", {}), dict):
        raise MemjudgeError("""--extra-body takes a JSON object, such as '{"reasoning_effort": "low"}'""")
    if taken := [name for name in _OURS if name in extra]:
        raise MemjudgeError(f"--extra-body cannot set {taken[0]!r}, which memjudge sets and records itself")


def secrets_in(value: Any, name: str = "") -> list[str]:
    """The values in a JSON object that are named like a key or a password."""
    if isinstance(value, dict):
        return [secret for key, inner in value.items() for secret in secrets_in(inner, key)]
    if isinstance(value, list):
        return [secret for inner in value for secret in secrets_in(inner, name)]
    return [value] if isinstance(value, str) and _NAMES_A_SECRET.search(name) else []


class ChatClient:
    """Safe to use from several threads."""

    def __init__(self, server: Server, extra_body: dict[str, Any], templated: bool) -> None:
        """``templated`` says to send the chat template's variables, which hosted APIs do not take."""
        self.server = server
        #: The model that the server says answers, which may be more exact than the name that we ask for.
        self.served_model: str | None = None
        self._extra_body = extra_body
        self._templated = templated
        self._refused = set(server.ignored_fields)
        self._warned: set[str] = set()
        self._lock = Lock()

    def request(self, messages: Messages, thinking: bool = False) -> dict[str, Any]:
        request = {"model": self.server.model, **self.server.sampling_fields(), **self._extra_body}
        if self._templated:
            own = self._extra_body.get("chat_template_kwargs", {})
            request["chat_template_kwargs"] = template_variables(thinking) | own
        return request | {"messages": messages}

    def send(self, request: dict[str, Any]) -> dict[str, Any]:
        """One completion. If the server refuses a standard field, the request goes again without it."""
        refused = set(self._refused)
        while True:
            try:
                answer = self.server.endpoint.request(
                    "/chat/completions", without(request, refused), fault_in=fault_in
                )
            except RequestFailed as error:
                named = refused_parts(request, error) - refused
                if not named:
                    raise
            else:
                named = _ignored_limit(request, answer) - refused
                if not named:
                    break
            refused |= named
        # Only an answer shows that leaving them out was the cure.
        with self._lock:
            self._refused = self._refused | refused
        for part in refused - set(LIMITS):
            self.warn_once(f"the server refuses {part}, so requests go without it")
        self.require_same_model(answer)
        return answer

    def count_tokens(self, messages: Messages) -> int | None:
        """The server's count of a prompt, or None if it refuses the prompt."""
        try:
            answer = self.send(self.request(messages) | {"max_completion_tokens": 1})
        except RequestFailed as error:
            if error.may_pass:
                raise
            return None
        return count_of("prompt_tokens", answer)

    def left_out_of(self, request: dict[str, Any]) -> str | None:
        """A note of how a request was altered, for the record of its reply."""
        parts = sorted(self._refused & {*request, SYSTEM_ROLE} - set(LIMITS))
        return f"sent without {', '.join(parts)}, which the server refuses" if parts else None

    def require_same_model(self, answer: dict[str, Any]) -> None:
        if not answer.get("model"):
            return
        name = self.server.endpoint.redact(" ".join(str(answer["model"]).split()))
        with self._lock:
            self.served_model = self.served_model or name
        if name != self.served_model:
            raise MemjudgeError(
                f"{self.server.endpoint.name} answered as {self.served_model}, and now as {name}; one score "
                "cannot mix two models, so give the exact name of one"
            )

    def warn_once(self, message: str) -> None:
        with self._lock:
            if message not in self._warned:
                self._warned.add(message)
                logger.warning("%s", message)


def _ignored_limit(request: dict[str, Any], answer: dict[str, Any]) -> set[str]:
    """A reply that is past its limit shows a server that knows the limit only by its older name."""
    limit = request.get("max_completion_tokens")
    is_past = limit and (count_of("completion_tokens", answer) or 0) > limit + 1
    return {"max_completion_tokens"} if is_past else set()
