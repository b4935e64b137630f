"""Judge two trajectories in both orders, and print the winner, its probability and the reason."""

import argparse
import json
from dataclasses import asdict

from memjudge.cli.backend_flags import add_backend_flags, backend_keywords
from memjudge.cli.console import output_to_stderr, positive_int
from memjudge.errors import MemjudgeError
from memjudge.files.text import read_text
from memjudge.judging.judge import Judge


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--model", required=True, help="a judge's folder, or a model's name")
    parser.add_argument("--question", required=True, metavar="FILE", help="the task, with its context")
    parser.add_argument("--a", required=True, metavar="FILE", help="trajectory A")
    parser.add_argument("--b", required=True, metavar="FILE", help="trajectory B")
    parser.add_argument("--max-new-tokens", type=positive_int, default=512, help="default: %(default)s")
    parser.add_argument("--json", action="store_true", help="print the result as JSON")
    add_backend_flags(parser)


def run(args: argparse.Namespace) -> None:
    texts = []
    for path in (args.question, args.a, args.b):
        texts.append(read_text(path).rstrip("\n"))
        if not texts[-1].strip():
            raise MemjudgeError(f"{path}: the file is empty")
    with output_to_stderr():
        judge = Judge.from_pretrained(args.model, **backend_keywords(args))
        result = judge.compare(*texts, max_new_tokens=args.max_new_tokens)
    if args.json:
        print(json.dumps({**asdict(result), "probability": result.probability}))
    elif result.winner is None:
        print("A tie: the judge cannot tell the trajectories apart.")
    else:
        orders = "both orders agree" if result.consistent else "the two orders disagree"
        print(f"[[{result.winner}]] with probability {result.probability:.3f} ({orders})")
        print(result.explanation or "The model wrote no explanation for this verdict.")
