"""Whatever DATA names, be it files, a Hub data set, a mix or a source: its pairs, splits and inputs."""

import logging
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from pathlib import Path

from tokenizers import Tokenizer

from memjudge.data import benchmark
from memjudge.data.columns import Columns, parse_columns
from memjudge.data.counts import PairCounts
from memjudge.data.mixes import is_mix, load_mix, mix_section, read_mix
from memjudge.data.pair_file import Placed, read_pair_file
from memjudge.data.paths import (
    choose_files,
    data_files,
    folder_listing,
    hub_repo,
    locate,
    own_splits,
    parse_data,
    split_of_file,
)
from memjudge.data.sources import SOURCES, Request, build_pairs, check_source, parse_source
from memjudge.data.splits import Split, assign_groups
from memjudge.errors import MemjudgeError
from memjudge.files.output import file_hash
from memjudge.pairs import Pair
from memjudge.trajectory.markers import scrub_pair

logger = logging.getLogger(__name__)

#: What counts the tokens of pairs that are built: a model's name or folder, or a tokenizer.
Counting = str | Tokenizer | None


def load_pairs(
    data: str | Path, *, scrub: bool = False, columns: Columns = None, tokenizer: Counting = None
) -> list[Pair]:
    """The pairs of a file, a folder, a Hub data set, a mix, ``memrewardbench`` or a source such as ``demo``.

    Add ``:train``, ``:dev`` or ``:test`` for one split. ``scrub`` removes the benchmark's known markers.
    ``columns`` gives a file's own names for ours, as in ``{"question": "query", "chosen": "good"}``.
    Duplicate, identical and empty pairs are kept, and reported as warnings.
    """
    return list(stream_pairs(data, scrub=scrub, columns=columns, tokenizer=tokenizer))


def stream_pairs(
    data: str | Path,
    *,
    scrub: bool = False,
    columns: Columns = None,
    tokenizer: Counting = None,
    counts: PairCounts | None = None,
) -> Iterator[Pair]:
    """``load_pairs``, holding one pair of a file at a time. ``counts``, if given, is filled on the way."""
    counts = counts or PairCounts()
    for where, pair in _placed_pairs(data, parse_columns(columns), tokenizer, counts):
        pair = scrub_pair(pair) if scrub else pair
        counts.add(pair, where)
        yield pair
    counts.warn()
    if not counts.groups:
        hint = "; splitting needs three groups or more" if parse_data(data)[1] else ""
        raise MemjudgeError(f"{data}: holds no pairs{hint}")


def _source(name: str) -> tuple[str, str] | None:
    """A file or folder goes before a source of the same name, except that ``demo`` is always ours."""
    return parse_source(name) if name == "demo" or not Path(name).exists() else None


def _placed_pairs(
    data: str | Path, columns: Mapping[str, str], tokenizer: Counting, counts: PairCounts
) -> Placed:
    name, split = parse_data(data)

    def load_part(part: str, columns: Columns = columns) -> list[Pair]:
        return load_pairs(_as_read(part, data), columns=columns, tokenizer=tokenizer)

    pairs: Iterable[Pair]
    if _source(name):
        pairs = build_pairs(name, Request(split=split, tokenizer=tokenizer))
    elif is_mix(name):
        pairs = load_mix(Path(name).expanduser(), split, load_part, tokenizer)
    else:
        return _from_files(name, split, columns, counts)
    return ((f"{data} pair {number}", pair) for number, pair in enumerate(pairs, 1))


def _from_files(name: str, split: Split | None, columns: Mapping[str, str], counts: PairCounts) -> Placed:
    files, presplit = locate(name, split)
    homes = None
    if split and not presplit:
        homes = assign_groups(
            pair for file in files for _, pair in read_pair_file(file, columns, PairCounts())
        )
    cells: Counter[tuple[str, str | None]] = Counter()
    for file in files:
        for where, pair in read_pair_file(file, columns, counts):
            cells[pair.setting, pair.length] += 1
            if homes is None or homes.get(pair.group) == split:
                yield where, pair
    if families := {family for file in files if (family := benchmark.family_of_file(file))}:
        counts.published_differences = benchmark.count_differences(cells, families)
        _report_release(name, cells.total(), bool(counts.published_differences))


@cache  # a run reads the benchmark several times, and says this once
def _report_release(name: str, pairs: int, counts_differ: bool) -> None:
    published = sum(map(sum, benchmark.PUBLISHED_COUNTS.values()))
    if pairs != published:
        logger.warning("warning: %s holds %d of the benchmark's %s pairs", name, pairs, f"{published:,}")
    elif counts_differ:
        logger.warning("warning: %s differs from the published counts; see memjudge data stats --json", name)


# Which split DATA is


def split_name(data: str | Path) -> Split | None:
    """The split that DATA says it is, by its ``:split`` or by a file name such as ``dev.jsonl``."""
    name, split = parse_data(data)
    if source := _source(name):
        reads_a_path = bool(SOURCES[source[0]].reads)
        return split or (None if reads_a_path else "train")
    return split or split_of_file(Path(name))


def training_part(data: str | Path) -> str:
    """DATA without its held-out files: ``FOLDER:train`` for a folder or Hub data set that has any."""
    name, split = parse_data(data)
    if split or _source(name) or is_mix(name) or not own_splits(name) - {"train"}:
        return str(data)
    return f"{name}:train"


def dev_data_for(train_data: str | Path) -> str | None:
    """The dev pairs that go with these training pairs, where there are any."""
    train_data = training_part(train_data)
    name, split = parse_data(train_data)
    path = Path(name).expanduser()
    if is_mix(name):
        return f"{name}:dev" if split in (None, "train") and "dev" in read_mix(path) else None
    if split_name(train_data) != "train":
        return None
    if _source(name):
        return f"{name}:dev"
    if split:
        splits = own_splits(name)
        return f"{name}:dev" if not splits or "dev" in splits else None
    beside = [path.parent / file for file in data_files(folder_listing(path.parent))]
    dev = [file for file in beside if split_name(file) == "dev"]
    return str(dev[0]) if len(dev) == 1 else None


# What DATA is read from


def input_paths(data: str | Path) -> list[Path]:
    """The files and folders on this machine that DATA is read from, which no output may replace."""
    name, _ = parse_data(data)
    source = _source(name)
    if source and not source[1]:
        return []
    path = Path(source[1] if source else name).expanduser()
    if path.is_dir():
        return [path, *(path / file for file in data_files(folder_listing(path)))]
    if not path.exists():
        return []
    if is_mix(name):
        parts = [part.data for mix in read_mix(path).values() for part in mix.sources]
        return [path, *(file for part in parts for file in input_paths(part))]
    return [path]


def missing_inputs(*data: str | Path) -> list[str]:
    """A line for each input that is missing, gated or out of reach, with what to do about it.

    Nothing is built, and no data file is downloaded.
    """
    problems = []
    for whole in data:
        try:
            parts = _parts(whole)
        except MemjudgeError as error:
            problems.append(str(error))
            continue
        for part in parts:
            try:
                _check(_as_read(part, whole))
            except MemjudgeError as error:
                problems.append(str(error))
    return list(dict.fromkeys(problems))


def fetch_inputs(*data: str | Path) -> list[dict[str, str]]:
    """Download all that DATA needs, and give each file's ``repo``, ``revision``, ``file`` and ``sha256``.

    A folder has no hash. What was downloaded before is listed too, and the user's own files are not.
    """
    parts = [_as_read(part, whole) for whole in data for part in _parts(whole)]
    fetched = {path: record for part in parts for path, record in _fetch(part)}
    return [
        record | {"sha256": file_hash(path)} if path.is_file() else record for path, record in fetched.items()
    ]


def _parts(data: str | Path) -> list[str]:
    """DATA itself, or each source of a mix."""
    name, split = parse_data(data)
    if not is_mix(name):
        return [str(data)]
    return [source.data for source in mix_section(Path(name).expanduser(), split).sources if source.weight]


def _as_read(part: str, whole: str | Path) -> str:
    """Outside its dev section, a mix reads only the training files of each source."""
    name, split = parse_data(whole)
    return training_part(part) if is_mix(name) and split != "dev" else part


def _check(data: str) -> None:
    from memjudge.files import hub  # slow to import

    name, split = parse_data(data)
    if _source(name):
        check_source(name, fetch=False)
    elif repo := hub_repo(name):
        listing = hub.list_files(repo)
        for file in choose_files(repo, listing, split)[0]:
            if file in listing:  # and not a folder that save_to_disk wrote
                hub.check_file(repo, file)
    else:
        locate(name, split)


def _fetch(data: str) -> Iterator[tuple[Path, dict[str, str]]]:
    name, split = parse_data(data)
    if _source(name):
        if name in SOURCES and (download := SOURCES[name].download):
            path = check_source(name)[1]
            on_github = {"repo": download.repo, "revision": download.revision, "file": download.file}
            yield path, on_github if download.github_sha256 else _hub_record(download.repo, path)
    elif repo := hub_repo(name):
        for path in locate(name, split)[0]:
            yield path, _hub_record(repo, path)


def _hub_record(repo: str, path: Path) -> dict[str, str]:
    """The Hub's cache keeps a file as snapshots/COMMIT/FILE."""
    snapshot = next(folder for folder in (path, *path.parents) if folder.parent.name == "snapshots")
    return {"repo": repo, "revision": snapshot.name, "file": path.relative_to(snapshot).as_posix()}
