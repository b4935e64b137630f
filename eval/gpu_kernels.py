"""Part of gpu_check.py: how long our attention takes on each kernel that torch offers."""

import warnings
from unittest.mock import patch

import torch
from measuring import now
from torch.nn.attention import SDPBackend

from memjudge.models import attention
from memjudge.models.loading import best_device

_CALLS = 4


def time_kernels(shape: dict[str, int], dtype: torch.dtype, length: int) -> None:
    """Forward and backward, with a new length at each call, as in training. The first call is not timed."""
    choices = {"our default": attention.KERNELS}
    choices |= {kernel.name: [kernel] for kernel in [*attention.KERNELS, SDPBackend.CUDNN_ATTENTION]}
    for name, kernels in choices.items():
        times = []
        for prefix in (0, length):
            with patch.object(attention, "KERNELS", kernels), warnings.catch_warnings(action="ignore"):
                try:
                    seconds = [
                        _seconds(shape, dtype, prefix, length + 8 * call) for call in range(1 + _CALLS)
                    ]
                    times.append(f"{1000 * sum(seconds[1:]) / _CALLS:.1f} ms")
                except RuntimeError:  # it does not take these inputs, or runs out of memory
                    times.append("cannot run")
        print(f"{name}: {length} tokens alone, {times[0]}; after a prefix as long, {times[1]}", flush=True)


def _seconds(shape: dict[str, int], dtype: torch.dtype, prefix: int, own: int) -> float:
    def states(heads: str, tokens: int) -> torch.Tensor:
        size = 1, shape[heads], tokens, shape["head_dim"]
        return torch.randn(size, dtype=dtype, device=best_device(), requires_grad=True)

    query = states("num_attention_heads", own)
    key, value = (states("num_key_value_heads", prefix + own) for _ in range(2))
    started = now()
    attention._attend(query, key, value, None, None, {}).sum().backward()
    return now() - started
