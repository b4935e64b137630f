"""Compute scores from saved predictions: memjudge's own, LOOM-Eval's, or those of RHELM's harness."""

import argparse
import json
from pathlib import Path

from memjudge.errors import MemjudgeError
from memjudge.evaluation.loom import RESULTS_OPENING, write_results
from memjudge.evaluation.saved_runs import read_run, refuse_to_replace
from memjudge.evaluation.scores import score_run
from memjudge.qa.saved_runs import is_qa_run, read_qa_run, with_characteristics
from memjudge.qa.scores import score_run as score_answers
from memjudge.reporting.qa.text import format_scores as format_answer_scores
from memjudge.reporting.score_tables import format_scores


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "predictions",
        metavar="PREDICTIONS",
        type=Path,
        nargs="+",
        help="a file or a folder; or several from RHELM's harness, which are pooled",
    )
    parser.add_argument(
        "--data", metavar="rhelm:DIR", help="for the characteristics that its harness leaves out"
    )
    parser.add_argument("--json", action="store_true", help="print the scores as JSON")
    parser.add_argument(
        "--loom-results", metavar="FILE", type=Path, help="also write LOOM-Eval's results.csv"
    )


def run(args: argparse.Namespace) -> None:
    if any(map(is_qa_run, args.predictions)):
        _score_answers(args)
    else:
        _score_verdicts(args)


def _score_answers(args: argparse.Namespace) -> None:
    if args.loom_results:
        raise MemjudgeError("--loom-results is for a judge's verdicts, not for answers to RHELM's questions")
    saved = read_qa_run(args.predictions)
    scores = score_answers(with_characteristics(saved, args.data) if args.data else saved)
    print(json.dumps(scores, indent=2) if args.json else format_answer_scores(scores))


def _score_verdicts(args: argparse.Namespace) -> None:
    saved = read_run(args.predictions[0])
    if len(args.predictions) > 1:
        raise MemjudgeError(
            "score takes one run of a judge; memjudge compare and memjudge report take several"
        )
    if args.data:
        raise MemjudgeError("--data is only for the result files of RHELM's harness")
    if args.loom_results:
        refuse_to_replace(args.loom_results, args.predictions, RESULTS_OPENING)
    scores = score_run(saved)
    print(json.dumps(scores, indent=2) if args.json else format_scores(scores, every_slice=True))
    if args.loom_results:
        write_results(saved, args.loom_results)
