"""Supervised fine-tuning on the right judgment."""

from typing import Any

import torch
from trl import SFTTrainer

from memjudge.training.logits import JudgmentScores
from memjudge.training.options import JudgeSFTConfig
from memjudge.training.trainers.base import PairwiseTrainer


class JudgeSFTTrainer(PairwiseTrainer, SFTTrainer):
    """Trains a pairwise judge on the right judgment. To try another loss, override `loss`."""

    recipe = "sft"
    config_class = JudgeSFTConfig
    loss_is_scaled_for_ga = False

    def loss(self, scores: JudgmentScores) -> torch.Tensor:
        """The judgment's mean token loss, and the verdict's own loss.

        mean(-chosen / chosen_length - verdict_weight * verdict)
        """
        judgment_loss = -scores.chosen / scores.chosen_length
        return (judgment_loss - self.args.verdict_weight * scores.verdict).mean()

    def compute_loss(
        self, model: Any, inputs: Any, return_outputs: bool = False, num_items_in_batch: Any = None
    ) -> torch.Tensor:
        examples = self.examples_of(inputs)
        logits = self.judgment_logits(model, examples)
        self.count_tokens(logits.tokens)
        self.log_metric("mean_token_accuracy", logits.is_top1[logits.mask.bool()])
        return self.loss(self.judgment_scores(logits, examples))
