"""Supervised fine-tuning on the right judgment."""

from typing import Any

import torch
from trl import SFTTrainer

from memjudge.training.options import JudgeSFTConfig
from memjudge.training.trainers.base import JudgeTrainer


class JudgeSFTTrainer(JudgeTrainer, SFTTrainer):
    """An example's loss is its judgment's mean token loss, plus ``verdict_weight`` times the verdict's."""

    recipe = "sft"
    config_class = JudgeSFTConfig
    loss_is_scaled_for_ga = False

    def compute_loss(
        self, model: Any, inputs: Any, return_outputs: bool = False, num_items_in_batch: Any = None
    ) -> torch.Tensor:
        scored = self.judgment_logits(model, self.examples_of(inputs))
        counts = torch.stack([scored.is_top1.sum(), scored.mask.sum(), scored.mask.new_tensor(scored.tokens)])
        right, judged, tokens = self.accelerator.reduce(counts, "sum").tolist()
        self._total_train_tokens += tokens
        self._metrics["train"]["mean_token_accuracy"].append(right / judged)
        self._metrics["train"]["num_tokens"] = [self._total_train_tokens]
        return self.verdict_loss(scored.log_probs) - (scored.log_probs.sum(1) / scored.mask.sum(1)).mean()
