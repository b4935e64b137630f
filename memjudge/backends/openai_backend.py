"""Judging through an OpenAI-compatible server or API. Nothing here imports torch.

This file checks which model is served, and keeps many requests in flight. `chat_server` puts one request,
`servers` adds what vLLM and llama.cpp can do, and `endpoint` speaks HTTP.
"""

import json
import logging
import os
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from queue import SimpleQueue
from threading import Thread
from types import SimpleNamespace
from typing import Any, TypeVar

from memjudge.backends.chat_server import LIMIT, Server
from memjudge.backends.endpoint import OPENAI_URL, Cause, Endpoint, RequestFailed
from memjudge.backends.protocol import Answer, BackendOptions, Completion, ModelInfo, Odds, Sampling, Status
from memjudge.backends.servers import LogitServer, find_server
from memjudge.errors import MemjudgeError
from memjudge.files.output import file_hash
from memjudge.files.text import read_json
from memjudge.models.card import read_card
from memjudge.models.config import has_head
from memjudge.models.folders import adapter_config, model_file, model_folder
from memjudge.models.identity import own_fingerprint, released_fingerprint
from memjudge.pairs import digest
from memjudge.prompt import Chat, Choice

logger = logging.getLogger(__name__)

Request = TypeVar("Request", Choice, Chat)

#: After this many requests in a row find the server down, the rest are recorded as failed without being sent.
GIVE_UP_AFTER = 32
# A run records these from its own options, so --extra-body must not change them unseen.
_OUR_FIELDS = ("model", "messages", "stream", "n", "temperature", "top_p", "seed", LIMIT, "max_tokens")
_NO_KEY = "its key: it is sent none unless a flag such as --api-key-env names one"
_STATUS_OF: dict[Cause, Status] = {Cause.TOO_LONG: "too_long", Cause.FILTERED: "filtered"}


def open_backend(model: str, options: BackendOptions) -> "OpenAIBackend":
    url = options.base_url or os.environ.get("OPENAI_BASE_URL")
    _check_options(model, url, options)
    endpoint = Endpoint(url or OPENAI_URL, options)
    try:
        server = find_server(endpoint, options.served_model_name or model, options.extra_body or {})
        return OpenAIBackend(server, _identify(server, model, options), options.concurrency)
    except BaseException:
        endpoint.close()
        raise


def _check_options(model: str, url: str | None, options: BackendOptions) -> None:
    if options.concurrency < 1 or options.max_retries < 0 or not 0 < options.timeout < float("inf"):
        raise MemjudgeError("--concurrency and --timeout must be above 0, and --max-retries at least 0")
    extra = {} if options.extra_body is None else options.extra_body
    if not isinstance(extra, dict) or not isinstance(extra.get("chat_template_kwargs", {}), dict):
        raise MemjudgeError("""--extra-body takes a JSON object, such as '{"reasoning_effort": "low"}'""")
    if taken := [name for name in _OUR_FIELDS if name in extra]:
        raise MemjudgeError(f"--extra-body cannot set {taken[0]!r}, which memjudge sets and records itself")
    if not url and (model_folder(model) or not (options.api_key_env or os.environ.get("OPENAI_API_KEY"))):
        raise MemjudgeError(
            "name the server with --base-url, or set OPENAI_API_KEY to use OpenAI's own models"
        )
    if options.served_model_name and not (model_file(model, "config.json") or adapter_config(model)):
        raise MemjudgeError(
            f"{model}: no such model; with --served-model-name, --model is the judge's folder"
        )


def _identify(server: Server, model: str, options: BackendOptions) -> ModelInfo:
    """Stop if the server can be seen to run another model than ``model``. Else set it up for that one."""
    # An API's model names mean nothing on the Hub, so it is asked only about open weights.
    has_files = model_folder(model) or options.served_model_name or (server.self_hosted and "/" in model)
    files = model if has_files else server.folder()
    card = read_card(files) if files else None
    is_reward_model = _is_reward_model(files) if files else options.method == "scalar"
    if is_reward_model:
        server.use_head()
    elif server.self_hosted and not files and not options.prompt:
        logger.info("Using the default prompt. If memjudge trained %s, give its folder as --model.", model)
    if files and adapter_config(files):
        server.require_adapter(card.rope if card else None)
    _require_same_weights(server, model)

    server.templated |= bool(files) or options.thinking is not None
    fingerprint, *former = _fingerprints(server, files, "" if is_reward_model else server.read_template())
    settings: dict[str, Any] = {"served_model_name": server.model}
    if options.extra_body:
        settings["extra_body"] = server.endpoint.redact_values(options.extra_body)
    return ModelInfo(
        model,
        fingerprint,
        "openai",
        card,
        settings,
        has_head=is_reward_model,
        gives_odds=isinstance(server, LogitServer),
        former_fingerprints=tuple(former),
        server=digest(server.endpoint.address, str(server.templated)),
    )


def _require_same_weights(server: Server, model: str) -> None:
    """Stop if the server names a folder on this machine whose weights are not those of the judge's folder."""
    ours, served = model_folder(model), server.folder()
    if not ours or not served or ours.samefile(served):
        return
    weights = [sorted(map(file_hash, Path(folder).glob("*.safetensors"))) for folder in (ours, served)]
    if all(weights) and weights[0] != weights[1]:
        raise MemjudgeError(
            f"the server's {server.model} is {served}, whose weights are not those of {model}"
        )


def _is_reward_model(files: str) -> bool:
    """From the config's JSON, since loading it through transformers would import torch."""
    path = model_file(files, "config.json")
    config = read_json(path) if path else {}
    labels = len(config["id2label"]) if "id2label" in config else config.get("num_labels", 2)
    return has_head(files, SimpleNamespace(architectures=config.get("architectures"), num_labels=labels))


def _fingerprints(server: Server, files: str | None, template: str) -> list[str]:
    """Today's, and those that 0.1 and 0.2 stored. An adapter's base is on the server, which names it."""
    folder = files if files and model_folder(files) else None
    own = folder and own_fingerprint(folder)
    served = server.identity()
    served_then = served if isinstance(server, LogitServer) else [server.endpoint.host]
    today = [own, *served, template]
    first_release = [folder and released_fingerprint(folder), *served_then]
    second_release = [own, *served_then, template]
    return [digest(json.dumps([server.model, *parts])) for parts in (today, first_release, second_release)]


class OpenAIBackend:
    def __init__(self, server: Server, info: ModelInfo, concurrency: int) -> None:
        self.server = server
        self.info = info
        self._concurrency = concurrency

    def choose(self, requests: Sequence[Choice]) -> Iterator[tuple[int, Odds]]:
        return self._ask_each(requests, self.server.chooser(requests), Odds)

    def write(self, chats: Sequence[Chat], sampling: Sampling) -> Iterator[tuple[int, Completion]]:
        return self._ask_each(chats, lambda chat: self.server.write(chat, sampling), Completion)

    def close(self) -> None:
        self.server.endpoint.close()

    def _ask_each(
        self, requests: Sequence[Request], ask: Callable[[Request], Answer], kind: type[Answer]
    ) -> Iterator[tuple[int, Answer]]:
        """A thread for each request in flight. Unlike a thread pool's, these do not hold up Ctrl-C."""
        finished: SimpleQueue[tuple[int, Answer | BaseException]] = SimpleQueue()

        def work(index: int) -> None:
            try:
                finished.put((index, replace(ask(requests[index]), served_model=self.server.served_model)))
            except BaseException as error:
                finished.put((index, error))

        sent = in_flight = found_down = 0
        while True:
            while sent < len(requests) and in_flight < self._concurrency and found_down < GIVE_UP_AFTER:
                Thread(target=work, args=(sent,), daemon=True).start()
                sent += 1
                in_flight += 1
            if not in_flight:
                break
            index, outcome = finished.get()
            in_flight -= 1
            is_down = isinstance(outcome, RequestFailed) and outcome.cause is Cause.DOWN
            found_down = found_down + 1 if is_down else 0
            yield index, self._failure(outcome, kind) if isinstance(outcome, BaseException) else outcome
        not_sent = kind("failed", error=f"not sent: {GIVE_UP_AFTER} requests in a row found the server down")
        yield from ((index, not_sent) for index in range(sent, len(requests)))

    def _failure(self, error: BaseException, kind: type[Answer]) -> Answer:
        """The answer to record for an error. One that every other request would meet too stops the run."""
        endpoint = self.server.endpoint
        if isinstance(error, AttributeError | LookupError | TypeError | ValueError):
            cause = endpoint.describe(repr(error))
            return kind("failed", error=f"the answer is not shaped as expected: {cause}")
        if not isinstance(error, RequestFailed):
            raise error
        if error.cause is Cause.NO_CREDIT:
            check = "the account's credit"
        elif error.status == 401:
            check = endpoint.key_variable or _NO_KEY
        elif error.status == 404:
            check = "--base-url and the model's name"
        else:
            return kind(_STATUS_OF.get(error.cause, "failed"), error=str(error))
        raise MemjudgeError(f"{endpoint.name}: {error}; check {check}")
