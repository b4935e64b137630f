"""Write train.jsonl, dev.jsonl and test.jsonl (70, 10 and 20%), or such files for each of several folds."""

import argparse
import json
import logging
from pathlib import Path

from memjudge.cli.console import positive_int
from memjudge.cli.data_stats import add_data_arguments
from memjudge.data.loading import input_paths, stream_pairs
from memjudge.data.paths import files_by_split, folder_listing
from memjudge.data.splits import write_splits
from memjudge.tables import Cell, Table, as_text

logger = logging.getLogger(__name__)


def configure(parser: argparse.ArgumentParser) -> None:
    add_data_arguments(parser)
    parser.add_argument(
        "--out", metavar="DIR", type=Path, required=True, help="the folder for the three files"
    )
    parser.add_argument("--seed", type=int, default=0, help="default: 0, which gives DATA:train and so on")
    kind = parser.add_mutually_exclusive_group()
    kind.add_argument("--folds", metavar="K", type=positive_int, help="write DIR/fold-1 to DIR/fold-K")
    kind.add_argument("--leave-out", choices=["setting"], help="write a fold for each setting, to test on")


def run(args: argparse.Namespace) -> None:
    counts = write_splits(
        stream_pairs(args.data, scrub=args.scrub, columns=args.columns),
        args.out,
        data=args.data,
        inputs=input_paths(args.data),
        seed=args.seed,
        folds=args.folds,
        leave_out_settings=bool(args.leave_out),
    )
    for folder in dict.fromkeys((args.out / name).parent for name in counts):
        _warn_of_other_files(folder)
    if args.json:
        print(json.dumps(counts, indent=2))
        return
    rows: list[list[Cell]] = [
        [str(args.out / f"{split}.jsonl"), n["pairs"], n["groups"]] for split, n in counts.items()
    ]
    print(as_text(Table(["file", "pairs", "groups"], rows)))


def _warn_of_other_files(folder: Path) -> None:
    for split, files in files_by_split(folder_listing(folder)).items():
        if split and (others := [file for file in files if str(file) != f"{split}.jsonl"]):
            logger.warning(
                "warning: %s:%s also reads %s, which is not of this split", folder, split, others[0]
            )
