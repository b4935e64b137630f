"""Order-swapped DPO of a memory judge, scored at step 0 and at every checkpoint.

    accelerate launch recipes/dpo.py                                                  # the demo
    accelerate launch recipes/dpo.py --config recipes/configs/qwen3-4b/dpo_32k.yaml   # the real thing
    accelerate launch recipes/dpo.py --model_name_or_path runs/sft --train_data pairs.jsonl

Each pair is shown in both orders in one step. The right judgment is chosen, and the same words for the
other side are rejected. To try another loss, copy this file and override the trainer's compute_loss.
"""

from memjudge import JudgeDPOTrainer
from memjudge.cli.console import console
from memjudge.training.recipe import run_recipe

if __name__ == "__main__":
    with console():
        run_recipe(JudgeDPOTrainer)
