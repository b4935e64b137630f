"""The flags that the scripts for the paper's experiments share."""

from pathlib import Path

from memjudge.cli.console import Parser
from memjudge.cli.eval import add_run_flags


def experiment_parser(description: str | None) -> Parser:
    parser = Parser(description=description)
    parser.add_argument("--model", required=True)
    parser.add_argument("--data", default="memrewardbench")
    parser.add_argument("--out", type=Path, required=True)
    add_run_flags(parser)
    return parser
