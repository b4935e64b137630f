"""Time and memory of loading, scoring and reporting a set of the benchmark's size, the model aside.

The pairs are synthetic, with the benchmark's counts by setting and length. A coin stands in for the model,
so that most pairs are missed in some order and need their excerpts: the slow case.

python eval/speed_scoring.py [--scale 10]
"""

import random
import resource
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from multiprocessing import get_context
from pathlib import Path

from memjudge.backends.protocol import JudgeInfo, Reply, Sampling
from memjudge.cli.console import Parser, console, positive_int
from memjudge.data.benchmark import LENGTHS, PUBLISHED_COUNTS
from memjudge.data.labels import parse_length
from memjudge.data.loading import load_pairs
from memjudge.data.rules import rule_leads
from memjudge.data.sources.synthetic import build_pairs
from memjudge.data.writing import write_pairs
from memjudge.evaluation.run import evaluate
from memjudge.evaluation.saved_runs import read_run
from memjudge.evaluation.scores import score_run
from memjudge.pairs import Pair, Presentation
from memjudge.prompt import PROMPTS
from memjudge.reporting.report import write_report

STRETCH = 1.09  # brings the file to the release's 420 MB


class Coin:
    info = JudgeInfo("a coin", "coin", "coin", PROMPTS["default"])

    def score(self, presentations: Sequence[Presentation]) -> Iterator[tuple[int, Reply]]:
        toss = random.Random(0)
        return ((index, Reply.from_margin(toss.gauss(), None)) for index in range(len(presentations)))

    def generate(
        self, presentations: Sequence[Presentation], sampling: Sampling
    ) -> Iterator[tuple[int, Reply]]:
        return self.score(presentations)

    def close(self) -> None:
        pass


def like_the_benchmark(scale: int, one_in: int) -> Iterator[Pair]:
    """One pair is built for each cell, and copied with a serial number in each of its three texts."""
    for setting, counts in PUBLISHED_COUNTS.items():
        for length, count in zip(LENGTHS, counts, strict=True):
            [pair] = build_pairs(pairs=1, length=int(parse_length(length) * STRETCH), settings=[setting])
            for n in range(count * scale // one_in):
                question, better, worse = (
                    f"{text}\n{n}" for text in (pair.question, pair.better, pair.worse)
                )
                yield replace(pair, question=question, better=better, worse=worse, length=length, group="")


def build(folder: Path, scale: int, one_in: int) -> str:
    pairs = write_pairs(folder / "pairs.jsonl", like_the_benchmark(scale, one_in))
    return f"{pairs:,} synthetic pairs, {(folder / 'pairs.jsonl').stat().st_size / 1e6:.0f} MB"


def run_eval(folder: Path) -> None:
    evaluate(Coin(), folder / "pairs.jsonl", folder / "run")


def run_baselines(folder: Path) -> None:
    """The part of ``eval`` that loads the pairs and measures the cheap rules, which no judge can save."""
    for pair in load_pairs(folder / "pairs.jsonl"):
        rule_leads(pair)


def run_score(folder: Path) -> None:
    score_run(read_run(folder / "run"))


def run_report(folder: Path) -> None:
    write_report([folder / "run"], folder / "report.html")


def measure(job: Callable[[Path], None], folder: Path) -> str:
    start = time.perf_counter()
    job(folder)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    clock, cpu = time.perf_counter() - start, time.process_time()
    return f"{clock:5.1f} s, {cpu:5.1f} s of CPU, {peak / 1e9:.2f} GB at peak"


def main() -> None:
    parser = Parser(description=__doc__)
    parser.add_argument("--scale", type=positive_int, default=1, help="times the benchmark's size")
    parser.add_argument("--one-in", type=positive_int, default=1, help="keep one pair in this many")
    args = parser.parse_args()
    # A fresh process for each job, so that its peak memory is its own.
    fresh = ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1)
    with tempfile.TemporaryDirectory() as name, fresh:
        folder = Path(name)
        print(fresh.submit(build, folder, args.scale, args.one_in).result(), flush=True)
        jobs = {"eval": run_eval, "its baselines": run_baselines, "score": run_score, "report": run_report}
        for command, job in jobs.items():
            print(f"{command:<14}{fresh.submit(measure, job, folder).result()}", flush=True)
        sizes = [(folder / file).stat().st_size / 1e6 for file in ("run/predictions.jsonl", "report.html")]
        print("predictions.jsonl is {:.1f} MB and the report {:.1f} MB".format(*sizes))


if __name__ == "__main__":
    with console():
        main()
