"""What the SFT and DPO trainers share: presentations of a pair, and the judgments that follow them."""

from collections.abc import Sequence
from typing import Any

import torch

from memjudge.judging.methods import Method
from memjudge.models.card import JudgeCard
from memjudge.models.forward import last_logits
from memjudge.models.tokens import Encoder
from memjudge.pairs import Pair
from memjudge.training.examples import Example, TrainingSet, build_examples, rows_of
from memjudge.training.logits import JudgmentLogits, JudgmentScores
from memjudge.training.options import JudgeOptions
from memjudge.training.trainers.base import JudgeTrainer


class PairwiseTrainer(JudgeTrainer[Example]):
    has_rejected = False  # whether an example has a rejected judgment beside the right one

    @classmethod
    def method_to_train(cls, args: JudgeOptions, earlier: JudgeCard | None) -> str:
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

    def judgment_scores(self, logits: JudgmentLogits, examples: Sequence[Example]) -> JudgmentScores:
        """What a loss reads from that pass."""
        position = len(self.plan.encoder.verdict_prefix)
        token_a, token_b = self.plan.encoder.verdict_ids
        wrong_tokens = [token_b if example.shown.answer == "A" else token_a for example in examples]
        right = logits.log_probs[: len(examples)]
        scores = JudgmentScores(
            chosen=right.sum(1),
            chosen_length=logits.mask[: len(examples)].sum(1),
            verdict=right[:, position],
            margin=right[:, position] - logits.log_probs_of(wrong_tokens, position),
            has_twins=self.needs_twins,
        )
        self.log_metric("verdict_loss", -scores.verdict)
        self.log_metric("verdict_accuracy", scores.margin > 0)
        return scores

    def verdict_loss(self, log_probs: torch.Tensor) -> torch.Tensor:
        """For a ``compute_loss`` of your own: the verdict's term, from the right judgments' ``log_probs``."""
        loss = -log_probs[:, len(self.plan.encoder.verdict_prefix)].mean()
        self.log_metric("verdict_loss", loss)
        return self.args.verdict_weight * loss
