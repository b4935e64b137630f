"""Bradley-Terry training of a judge that scores one trajectory, or one step, at a time.

    accelerate launch recipes/reward.py                              # the demo, with --method pointwise
    accelerate launch recipes/reward.py --method stepwise --train_data pairs.jsonl
    accelerate launch recipes/reward.py --config qwen3-4b/stepwise   # the real thing

A score is log P(Yes) - log P(No). The better side of a pair should outscore the worse, and a clean step
should outscore a faulty one. The loss is `JudgeRewardTrainer.loss`.
"""

from memjudge import BenchmarkCallback, JudgeRewardConfig, JudgeRewardTrainer
from memjudge.cli.console import console
from memjudge.training.recipe import TrainingFolder, load_data, parse_options, print_dry_run


def main() -> None:
    args = parse_options(JudgeRewardConfig)  # the defaults, then --config, then the other flags
    if args.dry_run:
        print_dry_run(JudgeRewardTrainer, args)
        return

    with TrainingFolder(args) as folder:  # locks --output_dir, and finds a checkpoint to resume from
        # Load all pairs before any weights, so that a mistyped name costs seconds.
        data = load_data(args)

        # Tokenise what each pair teaches the method, then load the model and add its adapter.
        trainer = JudgeRewardTrainer(args.model_name_or_path, args, data.train)

        # Score --eval_data and --dev_data at every checkpoint, and set a stepwise judge's thresholds.
        trainer.add_callback(BenchmarkCallback(trainer, data.suites))

        folder.begin(trainer)  # records the options
        trainer.train(resume_from_checkpoint=folder.checkpoint)
        folder.finish(trainer)  # saves the judge, and writes report.html


if __name__ == "__main__":
    with console():  # progress on standard error, and a mistake as one line
        main()
