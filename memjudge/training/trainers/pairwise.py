"""What the SFT and DPO trainers share: presentations of a pair, and the judgments that follow them."""

from collections.abc import Sequence
from typing import Any, ClassVar

import torch

from memjudge.judging.methods import Method
from memjudge.models.card import JudgeCard
from memjudge.models.forward import last_logits
from memjudge.models.tokens import Encoder
from memjudge.pairs import Pair
from memjudge.training.examples import Example, TrainingSet, build_examples, rows_of
from memjudge.training.logits import JudgmentLogits
from memjudge.training.trainers.base import JudgeTrainer


class PairwiseTrainer(JudgeTrainer[Example]):
    #: Whether an example has a rejected judgment beside the right one.
    has_rejected: ClassVar[bool] = False

    @classmethod
    def method_to_train(cls, args: Any, earlier: JudgeCard | None) -> str:
        return "pairwise"

    @classmethod
    def examples_from(
        cls, pairs: Sequence[Pair], method: Method, encoder: Encoder, max_length: int
    ) -> TrainingSet[Example]:
        return build_examples(pairs, encoder, max_length, rejected=cls.has_rejected)

    def judgment_logits(self, model: Any, examples: Sequence[Example]) -> JudgmentLogits:
        """One forward pass. Rows are the examples' right judgments, then their rejected ones."""
        sequences, judgments = rows_of(examples)
        return JudgmentLogits(*last_logits(model, sequences, list(map(len, judgments))), judgments)

    def verdict_loss(self, log_probs: torch.Tensor) -> torch.Tensor:
        """The verdict's own term, from the right judgments' log-probabilities."""
        loss = -log_probs[:, len(self.plan.encoder.verdict_prefix)].mean()
        self.log_metric("verdict_loss", loss)
        return self.args.verdict_weight * loss
