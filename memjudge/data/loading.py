"""Pairs from whatever DATA names."""

import logging
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from memjudge.data import benchmark
from memjudge.data.columns import pair_from_row
from memjudge.data.counts import Census
from memjudge.data.mix_file import is_mix, read_mix
from memjudge.data.mixes import load_mix
from memjudge.data.paths import data_files, folder_listing, locate, own_splits, parse_data, split_of_file
from memjudge.data.splits import Split, assign_groups
from memjudge.errors import MemjudgeError
from memjudge.files.rows import read_rows
from memjudge.pairs import Pair
from memjudge.trajectory.markers import scrub_pair

logger = logging.getLogger(__name__)

Placed = Iterator[tuple[str, Pair]]  # each pair with where it is, for messages


def load_pairs(data: str | Path, *, scrub: bool = False) -> list[Pair]:
    """The pairs of a file, a folder, a Hub data set, a mix's YAML, ``memrewardbench`` or ``demo``.

    Add ``:train``, ``:dev`` or ``:test`` for one split. ``scrub`` removes the benchmark's known markers.
    Duplicate, identical and empty pairs are kept, and reported as warnings.
    """
    return list(stream_pairs(data, scrub=scrub))


def stream_pairs(data: str | Path, *, scrub: bool = False, census: Census | None = None) -> Iterator[Pair]:
    """``load_pairs``, holding one pair of a file at a time. A ``census`` given is filled on the way."""
    census = census or Census()
    for where, pair in _placed_pairs(data, census):
        pair = scrub_pair(pair) if scrub else pair
        census.add(pair, where)
        yield pair
    if not census.groups:
        hint = "; splitting needs three groups or more" if parse_data(data)[1] else ""
        raise MemjudgeError(f"{data}: holds no pairs{hint}")
    census.warn()


def split_name(data: str | Path) -> Split | None:
    """The split that DATA says it is, by its ``:split`` or by a file name such as ``dev.jsonl``."""
    name, split = parse_data(data)
    stem = Path(name).name.partition(".")[0]
    named = split_of_file(Path(stem)) if stem.isalpha() else None
    return split or ("train" if name == "demo" else named)


def dev_data_for(train_data: str | Path) -> str | None:
    """The dev pairs that go with these training pairs, where there are any."""
    name, split = parse_data(train_data)
    path = Path(name).expanduser()
    if is_mix(name):
        return f"{name}:dev" if split in (None, "train") and "dev" in read_mix(path) else None
    if split_name(train_data) != "train":
        return None
    if name == "demo" or split:
        splits = own_splits(name) if name != "demo" else set()
        return f"{name}:dev" if not splits or "dev" in splits else None
    beside = [path.parent / file for file in data_files(folder_listing(path.parent))]
    dev = [file for file in beside if split_name(file) == "dev"]
    return str(dev[0]) if len(dev) == 1 else None


def _placed_pairs(data: str | Path, census: Census) -> Placed:
    name, split = parse_data(data)
    if name == "demo":
        from memjudge.data.sources.demo import demo_pairs

        pairs = demo_pairs(split or "train")
    elif is_mix(name):
        pairs = load_mix(Path(name).expanduser(), split, load_pairs)
    else:
        return _from_files(name, split, census)
    return ((f"{data} pair {number}", pair) for number, pair in enumerate(pairs, 1))


def _from_files(name: str, split: Split | None, census: Census) -> Placed:
    files, presplit = locate(name, split)
    homes = None
    if split and not presplit:
        homes = assign_groups(pair for file in files for _, pair in _read_file(file))
    counts: Counter[tuple[str, str | None]] = Counter()
    for file in files:
        for where, pair in _read_file(file):
            counts[pair.setting, pair.length] += 1
            if homes is None or homes.get(pair.group) == split:
                yield where, pair
    if families := {family for file in files if (family := benchmark.family_of_file(file))}:
        census.published_differences = benchmark.count_differences(counts, families)
        _report_release(name, families, census.published_differences)


def _read_file(path: Path) -> Placed:
    in_release = benchmark.family_of_file(path) is not None
    for line, row in read_rows(path):
        pair = pair_from_row(row, where := f"{path}:{line}")
        yield where, replace(pair, source=benchmark.NAME) if in_release and not pair.source else pair


def _report_release(name: str, families: set[str], differences: list[str]) -> None:
    if differences:
        logger.warning("warning: %s differs from the published counts: %s", name, "; ".join(differences))
    else:
        logger.info("%s: the counts by setting and length are the published ones", name)
    if missing := [stem for family, stem in benchmark.FILE_STEMS.items() if family not in families]:
        logger.warning("%s is part of the benchmark, without %s", name, " and ".join(missing))
