"""GRPO of a memory judge, scored at step 0 and at every checkpoint.

    accelerate launch recipes/grpo.py --model_name_or_path runs/sft   # the demo, after recipes/sft.py
    accelerate launch recipes/grpo.py --config qwen3-4b/grpo_32k      # the real thing

The judge samples several judgments of each pair in both orders. Each is rewarded for the right verdict, for
naming the faulty step, and for agreeing with the other order: see memjudge/training/trainers/grpo.py.
To train a memory agent with a judge as its reward, see grpo_memory_agent.py.
"""

from memjudge import BenchmarkCallback, JudgeGRPOConfig, JudgeGRPOTrainer
from memjudge.cli.console import console
from memjudge.training.recipe import TrainingFolder, load_data, parse_options, print_dry_run


def main() -> None:
    args = parse_options(JudgeGRPOConfig)  # the defaults, then --config, then the other flags
    if args.dry_run:
        print_dry_run(JudgeGRPOTrainer, args)
        return

    with TrainingFolder(args) as folder:  # locks --output_dir, and finds a checkpoint to resume from
        # Load all pairs before any weights, so that a mistyped name costs seconds.
        data = load_data(args)

        # Tokenise each pair in both orders, load the model, and on a GPU start vLLM beside it.
        # Rewards of your own go in reward_funcs=[...], with one more of --reward_weights each.
        trainer = JudgeGRPOTrainer(args.model_name_or_path, args, data.train)

        # Score --eval_data and --dev_data at step 0 and at every checkpoint.
        trainer.add_callback(BenchmarkCallback(trainer, data.suites))

        folder.begin(trainer)  # records the options
        trainer.train(resume_from_checkpoint=folder.checkpoint)
        folder.finish(trainer)  # saves the judge, and writes report.html


if __name__ == "__main__":
    with console():  # progress on standard error, and a mistake as one line
        main()
