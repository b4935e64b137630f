"""Time and memory of the commands on invented pairs of the benchmark's size, the model aside.

    python eval/speed/commands.py [--scale 10] [--jobs stats load]
    python eval/speed/commands.py --jobs build --source musique

A coin stands in for the model, so that most pairs are missed in some order and need their excerpts.
"build" makes 1,000 pairs of 32K tokens; its memory should be the same at any --scale.
"start" is a training run up to its first step, on a mix of 600 pairs. "restart" finds them ready.
"""

import random
import sys
import tempfile
from argparse import Namespace
from collections.abc import Callable, Iterator, Sequence
from contextlib import chdir, redirect_stdout
from dataclasses import replace
from io import StringIO
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from harness import in_own_process, memory, now, run, script_parser

from memjudge import Judge, Pair, evaluate, load_pairs
from memjudge.backends.protocol import Sampling
from memjudge.cli.main import main as memjudge_main
from memjudge.data.benchmark import LENGTHS, PUBLISHED_COUNTS
from memjudge.data.labels import parse_length
from memjudge.data.pair_file import write_pairs
from memjudge.data.synthetic import build_pairs
from memjudge.judging.results import JudgeInfo, Reply
from memjudge.pairs import Comparison
from memjudge.prompt.builtin import PROMPTS

PAIRS = "pairs.jsonl"
STRETCH = 1.09  # brings the file to the release's 420 MB


class Coin(Judge):
    info = JudgeInfo("a coin", "coin", "coin", PROMPTS["default"])

    def compare_each(
        self, comparisons: Sequence[Comparison], sampling: Sampling | None = None
    ) -> Iterator[tuple[int, Reply]]:
        toss = random.Random(0)
        return ((index, Reply.from_margin(toss.gauss(), None)) for index in range(len(comparisons)))


def command(line: str) -> None:
    try:
        with redirect_stdout(StringIO()):
            memjudge_main(line.split())
    except SystemExit as stop:
        if stop.code:
            raise


def build(args: Namespace) -> None:
    command(
        f"data build --source {args.source} --pairs {round(1000 * args.scale)} --length 32k --out built.jsonl"
    )


def start_training(args: Namespace) -> None:
    from memjudge import JudgeSFTConfig, JudgeSFTTrainer
    from memjudge.training.recipe import load_data

    sources = "[{data: synthetic, length: [4k, 16k, 32k]}]"
    Path("mix.yaml").write_text(f"pairs: {round(600 * args.scale)}\nsources: {sources}")
    options = JudgeSFTConfig(train_data="mix.yaml", eval_data="none", output_dir="training")
    JudgeSFTTrainer(options.model_name_or_path, options, load_data(options).train)


Job = Callable[[Namespace], object]
ON_THE_PAIRS: dict[str, Job] = {
    "load": lambda _: load_pairs(PAIRS),
    "stats": lambda _: command(f"data stats {PAIRS}"),
    "split": lambda _: command(f"data split {PAIRS} --out splits"),
    "audit": lambda _: command(f"data audit {PAIRS}"),
    "eval": lambda _: evaluate(Coin(), PAIRS, "run"),
    "score": lambda _: command("score run"),
    "report": lambda _: command("report run --out report.html"),
}
JOBS = ON_THE_PAIRS | {"build": build, "start": start_training, "restart": start_training}


def like_the_benchmark(scale: float) -> Iterator[Pair]:
    """One pair is built for each cell, and copied with a serial number in each of its three texts.

    The curly quotes, which real pairs have too, make Python store two bytes a character.
    """
    for setting, counts in PUBLISHED_COUNTS.items():
        for length, count in zip(LENGTHS, counts, strict=True):
            [pair] = build_pairs(pairs=1, length=int(parse_length(length) * STRETCH), settings=[setting])
            for number in range(round(count * scale)):
                texts = (f"{text}\n\u201c{number}\u201d" for text in (pair.question, pair.better, pair.worse))
                question, better, worse = texts
                yield replace(pair, question=question, better=better, worse=worse, length=length, group="")


def measure(job: str, folder: str, args: Namespace) -> str:
    with chdir(folder):
        JOBS[job](args)
    return f"{job:<8}{now():7.1f} s of CPU{memory(peak=True) / 1e6:8,.0f} MB at peak"


def main() -> None:
    parser = script_parser(__doc__)
    parser.add_argument("--scale", type=float, default=1, help="times the benchmark's size")
    parser.add_argument("--jobs", nargs="+", choices=list(JOBS), default=list(JOBS), help="run in this order")
    parser.add_argument("--source", default="synthetic", help="for build; a path in it must be absolute")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        if ON_THE_PAIRS.keys() & args.jobs:
            count = write_pairs(file := Path(folder, PAIRS), like_the_benchmark(args.scale))
            print(f"{count:,} synthetic pairs, {file.stat().st_size / 1e6:,.0f} MB", flush=True)
        for job in args.jobs:
            print(in_own_process(measure, job, folder, args), flush=True)


if __name__ == "__main__":
    run(main)
