"""A study of the pairwise recipes: which recipe teaches a judge, and how far does it transfer?

    python eval/study.py --out runs/study [--rhelm DIR] [--llmbar FILE]
    python eval/study.py --out runs/study-4b --preset gpu

Stop it at any time: the same command goes on where it was. It writes results.md and results.svg.
"""

import argparse
import logging
import subprocess
import sys
from functools import cache, partial
from pathlib import Path

from study_design import ARMS, PRESETS, ROOT, Arm, Source, tokens_per_step
from study_tables import COMPARED, HALFWAY, write_results

from memjudge import MemjudgeError, evaluate, load_pairs
from memjudge.cli.console import Parser, console, positive_int
from memjudge.data.sources import rhelm
from memjudge.data.writing import write_pairs
from memjudge.errors import require_extra
from memjudge.files.output import write_json
from memjudge.files.text import read_json
from memjudge.models.card import CARD_FILE

COUNTED_PAIRS = 400  # enough to tell a step's mean tokens to about 1%
logger = logging.getLogger("memjudge.study")


class Study:
    def __init__(self, args: argparse.Namespace) -> None:
        self.args, self.preset = args, (preset := PRESETS[args.preset])
        self.model = args.model or preset.model
        self._claim_folder()
        sources = dict(preset.suites)
        if args.rhelm:
            pairs, length = preset.rhelm
            sources["rhelm"] = partial(rhelm.build_pairs, args.rhelm, pairs=pairs, length=length)
        self.suites = {name: self._pair_file(name, source) for name, source in sources.items()}
        if args.llmbar:
            load_pairs(args.llmbar)  # a bad file is better found now than after the first arm
            self.suites["llmbar"] = args.llmbar
        self.data = self._pair_file("train", preset.train) if preset.train else "demo:train"
        counted = load_pairs(self.data)[:COUNTED_PAIRS]
        self._step_tokens = cache(partial(tokens_per_step, preset, self.model, counted))

    def run(self, arm: Arm) -> None:
        """Train and score whatever part of the arm is not finished."""
        budget = (self.args.steps or self.preset.steps) * self._step_tokens("dpo", "swap")
        model, halfway = self.model, None
        for stage, recipe in enumerate(arm.recipes):
            steps = max(2, round(budget / len(arm.recipes) / self._step_tokens(recipe, arm.order)))
            folder = self._train(arm, stage, model, steps)
            model = str(folder)
            halfway = halfway or (folder if len(arm.recipes) == 2 else folder / f"checkpoint-{steps // 2}")
        for suite, data in self.suites.items():
            if arm.transfers or suite in COMPARED:
                self._score(arm, suite, model, data)
        if halfway:
            self._score(arm, HALFWAY, str(halfway), self.suites["held-out"])

    def _claim_folder(self) -> None:
        """Finished parts are reused, so a folder belongs to one choice of these options."""
        path = self.args.out / "study.json"
        now = {key: getattr(self.args, key) for key in ("preset", "model", "steps", "limit", "dtype")}
        before = read_json(path) if path.exists() else now
        if changed := next((key for key in now if before.get(key) != now[key]), None):
            raise MemjudgeError(f"{self.args.out}: started with another --{changed}; choose another --out")
        write_json(path, now)

    def _pair_file(self, name: str, source: Source) -> str:
        path, pairs = self.args.out / f"data/{name}.jsonl", list(source())
        if not path.exists():
            write_pairs(path, pairs)
        elif [pair.id for pair in load_pairs(path)] != [pair.id for pair in pairs]:
            raise MemjudgeError(f"{path}: not the pairs that this command builds; choose another --out")
        return str(path)

    def _train(self, arm: Arm, stage: int, model: str, steps: int) -> Path:
        recipe = arm.recipes[stage]
        folder = self.args.out / arm.name / recipe
        if not (folder / CARD_FILE).exists():
            logger.info("Training %s: %d steps of %s", arm.name, steps, recipe)
            options = {
                "model_name_or_path": model,
                "output_dir": folder,
                "train_data": self.data,
                "eval_data": "none",
                "order": arm.order,
                "seed": arm.seed,
                "data_seed": arm.seed + 100 * stage,  # a second stage must not replay the first
                "max_steps": steps,
                "save_steps": steps // 2,
                "per_device_train_batch_size": self.preset.batch,
                "gradient_accumulation_steps": self.preset.accumulation,
            }
            command = [sys.executable, "-m", "accelerate.commands.launch"]
            command += ["--config_file", str(self.args.accelerate_config), f"{ROOT}/recipes/{recipe}.py"]
            command += [word.replace("{recipe}", recipe) for word in self.preset.options]
            if subprocess.run([*command, *(f"--{key}={value}" for key, value in options.items())]).returncode:
                raise MemjudgeError(f"training {arm.name} failed; the same command resumes it")
        return folder

    def _score(self, arm: Arm, suite: str, model: str, data: str) -> None:
        logger.info("Scoring %s on %s", arm.name, suite)
        out = self.args.out / arm.name / "scores" / suite
        scores = evaluate(
            model, data, out, limit=self.args.limit, prompt=self.preset.prompt, dtype=self.args.dtype
        )
        if not scores["complete"]:
            raise MemjudgeError(f"{out}: some pairs failed; the same command retries them")


def main() -> None:
    parser = Parser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--preset", choices=list(PRESETS), default="cpu")
    parser.add_argument("--rhelm", metavar="DIR", help="RHELM's data folder, to test transfer to it")
    parser.add_argument("--llmbar", metavar="FILE", help="LLMBar as a pair file, to test general judging")
    parser.add_argument("--arms", nargs="+", choices=[arm.name for arm in ARMS], help="run only these now")
    parser.add_argument("--model", help="in place of the preset's")
    parser.add_argument("--steps", type=positive_int, help="of dpo-swap, whose tokens every arm gets")
    parser.add_argument("--limit", type=positive_int, help="score only this many pairs of each suite")
    parser.add_argument("--dtype", default="auto", help="the precision to score in")
    parser.add_argument("--accelerate-config", default=ROOT / "accelerate_configs/single_gpu.yaml")
    args = parser.parse_args()

    require_extra("matplotlib", "dev")
    study = Study(args)
    for arm in ARMS:
        if not args.arms or arm.name in args.arms:
            study.run(arm)
    print(write_results(args.out, [arm.name for arm in ARMS]))


if __name__ == "__main__":
    with console():
        main()
