"""What differs between OpenAI-compatible servers. A server's list of models says which kind it is."""

import json
import logging
from pathlib import Path
from typing import Any
from urllib.parse import quote

from memjudge.backends.endpoint import Endpoint, RequestFailed
from memjudge.errors import MemjudgeError

logger = logging.getLogger(__name__)

_PLACEHOLDER_LOGPROB = -9999.0
_QUESTION = [{"role": "user", "content": "?"}]
_SERVE_OR_EXPORT = "load the adapter there, or serve `memjudge export`'s folder and give that as --model"


class Server:
    """Any server. It gets the standard fields alone, which have no way to start the reply with ``[[``."""

    #: Whether it is known to run open weights through their chat template.
    self_hosted = False

    def __init__(self, endpoint: Endpoint, model: str, entry: dict[str, Any]) -> None:
        self.endpoint = endpoint
        self.model = model
        self.entry = entry

    def identity(self) -> list[Any]:
        """What tells these weights from others under the same name. A restart on a new port keeps it."""
        return [self.endpoint.host]

    def folder(self) -> str | None:
        """The served model's folder, if the server names one that is on this machine."""
        return None

    def sampling_fields(self) -> dict[str, Any]:
        """Switches off the sampling defaults that a server would add to ours."""
        return {}

    def opens_thought(self, template_kwargs: dict[str, Any]) -> bool:
        """Whether the chat template leaves the reply inside a thinking block."""
        return False

    def require_adapter(self, rope: dict[str, Any] | None) -> None:
        """Stop if the server can be seen to answer without the judge's adapter."""
        logger.warning("cannot check that %s applies the judge's adapter", self.endpoint.name)


class LogitServer(Server):
    """A server that continues a reply that we have begun, and gives log-probabilities by token id."""

    self_hosted = True

    def tokenize(self, text: str) -> list[int]:
        raise NotImplementedError

    def logprob_fields(self, ids: tuple[int, int]) -> list[dict[str, Any]]:
        """Ways to ask for both options' log-probabilities, cheapest first."""
        raise NotImplementedError

    def option_ids(self, opening: str, options: tuple[str, str]) -> tuple[int, int]:
        """The token that follows the opening in each option."""
        begun = self.tokenize(opening) if opening else []
        first, second = (self.tokenize(opening + option) for option in options)
        at = len(begun)
        if not first[:at] == second[:at] == begun or first[at : at + 1] == second[at : at + 1]:
            raise MemjudgeError(
                f"{self.model}'s tokenizer does not give the verdict a token after {opening!r}; "
                "use --mode generate"
            )
        return first[at], second[at]

    def scoring_requests(
        self, chat: dict[str, Any], opening: str, ids: tuple[int, int]
    ) -> list[dict[str, Any]]:
        """``chat`` with the reply begun, so that the next token is the verdict: one for each way to ask."""
        begun = {**chat, "max_completion_tokens": 1, "temperature": 0, "logprobs": True}
        if opening:
            begun["messages"] = [*chat["messages"], {"role": "assistant", "content": opening}]
            begun |= {"continue_final_message": True, "add_generation_prompt": False}
        return [begun | self.sampling_fields() | fields for fields in self.logprob_fields(ids)]

    def log_odds(self, answer: dict[str, Any], ids: tuple[int, int]) -> float | None:
        """Of the first token against the second, or None unless both came back."""
        tokens = (answer["choices"][0].get("logprobs") or {}).get("content") or [{}]
        logprobs = {
            int(top["id"] if "id" in top else top["token"].removeprefix("token_id:")): top["logprob"]
            for top in tokens[0].get("top_logprobs", [])
            if top["logprob"] is not None and top["logprob"] > _PLACEHOLDER_LOGPROB
        }
        a, b = ids
        return logprobs[a] - logprobs[b] if a in logprobs and b in logprobs else None

    def _native(self, route: str, body: dict[str, Any] | None = None) -> Any:
        try:
            return self.endpoint.request(f"{self.endpoint.root}/{route}", body)
        except RequestFailed as error:
            raise MemjudgeError(f"{self.endpoint.name} did not answer /{route}: {error}") from None


class VllmServer(LogitServer):
    def identity(self) -> list[Any]:
        return [self.entry.get(key) for key in ("root", "parent", "max_model_len")]

    def folder(self) -> str | None:
        root = Path(self.entry.get("root") or "")
        return str(root) if root.is_absolute() and root.is_dir() else None

    def sampling_fields(self) -> dict[str, Any]:
        return {"top_k": -1, "min_p": 0.0, "repetition_penalty": 1.0}

    def opens_thought(self, template_kwargs: dict[str, Any]) -> bool:
        chat = {"model": self.model, "messages": _QUESTION, "chat_template_kwargs": template_kwargs}
        tokens = {"model": self.model, "tokens": self._native("tokenize", chat)["tokens"]}
        return self._native("detokenize", tokens)["prompt"].rstrip().endswith("<think>")

    def require_adapter(self, rope: dict[str, Any] | None) -> None:
        if not self.entry.get("parent"):
            raise MemjudgeError(f"the server's {self.model} is not an adapter; {_SERVE_OR_EXPORT}")
        if rope:
            logger.warning("this judge needs a server started with --hf-overrides '%s'", json.dumps(rope))
        probe = {"messages": _QUESTION, "max_completion_tokens": 1, "logprobs": True, "top_logprobs": 20}
        with_adapter, without = (
            self._native("v1/chat/completions", {**probe, "temperature": 0, "model": name})["choices"][0]
            for name in (self.model, self.entry["parent"])
        )
        if with_adapter["logprobs"] == without["logprobs"]:
            raise MemjudgeError(
                f"the server's {self.model} answers exactly as its base model does, so the adapter is not "
                "applied; serve `memjudge export`'s folder instead"
            )

    def tokenize(self, text: str) -> list[int]:
        request = {"model": self.model, "prompt": text, "add_special_tokens": False}
        return self._native("tokenize", request)["tokens"]

    def logprob_fields(self, ids: tuple[int, int]) -> list[dict[str, Any]]:
        # Releases without ``logprob_token_ids`` ignore it, and give the top 20.
        return [{"logprob_token_ids": list(ids), "top_logprobs": 20, "return_tokens_as_token_ids": True}]


class LlamaServer(LogitServer):
    def identity(self) -> list[Any]:
        meta = self.entry.get("meta") or {}
        file = self._native(f"props?model={quote(self.model)}").get("model_path")
        return [file, meta.get("size"), meta.get("n_ctx"), self._adapters()]

    def sampling_fields(self) -> dict[str, Any]:
        return {"top_k": 0, "min_p": 0.0, "repeat_penalty": 1.0}

    def opens_thought(self, template_kwargs: dict[str, Any]) -> bool:
        chat = {"model": self.model, "messages": _QUESTION, "chat_template_kwargs": template_kwargs}
        return self._native("apply-template", chat)["prompt"].rstrip().endswith("<think>")

    def require_adapter(self, rope: dict[str, Any] | None) -> None:
        if not self._adapters():
            raise MemjudgeError(f"the server applies no adapter; {_SERVE_OR_EXPORT}")
        if rope:
            scaling = rope["rope_parameters"]
            logger.warning(
                "this judge needs a server run with --rope-scaling yarn --rope-scale %g --yarn-orig-ctx %d",
                scaling["factor"],
                scaling["original_max_position_embeddings"],
            )

    def tokenize(self, text: str) -> list[int]:
        return self._native("tokenize", {"model": self.model, "content": text})["tokens"]

    def logprob_fields(self, ids: tuple[int, int]) -> list[dict[str, Any]]:
        # It gives only the likeliest tokens, but any number of them, and has the prompt cached by then.
        vocabulary = (self.entry.get("meta") or {}).get("n_vocab", 2**18)
        return [{"top_logprobs": count} for count in (20, 1000, vocabulary)]

    def _adapters(self) -> list[tuple[str, float]]:
        adapters = self._native(f"lora-adapters?model={quote(self.model)}")
        return [(adapter["path"], adapter["scale"]) for adapter in adapters if adapter["scale"]]


_KINDS = {"vllm": VllmServer, "llamacpp": LlamaServer}


def find_server(endpoint: Endpoint, model: str) -> Server:
    """Ask the server what it is, and check the model's name where its list is known to be whole."""
    try:
        listing = endpoint.request("/models", retries=2)
    except RequestFailed as error:
        if error.status is None:
            raise MemjudgeError(f"{error}; check --base-url, and that the server has started") from None
        if error.status == 503:
            raise MemjudgeError(f"{endpoint.name} is not ready: {error}") from None
        listing = None  # Many APIs have no list, or keep it from some keys.
    entries = listing.get("data") if isinstance(listing, dict) else None
    entries = [entry for entry in entries if isinstance(entry, dict)] if isinstance(entries, list) else []
    for entry in entries:
        if model == entry.get("id") or model in (entry.get("aliases") or []):
            return _KINDS.get(entry.get("owned_by", ""), Server)(endpoint, model, entry)
    # llama.cpp would answer to any name, with whatever it has loaded.
    if entries and all(entry.get("owned_by") in _KINDS for entry in entries):
        names = endpoint.describe(", ".join(str(entry.get("id")) for entry in entries))
        raise MemjudgeError(
            f"{endpoint.name} serves {names}, not {model}; give that name as --model, or as "
            "--served-model-name when --model is a judge's folder"
        )
    return Server(endpoint, model, {})
