"""Judging with a transformers model in this process."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import torch
from transformers import DynamicCache

from memjudge.backends.local import LocalBackend, batches
from memjudge.backends.protocol import Backend, BackendOptions, Completion, ModelInfo, Odds, Sampling
from memjudge.models.attention import no_mask
from memjudge.models.card import read_card
from memjudge.models.config import has_head, load_config, token_limit
from memjudge.models.forward import enable_sharing, is_sharing, last_logits, shorten_last_layer, tile_mlps
from memjudge.models.identity import fingerprint, released_fingerprint
from memjudge.models.loading import load_model
from memjudge.models.tokens import ChatEncoder, shared_length
from memjudge.pairs import digest
from memjudge.prompt import Chat, Choice

VERDICT_TOKENS = 4  # the least room for a reply in which a verdict fits


def open_backend(model: str, options: BackendOptions) -> Backend:
    card = read_card(model)
    _, config, rope = load_config(model, options.yarn_factor)
    limit = token_limit(config, options.max_length)
    weights, tokenizer = load_model(
        model, dtype=options.dtype, yarn_factor=options.yarn_factor, load_in_4bit=options.load_in_4bit
    )
    tile_mlps(weights)
    settings = settings_of(weights, limit, rope)
    head, former = has_head(model, config), released_fingerprint(model)
    info = ModelInfo(
        model, fingerprint(model), "transformers", card, settings, head, former_fingerprints=(former,)
    )
    if info.has_head:
        return HeadBackend(weights, ChatEncoder(tokenizer), info)
    enable_sharing(weights.config)
    shorten_last_layer(weights)
    return TransformersBackend(weights, ChatEncoder(tokenizer), info, options.batch_tokens)


def settings_of(model: Any, max_length: int, rope: dict[str, Any] | None) -> dict[str, Any]:
    return {
        "max_length": max_length,
        "rope": rope,
        "dtype": str(model.dtype).removeprefix("torch."),
        "load_in_4bit": bool(getattr(model, "is_loaded_in_4bit", False)),
    }


class TransformersBackend(LocalBackend[ChatEncoder]):
    """A chat model."""

    def write(self, chats: Sequence[Chat], sampling: Sampling) -> Iterator[tuple[int, Completion]]:
        for batch in batches(chats, self.batch_tokens, prefixes_are_shared=False):
            prompts = {}
            for index in batch:
                prompt = self.encoder.chat_ids(chats[index])
                if len(prompt) + VERDICT_TOKENS > self.max_length:
                    yield index, Completion("too_long", prompt_tokens=len(prompt))
                else:
                    prompts[index] = prompt
            try:
                written = self._write(list(prompts.values()), sampling) if prompts else []
            except torch.OutOfMemoryError:
                for index, prompt in prompts.items():
                    yield index, Completion("failed", "", len(prompt), error=_out_of_memory(prompt))
                continue
            for (index, prompt), ids in zip(prompts.items(), written, strict=True):
                cut_off = set(ids).isdisjoint(self.encoder.stop_ids)
                in_thought = self.encoder.opens_thought(chats[index].thinking)
                yield index, Completion("ok", self.encoder.decode(ids), len(prompt), cut_off, in_thought)

    def batches(self, requests: Sequence[Choice]) -> list[list[int]]:
        return batches(requests, self.batch_tokens, prefixes_are_shared=is_sharing(self.model.config))

    def choose_batch(self, requests: Sequence[Choice]) -> list[Odds]:
        prompts = [self.encoder.choice_ids(request) for request in requests]
        options = [self.encoder.option_ids(request) for request in requests]
        fitting = [prompt for prompt in prompts if len(prompt) < self.max_length]
        sequences = fitting or [[self.encoder.end_of_turn] * 2]
        columns = sorted({token for both in options for token in both})
        try:
            with torch.no_grad(), _exact_columns(self.model.get_output_embeddings(), columns):
                logits, _ = last_logits(self.model, sequences, [1] * len(sequences))
        except torch.OutOfMemoryError:
            return [Odds("failed", None, len(prompt), _out_of_memory(prompt)) for prompt in prompts]

        rows = iter(logits[:, columns].float().tolist())
        answers = []
        for prompt, (first, second) in zip(prompts, options, strict=True):
            if len(prompt) < self.max_length:
                logit = dict(zip(columns, next(rows), strict=True))
                answers.append(Odds.of(logit[first] - logit[second], len(prompt)))
            else:
                answers.append(Odds("too_long", prompt_tokens=len(prompt)))
        return answers

    @torch.no_grad()
    def _write(self, prompts: list[list[int]], sampling: Sampling) -> list[list[int]]:
        """Short prompts run as one padded batch. Long ones, whose mask would be large, run in turn."""
        longest = max(map(len, prompts))
        if (
            longest * len(prompts) <= self.batch_tokens
            and longest + sampling.max_new_tokens <= self.max_length
        ):
            return self._sample(prompts, sampling)
        # A sliding window's cache forgets its start, so it cannot be cut back to what prompts share.
        slides = getattr(self.model.config.get_text_config(), "sliding_window", None)
        if len(prompts) == 1 or slides or not is_sharing(self.model.config):
            return [self._sample([prompt], sampling)[0] for prompt in prompts]
        shared = min(shared_length(prompts[0][:-1], prompt[:-1]) for prompt in prompts)
        cache = DynamicCache(config=self.model.config)
        self._prefill(prompts[0][:shared], cache)
        written = []
        for prompt in prompts:
            self._prefill(prompt[shared:-1], cache)
            written += self._sample([prompt], sampling, cache=cache)
            cache.crop(shared - cache.get_seq_length())
        return written

    def _prefill(self, ids: list[int], cache: Any) -> None:
        if ids:
            row = torch.tensor([ids], device=self.model.device)
            self.model(input_ids=row, attention_mask=no_mask(row.device), cache=cache, logits_to_keep=1)

    def _sample(self, prompts: list[list[int]], sampling: Sampling, **options: Any) -> list[list[int]]:
        width, pad, device = max(map(len, prompts)), self.encoder.end_of_turn, self.model.device
        if sampling.temperature > 0:
            options |= {"temperature": sampling.temperature, "top_p": sampling.top_p, "top_k": 0}
        with torch.random.fork_rng():
            torch.manual_seed(int(digest(str(sampling.seed), str(prompts)), 16))
            rows = self.model.generate(
                input_ids=torch.tensor([[pad] * (width - len(p)) + p for p in prompts], device=device),
                attention_mask=torch.tensor(
                    [[0] * (width - len(p)) + [1] * len(p) for p in prompts], device=device
                ),
                max_new_tokens=min(sampling.max_new_tokens, self.max_length - width),
                do_sample=sampling.temperature > 0,
                repetition_penalty=1.0,  # whatever the model's own generation config says
                eos_token_id=self.encoder.stop_ids,
                pad_token_id=pad,
                use_cache=True,
                **options,
            )
        return rows[:, width:].tolist()


class HeadBackend(LocalBackend[ChatEncoder]):
    """A sequence classifier, run as its authors run it: one whole chat at a time, through its own head."""

    def choose_batch(self, requests: Sequence[Choice]) -> list[Odds]:
        return [self._score(self.encoder.choice_ids(request)) for request in requests]

    def _score(self, ids: list[int]) -> Odds:
        if len(ids) > self.max_length:
            return Odds("too_long", prompt_tokens=len(ids))
        try:
            with torch.no_grad(), _exact_columns(getattr(self.model, "score", None), [0]):
                logits = self.model(input_ids=torch.tensor([ids], device=self.model.device)).logits
        except torch.OutOfMemoryError:
            return Odds("failed", None, len(ids), _out_of_memory(ids))
        return Odds.of(logits.item(), len(ids))


def _out_of_memory(prompt: list[int]) -> str:
    return (
        f"out of memory at {len(prompt)} tokens; try --load-in-4bit, a lower --max-length or --backend vllm"
    )


@contextmanager
def _exact_columns(head: Any, columns: Sequence[int]) -> Iterator[None]:
    """Compute these logits in fp32. In bf16, logits near 20 are an eighth apart, and verdicts would tie."""

    def recompute(module: Any, inputs: tuple[torch.Tensor], output: torch.Tensor) -> torch.Tensor:
        weight, index = module.weight, list(columns)
        if not index or output.dtype == torch.float32 or weight.ndim != 2 or not weight.is_floating_point():
            return output
        if weight.is_meta:  # offloaded again already
            return output
        exact = output.float()
        hidden = inputs[0].to(weight.device)  # in a split model, the hook sees it before it is moved
        exact[..., index] = (hidden.float().unsqueeze(-2) * weight[index].float()).sum(-1)
        if module.bias is not None:
            exact[..., index] += module.bias[index].float()
        return exact

    if not isinstance(head, torch.nn.Linear) or hasattr(head.weight, "quant_state"):
        yield
        return
    # Ahead of ZeRO-3's own hook, which releases the weight.
    with head.register_forward_hook(recompute, prepend=True):
        yield
