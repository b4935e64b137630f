"""gpt-oss's attention sinks, for kernels that know nothing of them.

A sink is one more logit in each head's softmax, with no value. That is the same as one more key, whose value
is zero, and which meets the query only in a dimension of its own. So memory stays linear in the length.
"""

import torch
from torch.nn import functional

_ADDED_WIDTH = 8  # one would do, but the fused kernels want a multiple of eight


def with_sink(
    query: torch.Tensor,
    key: torch.Tensor,
    value: torch.Tensor,
    mask: torch.Tensor | None,
    logits: torch.Tensor,
) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor, torch.Tensor | None]:
    """The sink becomes the first key. ``logits`` has one for each head, as it is before the scaling.

    The output of attention is then wider than ``value`` was, and the rest of it is zero.
    """
    width = query.shape[-1]
    towards_sink = logits.to(query.dtype).view(1, -1, 1, 1).expand(*query.shape[:3], 1)
    query = functional.pad(torch.cat([query, towards_sink], -1), (0, _ADDED_WIDTH - 1))
    key, value = (functional.pad(tensor, (0, _ADDED_WIDTH, 1, 0)) for tensor in (key, value))
    key[:, :, 0, width] = 1
    if mask is not None:
        visible = True if mask.dtype == torch.bool else 0
        mask = functional.pad(mask, (1, 0), value=visible)
    return query, key, value, mask
