"""Which pairwise recipe and order teach a judge most from the same tokens, and how far does that carry?

python eval/studies/recipes.py --out runs/recipes
python eval/studies/recipes.py --out runs/recipes-4b --preset gpu --test llmbar=llmbar.jsonl
"""

import argparse
import sys
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

sys.path.insert(0, str(Path(__file__).parents[1]))

import harness

from memjudge import JudgeDPOTrainer, JudgeSFTTrainer, Pair
from memjudge.cli.console import positive_int
from memjudge.data.sources.demo import HELD_OUT_FAULT, demo_pairs
from memjudge.data.synthetic import build_pairs
from memjudge.tables import Cell
from memjudge.training.own_options import DEFAULT_MODEL

#: An arm's recipes share its tokens equally.
ARMS: dict[str, tuple[list[Any], str]] = {
    "dpo-swap": ([JudgeDPOTrainer], "swap"),
    "dpo-random": ([JudgeDPOTrainer], "random"),
    "dpo-fixed": ([JudgeDPOTrainer], "fixed"),
    "sft": ([JudgeSFTTrainer], "swap"),
    "sft-then-dpo": ([JudgeSFTTrainer, JudgeDPOTrainer], "swap"),
}
RATES = {"accuracy": "Accuracy", "consistency": "Consistency", "combined_accuracy": "Both orders combined"}

Source = Callable[[], Iterable[Pair]]


class Preset(NamedTuple):
    model: str
    tokens: int
    options: dict[str, str]  # "{recipe}" stands for sft or dpo
    train: Source | None  # None is the demo's pairs, and with them the demo's options
    tests: dict[str, Source]


_FAULTS = ["noise", "repetition", "dropped", "skipped", "late", "corrupted", "invented", "merge-loss"]
_synthetic = partial(
    build_pairs, pairs=500, length=4000, split="test", faults=[*_FAULTS, "broken-constraint"]
)
PRESETS = {
    "cpu": Preset(
        model=DEFAULT_MODEL,
        tokens=73_000,
        options={},
        train=None,
        tests={
            "held-out": partial(demo_pairs, "test", 200),
            "twice-as-long": partial(demo_pairs, "test", 100, facts=6, seed=3),
            "new-fault": partial(demo_pairs, "test", 100, faults=[HELD_OUT_FAULT], seed=1),
        },
    ),
    "gpu": Preset(
        model="Qwen/Qwen3-4B",
        tokens=20_000_000,
        options={"config": "qwen3-4b/{recipe}_32k", "yarn_factor": "1"},
        train=partial(_synthetic, pairs=6400, split="train"),
        tests={
            "held-out": partial(_synthetic, pairs=1000),
            "four-times-as-long": partial(_synthetic, length=16000, seed=2),
            "new-fault": partial(_synthetic, faults=["stale"], seed=1),
        },
    ),
}


def train_arm(args: argparse.Namespace, arm: str, seed: int) -> tuple[Path, int]:
    """The arm's judge, and the tokens that it trained on."""
    preset, (trainers, order) = PRESETS[args.preset], ARMS[arm]
    model, tokens = args.model or preset.model, 0
    share = (args.tokens or preset.tokens) // len(trainers)
    for stage, trainer in enumerate(trainers):
        options: dict[str, object] = {k: v.format(recipe=trainer.recipe) for k, v in preset.options.items()}
        options |= {"model_name_or_path": model, "order": order, "seed": seed}
        options["data_seed"] = seed + 100 * stage  # a second stage must not replay the first
        if preset.train:
            options["train_data"] = harness.pair_file(args.out / "data/train.jsonl", preset.train)
        options["max_steps"] = harness.steps_for(share, trainer, options)
        folder = args.out / arm / f"seed-{seed}" / trainer.recipe
        model = harness.train(trainer, folder, options, args.accelerate_config)
        tokens += harness.trained_tokens(model)
    return Path(model), tokens


def main() -> None:
    parser = harness.study_parser(__doc__, model=None)  # the preset's
    add = parser.add_argument
    add("--preset", choices=list(PRESETS), default="cpu")
    add("--arms", nargs="+", choices=list(ARMS), default=list(ARMS), help="each is compared with the first")
    add("--seeds", type=int, nargs="+", default=[0, 1, 2])
    add("--test", action="append", default=[], metavar="NAME=DATA", help="further pairs to score")
    add("--tokens", type=positive_int, help="that each arm trains on, in place of the preset's")
    add("--limit", type=positive_int, help="score only this many pairs of each test")
    add("--accelerate-config", type=Path, help="launch each training with this")
    args = parser.parse_args()

    harness.claim_folder(args, "arms", "seeds", "test")
    sources = PRESETS[args.preset].tests
    tests = {name: str(harness.pair_file(args.out / f"data/{name}.jsonl", sources[name])) for name in sources}
    tests |= {name: data for name, _, data in (test.partition("=") for test in args.test)}
    judges = {(arm, seed): train_arm(args, arm, seed) for seed in args.seeds for arm in args.arms}
    for name, data in tests.items():
        rows: list[list[Cell]] = []
        for (arm, seed), (judge, tokens) in judges.items():
            first, own = (args.out / each / f"seed-{seed}" / name for each in (args.arms[0], arm))
            scores = harness.score(judge, data, own, limit=args.limit)
            rates = [harness.rate(scores, metric) for metric in RATES]
            rows.append([arm, str(seed), tokens, *rates, None if own == first else harness.gain(first, own)])
        columns = ["Arm", "Seed", "Tokens", *RATES.values(), f"Accuracy minus {args.arms[0]}'s"]
        harness.print_scores(columns, rows, scores, name)


if __name__ == "__main__":
    harness.run(main)
