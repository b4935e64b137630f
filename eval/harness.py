"""What the paper's experiments, the benchmarks in speed/ and the studies in studies/ share.

A study keeps all that it makes in ``--out``, so that the same command goes on where it was stopped.
"""

import argparse
import ctypes
import gc
import subprocess
import sys
import time
from bisect import bisect_left
from collections.abc import Callable, Iterable, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from importlib import import_module
from importlib.util import find_spec
from itertools import accumulate
from multiprocessing import get_context
from pathlib import Path
from typing import Any

from memjudge import MemjudgeError, Pair, evaluate, load_pairs
from memjudge.backends.protocol import BackendOptions
from memjudge.cli.backend_flags import backend_keywords
from memjudge.cli.console import Parser, add_columns_argument, console
from memjudge.cli.eval import add_run_flags, require_complete, run_keywords
from memjudge.data.pair_file import write_pairs
from memjudge.evaluation.comparison import compare_runs
from memjudge.evaluation.metrics import interval_key
from memjudge.evaluation.saved_runs import read_run
from memjudge.files.output import write_json
from memjudge.files.text import read_json
from memjudge.judging.driver import open_driver
from memjudge.models.folders import CARD_FILE
from memjudge.reporting.captions import name_baselines
from memjudge.tables import Cell, Table, as_markdown, show
from memjudge.training.own_options import DEFAULT_MODEL

ROOT = Path(__file__).resolve().parent.parent


def script_parser(description: str | None) -> Parser:
    return Parser(description=description, formatter_class=argparse.RawDescriptionHelpFormatter)


def run(main: Callable[[], None]) -> None:
    """With progress on standard error, and a mistake as one line."""
    with console():
        main()


# The paper's experiments


def experiment_parser(description: str | None) -> Parser:
    parser = script_parser(description)
    parser.add_argument("--model", required=True)
    parser.add_argument("--data", default="memrewardbench")
    parser.add_argument("--out", type=Path, required=True)
    add_columns_argument(parser)
    add_run_flags(parser)
    return parser


def evaluate_arms(
    args: argparse.Namespace, arms: Mapping[str, Sequence[Pair]], part: str, slice_by: Sequence[str] = ()
) -> list[Any]:
    """Score each arm into the folder of its name, with the model loaded once. ``part`` names the pairs."""
    options = backend_keywords(args)
    keywords = {key: value for key, value in run_keywords(args).items() if key not in [*options, "devices"]}
    keywords |= {"protocol": args.protocol, "slice_by": slice_by}
    results = []
    with closing(open_driver(args.model, BackendOptions(**options), args.devices)) as judge:
        for arm, pairs in arms.items():
            name = f"{args.data} ({part}, {arm.replace('-', ' ')})"
            results.append(evaluate(judge, pairs, args.out / arm, data_name=name, **keywords))
            require_complete(results[-1])
    return results


# Studies


def study_parser(description: str | None, model: str | None = DEFAULT_MODEL) -> Parser:
    parser = script_parser(description)
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--model", default=model)
    return parser


def claim_folder(args: argparse.Namespace, *free: str) -> None:
    """Finished parts are reused, so ``--out`` belongs to one choice of all options but the ``free`` ones."""
    path = args.out / "study.json"
    now = {key: str(value) for key, value in vars(args).items() if key not in ("out", *free)}
    before = read_json(path) if path.exists() else now
    if changed := next((key for key in now if before.get(key) != now[key]), None):
        flag = changed.replace("_", "-")
        raise MemjudgeError(f"{args.out}: started with another --{flag}; choose another --out")
    write_json(path, now)


def pair_file(path: Path, make: Callable[[], Iterable[Pair]]) -> Path:
    if not path.exists():
        write_pairs(path, make())
    return path


def train(trainer: Any, folder: Path, options: Mapping[str, object], launch: Path | None = None) -> Path:
    """Run a recipe, unless ``folder`` holds its judge already. ``launch`` is a config of accelerate's."""
    from memjudge.training.recipe import run_recipe

    if (folder / CARD_FILE).exists():
        return folder
    flags = _flags({"eval_data": "none", "dev_data": "none", **options, "output_dir": folder})
    if launch is None:
        run_recipe(trainer, flags)
        return folder
    launcher = [sys.executable, "-m", "accelerate.commands.launch", f"--config_file={launch}"]
    if subprocess.run([*launcher, ROOT / f"recipes/{trainer.recipe}.py", *flags]).returncode:
        raise MemjudgeError(f"training {folder} failed; the same command resumes it")
    return folder


def steps_for(tokens: int, trainer: Any, options: Mapping[str, object]) -> int:
    """The first step by which this many tokens have gone through the model. A shared prefix counts once."""
    from memjudge.training.options import parse_options
    from memjudge.training.planning.dry_run import forward_passes
    from memjudge.training.planning.plan import make_plan

    args = parse_options(trainer.config_class, _flags({**options, "max_steps": -1, "dry_run": True}))
    plan = make_plan(trainer, args.model_name_or_path, args, load_pairs(args.train_data))
    by_pass = accumulate(plan.work_of(batch).tokens for batch in forward_passes(plan, args))
    passes = args.gradient_accumulation_steps * args.devices
    totals = list(by_pass)[passes - 1 :: passes]  # after each step of an epoch
    epochs, rest = divmod(tokens, totals[-1])
    return epochs * len(totals) + bisect_left(totals, rest) + 1


def trained_tokens(folder: Path) -> int:
    return read_json(folder / "trainer_state.json")["num_input_tokens_seen"]


def score(model: Any, data: str | Path | Sequence[Pair], out: Path, **options: Any) -> Any:
    """``evaluate``, which has to be complete. Saved scores are read without loading the model."""
    if (out / "scores.json").exists() and (saved := read_json(out / "scores.json"))["complete"]:
        return saved
    scores = evaluate(model, data, out, **options)
    if not scores["complete"]:
        raise MemjudgeError(f"{out}: some pairs failed; the same command retries them")
    return scores


def rate(scores: Mapping[str, Any], metric: str = "accuracy") -> str:
    """A table's cell: the rate and its interval."""
    return f"{show(scores[metric])} {show(scores[interval_key(metric)])}"


def gain(before: Path, after: Path, metric: str = "accuracy") -> str:
    """A table's cell: the paired difference between two folders of scores, and its interval."""
    change = compare_runs(read_run(before), read_run(after))[metric]
    return f"{show(change['difference'])} {show(change['interval'])}"


def print_scores(columns: list[str], rows: list[list[Cell]], scores: Any, title: str = "") -> None:
    """A table of cells like those. ``scores`` are any judge's on its pairs, and give the baselines."""
    caption = f"n = {scores['pairs']} pairs, with 95% intervals. Baselines: {name_baselines(scores)}."
    print(as_markdown([Table(columns, rows, title, caption)]))


def _flags(options: Mapping[str, object]) -> list[str]:
    return [f"--{name}={value}" for name, value in options.items()]


# Time and memory (on Linux)


def in_own_process(job: Callable[..., Any], *args: Any) -> Any:
    """So that the job's peak memory is its own, and it finds nothing loaded."""
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        return process.submit(job, *args).result()


def hardware() -> str:
    import torch

    if torch.cuda.is_available():
        return torch.cuda.get_device_name()
    model = next(line for line in Path("/proc/cpuinfo").read_text().splitlines() if "model name" in line)
    return f"{model.partition(': ')[2]}, {torch.get_num_threads()} thread(s)"


def now() -> float:
    """Seconds: by the clock on a GPU, and otherwise of CPU time, which other processes do not inflate."""
    if gpu := _gpu():
        gpu.synchronize()
        return time.perf_counter()
    return time.process_time()


def memory(peak: bool = False) -> int:
    """Bytes that tensors take on the GPU or, without one, that this process has resident."""
    if gpu := _gpu():
        return gpu.max_memory_allocated() if peak else gpu.memory_allocated()
    status = dict(line.split(":", 1) for line in Path("/proc/self/status").read_text().splitlines())
    return int(status["VmHWM" if peak else "VmRSS"].split()[0]) * 1024


def settled_memory() -> int:
    """``memory`` once the libraries that a trainer imports late are in, and garbage is given back."""
    for name in filter(find_spec, ("bitsandbytes", "deepspeed")):
        import_module(name)
    gc.collect()
    ctypes.CDLL("libc.so.6").malloc_trim(0)
    return memory()


def reset_peak() -> None:
    if gpu := _gpu():
        gpu.reset_peak_memory_stats()
    else:
        Path("/proc/self/clear_refs").write_text("5")


def _gpu() -> Any:
    """``torch.cuda`` if there is a GPU. A job that does not use torch is not made to import it."""
    torch = sys.modules.get("torch")
    return torch.cuda if torch and torch.cuda.is_available() else None
