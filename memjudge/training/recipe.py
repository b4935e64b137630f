"""The steps of a recipe, from options to a saved judge. ``recipes/dpo.py`` spells out the same ones."""

from collections.abc import Sequence
from typing import Any

from memjudge.training.dry_run import print_dry_run
from memjudge.training.folder import TrainingFolder
from memjudge.training.hook import BenchmarkCallback
from memjudge.training.inputs import load_data
from memjudge.training.parsing import parse_options
from memjudge.training.trainers.base import JudgeTrainer

__all__ = ["TrainingFolder", "load_data", "parse_options", "print_dry_run", "run_recipe"]


def run_recipe(trainer_class: type[JudgeTrainer[Any]], argv: Sequence[str] | None = None) -> None:
    """Train with this class, on the options in ``argv`` or on the command line."""
    args = parse_options(trainer_class.config_class, argv)
    if args.dry_run:
        print_dry_run(trainer_class, args)
        return
    with TrainingFolder(args) as folder:
        data = load_data(args)
        trainer = trainer_class(args.model_name_or_path, args, data.train)
        trainer.add_callback(BenchmarkCallback(trainer, data.suites))
        folder.begin(trainer)
        trainer.train(resume_from_checkpoint=folder.checkpoint)
        folder.finish(trainer)
