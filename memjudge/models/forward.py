"""One forward pass over several sequences that computes what they share once.

DPO's two judgments share a whole prompt, and twins share the question. The sequences are packed in one
row with no padding, and logits are computed only where they are wanted.
"""

import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from typing import Any, NamedTuple

import torch
from accelerate.utils import extract_model_from_parallel

from memjudge.models import attention
from memjudge.models.attention import Branch
from memjudge.models.tokens import shared_length

logger = logging.getLogger(__name__)

# Each is tested against its own plain forward pass.
ARCHITECTURES = (
    "gemma", "gemma3_text", "gpt_oss", "granite", "llama", "ministral3", "mistral", "olmo2", "olmo3", "qwen2",
    "qwen3", "qwen3_moe", "smollm3",
)  # fmt: skip
# These hold one of the others beside a vision tower.
WITH_TOWERS = ("gemma3", "mistral3")


class Packing(NamedTuple):
    input_ids: list[int]
    position_ids: list[int]
    branches: tuple[Branch, ...]
    #: For each sequence, the ranges of the row that spell it.
    spans: list[tuple[tuple[int, int], ...]]


def pack(sequences: Sequence[list[int]]) -> Packing:
    """In sorted order, each sequence borrows the prefix that it shares with the one before it."""
    input_ids: list[int] = []
    position_ids: list[int] = []
    branches = []
    spans: list[tuple[tuple[int, int], ...]] = [()] * len(sequences)
    earlier: list[int] = []
    earlier_spans: tuple[tuple[int, int], ...] = ()
    for index in sorted(range(len(sequences)), key=sequences.__getitem__):
        sequence = sequences[index]
        shared = shared_length(earlier, sequence)
        borrowed, left = [], shared
        for start, end in earlier_spans:
            if left > 0:
                borrowed.append((start, min(end, start + left)))
                left -= end - start
        spans[index] = tuple(borrowed)
        if shared < len(sequence):
            own = (len(input_ids), len(input_ids) + len(sequence) - shared)
            branches.append(Branch(spans[index], own))
            spans[index] += (own,)
            input_ids += sequence[shared:]
            position_ids += range(shared, len(sequence))
        earlier, earlier_spans = sequence, spans[index]
    return Packing(input_ids, position_ids, tuple(branches), spans)


def can_share(config: Any) -> bool:
    """Whether every layer is causal attention, with positions that do not depend on the batch."""
    text = config.get_text_config()
    is_tested = text.model_type in ARCHITECTURES and (text is config or config.model_type in WITH_TOWERS)
    if not is_tested or getattr(text, "use_bidirectional_attention", False):
        return False
    # A model with sliding windows may have other RoPE parameters for each kind of layer.
    ropes = [text.rope_parameters] if "rope_type" in text.rope_parameters else text.rope_parameters.values()
    return all(rope["rope_type"] not in ("dynamic", "longrope") for rope in ropes)


def enable_sharing(config: Any) -> None:
    """Switch a model to our attention, which is transformers' SDPA for every call but ours."""
    if can_share(config):
        config._attn_implementation = attention.NAME
    else:
        _say_unshared(config.model_type)


@contextmanager
def sharing(config: Any) -> Iterator[None]:
    """``enable_sharing`` for a while, on a model that is someone else's."""
    before = config._attn_implementation
    enable_sharing(config)
    try:
        yield
    finally:
        config._attn_implementation = before


def is_sharing(config: Any) -> bool:
    return config._attn_implementation == attention.NAME


def last_logits(
    model: Any, sequences: Sequence[list[int]], counts: Sequence[int]
) -> tuple[torch.Tensor, int]:
    """Logits at the last ``counts[i]`` positions of each sequence, stacked, and the tokens computed.

    This is always exactly one call of ``model``, which sharded training relies on.
    """
    inner = extract_model_from_parallel(model)
    device = inner.get_input_embeddings().weight.device

    def tensor(values: Any) -> torch.Tensor:
        return torch.tensor(values, device=device)

    if is_sharing(inner.config):
        packed = pack(sequences)
        keep = [i for spans, count in zip(packed.spans, counts, strict=True) for i in _tail(spans, count)]
        logits = model(
            input_ids=tensor([packed.input_ids]),
            position_ids=tensor([packed.position_ids]),
            attention_mask=attention.no_mask(device),
            branches=packed.branches,
            wanted=tuple(sorted(set(keep))),
            logits_to_keep=keep,  # a list, since the last layer may be on another device than the first
            use_cache=False,
        ).logits
        return logits.squeeze(0), len(packed.input_ids)

    # Padding on the right is never attended to, so it needs no mask.
    width = max(map(len, sequences))
    rows = tensor([sequence + sequence[-1:] * (width - len(sequence)) for sequence in sequences])
    wanted = [(row, len(s) + i) for row, s in enumerate(sequences) for i in range(-counts[row], 0)]
    row_of, position_of = zip(*wanted, strict=True)
    keep = sorted(set(position_of))
    logits = model(input_ids=rows, logits_to_keep=keep, use_cache=False).logits
    if logits.shape[1] != len(keep):  # an architecture that ignores logits_to_keep
        return logits[list(row_of), list(position_of)], rows.numel()
    column_of = {position: column for column, position in enumerate(keep)}
    return logits[list(row_of), [column_of[position] for position in position_of]], rows.numel()


def _tail(spans: Sequence[tuple[int, int]], count: int) -> list[int]:
    return [i for start, end in spans for i in range(max(start, end - count), end)][-count:]


@cache
def _say_unshared(model_type: str) -> None:
    logger.warning(
        "This %s model cannot share prefixes (its architecture is not tested with ours), so it "
        "takes the stock path: the same results, for up to twice the time and more memory.",
        model_type,
    )
