"""Make pairs, each with a recorded fault and a true explanation. Needs no model and no network."""

import argparse
import logging
from pathlib import Path
from typing import Any

from tqdm import tqdm

from memjudge.cli.console import positive_int
from memjudge.data.labels import parse_length
from memjudge.data.sources import synthetic
from memjudge.data.writing import write_pairs
from memjudge.errors import MemjudgeError
from memjudge.pairs import SETTINGS

logger = logging.getLogger(__name__)

_DEFAULT_PAIRS = 1000


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--source", default="synthetic", help="synthetic (the default), or rhelm:DIR for RHELM's data folder")
    add("--out", metavar="FILE", type=Path, required=True, help="the JSONL file to write")
    add(
        "--pairs",
        metavar="N",
        type=positive_int,
        help=f"shared among the settings (default: {_DEFAULT_PAIRS}; RHELM: each question once a setting)",
    )
    add("--length", default="8k", help="tokens in the whole prompt, which fills 85-100%% of it (default: 8k)")
    several: dict[str, Any] = {"action": "extend", "type": _names}
    add("--setting", metavar="S", **several, help=f"one or several of {', '.join(SETTINGS)} (default: all)")
    add("--seed", metavar="N", type=int, default=0, help="default: 0")
    add("--tokenizer", metavar="NAME", help="measure with this model's tokenizer (default: an estimate)")
    add = parser.add_argument_group("synthetic pairs only").add_argument
    add("--split", choices=["train", "dev", "test"], help="whose names and wordings to use (default: train)")
    add("--fault", metavar="KIND", **several, help=f"one or several of {', '.join(synthetic.FAULT_KINDS)}")


def run(args: argparse.Namespace) -> None:
    request: dict[str, Any] = {
        "length": parse_length(args.length),
        "settings": args.setting,
        "seed": args.seed,
        "tokenizer": args.tokenizer,
    }
    source, _, folder = args.source.partition(":")
    wanted = args.pairs
    if args.source == "synthetic":
        wanted = wanted or _DEFAULT_PAIRS
        pairs = synthetic.build_pairs(pairs=wanted, split=args.split or "train", faults=args.fault, **request)
    elif source == "rhelm" and folder:
        from memjudge.data.sources import rhelm

        if args.split or args.fault:
            raise MemjudgeError(
                "--split and --fault are for synthetic pairs; divide RHELM's with memjudge data split"
            )
        pairs = rhelm.build_pairs(Path(folder).expanduser(), pairs=wanted, **request)
    else:
        raise MemjudgeError(f"unknown source {args.source!r}; give synthetic or rhelm:DIR")
    count = write_pairs(args.out, tqdm(pairs, total=wanted, unit="pair", leave=False, disable=None))
    logger.info("wrote %d pairs to %s", count, args.out)


def _names(text: str) -> list[str]:
    return [name.strip().lower() for name in text.split(",")]
