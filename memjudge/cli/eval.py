"""Score a judge on pairs. The same command resumes a run, and retries only what is missing or failed.

The default mode is logits, except with --protocol paper or --backend openai, where it is generate.
"""

import argparse
import json
import logging
from pathlib import Path
from typing import Any

from memjudge.cli.backend_flags import add_backend_flags, backend_keywords
from memjudge.cli.console import output_to_stderr, positive_int
from memjudge.data.loading import load_pairs
from memjudge.errors import MemjudgeError
from memjudge.evaluation.protocols import MODES, PAPER_SAMPLING, PROTOCOLS
from memjudge.evaluation.run import evaluate
from memjudge.evaluation.watch import WATCH_FOLDER, finished_checkpoints
from memjudge.models.checkpoints import is_whole
from memjudge.reporting.captions import shortfall
from memjudge.reporting.score_tables import format_scores

logger = logging.getLogger(__name__)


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
    add("--json", action="store_true", help="print the scores as JSON")
    add_run_flags(parser)


def add_run_flags(parser: argparse.ArgumentParser) -> None:
    """The flags that the scripts for the paper's experiments take too."""
    add = parser.add_argument
    add("--mode", choices=MODES, help="read the verdict from the logits, or have the judge write it")
    add("--limit", metavar="N", type=positive_int, help="score a fixed, stratified sample of N pairs")
    add("--max-new-tokens", type=positive_int, help="default: 512; 16384 for --protocol paper or --thinking")
    add(
        "--seed",
        type=int,
        default=PAPER_SAMPLING.seed,
        help="of the paper's order and sampling (default: 42)",
    )
    add_backend_flags(parser)


def run_keywords(args: argparse.Namespace) -> dict[str, Any]:
    """Those flags as keywords for ``evaluate``."""
    own = {name: getattr(args, name) for name in ("mode", "limit", "max_new_tokens", "seed")}
    return own | backend_keywords(args)


def require_complete(scores: dict[str, Any]) -> None:
    if not scores["complete"]:
        raise MemjudgeError(f"incomplete: {shortfall(scores)}; run the same command to retry only those")


def run(args: argparse.Namespace) -> None:
    keywords = {"protocol": args.protocol, "scrub": args.scrub, **run_keywords(args)}
    if args.watch:
        return _watch(args, keywords)
    if args.out is None:
        raise MemjudgeError("--out is required: the folder for the predictions and scores")
    with output_to_stderr():
        scores = evaluate(args.model, args.data, args.out, **keywords)
    print(json.dumps(scores, indent=2) if args.json else format_scores(scores, every_slice=True))
    if scores["too_long"]:
        logger.warning(
            "To judge the pairs that were too long, widen the model's window, as --yarn-factor does."
        )
    if scores["run"]["mode"] == "generate" and scores["unparsed"] > scores["presentations"] / 10:
        logger.warning("Many replies hold no verdict. If they were cut off, raise --max-new-tokens.")
    require_complete(scores)


def _watch(args: argparse.Namespace, keywords: dict[str, Any]) -> None:
    if args.backend == "openai":
        raise MemjudgeError("--watch loads each checkpoint, which a server cannot; use transformers or vllm")
    pairs = load_pairs(args.data)
    out = args.out or args.watch / WATCH_FOLDER
    results: dict[int, dict[str, Any]] = {}
    lost = []
    for step, checkpoint in finished_checkpoints(args.watch):
        try:
            with output_to_stderr():
                results[step] = evaluate(
                    checkpoint, pairs, out / f"step-{step}", data_name=args.data, **keywords
                )
        except Exception:
            # Training deletes old checkpoints, and a loader can fail in any way when its files vanish.
            if checkpoint == args.watch or is_whole(checkpoint):
                raise
            logger.warning("%s was deleted before it could be scored", checkpoint)
            lost.append(step)
        else:
            if not args.json:
                print(format_scores(results[step]), end="\n\n", flush=True)
    if args.json:
        print(json.dumps(results, indent=2))
    if lost:
        raise MemjudgeError(
            f"checkpoints {lost} were deleted unscored; train with a higher --save_total_limit"
        )
    for scores in results.values():
        require_complete(scores)
