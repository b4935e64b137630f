"""How much a forward pass computes, and what that costs in floating-point operations."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from memjudge.models.forward import can_share
from memjudge.models.tokens import shared_length
from memjudge.training.memory import model_size, trained_layers, widths
from memjudge.training.options import JudgeOptions


@dataclass(frozen=True)
class Work:
    tokens: int = 0
    attended: int = 0  # how many times one token looks at another

    def __add__(self, other: "Work") -> "Work":
        return Work(self.tokens + other.tokens, self.attended + other.attended)

    @classmethod
    def of(cls, length: int, shared: int = 0) -> "Work":
        """A sequence whose first ``shared`` tokens have been computed already."""
        return cls(length - shared, (length * (length + 1) - shared * (shared + 1)) // 2)


def work_of(sequences: Sequence[list[int]], config: Any) -> Work:
    """One forward pass over these."""
    if not can_share(config):
        return sum((Work.of(max(map(len, sequences))) for _ in sequences), Work())
    neighbours = pairwise([[], *sorted(sequences)])
    return sum((Work.of(len(own), shared_length(before, own)) for before, own in neighbours), Work())


def forward_flops(work: Work, config: Any) -> float:
    return sum(_linear_and_attention(work, config))


def training_flops(work: Work, config: Any, args: JudgeOptions) -> float:
    """The forward pass, any recomputation of it, and the backward pass down to the lowest trained layer."""
    linear, attention = _linear_and_attention(work, config)
    backward = (1 if args.use_peft else 2) * linear + 2 * attention  # frozen weights need no gradient
    recomputed = linear + attention if args.activation_checkpointing else 0
    trained_share = trained_layers(config, args) / config.get_text_config().num_hidden_layers
    return linear + attention + trained_share * (backward + recomputed)


def _linear_and_attention(work: Work, config: Any) -> tuple[float, float]:
    text = config.get_text_config()
    attention = 4 * work.attended * widths(text).query * text.num_hidden_layers
    return 2 * work.tokens * model_size(config).used_per_token, attention
