"""Judging through an OpenAI-compatible server or API. Nothing here imports torch."""

import json
import logging
import os
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from queue import SimpleQueue
from threading import Lock, Thread
from typing import Any

from memjudge.backends.endpoint import OPENAI_URL, Endpoint, RequestFailed
from memjudge.backends.protocol import BackendOptions, JudgeInfo, Reply, Sampling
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
from memjudge.models.card import adapter_config, choose_prompt, fingerprint, model_file, read_card
from memjudge.pairs import Presentation, digest

logger = logging.getLogger(__name__)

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
        prompt = choose_prompt(card, options.prompt, options.thinking)
        if server.self_hosted and not files and not options.prompt:
            logger.info(
                "Using the default prompt. If memjudge trained %s, give its folder as --model.", model
            )
        if files and adapter_config(files):
            server.require_adapter(card.rope if card else None)
        weights = fingerprint(files) if files and Path(files).is_dir() else None
        identity = digest(json.dumps([server.model, weights, *server.identity()]))
        info = JudgeInfo(model, identity, "openai", prompt, card, {"served_model_name": server.model})
        templated = bool(server.self_hosted or files or options.thinking is not None)
        return OpenAIBackend(server, info, options.concurrency, templated)
    except BaseException:
        endpoint.close()
        raise


class OpenAIBackend:
    def __init__(self, server: Server, info: JudgeInfo, concurrency: int, templated: bool) -> None:
        """``templated`` says to send the chat template's variables, which hosted APIs do not take."""
        self.server = server
        self.info = info
        self._concurrency = concurrency
        self._fields = {"chat_template_kwargs": info.prompt.template_kwargs} if templated else {}
        self._thinks = info.prompt.thinking or server.opens_thought(info.prompt.template_kwargs)
        self._refused: set[str] = set()  # the parts of a request that this server turned out not to take
        self._warned: set[str] = set()
        self._unanswered = 0
        self._lock = Lock()

    def score(self, presentations: Sequence[Presentation]) -> Iterator[tuple[int, Reply]]:
        server = self.server
        if not isinstance(server, LogitServer):
            raise MemjudgeError(
                f"{server.endpoint.name} cannot give the verdict's logits, as vLLM and llama.cpp can; "
                "use memjudge eval --mode generate"
            )
        if self._thinks:
            raise MemjudgeError(
                f"{server.model} thinks before it answers here, so its first tokens are no verdict; "
                "switch thinking off, or score it with --mode generate"
            )
        server.logprob_fields()  # Once, before the threads need the tokenizer's answer.
        return self._each(presentations, lambda shown: self._score(server, shown))

    def generate(
        self, presentations: Sequence[Presentation], sampling: Sampling
    ) -> Iterator[tuple[int, Reply]]:
        return self._each(presentations, lambda shown: self._generate(shown, sampling))

    def close(self) -> None:
        self.server.endpoint.close()

    def _score(self, server: LogitServer, shown: Presentation) -> Reply:
        for request in server.scoring_requests(self._chat(shown)):
            answer = self._send(request)
            if (margin := server.margin(answer)) is not None:
                if margin == 0:
                    self._warn_once(
                        "A and B tied, which counts as unparsed. 16-bit logits cause this; start vLLM with "
                        """--hf-overrides '{"head_dtype": "float32"}'"""
                    )
                return self._noting_refusals(Reply.from_margin(margin, _prompt_tokens(answer)), request)
        return Reply("failed", error="the server left out a verdict's log-probability; use --mode generate")

    def _generate(self, shown: Presentation, sampling: Sampling) -> Reply:
        request = self._chat(shown) | self.server.sampling_fields()
        request |= {"temperature": sampling.temperature, "max_completion_tokens": sampling.max_new_tokens}
        if sampling.temperature > 0:
            request |= {"top_p": sampling.top_p, "seed": request_seed(shown, sampling)}
        try:
            answer = self._send(request)
        except RequestFailed as error:
            if not leaves_no_room(error):
                raise
            # The prompt may fit with a shorter reply. Without our limit, the server uses the room it has.
            answer = self._send({key: value for key, value in request.items() if key not in LIMITS})

        choice, tokens = answer["choices"][0], _prompt_tokens(answer)
        if choice.get("finish_reason") in ("error", "abort"):
            return Reply("failed", prompt_tokens=tokens, error="the server broke off its reply")
        # A word is at least one token. Ollama, for one, cuts a prompt to its window without saying so.
        words = sum(len(message["content"].split()) for message in request["messages"])
        if tokens and 1000 <= tokens < 0.8 * words:
            error_text = f"the server cut a prompt of {words} words to {tokens} tokens; widen its window"
            return Reply("failed", prompt_tokens=tokens, error=error_text)

        message = choice["message"]
        thought = message.get("reasoning") or message.get("reasoning_content")
        text = _text_of(message.get("content") or message.get("refusal") or "")
        text = self.server.endpoint.redact(f"<think>{thought}</think>{text}" if thought else text)
        hidden = ((answer.get("usage") or {}).get("completion_tokens_details") or {}).get("reasoning_tokens")
        cut_off = choice.get("finish_reason") in ("length", "content_filter")
        # A thought that was cut off can arrive as content, with neither of its tags.
        in_thought = self._thinks and cut_off and not (hidden and not self.server.self_hosted)
        reply = Reply.from_text(text, shown, tokens, cut_off, in_thought)
        if reply.verdict is None and cut_off and (thought or hidden or in_thought):
            self._warn_once(
                "a reply ran out of tokens while thinking; add --thinking or raise --max-new-tokens"
            )
        return self._noting_refusals(reply, request)

    def _noting_refusals(self, reply: Reply, request: dict[str, Any]) -> Reply:
        if left_out := sorted(self._refused & {*request, SYSTEM_ROLE} - set(LIMITS)):
            return replace(reply, error=f"sent without {', '.join(left_out)}, which the server refuses")
        return reply

    def _chat(self, shown: Presentation) -> dict[str, Any]:
        return {"model": self.server.model, "messages": self.info.prompt.messages(shown), **self._fields}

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
        self, presentations: Sequence[Presentation], ask: Callable[[Presentation], Reply]
    ) -> Iterator[tuple[int, Reply]]:
        """Keep ``concurrency`` requests in flight, in threads that an interrupt does not have to wait for."""
        finished: SimpleQueue[tuple[int, Reply | BaseException]] = SimpleQueue()

        def work(index: int) -> None:
            try:
                finished.put((index, self._attempt(ask, presentations[index])))
            except BaseException as error:
                finished.put((index, error))

        self._unanswered = sent = 0
        for received in range(len(presentations)):
            while sent < min(len(presentations), received + self._concurrency):
                Thread(target=work, args=(sent,), daemon=True).start()
                sent += 1
            index, outcome = finished.get()
            if isinstance(outcome, BaseException):
                raise outcome
            yield index, outcome

    def _attempt(self, ask: Callable[[Presentation], Reply], shown: Presentation) -> Reply:
        if self._unanswered >= GIVE_UP_AFTER:
            return Reply("failed", error=f"not sent: {GIVE_UP_AFTER} requests in a row found the server down")
        try:
            reply, is_down = ask(shown), False
        except RequestFailed as error:
            if error.status in (401, 404):
                check = "OPENAI_API_KEY" if error.status == 401 else "--base-url and the model's name"
                raise MemjudgeError(f"{self.server.endpoint.name}: {error}; check {check}") from None
            reply = Reply("too_long" if is_too_long(error) else "failed", error=str(error))
            is_down = error.server_is_down
        except (AttributeError, LookupError, TypeError, ValueError) as error:
            cause = self.server.endpoint.describe(repr(error))
            reply, is_down = Reply("failed", error=f"the answer is not shaped as expected: {cause}"), False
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
