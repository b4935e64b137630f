"""How a step judge's time and memory grow with a pair's length. Each length gets a process of its own."""

import argparse
import json
from typing import Any

from measuring import hardware, in_own_process, memory, now

from memjudge import Judge
from memjudge.cli.console import Parser, console, positive_int
from memjudge.data.labels import parse_length
from memjudge.data.sources import Request, build_pairs
from memjudge.errors import MemjudgeError
from memjudge.models.card import BUILTIN
from memjudge.tables import Cell, Table, as_markdown


def measure(job: dict[str, Any]) -> dict[str, float]:
    request = Request(pairs=job["pairs"], length=job["length"], settings=job["settings"], split="dev")
    pairs = list(build_pairs("synthetic", request))
    judge = Judge.from_pretrained(job["model"], method="stepwise", dtype=job["dtype"])
    started = now()
    for pair in pairs:
        judge.compare(pair.question, pair.better, pair.worse)
    return {"seconds": (now() - started) / len(pairs), "peak": memory(peak=True)}


def main() -> None:
    parser = Parser(description=__doc__)
    parser.add_argument("--model", default=BUILTIN)
    parser.add_argument("--dtype", default="auto")
    parser.add_argument("--lengths", nargs="+", type=parse_length, default=[8000, 128000])
    parser.add_argument("--settings", nargs="+", default=["sequential-noise", "amem-mem"])
    parser.add_argument("--pairs", type=positive_int, default=2, help="of each length (default: 2)")
    parser.add_argument("--job", type=json.loads, help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.job:
        print("\n" + json.dumps(measure(args.job)))
        return

    results = [in_own_process(__file__, vars(args) | {"length": length}) for length in args.lengths]
    rows: list[list[Cell]] = []
    for length, result in zip(args.lengths, results, strict=True):
        if "error" in result:
            raise MemjudgeError(f"at {length} tokens: {result['error']}")
        ratios = [f"{result[key] / results[0][key]:.2f}" for key in ("seconds", "peak")]
        rows.append([length, f"{result['seconds']:.1f}", f"{result['peak'] / 1e9:.2f}", *ratios])
    columns = ["Tokens", "Seconds a pair", "Peak GB", "Time, of the first", "Memory, of the first"]
    print(as_markdown([Table(columns, rows, hardware())]))


if __name__ == "__main__":
    with console():
        main()
