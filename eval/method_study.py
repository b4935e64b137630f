"""Which method learns most from the same pairs and the same number of tokens, and how far does it carry?

    python eval/method_study.py --out runs/methods [--samples DIR]

Every seed's judges are scored on held-out pairs, and those of seed 0 on the other tests too.
Stop it at any time: the same command goes on where it was.
"""

import argparse
import subprocess
import sys
from bisect import bisect_left
from contextlib import closing
from functools import partial
from itertools import accumulate
from pathlib import Path
from typing import Any

from method_tables import HELD_OUT, method_tables
from step_judge import OUTSIDE

from memjudge import JudgeDPOTrainer, JudgeRewardTrainer, MemjudgeError, Pair, evaluate, load_pairs
from memjudge.backends.protocol import BackendOptions
from memjudge.cli.console import Parser, console, positive_int
from memjudge.data.sources import Request, build_pairs
from memjudge.data.sources.synthetic.build import FAULT_KINDS
from memjudge.data.splits import stratified_sample
from memjudge.data.writing import write_pairs
from memjudge.files.output import write_json
from memjudge.files.text import read_json
from memjudge.judging.driver import open_driver
from memjudge.models.card import CARD_FILE
from memjudge.models.forward import pack
from memjudge.tables import as_markdown
from memjudge.training.options import DEFAULT_MODEL
from memjudge.training.parsing import parse_options
from memjudge.training.plan import make_plan

ROOT = Path(__file__).resolve().parent.parent
NEW_FAULT = "invented"  # no judge of the study trains on it

# A step is one forward pass of 1,000 to 2,000 tokens in each method. The rest is the demo's.
METHODS: dict[str, tuple[Any, dict[str, object]]] = {
    "stepwise": (JudgeRewardTrainer, {"method": "stepwise", "prompt": "pointed", "pairs_per_step": 3}),
    "pointwise": (JudgeRewardTrainer, {"method": "pointwise", "prompt": "brief", "pairs_per_step": 1}),
    "pairwise": (JudgeDPOTrainer, {"prompt": "brief", "pairs_per_step": 1}),
}
SHARED_OPTIONS = {
    "eval_data": "none",
    "dev_data": "none",
    "lora_top_layers": 12,
    "learning_rate": 1e-3,
    "lr_scheduler_type": "linear",
    "warmup_steps": 2,
    "activation_checkpointing": False,
    "save_steps": 0.5,
}
_BATCH = {"stepwise": 3, "pointwise": 1, "pairwise": 2}  # a pairwise pair is two presentations


def claim_folder(args: argparse.Namespace) -> None:
    """Finished parts are reused, so a folder belongs to one choice of these options."""
    path = args.out / "study.json"
    now = {key: getattr(args, key) for key in ("model", "tokens", "length", "pairs", "other_pairs")}
    before = read_json(path) if path.exists() else now
    if changed := next((key for key in now if before.get(key) != now[key]), None):
        flag = changed.replace("_", "-")
        raise MemjudgeError(f"{args.out}: started with another --{flag}; choose another --out")
    write_json(path, now)


def training_file(args: argparse.Namespace, faults: list[str]) -> Path:
    path = args.out / "train.jsonl"
    if not path.exists():
        # A step judge reads a few hundred tokens of each pair, so these last any method one epoch.
        request = Request(pairs=args.tokens // 150, length=args.length, faults=faults, split="train")
        write_pairs(path, build_pairs("synthetic", request))
    return path


def test_pairs(args: argparse.Namespace, faults: list[str]) -> dict[str, list[Pair]]:
    request = partial(Request, pairs=args.other_pairs, length=args.length, split="test")
    tests = {
        HELD_OUT: build_pairs("synthetic", request(pairs=args.pairs, faults=faults)),
        "three-times-as-long": build_pairs("synthetic", request(length=3 * args.length, faults=faults)),
        "new-fault": build_pairs("synthetic", request(faults=[NEW_FAULT])),
    }
    if args.samples:
        for name in ("bump", "summedits"):
            pairs = load_pairs(OUTSIDE[name].format(args.samples))
            tests[name] = iter(stratified_sample(pairs, args.other_pairs, 0))
    return {name: list(pairs) for name, pairs in tests.items()}


def train(args: argparse.Namespace, method: str, seed: int, data: Path) -> Path:
    folder = args.out / method / f"seed-{seed}" / "judge"
    if (folder / CARD_FILE).exists():
        return folder
    trainer, own = METHODS[method]
    options = SHARED_OPTIONS | own | {"model_name_or_path": args.model, "train_data": data, "seed": seed}
    options |= {"output_dir": folder, "per_device_train_batch_size": _BATCH[method]}
    flags = [f"--{key}={value}" for key, value in options.items()]
    flags.append(f"--max_steps={steps_for(args.tokens, trainer, flags)}")
    if subprocess.run([sys.executable, str(ROOT / f"recipes/{trainer.recipe}.py"), *flags]).returncode:
        raise MemjudgeError(f"training {folder} failed; the same command resumes it")
    return folder


def steps_for(budget: int, trainer: Any, flags: list[str]) -> int:
    """The first step by which this many tokens have gone through the model. A shared prefix counts once."""
    options = parse_options(trainer.config_class, [*flags, "--dry_run"])
    plan = make_plan(trainer, options.model_name_or_path, options, load_pairs(options.train_data))
    passes = ([ids for index in step for ids in plan.examples[index].sequences] for step in plan.steps)
    return 1 + bisect_left(list(accumulate(len(pack(rows).input_ids) for rows in passes)), budget)


def main() -> None:
    parser = Parser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    add = parser.add_argument
    add("--out", type=Path, required=True)
    add("--samples", type=Path, help="the folder of bump/ and summedits/")
    add("--model", default=DEFAULT_MODEL)
    add("--tokens", type=positive_int, default=100_000, help="that each judge trains on (default: 100000)")
    add("--length", type=positive_int, default=1000, help="of the training pairs, in tokens (default: 1000)")
    add("--pairs", type=positive_int, default=200, help="held out (default: 200)")
    add("--other-pairs", type=positive_int, default=100, help="in each other test (default: 100)")
    add("--seeds", type=int, nargs="+", default=[0, 1, 2])
    add("--methods", nargs="+", choices=list(METHODS), default=list(METHODS), help="run only these now")
    args = parser.parse_args()

    claim_folder(args)
    faults = [kind for kind in FAULT_KINDS if kind != NEW_FAULT]
    data, tests = training_file(args, faults), test_pairs(args, faults)
    for seed in args.seeds:
        for method in args.methods:
            judge = train(args, method, seed, data)
            with closing(open_driver(str(judge), BackendOptions())) as driver:
                for name in tests if seed == 0 else [HELD_OUT]:
                    evaluate(driver, tests[name], judge.with_name(name), data_name=name)
    print(as_markdown(method_tables(args.out, list(METHODS), list(tests))))


if __name__ == "__main__":
    with console():
        main()
