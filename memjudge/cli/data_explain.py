"""Have a teacher model explain each pair, and collect a student's own wrong judgments.

The options for running a model are the teacher's; with --student alone, they are the student's.
"""

import argparse
import json
from collections.abc import Callable
from functools import partial
from typing import Any

from memjudge.backends.protocol import BackendOptions
from memjudge.cli.backend_flags import add_backend_flags, backend_keywords
from memjudge.cli.console import output_to_stderr, positive_int
from memjudge.data.loading import load_pairs
from memjudge.errors import MemjudgeError
from memjudge.judging.driver import Driver, open_driver
from memjudge.teacher.explain import explain
from memjudge.teacher.progress import Role


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("data", metavar="DATA", help="the pairs to explain")
    parser.add_argument("--model", metavar="TEACHER", help="the model that writes the explanations")
    parser.add_argument("--student", metavar="MODEL", help="a model whose wrong judgments DPO will reject")
    parser.add_argument("--out", required=True, metavar="FILE", help="every pair, as .jsonl")
    parser.add_argument(
        "--max-new-tokens", type=positive_int, help="of a reply (default: 512, or 16384 when thinking)"
    )
    parser.add_argument("--scrub", action="store_true", help="remove the benchmark's known markers first")
    parser.add_argument("--json", action="store_true", help="print the yield as JSON")
    add_backend_flags(parser)


def run(args: argparse.Namespace) -> None:
    options = BackendOptions(**backend_keywords(args))
    models: dict[Role, Callable[[], Driver]] = {}
    if args.model:
        models["teacher"] = partial(open_driver, args.model, options)
    if args.student:
        models["student"] = partial(open_driver, args.student, BackendOptions() if args.model else options)
    if not models:
        raise MemjudgeError("give a teacher with --model, a student with --student, or both")
    with output_to_stderr():
        result = explain(load_pairs(args.data, scrub=args.scrub), args.out, models, args.max_new_tokens)
    if args.json:
        print(json.dumps(result, indent=2))
    else:
        tables = [_table(role, result[role]) for role in ("teacher", "student") if role in result]
        print(*tables, f"Wrote {result['pairs']} pairs to {args.out}", sep="\n\n")
    if not result["complete"]:
        raise MemjudgeError(f"{args.out} is incomplete: some requests failed; the same command retries them")


def _table(role: str, figures: dict[str, Any]) -> str:
    columns = [name for name in figures if name not in ("model", "by_setting", "yield")]
    lines = [f"{role}: {figures['model']}", f"{'setting':<22}  {'  '.join(columns)}  yield"]
    for setting, row in {**figures["by_setting"], "all": figures}.items():
        counts = "  ".join(f"{row[name]:>{len(name)}}" for name in columns)
        share = "-" if row["yield"] is None else f"{row['yield']:.0%}"
        lines.append(f"{setting:<22}  {counts}  {share:>5}")
    return "\n".join(lines)
