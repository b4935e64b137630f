"""Score a judge on pairs. The same command resumes a run, and retries only what is missing or failed.

Verdicts are read from logits where that is possible, unless the protocol or a flag asks for generated ones.
"""

import argparse
import json
import os
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Any

from memjudge.backends.protocol import BackendOptions
from memjudge.backends.ranks import is_launched, open_on_ranks
from memjudge.cli.backend_flags import add_backend_flags, backend_keywords
from memjudge.cli.console import add_columns_argument, output_to_stderr, positive_int
from memjudge.data.loading import load_pairs
from memjudge.errors import MemjudgeError
from memjudge.evaluation.protocols import MODES, PAPER_SAMPLING, PROTOCOLS
from memjudge.evaluation.run import evaluate
from memjudge.evaluation.saved_runs import WATCH_FOLDER
from memjudge.evaluation.scores import Scores
from memjudge.evaluation.watch import kept_checkpoints
from memjudge.judging.driver import driver_for, open_driver
from memjudge.reporting.captions import shortfall
from memjudge.reporting.terminal import format_checkpoint, format_scores, format_training

# The keywords of ``evaluate`` that hold for a judge that is already open, too.
_ASKING = ("mode", "limit", "max_new_tokens", "seed", "votes", "temperature")


def configure(parser: argparse.ArgumentParser) -> None:
    judge = parser.add_mutually_exclusive_group(required=True)
    judge.add_argument("--model", help="a Hub name, a judge's folder, or a model's name on a server")
    judge.add_argument(
        "--watch", metavar="TRAINING_DIR", type=Path, help="score each checkpoint until training ends"
    )
    add = parser.add_argument
    add("--data", default="memrewardbench", help="a pair file, folder or Hub data set (default: %(default)s)")
    add("--out", metavar="DIR", type=Path, help=f"with --watch, TRAINING_DIR/{WATCH_FOLDER} by default")
    add("--protocol", choices=PROTOCOLS, default="swap", help="both orders (default), or the paper's one")
    add("--scrub", action="store_true", help="remove the known markers of the worse trajectory")
    add("--slice-by", metavar="COLUMN", nargs="+", default=(), help="also score each value of these columns")
    add("--json", action="store_true", help="print the scores as JSON")
    add_columns_argument(parser)
    add_run_flags(parser)


def add_run_flags(parser: argparse.ArgumentParser) -> None:
    """The flags that the scripts for the paper's experiments take too."""
    add = parser.add_argument
    add("--mode", choices=MODES, help="read the verdict from the logits, or have the judge write it")
    add("--limit", metavar="N", type=positive_int, help="score a fixed, stratified sample of N pairs")
    add("--max-new-tokens", type=positive_int, help="default: 512; 16384 for --protocol paper or --thinking")
    add("--seed", type=int, default=PAPER_SAMPLING.seed, help="of the orders and sampling (default: 42)")
    add("--votes", metavar="N", type=positive_int, default=1, help="take the majority of N sampled verdicts")
    add("--temperature", type=float, help="default: 0.7 with --votes or --protocol paper, and otherwise 0")
    add(
        "--devices",
        metavar="N",
        type=positive_int,
        help="copies of the model, on GPUs or in CPU processes (default: one on each GPU)",
    )
    add_backend_flags(parser)


def run_keywords(args: argparse.Namespace) -> dict[str, Any]:
    """Those flags as keywords for ``evaluate``."""
    return {name: getattr(args, name) for name in (*_ASKING, "devices")} | backend_keywords(args)


def require_complete(scores: Scores) -> None:
    if not scores["complete"]:
        raise MemjudgeError(f"incomplete: {shortfall(scores)}; run the same command to retry only those")


def run(args: argparse.Namespace) -> None:
    keywords = {name: getattr(args, name) for name in (*_ASKING, "protocol", "scrub", "slice_by")}
    if args.watch:
        return _watch(args, keywords)
    if args.out is None:
        raise MemjudgeError("--out is required: the folder for the predictions and scores")
    with output_to_stderr():
        if is_launched():
            scores = _evaluate_on_ranks(args, keywords)
        else:
            keywords |= run_keywords(args)
            scores = evaluate(args.model, args.data, args.out, columns=args.columns, **keywords)
    if scores:
        print(json.dumps(scores, indent=2) if args.json else format_scores(scores, every_slice=True))
        require_complete(scores)


def _evaluate_on_ranks(args: argparse.Namespace, keywords: dict[str, Any]) -> Scores | None:
    """Only the first rank reads the pairs and has scores."""
    if args.devices:
        raise MemjudgeError("--devices is for a plain start; under a launcher, give it --num_processes")
    options = BackendOptions(**backend_keywords(args))
    pairs = load_pairs(args.data, columns=args.columns) if os.environ["RANK"] == "0" else []
    backend = open_on_ranks(args.model, options)
    if backend is None:
        return None
    with closing(driver_for(backend, options)) as judge:
        return evaluate(judge, pairs, args.out, data_name=args.data, **keywords)


def _watch(args: argparse.Namespace, keywords: dict[str, Any]) -> None:
    if args.backend == "openai":
        raise MemjudgeError("--watch loads each checkpoint, which a server cannot; use transformers or vllm")
    pairs = load_pairs(args.data, columns=args.columns)
    out = args.out or args.watch / WATCH_FOLDER
    results: dict[int, Scores] = {}
    options = BackendOptions(**backend_keywords(args))
    with closing(kept_checkpoints(args.watch, out)) as checkpoints:
        for step, checkpoint, copy in checkpoints:
            with output_to_stderr(), closing(open_driver(str(copy), options, args.devices)) as judge:
                judge.info = replace(judge.info, model=str(checkpoint))
                results[step] = evaluate(judge, pairs, out / f"step-{step}", data_name=args.data, **keywords)
            if not args.json:
                print(format_checkpoint(results[step]), end="\n\n", flush=True)
    print(json.dumps(results, indent=2) if args.json else format_training(args.out or args.watch))
    for scores in results.values():
        require_complete(scores)
