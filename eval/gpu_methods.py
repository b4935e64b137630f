"""Part of gpu_check.py: each method trains a few steps on this device, and `evaluate` scores the result."""

from pathlib import Path
from typing import Any

from measuring import now

from memjudge import JudgeDPOTrainer, JudgeRewardTrainer, MemjudgeError, evaluate
from memjudge.cli.console import output_to_stderr
from memjudge.data.sources.demo import demo_pairs
from memjudge.data.writing import write_pairs
from memjudge.training.recipe import run_recipe

RECIPES: dict[str, tuple[Any, list[str]]] = {
    "pairwise": (JudgeDPOTrainer, []),
    "pointwise": (JudgeRewardTrainer, ["--method=pointwise"]),
    "stepwise": (JudgeRewardTrainer, ["--method=stepwise"]),
}


def check_methods(model: Any, tokenizer: Any, out: Path) -> None:
    """Through the recipes and from files, as a user would. `evaluate` takes every GPU that is visible."""
    model.save_pretrained(out / "base")
    tokenizer.save_pretrained(out / "base")
    pairs = out / "pairs.jsonl"
    write_pairs(pairs, demo_pairs("dev", 4))
    flags = [f"--model_name_or_path={out / 'base'}", f"--train_data={pairs}", f"--eval_data={pairs}"]
    flags += ["--prompt=brief", "--max_steps=2", "--pairs_per_step=2", "--disable_tqdm=true"]
    for method, (trainer, own) in RECIPES.items():
        started = now()
        with output_to_stderr():  # a random model's scores are no result
            run_recipe(trainer, [*flags, *own, f"--output_dir={out / method}"])
        if not evaluate(out / method, pairs, devices=None)["complete"]:
            raise MemjudgeError(f"the {method} judge left some pairs unanswered")
        print(f"{method}: trained and scored in {now() - started:.0f} s", flush=True)
