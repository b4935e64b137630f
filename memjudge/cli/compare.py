"""Paired differences between two runs, the second minus the first, with intervals."""

import argparse
import json
from pathlib import Path

from memjudge.evaluation.comparison import compare_runs
from memjudge.evaluation.saved_runs import read_run
from memjudge.reporting.comparison import format_comparison


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("runs", metavar="RUN", nargs=2, type=Path, help="anything that memjudge score reads")
    parser.add_argument("--json", action="store_true", help="print the differences as JSON")


def run(args: argparse.Namespace) -> None:
    comparison = compare_runs(*map(read_run, args.runs))
    print(json.dumps(comparison, indent=2) if args.json else format_comparison(comparison))
