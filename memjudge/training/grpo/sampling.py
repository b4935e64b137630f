"""Sampling judgments from the model in training, with each prompt read once for all of its judgments."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

import torch
from accelerate.utils import gather_object
from transformers import DynamicCache

from memjudge.models.attention import no_mask
from memjudge.models.forward import is_sharing
from memjudge.pairs import digest

CACHE_TOKENS = 65536  # in the key-value cache at once, unless a single judgment needs more


def sample_judgments(
    model: Any, prompts: Sequence[list[int]], options: dict[str, Any], seed: str, in_step: bool
) -> list[list[int]]:
    """A judgment for each prompt, up to and with its stop token. Equal prompts are next to each other.

    ``options`` are for ``generate``. A prompt's judgments depend on it and on ``seed`` alone, so they are the
    same on any number of devices, and after a resume. With ``in_step``, all ranks make as many calls.
    """
    judgments: list[list[int]] = []
    calls = []
    for prompt, group in groupby(prompts):
        copies = len(list(group))
        at_once = max(1, CACHE_TOKENS // (len(prompt) + options["max_new_tokens"]))
        calls += [(prompt, first, min(at_once, copies - first)) for first in range(0, copies, at_once)]
    most_calls = max(gather_object([len(calls)])) if in_step else len(calls)

    for prompt, first, copies in calls:
        torch.manual_seed(int(digest(seed, str(first), str(prompt)), 16))
        judgments += _sample(model, prompt, copies, options)
    for _ in range(most_calls - len(calls)):
        _sample(model, prompts[0][:2], 1, options | {"max_new_tokens": 1})
    return judgments


def _sample(model: Any, prompt: list[int], copies: int, options: dict[str, Any]) -> list[list[int]]:
    row = torch.tensor([prompt], device=model.device)
    if is_sharing(model.config):  # other architectures may have a state that cannot be copied like this
        cache = DynamicCache(config=model.config)
        model(input_ids=row[:, :-1], attention_mask=no_mask(row.device), cache=cache, logits_to_keep=1)
        cache.batch_repeat_interleave(copies)
        options = options | {"cache": cache}
    rows = row.repeat(copies, 1)
    written = model.generate(input_ids=rows, attention_mask=torch.ones_like(rows), use_cache=True, **options)
    return [_up_to_stop(ids, options["eos_token_id"]) for ids in written[:, len(prompt) :].tolist()]


def _up_to_stop(ids: list[int], stop_ids: Sequence[int]) -> list[int]:
    end = next((place for place, token in enumerate(ids) if token in stop_ids), len(ids))
    return ids[: end + 1]
