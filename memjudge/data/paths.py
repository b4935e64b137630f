"""From a DATA name to files on this machine. A folder and a Hub data set follow the same rules."""

import logging
import re
from collections.abc import Sequence
from pathlib import Path, PurePath

from memjudge.data import benchmark
from memjudge.data.splits import TENTHS, Split
from memjudge.errors import MemjudgeError

logger = logging.getLogger(__name__)

_SPELLINGS: dict[str, Split] = {"val": "dev", "valid": "dev", "validation": "dev"}
_SPELLINGS |= {split: split for split in TENTHS}
_DATA_FILE = re.compile(r"(?i).+\.(?:jsonl|ndjson|json|csv|tsv|parquet)(?:\.gz)?")
_METADATA = {"dataset_info.json", "dataset_infos.json", "dataset_dict.json", "state.json"}
_SPLIT_WORD = re.compile(rf"(?i)(?<![a-z])({'|'.join(_SPELLINGS)})(?![a-z])")
_HUB_NAME = re.compile(r"\w[\w.-]*/\w[\w.-]*")
_BENCHMARK_NAMES = {benchmark.NAME, "memoryrewardbench", benchmark.HUB_NAME.lower(), "lcm-lab/memrewardbench"}


def parse_data(data: str | Path) -> tuple[str, Split | None]:
    """The name and the split in ``NAME:split``. A path that exists is taken whole."""
    name, colon, suffix = str(data).rpartition(":")
    if colon and name and suffix.lower() in _SPELLINGS and not Path(data).exists():
        return name, _SPELLINGS[suffix.lower()]
    return str(data), None


def split_of_file(path: PurePath) -> Split | None:
    """Among a folder's files, ``dev.jsonl`` and ``validation-00000-of-00002.parquet`` hold dev pairs."""
    return _SPELLINGS[match[1].lower()] if (match := _SPLIT_WORD.search(path.name)) else None


def own_splits(name: str) -> set[Split]:
    """The splits that a folder or a Hub data set comes in."""
    path = Path(name).expanduser()
    listing = folder_listing(path) if path.is_dir() else []
    if not path.exists() and is_hub_name(name) and name.lower() not in _BENCHMARK_NAMES:
        from memjudge.files.hub import list_files

        listing = list_files(name)
    files = data_files(listing)
    if any(map(benchmark.family_of_file, files)):
        return set()
    return {split for file in files if (split := split_of_file(file))}


def locate(name: str, split: Split | None) -> tuple[list[Path], bool]:
    """The files to read, and whether they hold just the split that was asked for."""
    path = Path(name).expanduser()
    if name and path.is_dir():
        chosen, presplit = choose_files(name, folder_listing(path), split)
        return [path / file for file in chosen], presplit
    if name and path.exists():
        return [path], False
    if name.lower() in _BENCHMARK_NAMES:
        return _download(benchmark.HUB_NAME, split)
    stem, colon, suffix = name.rpartition(":")
    if colon and (Path(stem).exists() or stem.lower() in {*_BENCHMARK_NAMES, "demo"} or is_hub_name(stem)):
        raise MemjudgeError(f"{name}: there is no split {suffix!r}; choose train, dev or test")
    if is_hub_name(name):
        return _download(name, split)
    raise MemjudgeError(
        f"{name}: no such file or folder; give a path, a Hub data set as owner/name, memrewardbench or demo"
    )


def is_hub_name(name: str) -> bool:
    """``owner/name``, unless it is plainly a mistyped path."""
    looks_local = _DATA_FILE.fullmatch(name) or Path(name).parent.is_dir()
    return bool(_HUB_NAME.fullmatch(name)) and not looks_local


def folder_listing(folder: Path) -> list[PurePath]:
    return [path.relative_to(folder) for glob in ("*", "data/*") for path in folder.glob(glob)]


def choose_files(name: str, listing: Sequence[PurePath], split: Split | None) -> tuple[list[PurePath], bool]:
    """Of a folder's data files: the release's if it has them, else those of the split, else all."""
    files = data_files(listing)
    if not files:
        raise MemjudgeError(
            f"{name}: holds no .jsonl, .json, .csv, .tsv or .parquet file, nor does its data/"
        )
    if release := [file for file in files if benchmark.family_of_file(file)]:
        if others := [file.name for file in files if file not in release]:
            logger.warning("%s: reading the benchmark's files, and not %s", name, ", ".join(others))
        return release, False
    splits = [own for own in TENTHS if own in map(split_of_file, files)]
    if split and splits:
        if split not in splits:
            raise MemjudgeError(f"{name}: has no {split} file, only {' and '.join(splits)}")
        if others := [file.name for file in files if not split_of_file(file)]:
            logger.warning("%s: not reading %s, whose name gives no split", name, ", ".join(others))
        return [file for file in files if split_of_file(file) == split], True
    if len(splits) > 1:
        logger.warning("%s: reading %s together; add :%s for one", name, ", ".join(splits), splits[0])
    return files, False


def data_files(listing: Sequence[PurePath]) -> list[PurePath]:
    """Those at the top or, failing that, in ``data/``, where the Hub keeps them."""
    files = [
        file
        for file in sorted(listing)
        if _DATA_FILE.fullmatch(file.name) and file.name not in _METADATA and file.name[0] not in ".~"
    ]
    return [f for f in files if len(f.parts) == 1] or [f for f in files if f.parts[:-1] == ("data",)]


def _download(repo: str, split: Split | None) -> tuple[list[Path], bool]:
    from memjudge.files.hub import fetch_files, list_files

    chosen, presplit = choose_files(repo, list_files(repo), split)
    return fetch_files(repo, chosen), presplit
