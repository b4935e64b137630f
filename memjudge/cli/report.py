"""Write one self-contained HTML report of one run or several, or only its tables."""

import argparse
import logging
from pathlib import Path

from memjudge.reporting.report import write_report

logger = logging.getLogger(__name__)


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "runs",
        metavar="RUN",
        nargs="+",
        type=Path,
        help="a training folder, or anything that memjudge score reads",
    )
    parser.add_argument(
        "--out",
        metavar="FILE",
        required=True,
        type=Path,
        help=".html, or .md, .csv or .tex for the tables alone",
    )


def run(args: argparse.Namespace) -> None:
    write_report(args.runs, args.out)
    logger.info("wrote %s", args.out)
