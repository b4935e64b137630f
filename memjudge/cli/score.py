"""Compute scores from saved predictions: memjudge's own, or LOOM-Eval's."""

import argparse
import json
from pathlib import Path

from memjudge.evaluation.loom import RESULTS_OPENING, write_results
from memjudge.evaluation.saved_runs import read_run, refuse_to_replace
from memjudge.evaluation.scores import score_run
from memjudge.reporting.score_tables import format_scores


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("predictions", metavar="PREDICTIONS", type=Path, help="a file or a folder")
    parser.add_argument("--json", action="store_true", help="print the scores as JSON")
    parser.add_argument(
        "--loom-results", metavar="FILE", type=Path, help="also write LOOM-Eval's results.csv"
    )


def run(args: argparse.Namespace) -> None:
    if args.loom_results:
        refuse_to_replace(args.loom_results, [args.predictions], RESULTS_OPENING)
    saved = read_run(args.predictions)
    scores = score_run(saved)
    print(json.dumps(scores, indent=2) if args.json else format_scores(scores, every_slice=True))
    if args.loom_results:
        write_results(saved, args.loom_results)
