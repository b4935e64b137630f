"""What a pairwise loss is made of: the logits at the judgments' positions, and the scores read from them."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

import torch
from torch.nn.utils.rnn import pad_sequence

from memjudge.errors import MemjudgeError


@dataclass(frozen=True)
class JudgmentScores:
    """What the model makes of a batch. Each tensor has one value for each example: a pair in one order.

    Where reasons come first, the verdict is scored after the right reasons, and ``verdict`` also holds the
    token at which they first name a side.
    """

    chosen: torch.Tensor  # log P(the right judgment), summed over its tokens
    chosen_length: torch.Tensor  # its number of tokens
    verdict: torch.Tensor  # log P(the right verdict's token)
    margin: torch.Tensor  # log P(the right verdict) - log P(the wrong one); above 0, the judge is right
    has_twins: bool

    @property
    def both_orders(self) -> tuple[torch.Tensor, torch.Tensor]:
        """For each pair, the margin with the better trajectory first, and with it second."""
        if not self.has_twins:
            raise MemjudgeError("a loss that uses both_orders must set needs_twins = True in its class")
        return self.margin[0::2], self.margin[1::2]


@dataclass(frozen=True)
class DPOScores(JudgmentScores):
    rejected: torch.Tensor  # log P(the judgment for the other side)
    reference_chosen: torch.Tensor  # the same two, by the model before training
    reference_rejected: torch.Tensor
    trl_loss: torch.Tensor  # one number: trl's --loss_type terms on those four, weighted and added up


class JudgmentLogits:
    """Per-token figures of some judgments, one padded row each, under the names of trl's fused LM head."""

    def __init__(self, logits: torch.Tensor, tokens: int, judgments: Sequence[list[int]]) -> None:
        """``logits`` has a row for each token of each judgment. ``tokens`` is what the pass computed."""
        lengths = list(map(len, judgments))

        def rows(values: torch.Tensor) -> torch.Tensor:
            return pad_sequence(values.split(lengths), batch_first=True)

        targets = torch.tensor([token for judgment in judgments for token in judgment], device=logits.device)
        self._all_log_probs = logits.float().log_softmax(-1)
        self._starts = [0, *accumulate(lengths)]
        self.tokens = tokens
        self.mask = rows(torch.ones_like(targets))
        self.log_probs = rows(self._all_log_probs.gather(1, targets[:, None]).squeeze(1))
        with torch.no_grad():
            self.entropy = rows(-self._all_log_probs.exp().mul_(self._all_log_probs).sum(-1))
            self.mean_logits = rows(logits.mean(-1, dtype=torch.float32))
            self.is_top1 = rows(logits.argmax(-1) == targets)

    def log_probs_of(self, tokens: Sequence[int], positions: Sequence[int]) -> torch.Tensor:
        """Had the first judgments had these tokens, one each, at these positions."""
        rows = [start + position for start, position in zip(self._starts, positions, strict=False)]
        return self._all_log_probs[rows, list(tokens)]
