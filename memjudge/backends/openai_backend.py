"""Judging through an OpenAI-compatible server or API. Nothing here imports torch."""

import json
import logging
import os
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from queue import SimpleQueue
from threading import Lock, Thread
from typing import Any, TypeVar

from memjudge.backends.endpoint import OPENAI_URL, Endpoint, RequestFailed
from memjudge.backends.protocol import BackendOptions, Completion, ModelInfo, Odds, Sampling
from memjudge.backends.refusals import (
    LIMITS,
    SYSTEM_ROLE,
    is_too_long,
    leaves_no_room,
    refused_parts,
    without,
)
from memjudge.backends.seeds import request_seed
from memjudge.backends.servers import LogitServer, Server, find_server
from memjudge.errors import MemjudgeError
from memjudge.models.card import adapter_config, fingerprint, model_file, read_card
from memjudge.pairs import digest
from memjudge.prompt import Chat, Choice
from memjudge.prompt.chat import template_variables

logger = logging.getLogger(__name__)

Request = TypeVar("Request", Choice, Chat)
Answer = TypeVar("Answer", Odds, Completion)

#: After this many requests in a row find the server down, the rest are recorded as failed without being sent.
GIVE_UP_AFTER = 32
_SET_BY_THE_SERVER = ("max_length", "yarn_factor", "dtype", "load_in_4bit", "tensor_parallel_size")


def open_backend(model: str, options: BackendOptions) -> "OpenAIBackend":
    for name in _SET_BY_THE_SERVER:
        if getattr(options, name) != getattr(BackendOptions, name):
            raise MemjudgeError(f"--{name.replace('_', '-')} is the server's to set; leave it out")
    if options.concurrency < 1 or options.max_retries < 0 or not 0 < options.timeout < float("inf"):
        raise MemjudgeError("--concurrency and --timeout must be above 0, and --max-retries at least 0")
    is_folder = Path(model).is_dir()
    url = options.base_url or os.environ.get("OPENAI_BASE_URL")
    if not url and (is_folder or not os.environ.get("OPENAI_API_KEY")):
        raise MemjudgeError(
            "name the server with --base-url, or set OPENAI_API_KEY to use OpenAI's own models"
        )
    if options.served_model_name and not (model_file(model, "config.json") or adapter_config(model)):
        raise MemjudgeError(
            f"{model}: no such model; with --served-model-name, --model is the judge's folder"
        )

    endpoint = Endpoint(url or OPENAI_URL, options)
    try:
        server = find_server(endpoint, options.served_model_name or model)
        # An API's model names mean nothing on the Hub, so it is asked only about open weights.
        has_files = is_folder or options.served_model_name or (server.self_hosted and "/" in model)
        files = model if has_files else server.folder()
        card = read_card(files) if files else None
        if server.self_hosted and not files and not options.prompt:
            logger.info(
                "Using the default prompt. If memjudge trained %s, give its folder as --model.", model
            )
        if files and adapter_config(files):
            server.require_adapter(card.rope if card else None)
        weights = fingerprint(files) if files and Path(files).is_dir() else None
        identity = digest(json.dumps([server.model, weights, *server.identity()]))
        settings = {"served_model_name": server.model}
        info = ModelInfo(
            model, identity, "openai", card, settings, gives_odds=isinstance(server, LogitServer)
        )
        templated = bool(server.self_hosted or files or options.thinking is not None)
        return OpenAIBackend(server, info, options.concurrency, templated)
    except BaseException:
        endpoint.close()
        raise


class OpenAIBackend:
    def __init__(self, server: Server, info: ModelInfo, concurrency: int, templated: bool) -> None:
        """``templated`` says to send the chat template's variables, which hosted APIs do not take."""
        self.server = server
        self.info = info
        self._concurrency = concurrency
        self._templated = templated
        self._opens_thought = cache(lambda: server.opens_thought(template_variables(False)))
        self._refused: set[str] = set()  # the parts of a request that this server turned out not to take
        self._warned: set[str] = set()
        self._unanswered = 0
        self._lock = Lock()

    def choose(self, requests: Sequence[Choice]) -> Iterator[tuple[int, Odds]]:
        server = self.server
        if not isinstance(server, LogitServer):
            raise MemjudgeError(
                f"{server.endpoint.name} cannot give the verdict's logits, as vLLM and llama.cpp can; "
                "use memjudge eval --mode generate"
            )
        if any(self._thinks(request.chat) for request in requests):
            raise MemjudgeError(
                f"{server.model} thinks before it answers here, so its first tokens are no verdict; "
                "switch thinking off, or score it with --mode generate"
            )
        forms = {(request.opening, request.options) for request in requests}
        ids = {form: server.option_ids(form[0], form[1]) for form in forms if form[1]}

        def ask(request: Choice) -> Odds:
            return self._choose(server, request, ids[request.opening, request.options])

        return self._each(requests, ask, Odds)

    def write(self, chats: Sequence[Chat], sampling: Sampling) -> Iterator[tuple[int, Completion]]:
        self._opens_thought()  # Once, before the threads need the server's answer.
        return self._each(chats, lambda chat: self._write(chat, sampling), Completion)

    def close(self) -> None:
        self.server.endpoint.close()

    def _thinks(self, chat: Chat) -> bool:
        return chat.thinking or self._opens_thought()

    def _choose(self, server: LogitServer, choice: Choice, ids: tuple[int, int]) -> Odds:
        for request in server.scoring_requests(self._chat(choice.chat), choice.opening, ids):
            answer = self._send(request)
            if (log_odds := server.log_odds(answer, ids)) is not None:
                if log_odds == 0:
                    self._warn_once(
                        "A and B tied, which counts as unparsed. 16-bit logits cause this; start vLLM with "
                        """--hf-overrides '{"head_dtype": "float32"}'"""
                    )
                return self._noting_refusals(Odds.of(log_odds, _prompt_tokens(answer)), request)
        return Odds("failed", error="the server left out a verdict's log-probability; use --mode generate")

    def _write(self, chat: Chat, sampling: Sampling) -> Completion:
        request = self._chat(chat) | self.server.sampling_fields()
        request |= {"temperature": sampling.temperature, "max_completion_tokens": sampling.max_new_tokens}
        if sampling.temperature > 0:
            request |= {"top_p": sampling.top_p, "seed": request_seed(chat, sampling)}
        try:
            answer = self._send(request)
        except RequestFailed as error:
            if not leaves_no_room(error):
                raise
            # The prompt may fit with a shorter reply. Without our limit, the server uses the room it has.
            answer = self._send({key: value for key, value in request.items() if key not in LIMITS})

        choice, tokens = answer["choices"][0], _prompt_tokens(answer)
        if choice.get("finish_reason") in ("error", "abort"):
            return Completion("failed", prompt_tokens=tokens, error="the server broke off its reply")
        # A word is at least one token. Ollama, for one, cuts a prompt to its window without saying so.
        words = sum(len(message["content"].split()) for message in request["messages"])
        if tokens and 1000 <= tokens < 0.8 * words:
            error_text = f"the server cut a prompt of {words} words to {tokens} tokens; widen its window"
            return Completion("failed", prompt_tokens=tokens, error=error_text)

        message = choice["message"]
        thought = message.get("reasoning") or message.get("reasoning_content")
        text = _text_of(message.get("content") or message.get("refusal") or "")
        text = self.server.endpoint.redact(f"<think>{thought}</think>{text}" if thought else text)
        hidden = ((answer.get("usage") or {}).get("completion_tokens_details") or {}).get("reasoning_tokens")
        cut_off = choice.get("finish_reason") in ("length", "content_filter")
        # A thought that was cut off can arrive as content, with neither of its tags.
        in_thought = self._thinks(chat) and cut_off and not (hidden and not self.server.self_hosted)
        if cut_off and (in_thought or ((thought or hidden) and not message.get("content"))):
            self._warn_once(
                "a reply ran out of tokens while thinking; add --thinking or raise --max-new-tokens"
            )
        return self._noting_refusals(Completion("ok", text, tokens, cut_off, in_thought), request)

    def _noting_refusals(self, reply: Answer, request: dict[str, Any]) -> Answer:
        if left_out := sorted(self._refused & {*request, SYSTEM_ROLE} - set(LIMITS)):
            return replace(reply, error=f"sent without {', '.join(left_out)}, which the server refuses")
        return reply

    def _chat(self, chat: Chat) -> dict[str, Any]:
        request: dict[str, Any] = {"model": self.server.model, "messages": chat.messages}
        if self._templated:
            request["chat_template_kwargs"] = template_variables(chat.thinking)
        return request

    def _send(self, request: dict[str, Any]) -> dict[str, Any]:
        """One completion. Reasoning models refuse some standard fields; the request goes again without."""
        refused = set(self._refused)
        while True:
            try:
                answer = self.server.endpoint.request("/chat/completions", without(request, refused))
                break
            except RequestFailed as error:
                if not (named := refused_parts(request, error) - refused):
                    raise
                refused |= named
        if not isinstance(answer, dict) or not answer.get("choices"):
            raise RequestFailed(f"not a chat completion: {self.server.endpoint.describe(answer)}", 200)
        # Only an answer shows that leaving them out was the cure.
        with self._lock:
            self._refused = self._refused | refused
        for part in refused - set(LIMITS):
            self._warn_once(f"the server refuses {part}, so requests go without it")
        return answer

    def _each(
        self, requests: Sequence[Request], ask: Callable[[Request], Answer], kind: type[Answer]
    ) -> Iterator[tuple[int, Answer]]:
        """Keep ``concurrency`` requests in flight, in threads that an interrupt does not have to wait for."""
        finished: SimpleQueue[tuple[int, Answer | BaseException]] = SimpleQueue()

        def work(index: int) -> None:
            try:
                finished.put((index, self._attempt(ask, requests[index], kind)))
            except BaseException as error:
                finished.put((index, error))

        self._unanswered = sent = 0
        for received in range(len(requests)):
            while sent < min(len(requests), received + self._concurrency):
                Thread(target=work, args=(sent,), daemon=True).start()
                sent += 1
            index, outcome = finished.get()
            if isinstance(outcome, BaseException):
                raise outcome
            yield index, outcome

    def _attempt(self, ask: Callable[[Request], Answer], request: Request, kind: type[Answer]) -> Answer:
        if self._unanswered >= GIVE_UP_AFTER:
            return kind("failed", error=f"not sent: {GIVE_UP_AFTER} requests in a row found the server down")
        try:
            reply, is_down = ask(request), False
        except RequestFailed as error:
            if error.status in (401, 404):
                check = "OPENAI_API_KEY" if error.status == 401 else "--base-url and the model's name"
                raise MemjudgeError(f"{self.server.endpoint.name}: {error}; check {check}") from None
            reply = kind("too_long" if is_too_long(error) else "failed", error=str(error))
            is_down = error.server_is_down
        except (AttributeError, LookupError, TypeError, ValueError) as error:
            cause = self.server.endpoint.describe(repr(error))
            reply, is_down = kind("failed", error=f"the answer is not shaped as expected: {cause}"), False
        with self._lock:
            self._unanswered = self._unanswered + 1 if is_down else 0
        return reply

    def _warn_once(self, message: str) -> None:
        with self._lock:
            if message not in self._warned:
                self._warned.add(message)
                logger.warning("%s", message)


def _prompt_tokens(answer: dict[str, Any]) -> int | None:
    count = (answer.get("usage") or {}).get("prompt_tokens")
    return count if isinstance(count, int) else None


def _text_of(content: str | list[dict[str, Any]]) -> str:
    """Some APIs give a list of parts, of which thinking is a kind."""
    if isinstance(content, str):
        return content
    return "".join(part["text"] for part in content if part["type"] == "text")
