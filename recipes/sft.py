"""Supervised fine-tuning of a memory judge, scored at step 0 and at every checkpoint.

    accelerate launch recipes/sft.py                             # the demo
    accelerate launch recipes/sft.py --config qwen3-4b/sft_32k   # the real thing

The loss is on the judgment alone: the verdict, its explanation and the end-of-turn token. It is
`JudgeSFTTrainer.loss`, and custom_loss.py shows how to change it.
"""

from memjudge import BenchmarkCallback, JudgeSFTConfig, JudgeSFTTrainer
from memjudge.cli.console import console
from memjudge.training.recipe import TrainingFolder, load_data, parse_options, print_dry_run


def main() -> None:
    args = parse_options(JudgeSFTConfig)  # the defaults, then --config, then the other flags
    if args.dry_run:
        print_dry_run(JudgeSFTTrainer, args)
        return

    with TrainingFolder(args) as folder:  # locks --output_dir, and finds a checkpoint to resume from
        # Load all pairs before any weights, so that a mistyped name costs seconds.
        data = load_data(args)

        # Tokenise each pair in both orders, then load the model and add its adapter.
        trainer = JudgeSFTTrainer(args.model_name_or_path, args, data.train)

        # Score --eval_data and --dev_data at step 0 and at every checkpoint.
        trainer.add_callback(BenchmarkCallback(trainer, data.suites))

        folder.begin(trainer)  # records the options
        trainer.train(resume_from_checkpoint=folder.checkpoint)
        folder.finish(trainer)  # saves the judge, and writes report.html


if __name__ == "__main__":
    with console():  # progress on standard error, and a mistake as one line
        main()
