"""What a loss needs of the logits at the judgments' positions."""

from collections.abc import Sequence

import torch
from torch.nn.utils.rnn import pad_sequence


class JudgmentLogits:
    """Per-token figures of some judgments, one padded row each, under the names of trl's fused LM head."""

    def __init__(self, logits: torch.Tensor, tokens: int, judgments: Sequence[list[int]]) -> None:
        def rows(values: torch.Tensor) -> torch.Tensor:
            return pad_sequence(values.split(list(map(len, judgments))), batch_first=True)

        targets = torch.tensor([token for judgment in judgments for token in judgment], device=logits.device)
        all_log_probs = logits.float().log_softmax(-1)
        self.tokens = tokens
        self.mask = rows(torch.ones_like(targets))
        self.log_probs = rows(all_log_probs.gather(1, targets[:, None]).squeeze(1))
        with torch.no_grad():
            self.entropy = rows(-all_log_probs.exp().mul_(all_log_probs).sum(-1))
            self.mean_logits = rows(logits.mean(-1, dtype=torch.float32))
            self.is_top1 = rows(logits.argmax(-1) == targets)
