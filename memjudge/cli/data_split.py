"""Write train.jsonl, dev.jsonl and test.jsonl (70, 10 and 20%), stratified, with each group in one file."""

import argparse
import json
from pathlib import Path

from memjudge.cli.data_stats import add_data_arguments
from memjudge.data.split_files import write_splits
from memjudge.tables import Cell, Table, as_text


def configure(parser: argparse.ArgumentParser) -> None:
    add_data_arguments(parser)
    parser.add_argument(
        "--out", metavar="DIR", type=Path, required=True, help="the folder for the three files"
    )
    parser.add_argument("--seed", type=int, default=0, help="default: 0, which gives DATA:train and so on")


def run(args: argparse.Namespace) -> None:
    counts = write_splits(args.data, args.out, seed=args.seed, scrub=args.scrub, columns=args.columns)
    if args.json:
        print(json.dumps(counts, indent=2))
        return
    rows: list[list[Cell]] = [
        [str(args.out / f"{split}.jsonl"), n["pairs"], n["groups"]] for split, n in counts.items()
    ]
    print(as_text(Table(["file", "pairs", "groups"], rows)))
