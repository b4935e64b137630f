"""Compute scores from saved predictions: memjudge's own, LOOM-Eval's, or those of RHELM's harness.

The exit status is 1 if the run is incomplete.
"""

import argparse
import json
from pathlib import Path

from memjudge.errors import MemjudgeError
from memjudge.evaluation.loom import RESULTS_OPENING, write_results
from memjudge.evaluation.pooling import pool_runs, save_pooled
from memjudge.evaluation.predictions import Run
from memjudge.evaluation.saved_runs import read_run, refuse_to_replace
from memjudge.evaluation.scores import score_run
from memjudge.files.output import refuse_overwriting
from memjudge.qa.saved_runs import is_qa_run, read_qa_run, with_characteristics
from memjudge.qa.scores import score_run as score_answers
from memjudge.reporting.captions import shortfall
from memjudge.reporting.qa_report import format_scores as format_answer_scores
from memjudge.reporting.terminal import format_scores


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "runs",
        metavar="RUN",
        type=Path,
        nargs="+",
        help="a predictions file, or a folder of eval, qa or training; several for --pool or RHELM's harness",
    )
    add("--pool", action="store_true", help="join the folds' test scores into one")
    add("--out", metavar="DIR", type=Path, help="with --pool, save the joined run for compare and report")
    add("--data", metavar="rhelm:DIR", help="for the characteristics that its harness leaves out")
    add("--json", action="store_true", help="print the scores as JSON")
    add("--loom-results", metavar="FILE", type=Path, help="also write LOOM-Eval's results.csv")


def run(args: argparse.Namespace) -> None:
    if args.out and not args.pool:
        raise MemjudgeError("--out saves a run that --pool has joined; memjudge report writes tables")
    if any(map(is_qa_run, args.runs)):
        _score_answers(args)
    else:
        _score_verdicts(args)


def _score_answers(args: argparse.Namespace) -> None:
    if args.loom_results or args.pool:
        flag = "--pool" if args.pool else "--loom-results"
        raise MemjudgeError(f"{flag} is for a judge's verdicts, not for answers to RHELM's questions")
    saved = read_qa_run(args.runs)
    scores = score_answers(with_characteristics(saved, args.data) if args.data else saved)
    print(json.dumps(scores, indent=2) if args.json else format_answer_scores(scores))
    if not scores["complete"]:
        raise MemjudgeError("incomplete: some questions have no answer or no grade")


def _score_verdicts(args: argparse.Namespace) -> None:
    saved = _pooled(args.runs, args.out) if args.pool else read_run(args.runs[0])
    if len(args.runs) > 1 and not args.pool:
        raise MemjudgeError("score takes one run, or folds with --pool; compare and report take several")
    if args.data:
        raise MemjudgeError("--data is only for the result files of RHELM's harness")
    if args.loom_results:
        refuse_overwriting(args.loom_results, *args.runs)
        refuse_to_replace(args.loom_results, RESULTS_OPENING)
    scores = score_run(saved)
    if args.out:
        save_pooled(saved, scores, args.out)
    print(json.dumps(scores, indent=2) if args.json else format_scores(scores, every_slice=True))
    if args.loom_results:
        write_results(saved, args.loom_results)
    if not scores["complete"]:
        raise MemjudgeError(f"incomplete: {shortfall(scores)}")


def _pooled(paths: list[Path], out: Path | None) -> Run:
    if repeated := next((path for path in paths if paths.count(path) > 1), None):
        raise MemjudgeError(f"{repeated} is given twice, and so overlaps with itself")
    return pool_runs({str(path): read_run(path) for path in paths}, out.resolve().name if out else None)
