"""Train a judge. 'memjudge train dpo --help' lists the options, which are trl's and a few more."""

import argparse
from importlib import import_module

TRAINERS = {
    "sft": "JudgeSFTTrainer",
    "dpo": "JudgeDPOTrainer",
    "grpo": "JudgeGRPOTrainer",
    "reward": "JudgeRewardTrainer",
}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("recipe", choices=list(TRAINERS))
    parser.add_argument("options", nargs=argparse.REMAINDER, help="[--config YAML] [options]")


def run(args: argparse.Namespace) -> None:
    from memjudge.training.recipe import run_recipe

    module = import_module(f"memjudge.training.trainers.{args.recipe}")
    run_recipe(getattr(module, TRAINERS[args.recipe]), args.options)
