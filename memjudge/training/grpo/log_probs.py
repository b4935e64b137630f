"""The log-probabilities of sampled judgments, from one forward pass in which they share their prompt."""

from typing import Any, NamedTuple

import torch
from torch.nn import functional

from memjudge.models.forward import last_logits


class TokenScores(NamedTuple):
    """The tensors have a row for each judgment, padded with zeros as trl pads its tokens."""

    log_probs: torch.Tensor
    entropy: torch.Tensor
    tokens: int  # how many the pass computed


def score_tokens(
    model: Any,
    input_ids: torch.Tensor,
    attention_mask: torch.Tensor,
    width: int,
    candidates: torch.Tensor | None,
    temperature: float,
    trains_entropy: bool,
) -> TokenScores:
    """A row of trl's is a prompt padded on the left, then a judgment padded on the right to ``width``.

    ``candidates`` holds, for each token, those that vLLM's top-k or top-p left to choose from, then -1.
    """
    kept = attention_mask.bool()
    # trl may mask a cut-off judgment whole. Its first token stays, so that every row has logits.
    kept[:, -width] = True
    in_judgment = kept[:, -width:]
    sequences = [row[own][:-1].tolist() for row, own in zip(input_ids, kept, strict=True)]
    logits, tokens = last_logits(model, sequences, in_judgment.sum(1).tolist())

    all_log_probs = functional.log_softmax(logits.float() / temperature, -1)
    log_probs = all_log_probs.gather(1, input_ids[:, -width:][in_judgment][:, None]).squeeze(1)
    if candidates is not None:
        offered = candidates[in_judgment]
        of_offered = all_log_probs.gather(1, offered.clamp(min=0)).masked_fill(offered < 0, -torch.inf)
        log_probs = log_probs - of_offered.logsumexp(1)
    with torch.set_grad_enabled(trains_entropy and torch.is_grad_enabled()):
        entropy = -(all_log_probs.exp() * all_log_probs).sum(-1)

    def padded(values: torch.Tensor) -> torch.Tensor:
        return values.new_zeros(in_judgment.shape).masked_scatter(in_judgment, values)

    return TokenScores(padded(log_probs), padded(entropy), tokens)
