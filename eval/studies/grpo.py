"""Does GRPO raise the consistency of a briefly trained SFT judge, and does it beat more SFT?

    python eval/studies/grpo.py --out runs/grpo

It trains the SFT judge on demo pairs. From there, GRPO and more SFT each get the same further pairs, steps
and rates. All three judges are scored on demo:test.
"""

import sys
from pathlib import Path
from typing import Any

sys.path.insert(0, str(Path(__file__).parents[1]))

from harness import claim_folder, gain, print_scores, rate, run, score, study_parser, train, trained_tokens

from memjudge import JudgeGRPOTrainer, JudgeSFTTrainer
from memjudge.cli.console import positive_int
from memjudge.tables import Cell

RATES = {"accuracy": "Accuracy", "consistency": "Consistency", "both_correct": "Both right"}
START, GRPO, CONTROL = "sft", "sft-then-grpo", "sft-then-sft"
# Consistency depends on the verdict alone, which comes first. Sampling the reasons too would triple the time.
VERDICT_TOKENS = 4


def main() -> None:
    parser = study_parser(__doc__)
    parser.add_argument("--sft-steps", type=positive_int, default=50, help="of the first judge, 4 pairs each")
    parser.add_argument("--steps", type=positive_int, default=24, help="from there on, 4 pairs each")
    parser.add_argument("--limit", type=positive_int, help="score only this many pairs")
    parser.add_argument("--seed", type=int, default=42)
    args = parser.parse_args()

    claim_folder(args)
    further = {
        "model_name_or_path": args.out / START,
        "max_steps": args.steps,
        "pairs_per_step": 4,
        "learning_rate": 5e-4,
        "data_seed": args.seed + 1,  # so as not to replay the first stage's pairs
    }
    arms: dict[str, tuple[Any, dict[str, object]]] = {
        START: (JudgeSFTTrainer, {"model_name_or_path": args.model, "max_steps": args.sft_steps}),
        GRPO: (JudgeGRPOTrainer, further | {"max_completion_length": VERDICT_TOKENS}),
        CONTROL: (JudgeSFTTrainer, further | {"per_device_train_batch_size": 8}),
    }
    rows: list[list[Cell]] = []
    for name, (trainer, options) in arms.items():
        options |= {"seed": args.seed, "save_steps": 10, "save_total_limit": 1}
        judge = train(trainer, args.out / name, options)
        scores = score(judge, "demo:test", args.out / "scores" / name, limit=args.limit)
        rows.append([name, *(rate(scores, metric) for metric in RATES), trained_tokens(judge)])
    for name in (START, CONTROL):
        gains = [gain(args.out / "scores" / name, args.out / "scores" / GRPO, metric) for metric in RATES]
        rows.append([f"{GRPO} minus {name}", *gains, None])
    print_scores(["Judge", *RATES.values(), "Tokens in its last stage"], rows, scores)


if __name__ == "__main__":
    run(main)
