"""Running the last layer's MLP only where logits are wanted, since no later layer reads the rest."""

from collections.abc import Sequence
from typing import Any

import torch

from memjudge.models.forward import can_share


def shorten_last_layer(model: Any) -> None:
    """This acts only in the passes of ``last_logits``, which say what is ``wanted``."""
    if not can_share(model.config):
        return
    layer = model.get_decoder().layers[-1]
    if not hasattr(layer, "wanted_rows"):  # one model may pass through several trainers
        layer.wanted_rows = rows = _WantedRows()
        layer.register_forward_pre_hook(rows.note, with_kwargs=True)
        layer.mlp.register_forward_pre_hook(rows.select)
        layer.mlp.register_forward_hook(rows.put_back)


class _WantedRows:
    """The layer is told the positions, and its MLP is not. Recomputation calls all three hooks again."""

    positions: Sequence[int] | None = None
    length = 0

    def note(self, layer: Any, args: Any, kwargs: dict[str, Any]) -> None:
        self.positions = kwargs.get("wanted")

    def select(self, mlp: Any, args: tuple[torch.Tensor]) -> torch.Tensor | None:
        self.length = args[0].shape[1]
        return args[0][:, list(self.positions)] if self.positions else None

    def put_back(self, mlp: Any, args: Any, output: Any) -> Any:
        if not self.positions:
            return output
        rows, *router_scores = output if isinstance(output, tuple) else [output]
        whole = rows.new_zeros(1, self.length, rows.shape[-1])
        whole[:, list(self.positions)] = rows
        return (whole, *router_scores) if router_scores else whole
