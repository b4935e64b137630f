"""Supervised fine-tuning on the right judgment."""

from typing import Any

import torch
from trl import SFTTrainer

from memjudge.training.options import JudgeSFTConfig
from memjudge.training.trainers.pairwise import PairwiseTrainer


class JudgeSFTTrainer(PairwiseTrainer, SFTTrainer):
    """An example's loss is its judgment's mean token loss, plus ``verdict_weight`` times the verdict's."""

    recipe = "sft"
    config_class = JudgeSFTConfig
    loss_is_scaled_for_ga = False

    def compute_loss(
        self, model: Any, inputs: Any, return_outputs: bool = False, num_items_in_batch: Any = None
    ) -> torch.Tensor:
        scored = self.judgment_logits(model, self.examples_of(inputs))
        self.count_tokens(scored.tokens)
        self.log_metric("mean_token_accuracy", scored.is_top1[scored.mask.bool()])
        return self.verdict_loss(scored.log_probs) - (scored.log_probs.sum(1) / scored.mask.sum(1)).mean()
