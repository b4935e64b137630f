"""Time `memjudge data build` on synthetic pairs, and show that its memory stays flat."""

import argparse
import resource
import sys
import tempfile
import time
from collections.abc import Iterable, Iterator
from pathlib import Path

from memjudge.cli.console import Parser, console, positive_int
from memjudge.data.labels import parse_length
from memjudge.data.sources.synthetic import build_pairs
from memjudge.data.writing import write_pairs
from memjudge.pairs import Pair


def peak_megabytes() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def measure(args: argparse.Namespace) -> None:
    peaks = {}

    def watched(pairs: Iterable[Pair]) -> Iterator[Pair]:
        for count, pair in enumerate(pairs, 1):
            yield pair
            if count in (args.pairs // 10, args.pairs // 2, args.pairs):
                peaks[count] = peak_megabytes()

    wall, cpu = time.perf_counter(), time.process_time()
    with tempfile.TemporaryDirectory() as folder:
        out = Path(folder, "pairs.jsonl")
        pairs = build_pairs(pairs=args.pairs, length=parse_length(args.length), tokenizer=args.tokenizer)
        write_pairs(out, watched(pairs))
        size = out.stat().st_size
    wall, cpu = time.perf_counter() - wall, time.process_time() - cpu
    print(
        f"{args.pairs} pairs of {args.length} tokens, {size / 1e6:.0f} MB: {wall:.1f} s ({cpu:.1f} s of CPU)"
    )
    print("peak memory:", ", ".join(f"{peak:.0f} MB after {count}" for count, peak in peaks.items()))


if __name__ == "__main__":
    with console():
        parser = Parser(description=__doc__)
        parser.add_argument("--pairs", type=positive_int, default=1000)
        parser.add_argument("--length", default="32k")
        parser.add_argument("--tokenizer", help="default: the offline estimate")
        measure(parser.parse_args())
