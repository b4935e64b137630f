"""Write one self-contained HTML report of one run or several, or only its table or figures."""

import argparse
import logging
from pathlib import Path

from memjudge.cli.compare import add_run_arguments
from memjudge.reporting.report import FIGURE_KINDS, write_report

logger = logging.getLogger(__name__)


def configure(parser: argparse.ArgumentParser) -> None:
    add_run_arguments(parser)
    add = parser.add_argument
    add(
        "--out",
        metavar="FILE",
        required=True,
        type=Path,
        help=".html; .md, .csv or .tex for the tables; .pdf, .svg or .png for the figures",
    )
    add("--tables", metavar="NAME", nargs="+", default=(), help="other tables than the results, or 'all'")
    add("--figure", choices=FIGURE_KINDS, help="draw only the figures of this kind")


def run(args: argparse.Namespace) -> None:
    write_report(args.runs, args.out, args.figure, args.tables, args.arm)
    logger.info("wrote %s", args.out)
