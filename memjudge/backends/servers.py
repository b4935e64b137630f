"""The kinds of server that we know, and what each does beyond the standard."""

import json
import logging
import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import Any, ClassVar
from urllib.parse import quote

from memjudge.backends.chat_server import LIMIT, Json, Server, count_of, has_logprob
from memjudge.backends.endpoint import Endpoint, RequestFailed
from memjudge.backends.protocol import Odds
from memjudge.errors import MemjudgeError
from memjudge.prompt import Chat, Choice, escape_special_tokens
from memjudge.prompt.chat import (
    SAMPLE_ANSWER,
    SAMPLE_QUESTION,
    SAMPLE_SYSTEM,
    Messages,
    answer_header,
    opens_thought,
)

logger = logging.getLogger(__name__)

_PLAIN_SAMPLING = {"top_k": -1, "min_p": 0.0, "repetition_penalty": 1.0}
_TEMPLATE_FIELDS = "model messages chat_template_kwargs continue_final_message add_generation_prompt"
_SERVE_OR_EXPORT = "load the adapter there, or serve `memjudge export`'s folder and give that as --model"


def find_server(endpoint: Endpoint, model: str, extra_body: Json) -> Server:
    """Ask the server what it is, and check the model's name where its list is known to be whole."""
    kinds = {"vllm": Vllm, "llamacpp": LlamaCpp, "sglang": Sglang}
    entries = _listed_models(endpoint)
    # Ollama files its own models under "library", and lists every model with a tag, such as ":latest".
    is_ollama = any(entry.get("owned_by") in ("library", "ollama") for entry in entries)
    is_ollama |= bool(entries) and all(":" in str(entry.get("id")) for entry in entries)
    other = Ollama if is_ollama else Server
    for entry in entries:
        name = model.partition(":")[0] if entry.get("owned_by") == "sglang" else model  # BASE:ADAPTER
        if entry.get("id") in (model, name) or model in (entry.get("aliases") or []):
            return kinds.get(entry.get("owned_by", ""), other)(endpoint, model, entry, extra_body)
    # llama.cpp and SGLang would answer to any name, with whatever they have loaded.
    if entries and all(entry.get("owned_by") in kinds for entry in entries):
        names = endpoint.describe(", ".join(str(entry.get("id")) for entry in entries))
        raise MemjudgeError(
            f"{endpoint.name} serves {names}, not {model}; give that name as --model, or as "
            "--served-model-name when --model is a judge's folder"
        )
    return other(endpoint, model, {}, extra_body)


def _listed_models(endpoint: Endpoint) -> list[Json]:
    try:
        listing = endpoint.request(f"{endpoint.api}/models", retries=2)
    except RequestFailed as error:
        if error.status is None:
            raise MemjudgeError(f"{error}; check --base-url, and that the server has started") from None
        if error.status == 503:
            raise MemjudgeError(f"{endpoint.name} is not ready: {error}") from None
        return []  # Many APIs have no list, or keep it from some keys.
    entries = listing.get("data") if isinstance(listing, dict) else None
    return [entry for entry in entries if isinstance(entry, dict)] if isinstance(entries, list) else []


class Ollama(Server):
    ignored_fields = (LIMIT,)


class Sglang(Server):
    """It takes vLLM's fields for a chat, but gives no token ids and does not show its template."""

    self_hosted = True
    plain_sampling = _PLAIN_SAMPLING

    def identity(self) -> list[Any]:
        return [self.endpoint.address, *(self.entry.get(key) for key in ("root", "parent", "max_model_len"))]

    def require_adapter(self, rope: Json | None) -> None:
        if ":" not in self.model:
            raise MemjudgeError(
                "SGLang applies an adapter only under the name BASE:ADAPTER; give that as --served-model-name"
            )


class LogitServer(Server):
    """It shows its chat template, goes on from a reply that we began, and gives log-probabilities by id."""

    self_hosted = True
    never_cuts = True
    #: What to say when both options are exactly as likely, if a setting of the server can cause that.
    advice_on_ties = ""
    _answer_header = ""  # what the template puts between the prompt and an answer

    def _tokenize(self, text: str) -> list[int]:
        raise NotImplementedError

    def _apply_template(self, chat: Json) -> str:
        raise NotImplementedError

    def _logprob_fields(self, ids: tuple[int, int]) -> list[Json]:
        """Ways to ask for both options' log-probabilities, cheapest first."""
        raise NotImplementedError

    def read_template(self) -> str:
        prompt = self._render([SAMPLE_QUESTION])
        if not prompt:
            return ""
        if date.today().isoformat() in prompt:
            logger.warning("the server's chat template prints today's date, so other days' scores may differ")
        # A template that fails on the role fails on a request too, which then goes again without it.
        instructed = self._render([SAMPLE_SYSTEM, SAMPLE_QUESTION])
        answered = self._render([SAMPLE_QUESTION, SAMPLE_ANSWER, SAMPLE_QUESTION])
        has_question, has_system = (one["content"] in instructed for one in (SAMPLE_QUESTION, SAMPLE_SYSTEM))
        self.drops_system = has_question and not has_system
        self.always_thinks = opens_thought(prompt)
        self._answer_header = answer_header(prompt, answered).strip(" ")
        return re.sub(r"\d{4}-\d\d-\d\d", "", prompt + instructed + answered)

    def chooser(self, choices: Sequence[Choice]) -> Callable[[Choice], Odds]:
        if any(choice.chat.thinking or self.always_thinks for choice in choices):
            raise MemjudgeError(
                f"{self.model} thinks before it answers here, so its first tokens are no verdict; "
                "switch thinking off, or score it with --mode generate"
            )
        forms = {(choice.opening, choice.options) for choice in choices}
        splits = {form: self._split_options(*form) for form in forms}
        for opening, _ in splits.values():
            self._require_answer_opens(opening)
        return lambda choice: self._choose(choice.chat, *splits[choice.opening, choice.options])

    def _choose(self, chat: Chat, opening: str, ids: tuple[int, int]) -> Odds:
        request = _with_reply_begun(self._request(chat.messages), opening)
        request |= {LIMIT: 1, "temperature": 0, "logprobs": True}
        first, second = ids
        for fields in self._logprob_fields(ids):
            answer = self._send(request | fields)
            logprobs = _logprobs_by_id(answer)
            if first in logprobs and second in logprobs:
                odds = Odds.of(logprobs[first] - logprobs[second], count_of("prompt_tokens", answer))
                if odds.log_odds == 0 and self.advice_on_ties:
                    self._warn_once(f"two verdicts were exactly as likely. {self.advice_on_ties}")
                return replace(odds, error=odds.error or self._left_out_of(request))
        return Odds("failed", error="the server left out a verdict's log-probability; use --mode generate")

    def _split_options(self, opening: str, options: tuple[str, str] | None) -> tuple[str, tuple[int, int]]:
        """The text of the tokens that both replies start with, and the token at which they part."""
        assert options is not None
        first, second = (self._tokenize(opening + option) for option in options)
        # The opening's last characters may be part of the verdict's token, as ">" is in ">A".
        for end in range(len(opening), -1, -1):
            shared = self._tokenize(opening[:end]) if end else []
            at = len(shared)
            parts_here = first[:at] == second[:at] == shared and first[at : at + 1] != second[at : at + 1]
            if parts_here and at < min(len(first), len(second)):
                return opening[:end], (first[at], second[at])
        raise MemjudgeError(
            f"{self.model}'s tokenizer does not give the verdict a token after {opening!r}; "
            "use --mode generate"
        )

    def _require_answer_opens(self, opening: str) -> None:
        """Stop if the token after ``opening`` would lie in the header of the assistant's turn."""
        # White space before an opening moves no verdict into the header.
        expected = (self._answer_header + opening).lstrip() if opening else self._answer_header
        if self._answer_header and not self._render([SAMPLE_QUESTION], opening).endswith(expected):
            raise MemjudgeError(
                f"{self.model}'s answers open with {self._answer_header!r}, which the server does not write "
                "for us; use --mode generate, or --backend vllm or transformers"
            )

    def _render(self, messages: Messages, opening: str = "") -> str:
        """The text that the model would read. Empty if the template refuses these messages."""
        request = _with_reply_begun(self._request(messages), opening)
        chat = {key: request[key] for key in _TEMPLATE_FIELDS.split() if key in request}
        try:
            return self._apply_template(chat)
        except RequestFailed as error:
            if error.status in (400, 422, 500):
                return ""
            raise MemjudgeError(f"{self.endpoint.name} did not show its chat template: {error}") from None

    def _own_route(self, route: str, body: Json | None = None) -> Any:
        try:
            return self.endpoint.request(f"{self.endpoint.root}/{route}", body)
        except RequestFailed as error:
            raise MemjudgeError(f"{self.endpoint.name} did not answer /{route}: {error}") from None


def _with_reply_begun(request: Json, opening: str) -> Json:
    if not opening:
        return request
    messages = [*request["messages"], {"role": "assistant", "content": opening}]
    return {**request, "messages": messages, "continue_final_message": True, "add_generation_prompt": False}


def _logprobs_by_id(answer: Json) -> dict[int, float]:
    """Of the reply's first token. llama.cpp gives each id, and vLLM writes it in the token's place."""
    places = (answer["choices"][0].get("logprobs") or {}).get("content") or [{}]
    return {
        int(top["id"] if "id" in top else top["token"].removeprefix("token_id:")): top["logprob"]
        for top in filter(has_logprob, places[0].get("top_logprobs", []))
    }


class Vllm(LogitServer):
    plain_sampling = _PLAIN_SAMPLING
    advice_on_ties = (
        """16-bit logits cause this; start vLLM with --hf-overrides '{"head_dtype": "float32"}'"""
    )
    _uses_head = False

    def identity(self) -> list[Any]:
        return [self.entry.get(key) for key in ("root", "parent", "max_model_len")]

    def folder(self) -> str | None:
        root = Path(self.entry.get("root") or "")
        return str(root) if root.is_absolute() and root.is_dir() else None

    def require_adapter(self, rope: Json | None) -> None:
        if not self.entry.get("parent"):
            raise MemjudgeError(f"the server's {self.model} is not an adapter; {_SERVE_OR_EXPORT}")
        if rope:
            logger.warning("this judge needs a server started with --hf-overrides '%s'", json.dumps(rope))
        probe = {"messages": [SAMPLE_QUESTION], LIMIT: 1, "logprobs": True, "top_logprobs": 20}
        with_adapter, without = (
            self._own_route("v1/chat/completions", {**probe, "temperature": 0, "model": name})["choices"][0]
            for name in (self.model, self.entry["parent"])
        )
        if with_adapter["logprobs"] == without["logprobs"]:
            raise MemjudgeError(
                f"the server's {self.model} answers exactly as its base model does, so the adapter is not "
                "applied; serve `memjudge export`'s folder instead"
            )

    def use_head(self) -> None:
        try:
            raw, squashed = (
                self._classify([SAMPLE_QUESTION, SAMPLE_ANSWER], raw=raw)["data"][0]["probs"]
                for raw in (True, False)
            )
        except RequestFailed as error:
            raise MemjudgeError(
                f"{self.endpoint.name} does not serve {self.model} as a reward model ({error}); "
                "start it with --runner pooling"
            ) from None
        if len(raw) != 1:
            raise MemjudgeError(f"{self.model}: its head has {len(raw)} outputs, and a reward needs one")
        if raw == squashed:
            raise MemjudgeError(
                f"{self.endpoint.name} ignores use_activation, so its scores may not be the head's own; "
                "update vLLM, or use --backend vllm"
            )
        self._uses_head = True

    def chooser(self, choices: Sequence[Choice]) -> Callable[[Choice], Odds]:
        return self._score if self._uses_head else super().chooser(choices)

    def _score(self, choice: Choice) -> Odds:
        reply = {"role": "assistant", "content": escape_special_tokens(choice.opening)}
        answer = self._classify([*choice.chat.messages, reply], raw=True)
        self._require_same_model(answer)
        return Odds.of(answer["data"][0]["probs"][0], count_of("prompt_tokens", answer))

    def _classify(self, messages: Messages, *, raw: bool) -> Json:
        """A reward model's answer. Its ``probs`` are the head's outputs, through a sigmoid unless ``raw``."""
        request = {"model": self.model, "messages": messages, "use_activation": not raw}
        return self.endpoint.request(f"{self.endpoint.root}/classify", request)

    def _tokenize(self, text: str) -> list[int]:
        request = {"model": self.model, "prompt": text, "add_special_tokens": False}
        return self._own_route("tokenize", request)["tokens"]

    def _apply_template(self, chat: Json) -> str:
        tokens = self.endpoint.request(f"{self.endpoint.root}/tokenize", chat, retries=1)["tokens"]
        return self._own_route("detokenize", {"model": self.model, "tokens": tokens})["prompt"]

    def _logprob_fields(self, ids: tuple[int, int]) -> list[Json]:
        # Releases without ``logprob_token_ids`` ignore it, and give the top 20.
        return [{"logprob_token_ids": list(ids), "top_logprobs": 20, "return_tokens_as_token_ids": True}]


class LlamaCpp(LogitServer):
    plain_sampling: ClassVar = {"top_k": 0, "min_p": 0.0, "repeat_penalty": 1.0}

    def identity(self) -> list[Any]:
        meta = self.entry.get("meta") or {}
        file = self._own_route(f"props?model={quote(self.model)}").get("model_path")
        return [file, meta.get("size"), meta.get("n_ctx"), self._adapters()]

    def require_adapter(self, rope: Json | None) -> None:
        if not self._adapters():
            raise MemjudgeError(f"the server applies no adapter; {_SERVE_OR_EXPORT}")
        if rope:
            scaling = rope["rope_parameters"]
            logger.warning(
                "this judge needs a server run with --rope-scaling yarn --rope-scale %g --yarn-orig-ctx %d",
                scaling["factor"],
                scaling["original_max_position_embeddings"],
            )

    def _adapters(self) -> list[tuple[str, float]]:
        adapters = self._own_route(f"lora-adapters?model={quote(self.model)}")
        return [(adapter["path"], adapter["scale"]) for adapter in adapters if adapter["scale"]]

    def _tokenize(self, text: str) -> list[int]:
        return self._own_route("tokenize", {"model": self.model, "content": text})["tokens"]

    def _apply_template(self, chat: Json) -> str:
        return self.endpoint.request(f"{self.endpoint.root}/apply-template", chat, retries=1)["prompt"]

    def _logprob_fields(self, ids: tuple[int, int]) -> list[Json]:
        # It gives only the likeliest tokens, but any number of them, and has the prompt cached by then.
        vocabulary = (self.entry.get("meta") or {}).get("n_vocab", 2**18)
        return [{"top_logprobs": count} for count in (20, 1000, vocabulary)]
