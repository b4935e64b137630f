"""Does a judge learn more from the compact view than from the plain one, on the same pairs and tokens?

    python eval/studies/compact.py --out runs/compact
    python eval/studies/compact.py --out runs/compact-32k --model Qwen/Qwen3-4B --prompt default \\
        --data my-splits --tokens 20000000 --pairs-per-step 8 --learning-rate 1e-4 --top-layers 36

Without --data, the pairs are miniatures of the benchmark's Noise rows, which a CPU can afford.
"""

import sys
from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

import harness

from memjudge import JudgeSFTTrainer, Pair
from memjudge.cli.console import positive_int
from memjudge.data.sources.demo import demo_pairs
from memjudge.files.text import read_json
from memjudge.tables import Cell
from memjudge.trajectory.layouts.chain import Update, reading_question, sequential_reading

VIEWS = ("plain", "compact")
RATES = {"accuracy": "Accuracy", "combined_accuracy": "Both orders combined"}


def noise_pairs(split: str, count: int) -> Iterator[Pair]:
    """The demo's facts in the benchmark's layout. The sides are the same but for one wrong draft."""
    demo = demo_pairs(split, 10 * count, faults=["corrupted"])
    for pair in [pair for pair in demo if pair.family == "reasoning"][:count]:
        assert pair.step_labels
        fault = pair.step_labels.worse[0]
        *sections, problem = pair.question.splitlines()
        *notes, answer = (line.partition(": ")[2].rstrip(".") for line in pair.better.splitlines())
        memories = accumulate((f"{note}." for note in notes), "{} {}".format)
        steps = list(map(Update, sections, memories))
        noisy = [
            replace(s, draft=f"{fault.wrote}.") if n == fault.step else s for n, s in enumerate(steps, 1)
        ]
        better, worse = (sequential_reading(problem, side, answer) for side in (steps, noisy))
        question = reading_question(" ".join(sections), problem)
        yield Pair(question, better, worse, "sequential-noise", explanation=pair.explanation)


def main() -> None:
    parser = harness.study_parser(__doc__)
    add = parser.add_argument
    add("--data", type=Path, help="a folder with train.jsonl and test.jsonl")
    add("--prompt", default="brief")
    add("--tokens", type=positive_int, default=27_000, help="that each judge trains on")
    add("--pairs-per-step", type=positive_int, default=1)
    add("--learning-rate", type=float, default=1e-3)
    add("--top-layers", type=positive_int, default=8, help="that get an adapter")
    add("--test-pairs", type=positive_int, default=30)
    add("--seeds", type=int, nargs="+", default=[0, 1, 2])
    args = parser.parse_args()

    harness.claim_folder(args, "seeds")
    data = args.data or args.out / "data"
    if not args.data:
        harness.pair_file(data / "train.jsonl", lambda: noise_pairs("train", 200))
        harness.pair_file(data / "test.jsonl", lambda: noise_pairs("test", args.test_pairs))
    shared = {
        "model_name_or_path": args.model,
        "train_data": data / "train.jsonl",
        "prompt": args.prompt,
        "pairs_per_step": args.pairs_per_step,
        "per_device_train_batch_size": 2,
        "learning_rate": args.learning_rate,
        "warmup_steps": 2,
        "lora_top_layers": args.top_layers,
        "activation_checkpointing": bool(args.data),
        "save_steps": 0.2,
        "save_total_limit": 1,
    }
    rows: list[list[Cell]] = []
    for seed in args.seeds:
        folders = {view: args.out / view / f"seed-{seed}" for view in VIEWS}
        for view, folder in reversed(folders.items()):
            options = shared | {"seed": seed, "compact": view == "compact"}
            options["max_steps"] = harness.steps_for(args.tokens, JudgeSFTTrainer, options)
            judge = harness.train(JudgeSFTTrainer, folder / "judge", options)
            scores = harness.score(judge, data / "test.jsonl", folder / "scores", limit=args.test_pairs)
            pairs = read_json(judge / "trainer_state.json")["global_step"] * args.pairs_per_step
            rates = [harness.rate(scores, metric) for metric in RATES]
            rows.append([str(seed), view, harness.trained_tokens(judge), pairs, *rates])
        both = [folder / "scores" for folder in folders.values()]
        gains = [harness.gain(*both, metric) for metric in RATES]
        rows.append([str(seed), "compact minus plain", None, None, *gains])
    harness.print_scores(["Seed", "View", "Tokens", "Pairs seen", *RATES.values()], rows, scores)


if __name__ == "__main__":
    harness.run(main)
