"""Bradley-Terry training of a judge that scores one trajectory at a time.

accelerate launch recipes/reward.py                       # the demo, with --method pointwise
accelerate launch recipes/reward.py --method stepwise --train_data pairs.jsonl
"""

from memjudge.cli.console import console
from memjudge.training.recipe import run_recipe
from memjudge.training.trainers.reward import JudgeRewardTrainer

if __name__ == "__main__":
    with console():
        run_recipe(JudgeRewardTrainer)
