"""Judging with a vLLM engine in this process. It is sent token ids, so it sees what training saw."""

import logging
import os
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, get_args

import torch
from safetensors.torch import load_file

from memjudge.backends.protocol import BackendOptions, Completion, ModelInfo, Odds, Sampling
from memjudge.backends.transformers_backend import VERDICT_TOKENS
from memjudge.errors import MemjudgeError, first_line, require_extra
from memjudge.models.card import read_card
from memjudge.models.config import has_head, load_config, load_tokenizer, token_limit
from memjudge.models.folders import adapter_config, model_file
from memjudge.models.identity import fingerprint, own_fingerprint, released_fingerprint
from memjudge.models.loading import (
    ADAPTER_WEIGHTS,
    adapter_keys,
    lacks_tower,
    language_model_class,
    save_merged,
)
from memjudge.models.tokens import ChatEncoder
from memjudge.prompt import Chat, Choice

logger = logging.getLogger(__name__)

_BROKEN_OFF = ("error", "abort")
# Enough to keep a node busy, without holding the whole data set's tokens in memory.
MAX_QUEUED_REQUESTS = 512
MAX_QUEUED_TOKENS = 4_000_000

_LAUNCHER_VARIABLE = re.compile(
    r"(?:LOCAL_|GROUP_|ROLE_|NODE_)?(?:RANK|WORLD_SIZE)|MASTER_(?:ADDR|PORT)|ROLE_NAME|TORCHELASTIC_.*"
)
_LORA_KEY = re.compile(r"base_model\.model\.(.+)\.lora_([AB])\.weight")
# vLLM refuses some of these settings of peft's, and ignores the others.
_BEYOND_VLLM = (
    "use_dora", "modules_to_save", "rank_pattern", "alpha_pattern", "lora_bias", "layer_replication",
    "trainable_token_indices", "target_parameters",
)  # fmt: skip


def open_backend(model: str, options: BackendOptions) -> "VllmBackend":
    require_extra("vllm", "vllm")
    if not 0 < options.gpu_memory_utilization <= 1:
        raise MemjudgeError("--gpu-memory-utilization is a share, above 0 and at most 1")
    os.environ.setdefault("VLLM_LOGGING_STREAM", "ext://sys.stderr")  # Standard output is for results.
    card = read_card(model)
    _, config, rope = load_config(model, options.yarn_factor)
    limit = token_limit(config, options.max_length)
    encoder = ChatEncoder(load_tokenizer(model))
    engine = Engine(model, options, limit)
    settings = {"max_length": limit, "rope": rope, "dtype": engine.dtype}
    former = released_fingerprint(model)
    info = ModelInfo(
        model, fingerprint(model), "vllm", card, settings, engine.has_head, former_fingerprints=(former,)
    )
    return VllmBackend(engine, encoder, info)


class VllmBackend:
    def __init__(self, engine: "Engine", encoder: ChatEncoder, info: ModelInfo) -> None:
        self.engine = engine
        self.encoder = encoder
        self.info = info
        self.max_length: int = info.settings["max_length"]

    def choose(self, requests: Sequence[Choice]) -> Iterator[tuple[int, Odds]]:
        return self._scores(requests) if self.info.has_head else self._odds(requests)

    def _scores(self, requests: Sequence[Choice]) -> Iterator[tuple[int, Odds]]:
        for index, tokens, output in self._run(map(self.encoder.choice_ids, requests), 0, lambda *_: {}):
            if output is None:
                yield index, Odds("too_long", prompt_tokens=tokens)
            elif output.data.numel() != 1:
                yield index, Odds("failed", None, tokens, "vLLM gave no score")
            else:
                yield index, Odds.of(output.data.item(), tokens)

    def _odds(self, requests: Sequence[Choice]) -> Iterator[tuple[int, Odds]]:
        def arguments(index: int, room: int) -> dict[str, Any]:
            options = list(self.encoder.option_ids(requests[index]))
            return {"max_tokens": 1, "temperature": 0, "logprob_token_ids": options}

        for index, tokens, output in self._run(map(self.encoder.choice_ids, requests), 1, arguments):
            if output is None:
                yield index, Odds("too_long", prompt_tokens=tokens)
                continue
            first, second = self.encoder.option_ids(requests[index])
            logprobs = output.logprobs[0] if output.logprobs else {}
            if output.finish_reason in _BROKEN_OFF:
                yield index, Odds("failed", None, tokens, "vLLM broke off its reply")
            elif first in logprobs and second in logprobs:
                yield index, Odds.of(logprobs[first].logprob - logprobs[second].logprob, tokens)
            else:
                yield index, Odds("failed", None, tokens, "vLLM left out a verdict's log-probability")

    def write(self, chats: Sequence[Chat], sampling: Sampling) -> Iterator[tuple[int, Completion]]:
        def arguments(index: int, room: int) -> dict[str, Any]:
            return {
                "max_tokens": min(sampling.max_new_tokens, room),
                "temperature": sampling.temperature,
                "top_p": sampling.top_p,
                "seed": sampling.seed_for(chats[index]) if sampling.temperature > 0 else None,
                "stop_token_ids": list(self.encoder.stop_ids),
            }

        for index, tokens, output in self._run(map(self.encoder.chat_ids, chats), VERDICT_TOKENS, arguments):
            if output is None:
                yield index, Completion("too_long", prompt_tokens=tokens)
            elif output.finish_reason in _BROKEN_OFF:
                yield index, Completion("failed", prompt_tokens=tokens, error="vLLM broke off its reply")
            else:
                text = self.encoder.decode(output.token_ids)
                in_thought = self.encoder.opens_thought(chats[index].thinking)
                yield index, Completion("ok", text, tokens, output.finish_reason != "stop", in_thought)

    def close(self) -> None:
        self.engine.close()

    def _run(
        self, prompts: Iterator[list[int]], least_room: int, arguments: Callable[[int, int], dict[str, Any]]
    ) -> Iterator[tuple[int, int, Any]]:
        """Each prompt's index, its length and vLLM's output, which is None for one that is too long."""
        lengths: dict[int, int] = {}
        too_long: list[int] = []

        def requests() -> Iterator[tuple[int, list[int], dict[str, Any]]]:
            for index, ids in enumerate(prompts):
                lengths[index] = len(ids)
                if (room := self.max_length - len(ids)) < least_room:
                    too_long.append(index)
                else:
                    yield index, ids, arguments(index, room)

        for index, output in self.engine.complete(requests()):
            yield index, lengths[index], output
        for index in too_long:
            yield index, lengths[index], None


class Engine:
    def __init__(self, model: str, options: BackendOptions, max_length: int) -> None:
        from vllm.lora.request import LoRARequest

        self._request_ids = map(str, count())
        self._lora = None
        with ExitStack() as cleanup:
            base, config, rope = load_config(model, options.yarn_factor)
            arguments: dict[str, Any] = {"model": base, "enable_prefix_caching": True}
            #: Whether the model scores through a head of its own, and writes nothing.
            self.has_head = has_head(model, config)
            if self.has_head:  # vLLM caches prefixes unasked where the architecture allows it.
                arguments = {"model": base, "runner": "pooling"}
            if adapter := adapter_config(model):
                if reason := _reason_to_merge(model, adapter, options.dtype):
                    folder = cleanup.enter_context(TemporaryDirectory(prefix="memjudge-"))
                    logger.info("vLLM cannot apply %s, so it is merged into %s first", reason, folder)
                    save_merged(model, Path(folder), "float32")
                    arguments["model"] = folder
                else:
                    _require_known_modules(model, config)
                    arguments |= {"enable_lora": True, "max_lora_rank": _rank_limit(adapter["r"])}
                    # Cached prefixes go by the adapter's name, so the name follows its weights.
                    name, weights = own_fingerprint(model), Path(str(model_file(model, ADAPTER_WEIGHTS)))
                    self._lora = LoRARequest(name, 1, str(weights.parent.resolve()))
            if rope and config.get_text_config() is not config:
                rope = {"text_config": rope}
            self._engine = _start(arguments, options, max_length, rope)
            cleanup.callback(self._engine.engine_core.shutdown)
            self.dtype = str(self._engine.model_config.dtype).removeprefix("torch.")
            if self._lora and _changes_weights(weights):
                self._require_adapter_applied(model)
            self._cleanup = cleanup.pop_all()

    def complete(
        self, requests: Iterator[tuple[int, list[int], dict[str, Any]]], use_adapter: bool = True
    ) -> Iterator[tuple[int, Any]]:
        """Takes ``(key, token ids, sampling arguments)``, and yields ``(key, completion)`` as each ends.

        For a model with a head, the completion is vLLM's pooling output.
        """
        from vllm.inputs import tokens_input
        from vllm.v1.engine.exceptions import EngineDeadError

        queued: dict[str, tuple[int, int]] = {}
        try:
            while True:
                while (
                    len(queued) < MAX_QUEUED_REQUESTS
                    and sum(n for _, n in queued.values()) < MAX_QUEUED_TOKENS
                ):
                    if (request := next(requests, None)) is None:
                        break
                    key, ids, arguments = request
                    name = next(self._request_ids)
                    params = self._params(arguments)
                    lora = self._lora if use_adapter else None
                    self._engine.add_request(name, tokens_input(ids), params, lora_request=lora)
                    queued[name] = key, len(ids)
                if not queued:
                    return
                for output in self._engine.step():
                    if output.finished and output.request_id in queued:
                        key, _ = queued.pop(output.request_id)
                        yield key, output.outputs if self.has_head else output.outputs[0]
        except EngineDeadError:
            queued.clear()
            raise MemjudgeError(
                "vLLM's engine stopped; its log above says why. If it ran out of memory, lower "
                "--gpu-memory-utilization or raise --tensor-parallel-size"
            ) from None
        finally:
            if queued:
                self._engine.abort_request(list(queued))

    def close(self) -> None:
        self._cleanup.close()

    def _params(self, arguments: dict[str, Any]) -> Any:
        from vllm import PoolingParams, SamplingParams
        from vllm.sampling_params import RequestOutputKind

        if self.has_head:  # A sigmoid would round high scores to a tie.
            return PoolingParams(task="classify", use_activation=False)
        return SamplingParams(**arguments, detokenize=False, output_kind=RequestOutputKind.FINAL_ONLY)

    def _require_adapter_applied(self, model: str) -> None:
        """vLLM answers as the base model when it matches none of an adapter's modules."""

        def probe(use_adapter: bool) -> dict[int, float]:
            # One at a time, and shorter than a cached block, so that only the adapter can differ.
            request = (0, list(range(100, 112)), {"max_tokens": 1, "temperature": 0, "logprobs": 20})
            [(_, completion)] = self.complete(iter([request]), use_adapter)
            return {token: entry.logprob for token, entry in completion.logprobs[0].items()}

        if probe(True) == probe(False):
            raise MemjudgeError(
                f"{model}: vLLM answers exactly as the base model does, so it has not applied the adapter; "
                "score `memjudge export`'s folder instead"
            )


def _start(
    arguments: dict[str, Any], options: BackendOptions, max_length: int, rope: dict[str, Any] | None
) -> Any:
    from vllm import LLM

    try:
        with _without_launcher():
            return LLM(
                **arguments,
                dtype=options.dtype,
                max_model_len=max_length,
                tensor_parallel_size=options.tensor_parallel_size,
                gpu_memory_utilization=options.gpu_memory_utilization,
                # In bf16, logits near 20 are an eighth apart, and verdicts would tie.
                hf_overrides={**(rope or {}), "head_dtype": "float32"},
            ).llm_engine
    except (RuntimeError, ValueError, OSError, ImportError) as error:
        raise MemjudgeError(
            f"vLLM did not start ({first_line(error)}); its log above says why. It needs a GPU, with room "
            "for --max-length tokens; --tensor-parallel-size spreads the model over more"
        ) from None


@contextmanager
def _without_launcher() -> Iterator[None]:
    """vLLM's workers would try to join the process group of a launcher such as torchrun, and hang."""
    hidden = {name: os.environ.pop(name) for name in list(os.environ) if _LAUNCHER_VARIABLE.fullmatch(name)}
    try:
        yield
    finally:
        os.environ.update(hidden)


def _rank_limit(rank: int) -> int | None:
    """The lowest ``max_lora_rank`` that vLLM allows and that holds this rank."""
    from vllm.config.lora import MaxLoRARanks

    return min((limit for limit in get_args(MaxLoRARanks) if limit >= max(rank, 8)), default=None)


def _reason_to_merge(model: str, adapter: dict[str, Any], dtype: str) -> str | None:
    card = read_card(model)
    if card and card.load_in_4bit:
        return "an adapter trained on 4-bit weights"
    if adapter.get("peft_type") != "LORA" or _rank_limit(adapter["r"]) is None:
        return "an adapter of this kind or rank"
    if setting := next((name for name in _BEYOND_VLLM if adapter.get(name)), None):
        return f"an adapter with {setting}"
    if not all(_LORA_KEY.fullmatch(key) for key in adapter_keys(model)):
        return "an adapter that holds more than linear layers' LoRA weights"
    if lacks_tower(model, load_config(model)[1]):
        return "an adapter trained without its model's vision tower"
    return "an adapter in float32" if dtype == "float32" else None


def _require_known_modules(model: str, config: Any) -> None:
    """vLLM skips a tensor whose module it cannot find, and applies the rest."""
    with torch.device("meta"):
        modules = dict(language_model_class(config).from_config(config).named_modules())
    for key in sorted(adapter_keys(model)):
        if _LORA_KEY.sub(r"\1", key) not in modules:
            raise MemjudgeError(f"{model}: the adapter does not fit its base model, which has no {key}")


def _changes_weights(weights: Path) -> bool:
    """False for an adapter that has not yet been trained."""
    return any(tensor.any() for key, tensor in load_file(weights).items() if ".lora_B." in key)
