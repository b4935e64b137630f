"""HTTP to an OpenAI-compatible server: which key it gets, what its errors mean, and when to ask again.

Whatever leaves this module has had its keys removed.
"""

import json
import logging
import os
import random
import re
import time
from base64 import b64encode
from collections.abc import Callable, Mapping
from contextlib import suppress
from email.utils import parsedate_to_datetime
from enum import Enum, auto
from functools import cache
from typing import Any
from urllib.parse import parse_qsl, quote, unquote, urlsplit

import httpx2

from memjudge.backends.protocol import OVER_RATE_LIMIT, BackendOptions
from memjudge.errors import MemjudgeError

OPENAI_URL = "https://api.openai.com/v1"
_CONNECT_SECONDS = 15.0
_LONGEST_WAIT = 120.0
_MESSAGE_CHARACTERS = 400

_NAMES_A_SECRET = re.compile(r"(?i)key|token$|secret|password|credential|authorization")
# How the servers that we know word each cause.
_TOO_LONG = re.compile(
    r"(?i)context[ _](?:length|size|window|limit)|maximum (?:model|prompt|allowed) length|model takes at most"
    r"|(?:prompt|input) is too long|input token count.*exceeds|string_above_max_length"
)
_FILTERED = re.compile(
    r"(?i)content[ _](?:filter(?!_res)|policy|management|exists risk)|moderation|usage polic"
    r"|prohibited[ _]content|data_?inspection_?failed"
)
_OVER_RATE_LIMIT = re.compile(r"(?i)request too large for")
_NO_CREDIT = re.compile(r"(?i)insufficient_quota|credit balance is too low")


class Cause(Enum):
    """Why a request failed. Only the first two can pass, so only they are retried."""

    DOWN = auto()  # the server is out of reach, or takes no requests just now
    GLITCH = auto()  # it timed out, or failed on this request
    TOO_LONG = auto()
    FILTERED = auto()
    OVER_RATE_LIMIT = auto()  # the request alone is larger than a minute's quota
    NO_CREDIT = auto()
    REFUSED = auto()


class RequestFailed(Exception):
    def __init__(
        self, message: str, status: int | None = None, *, timed_out: bool = False, wait: float | None = None
    ) -> None:
        """``status`` is None if the server never answered. ``wait`` is the seconds that it asked for."""
        self.status = status
        self.wait = wait
        self.cause = Cause.GLITCH if timed_out else _cause_of(message, status)
        self.may_pass = self.cause in (Cause.DOWN, Cause.GLITCH)
        super().__init__(f"{OVER_RATE_LIMIT}: {message}" if self.cause is Cause.OVER_RATE_LIMIT else message)


def _cause_of(message: str, status: int | None) -> Cause:
    if status == 402 or _NO_CREDIT.search(message):
        return Cause.NO_CREDIT
    if status in (413, 429) and _OVER_RATE_LIMIT.search(message):
        return Cause.OVER_RATE_LIMIT
    if status in (200, 400, 403, 413, 422):
        if _FILTERED.search(message):
            return Cause.FILTERED
        if _TOO_LONG.search(message):
            return Cause.TOO_LONG
    if status is None or status in (429, 502, 503):
        return Cause.DOWN
    return Cause.GLITCH if status in (200, 408, 409) or status >= 500 else Cause.REFUSED


class Endpoint:
    """Safe to use from several threads."""

    def __init__(self, url: str, options: BackendOptions) -> None:
        self.name, path = _name_and_path(url)
        parts = urlsplit(url.strip())
        self.host = parts.hostname or ""
        self.is_openai = parts.scheme == "https" and f".{self.host}".endswith(".api.openai.com")
        #: The standard routes lie under ``api``. vLLM and llama.cpp keep their own under ``root``.
        self.api, self.root = self.name + path, self.name + path.removesuffix("/v1")
        self._query = dict(parse_qsl(parts.query))
        self._options = options

        # What the environment holds for OpenAI is for OpenAI, or for the server that stands in its place.
        stand_in = os.environ.get("OPENAI_BASE_URL")
        acts_as_openai = self.is_openai or bool(stand_in and _name_and_path(stand_in) == (self.name, path))
        #: The variable whose key this server gets.
        self.key_variable = options.api_key_env or ("OPENAI_API_KEY" if acts_as_openai else None)
        key = _read_key(self.key_variable, is_required=bool(options.api_key_env))
        user, password = unquote(parts.username or ""), unquote(parts.password or "")
        basic = b64encode(f"{user}:{password}".encode()).decode() if user or password else ""
        self._headers = _headers_for_openai() if acts_as_openai else {}
        # Any of these can hold a key, after a scheme such as "Bearer".
        in_headers = [word for value in self._headers.values() for word in value.split() if len(word) >= 8]
        self._headers.setdefault("accept", "application/json")
        if basic or key:
            self._headers["authorization"] = f"Basic {basic}" if basic else f"Bearer {key}"

        secrets = {key, password or user, basic, *in_headers, *_secrets_in(options.extra_body)}
        secrets |= {segment for segment in path.split("/") if len(segment) >= 20}
        secrets |= {value for name, value in self._query.items() if name != "api-version"}
        secrets |= {quote(secret, safe="") for secret in secrets}
        self._secrets = sorted(filter(None, secrets), key=len, reverse=True)
        #: What tells this server from others: its URL, without any key.
        self.address = self.name + self.redact(path)

        self._client = httpx2.Client(
            timeout=httpx2.Timeout(options.timeout, connect=min(options.timeout, _CONNECT_SECONDS)),
            limits=httpx2.Limits(max_connections=None),  # --concurrency is the limit
            follow_redirects=True,
        )
        # Never taken off again: requests in flight may outlive the client.
        logging.getLogger("httpx2").addFilter(_hiding_paths(self.host))

    def request(
        self,
        url: str,
        body: dict[str, Any] | None = None,
        retries: int | None = None,
        error_in: Callable[[Any], Any] = lambda answer: None,
    ) -> Any:
        """POST ``body``, or GET without one, and give the answer's JSON.

        Gateways send errors with status 200 too. ``error_in`` finds those in an answer.
        """
        retries = self._options.max_retries if retries is None else min(retries, self._options.max_retries)
        attempt = 0
        while True:
            try:
                answer = self._request_once(url, body)
                if problem := error_in(answer):
                    raise RequestFailed(self.describe(problem), _status_in(problem))
                return answer
            except RequestFailed as error:
                if attempt == retries or not error.may_pass:
                    raise
                time.sleep(_seconds_to_wait(error, attempt))
            attempt += 1

    def describe(self, problem: Any) -> str:
        """A server's error as one short line."""
        while isinstance(problem, dict) and (inner := problem.get("error") or problem.get("detail")):
            problem = inner
        if isinstance(problem, dict) and problem.get("message"):
            labels = [str(problem[key]) for key in ("type", "code", "param") if problem.get(key)]
            problem = f"{problem['message']} [{', '.join(labels)}]" if labels else problem["message"]
        # APIs echo a wrong key with its middle starred out.
        text = re.sub(r"\bsk-[\w*.-]{4,}|[\w-]*\*{3,}[\w-]*", "***", self.redact(str(problem), shortest=1))
        return " ".join(text.split())[:_MESSAGE_CHARACTERS]

    def redact(self, text: str, shortest: int = 8) -> str:
        """Hide keys. A model's own words are not searched for a short one, such as the usual ``EMPTY``."""
        for secret in self._secrets:
            if len(secret) >= 8:
                text = text.replace(secret, "***")
            elif len(secret) >= shortest:
                text = re.sub(rf"(?<!\w){re.escape(secret)}(?!\w)", "***", text)
        return text

    def redact_values(self, value: Any) -> Any:
        """A JSON value that is safe to store."""
        if isinstance(value, dict):
            return {key: self.redact_values(inner) for key, inner in value.items()}
        if isinstance(value, list):
            return list(map(self.redact_values, value))
        return self.redact(value, shortest=1) if isinstance(value, str) else value

    def close(self) -> None:
        self._client.close()

    def _request_once(self, url: str, body: dict[str, Any] | None) -> Any:
        # The client's timeout starts again with every byte, so the answer is streamed and timed here.
        deadline = time.monotonic() + self._options.timeout
        content, has_begun = bytearray(), False
        try:
            method = "GET" if body is None else "POST"
            target = httpx2.URL(url).copy_merge_params(self._query)
            with self._client.stream(method, target, json=body, headers=self._headers) as response:
                has_begun = True
                for chunk in response.iter_bytes():
                    content += chunk
                    if time.monotonic() > deadline:
                        raise httpx2.ReadTimeout("")
        except httpx2.TimeoutException:
            raise RequestFailed(f"{self.name} did not answer in time (--timeout)", timed_out=True) from None
        except httpx2.HTTPError as error:
            if has_begun:  # the server is there, so this is no reason to give up on it
                raise RequestFailed(f"the answer cannot be read: {self.describe(error)}", 200) from None
            raise RequestFailed(f"cannot reach {self.name}: {self.describe(error)}") from None
        except (httpx2.InvalidURL, ValueError) as error:
            raise RequestFailed(f"the request cannot be sent: {self.describe(error)}", 400) from None

        try:
            answer = json.loads(content)
        except (ValueError, RecursionError) as error:
            if response.is_success:
                raise RequestFailed(f"the answer cannot be read: {self.describe(error)}", 200) from None
            answer = content.decode(errors="replace")
        if response.is_success:
            return answer
        message = f"HTTP {response.status_code}: {self.describe(answer)}"
        raise RequestFailed(message, response.status_code, wait=_asked_wait(response.headers))


def _name_and_path(url: str) -> tuple[str, str]:
    """How messages name a server, without credentials, path or query; and the path of its API."""
    try:
        parts = urlsplit(url.strip())
        if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
            raise ValueError
    except ValueError:
        raise MemjudgeError(
            "--base-url, or OPENAI_BASE_URL, must look like http://127.0.0.1:8000/v1"
        ) from None
    name = f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}"
    return name, parts.path.rstrip("/").removesuffix("/chat/completions") or "/v1"


# Keys


def _read_key(variable: str | None, is_required: bool) -> str:
    key = os.environ.get(variable, "").strip() if variable else ""
    if is_required and not key:
        # What was given may be the key itself, which must not be shown.
        shown = variable if re.fullmatch(r"[A-Z]+(?:_[A-Z0-9]+)*", variable or "") else "that variable"
        raise MemjudgeError(
            f"--api-key-env takes the name of the variable that holds a key; {shown} is not set"
        )
    if not (key.isascii() and key.isprintable()):
        raise MemjudgeError(f"{variable} holds a line break or a character that no key has")
    return key


def _headers_for_openai() -> dict[str, str]:
    """Those that OpenAI's own client takes from the environment."""
    headers = {
        "openai-organization": os.environ.get("OPENAI_ORG_ID", ""),
        "openai-project": os.environ.get("OPENAI_PROJECT_ID", ""),
    }
    for line in os.environ.get("OPENAI_CUSTOM_HEADERS", "").splitlines():
        name, _, value = line.partition(":")
        headers[name.strip().lower()] = value
    return {name: value.strip() for name, value in headers.items() if value.strip()}


def _secrets_in(value: Any, name: str = "") -> list[str]:
    """The texts in a JSON value that are named like a key or a password."""
    if isinstance(value, dict):
        return [secret for key, inner in value.items() for secret in _secrets_in(inner, key)]
    if isinstance(value, list):
        return [secret for inner in value for secret in _secrets_in(inner, name)]
    return [value] if isinstance(value, str) and _NAMES_A_SECRET.search(name) else []


@cache
def _hiding_paths(host: str) -> Callable[[logging.LogRecord], bool]:
    """A filter for the HTTP library, which logs each request's whole URL."""
    url = re.compile(rf"(://\[?{re.escape(host)}\]?(?::\d+)?)/\S*")

    def hide(record: logging.LogRecord) -> bool:
        record.msg, record.args = url.sub(r"\1", record.getMessage()), None
        return True

    return hide


# Asking again


def _status_in(problem: Any) -> int:
    """A gateway that answers 200 may put the status that it was given in the error."""
    error = problem.get("error", problem) if isinstance(problem, dict) else None
    code = error.get("code") if isinstance(error, dict) else None
    return code if code in (400, 429) else 200


def _asked_wait(headers: Mapping[str, str]) -> float | None:
    with suppress(KeyError, ValueError):
        return float(headers["retry-after-ms"]) / 1000
    with suppress(KeyError, ValueError):
        return float(headers["retry-after"])
    with suppress(KeyError, ValueError):
        return parsedate_to_datetime(headers["retry-after"]).timestamp() - time.time()
    return None


def _seconds_to_wait(error: RequestFailed, attempt: int) -> float:
    """As long as the server asks, or else twice as long each time. Most quotas are by the minute."""
    if error.wait is not None and error.wait > 0:
        return min(error.wait, _LONGEST_WAIT)
    first, longest = (2.0, 60.0) if error.status == 429 else (0.5, 8.0)
    # The spread keeps requests that failed together from coming back together.
    return min(first * 2 ** min(attempt, 10), longest) * random.SystemRandom().uniform(1, 1.25)
