"""From a DATA name to files on this machine. A folder and a Hub data set follow the same rules."""

import logging
import re
from collections.abc import Sequence
from pathlib import Path, PurePath

from memjudge.data import benchmark
from memjudge.data.splits import TENTHS, Split
from memjudge.errors import MemjudgeError
from memjudge.files.rows import SAVED_DATASET_FILE

logger = logging.getLogger(__name__)

# The words by which ``datasets`` tells a file's split. They are repeated here since it is slow to import.
_USUAL_WORDS: dict[str, Split] = {
    "train": "train",
    "dev": "dev",
    "val": "dev",
    "valid": "dev",
    "validation": "dev",
    "test": "test",
}
# These also name other things, as in ``training_log.csv``, so a file with a usual word goes first.
_RARE_WORDS: dict[str, Split] = {"training": "train", "testing": "test", "eval": "test", "evaluation": "test"}
SPLIT_WORDS = _USUAL_WORDS | _RARE_WORDS
# ``datasets`` does not know these, but such a file must never be pooled into training.
_HELD_OUT_WORDS: dict[str, Split] = {"heldout": "test", "holdout": "test"}

_DATA_FILE = re.compile(r"(?i).+\.(?:jsonl|ndjson|json|csv|tsv|parquet)(?:\.gz)?")
_METADATA = {"dataset_info.json", "dataset_infos.json", "dataset_dict.json", "state.json"}
_HUB_NAME = re.compile(r"\w[\w.-]*/\w[\w.-]*")
_BENCHMARK_NAMES = {benchmark.NAME, "memoryrewardbench", benchmark.HUB_NAME.lower(), "lcm-lab/memrewardbench"}


def parse_data(data: str | Path) -> tuple[str, Split | None]:
    """The name and the split in ``NAME:split``. A path that exists is taken whole."""
    name, colon, suffix = str(data).rpartition(":")
    if colon and name and suffix.lower() in SPLIT_WORDS and not Path(data).exists():
        return name, SPLIT_WORDS[suffix.lower()]
    return str(data), None


def split_of_file(path: PurePath) -> Split | None:
    """The split that a file given by itself is named for. ``eval.jsonl`` may be dev pairs, so it has none."""
    stem = path.name.partition(".")[0].lower()
    return None if stem.startswith("eval") else SPLIT_WORDS.get(stem)


def files_by_split(listing: Sequence[PurePath]) -> dict[Split | None, list[PurePath]]:
    """A folder's data files by the split in their names, as in ``dev.jsonl`` or ``test/0.parquet``."""
    found: dict[Split | None, list[PurePath]] = {}
    left = data_files(listing)
    for file in left:
        splits = {(_USUAL_WORDS | _HELD_OUT_WORDS).get(word) for word in _words_in(PurePath(file.name))}
        if "train" in splits and splits & {"dev", "test"}:
            raise MemjudgeError(f"{file}: its name says both train and held out; rename it, or give one file")
    for words in (_USUAL_WORDS, _RARE_WORDS | _HELD_OUT_WORDS):
        named = {file: _split_in_path(file, words) for file in left}
        for split in TENTHS:
            if split not in found and split in named.values():
                found[split] = [file for file in left if named[file] == split]
        left = [file for file in left if not any(file in files for files in found.values())]
    return found | {None: left} if left else found


def _split_in_path(path: PurePath, words: dict[str, Split]) -> Split | None:
    return next((words[word] for word in _words_in(path) if word in words), None)


def _words_in(path: PurePath) -> list[str]:
    """``myTest``, ``testset`` and ``held_out`` each give the word that names their split."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", str(path)).lower()
    joined = re.sub(r"(held|hold)[ _-]out", r"\1out", spaced)
    return [word.removesuffix("set") for word in re.findall("[a-z]+", joined)]


def own_splits(name: str) -> set[Split]:
    """The splits that a folder or a Hub data set comes in."""
    path = Path(name).expanduser()
    listing = folder_listing(path) if path.is_dir() else []
    if (repo := hub_repo(name)) and repo != benchmark.HUB_NAME:
        from memjudge.files.hub import list_files

        listing = list_files(repo)
    if any(map(benchmark.family_of_file, data_files(listing))):
        return set()
    return {split for split in files_by_split(listing) if split}


def locate(name: str, split: Split | None) -> tuple[list[Path], bool]:
    """The files to read, and whether they hold just the split that was asked for."""
    path = Path(name).expanduser()
    if name and path.is_dir() and not _is_saved_dataset(path):
        chosen, presplit = choose_files(name, folder_listing(path), split)
        return [path / file for file in chosen], presplit
    if name and path.exists():
        return [path], False
    if repo := hub_repo(name):
        from memjudge.files.hub import fetch_files, list_files

        chosen, presplit = choose_files(repo, list_files(repo), split)
        return fetch_files(repo, chosen), presplit
    stem, colon, suffix = name.rpartition(":")
    if colon and (Path(stem).exists() or stem.lower() == "demo" or hub_repo(stem)):
        raise MemjudgeError(f"{name}: there is no split {suffix!r}; choose train, dev or test")
    raise MemjudgeError(
        f"{name}: no such file or folder; give a path, a Hub data set as owner/name, memrewardbench or demo"
    )


def hub_repo(name: str) -> str | None:
    """The Hub data set that this names. None for a path that exists, or is plainly mistyped."""
    if Path(name).expanduser().exists():
        return None
    if name.lower() in _BENCHMARK_NAMES:
        return benchmark.HUB_NAME
    looks_local = _DATA_FILE.fullmatch(name) or Path(name).parent.is_dir()
    return name if _HUB_NAME.fullmatch(name) and not looks_local else None


def folder_listing(folder: Path) -> list[PurePath]:
    """What lies in the folder, in its ``data/``, and in their subfolders that are named for a split."""
    paths = [path for glob in ("*", "data/*") for path in folder.glob(glob)]
    for path in paths[:]:
        if _split_in_path(PurePath(path.name), SPLIT_WORDS) and path.is_dir():
            paths += path.glob("*")
    return [path.relative_to(folder) for path in paths]


def _is_saved_dataset(folder: Path) -> bool:
    return (folder / SAVED_DATASET_FILE).is_file() and any(folder.glob("*.arrow"))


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
    by_split = files_by_split(listing)
    splits = [own for own in TENTHS if own in by_split]
    if split and splits:
        if split not in splits:
            raise MemjudgeError(f"{name}: has no {split} file, only {' and '.join(splits)}")
        if others := [file.name for file in by_split.get(None, [])]:
            logger.warning("%s: not reading %s, whose name gives no split", name, ", ".join(others))
        return by_split[split], True
    if len(splits) > 1:
        logger.warning("%s: reading %s together; add :%s for one", name, ", ".join(splits), splits[0])
    return files, False


def data_files(listing: Sequence[PurePath]) -> list[PurePath]:
    """Those at the top; failing that, in ``data/``, where the Hub keeps them; failing that, in split folders.

    A folder that ``save_to_disk`` wrote counts as one file.
    """
    files = [
        file
        for file in sorted(listing)
        if _DATA_FILE.fullmatch(file.name) and file.name not in _METADATA and file.name[0] not in ".~"
    ]
    with_arrow = {file.parent for file in listing if file.suffix == ".arrow"}
    saved = [
        file.parent
        for file in sorted(listing)
        if file.name == SAVED_DATASET_FILE and file.parent in with_arrow
    ]
    at_top = [file for file in files if len(file.parts) == 1]
    in_data = [file for file in files if file.parts[:-1] == ("data",)]
    in_split_folders = [
        file
        for file in files
        if file.parent.name.lower() in SPLIT_WORDS and file.parts[:-2] in ((), ("data",))
    ]
    return at_top or in_data or saved or in_split_folders
