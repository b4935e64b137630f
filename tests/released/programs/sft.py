"""Supervised fine-tuning of a memory judge, scored at step 0 and at every checkpoint.

    accelerate launch recipes/sft.py                                                  # the demo
    accelerate launch recipes/sft.py --config recipes/configs/qwen3-4b/sft_32k.yaml   # the real thing

The loss is on the judgment alone: the verdict, its explanation and the end-of-turn token. To try another
loss, copy this file and override the trainer's compute_loss.
"""

from memjudge import JudgeSFTTrainer
from memjudge.cli.console import console
from memjudge.training.recipe import run_recipe

if __name__ == "__main__":
    with console():
        run_recipe(JudgeSFTTrainer)
