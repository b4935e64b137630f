"""Merge a judge into a folder that plain transformers and vLLM load, with a model card."""

import argparse
import logging
from pathlib import Path

logger = logging.getLogger(__name__)


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "checkpoint", metavar="CHECKPOINT", help="a training folder or one of its checkpoints"
    )
    parser.add_argument("--out", metavar="DIR", type=Path, required=True, help="a new or empty folder")
    parser.add_argument(
        "--dtype",
        choices=["float32", "bfloat16", "float16"],
        help="of the saved weights (default: float32 for an adapter, which keeps the merge exact)",
    )


def run(args: argparse.Namespace) -> None:
    from memjudge.reporting.export import export_judge

    export_judge(args.checkpoint, args.out, args.dtype)
    logger.info("Wrote %s; its README.md is the model card.", args.out)
