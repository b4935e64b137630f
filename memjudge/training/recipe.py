"""The steps of a recipe, from options to a saved judge."""

from collections.abc import Sequence
from typing import Any

from memjudge.data.loading import load_pairs
from memjudge.training.dry_run import describe_run
from memjudge.training.hook import BenchmarkCallback
from memjudge.training.parsing import parse_options
from memjudge.training.run import hook_data, train_and_save, training_folder


def run_recipe(trainer_class: Any, argv: Sequence[str] | None = None) -> None:
    args = parse_options(trainer_class.config_class, argv)
    pairs = load_pairs(args.train_data, scrub=args.scrub)
    if args.dry_run:
        report = describe_run(trainer_class, args, pairs)
        if args.process_index == 0:
            print(report)
        return
    with training_folder(args, trainer_class.recipe) as checkpoint:
        trainer = trainer_class(args.model_name_or_path, args, pairs)
        hook = BenchmarkCallback(trainer, **hook_data(args))
        trainer.add_callback(hook)
        train_and_save(trainer, hook, checkpoint)
