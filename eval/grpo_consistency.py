"""Does GRPO raise the consistency of a briefly trained SFT judge, and does it beat more SFT?

    python eval/grpo_consistency.py --out runs/grpo-consistency

It trains the SFT judge on demo pairs. From there, GRPO and more SFT each get the same further pairs, steps
and rates. All three judges are scored on demo:test. Stop it at any time: the same command goes on.
"""

import argparse
from pathlib import Path
from typing import Any, cast

from measuring import hardware

from memjudge import JudgeGRPOTrainer, JudgeSFTTrainer, MemjudgeError, evaluate
from memjudge.cli.console import Parser, console, positive_int
from memjudge.evaluation.comparison import compare_runs
from memjudge.evaluation.saved_runs import read_run
from memjudge.evaluation.score_types import Scores
from memjudge.files.output import write_json
from memjudge.files.text import read_json
from memjudge.models.card import CARD_FILE
from memjudge.reporting.captions import name_baselines
from memjudge.tables import Cell, Table, as_markdown, show
from memjudge.training.options import DEFAULT_MODEL
from memjudge.training.recipe import run_recipe

DATA = "demo:test"
RATES = {"accuracy": "Accuracy", "consistency": "Consistency", "both_correct": "Both right"}
START, GRPO, CONTROL = "sft", "sft-then-grpo", "sft-then-sft"
# Consistency depends on the verdict alone, which comes first. Sampling the reasons too would triple the time.
VERDICT_TOKENS = 4


def claim_folder(args: argparse.Namespace) -> None:
    """Finished parts are reused, so a folder belongs to one choice of options."""
    path = args.out / "options.json"
    now = {key: value for key, value in vars(args).items() if key != "out"}
    before = read_json(path) if path.exists() else now
    if changed := next((key for key in now if before.get(key) != now[key]), None):
        flag = changed.replace("_", "-")
        raise MemjudgeError(f"{args.out}: started with another --{flag}; choose another --out")
    write_json(path, now)


def train_and_score(args: argparse.Namespace, name: str, trainer: Any, **options: Any) -> None:
    """With the demo's options, but for these."""
    folder = args.out / name
    options |= {"output_dir": folder, "seed": args.seed, "save_steps": 10, "save_total_limit": 1}
    options |= {"eval_data": "none", "dev_data": "none"}
    if not (folder / CARD_FILE).exists():
        run_recipe(trainer, [f"--{key}={value}" for key, value in options.items()])
    if not evaluate(folder, DATA, args.out / "scores" / name, limit=args.limit)["complete"]:
        raise MemjudgeError(f"{folder}: some pairs failed; the same command retries them")


def print_results(out: Path) -> None:
    names = (START, GRPO, CONTROL)
    scores = {name: read_json(out / "scores" / name / "scores.json") for name in names}
    runs = {name: read_run(out / "scores" / name) for name in names}

    rows: list[list[Cell]] = []
    for name, own in scores.items():
        intervals = own | {"accuracy_interval": own["interval"]}
        cells = [f"{show(own[rate])} {show(intervals[f'{rate}_interval'])}" for rate in RATES]
        tokens = read_json(out / name / "trainer_state.json")["num_input_tokens_seen"]
        rows.append([name, *cells, own["first_position_rate"], tokens])

    gaps = {first: compare_runs(runs[first], runs[GRPO]) for first in (START, CONTROL)}
    for first, gap in gaps.items():
        cells = [f"{show(gap[rate]['difference'])} {show(gap[rate]['interval'])}" for rate in RATES]
        rows.append([f"{GRPO} minus {first}", *cells, None, None])

    start = cast(Scores, scores[START])
    caption = (
        f"{DATA}, n = {start['pairs']} pairs in both orders. Percent, with 95% intervals over "
        f"groups; differences are paired. Baselines: {name_baselines(start)}. On {hardware()}."
    )
    columns = ["Judge", *RATES.values(), "Says A", "Tokens in its last stage"]
    print(as_markdown([Table(columns, rows, caption=caption)]))
    log = read_json(out / GRPO / "trainer_state.json")["log_history"]
    unread = max(line.get("no_verdict", 0.0) for line in log)
    print(f"At worst, {show(unread)}% of the judgments between two of GRPO's logs had no verdict.")
    low, high = gaps[START]["consistency"]["interval"] or (0, 0)
    finding = "raised" if low > 0 else "lowered" if high < 0 else "made no clear difference to"
    print(f"GRPO {finding} the SFT judge's consistency.")


def main() -> None:
    parser = Parser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--model", default=DEFAULT_MODEL)
    parser.add_argument("--sft-steps", type=positive_int, default=50, help="of the first judge, 4 pairs each")
    parser.add_argument("--steps", type=positive_int, default=24, help="from there on, 4 pairs each")
    parser.add_argument("--limit", type=positive_int, help="score only this many pairs")
    parser.add_argument("--seed", type=int, default=42)
    args = parser.parse_args()

    claim_folder(args)
    train_and_score(args, START, JudgeSFTTrainer, model_name_or_path=args.model, max_steps=args.sft_steps)
    further = {
        "model_name_or_path": args.out / START,
        "max_steps": args.steps,
        "pairs_per_step": 4,
        "learning_rate": 5e-4,
        "data_seed": args.seed + 1,  # so as not to replay the first stage's pairs
    }
    train_and_score(args, GRPO, JudgeGRPOTrainer, **further, max_completion_length=VERDICT_TOKENS)
    train_and_score(args, CONTROL, JudgeSFTTrainer, **further, per_device_train_batch_size=8)
    print_results(args.out)


if __name__ == "__main__":
    with console():
        main()
