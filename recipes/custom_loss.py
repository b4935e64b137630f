"""A loss of your own: DPO, plus a penalty where the two orders of a pair disagree.

    accelerate launch recipes/custom_loss.py --agreement_weight 0.1

It takes every option and preset of recipes/dpo.py.
"""

from dataclasses import dataclass

import torch

from memjudge import JudgeDPOConfig, JudgeDPOTrainer
from memjudge.cli.console import console
from memjudge.training.logits import DPOScores
from memjudge.training.recipe import run_recipe


@dataclass
class AgreementConfig(JudgeDPOConfig):
    output_dir: str = "runs/agreement"
    agreement_weight: float = 0.1  # each field is a flag too


class AgreementTrainer(JudgeDPOTrainer):
    recipe = "dpo+agreement"  # its name on the judge's card
    config_class = AgreementConfig
    needs_twins = True  # both orders of a pair then share a forward pass

    def loss(self, scores: DPOScores) -> torch.Tensor:
        better_first, better_second = scores.both_orders  # log P(right verdict) - log P(wrong verdict)
        disagreement = (better_first - better_second).square().mean()
        self.log_metric("disagreement", disagreement)
        return super().loss(scores) + self.args.agreement_weight * disagreement


if __name__ == "__main__":
    with console():
        run_recipe(AgreementTrainer)
