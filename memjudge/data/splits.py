"""Splits and samples: stratified by setting and length, and the same whatever the order of rows."""

import logging
import tempfile
from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any, Literal, NamedTuple, TypeVar

from memjudge.data.overlap import GroupLinks
from memjudge.data.pair_file import pair_line
from memjudge.errors import MemjudgeError
from memjudge.files.output import differs, locked, open_synced, partial_beside, refuse_overwriting, set_aside
from memjudge.pairs import Pair, digest

logger = logging.getLogger(__name__)

Split = Literal["train", "dev", "test"]
Part = TypeVar("Part", bound=str)

TENTHS: dict[Split, int] = {"train": 7, "dev": 1, "test": 2}


def assign_groups(pairs: Iterable[Pair], seed: int = 0) -> dict[str, Split]:
    """The split of each group. Only labels are kept, so the pairs can stream."""
    return Groups(pairs).deal(TENTHS, seed)


class Groups:
    """A data set's groups, with those that share a question joined, and what each holds of every stratum."""

    def __init__(self, pairs: Iterable[Pair]) -> None:
        links = GroupLinks()
        self._strata: dict[str, Counter[Any]] = defaultdict(Counter)
        for pair in pairs:
            links.add(pair)
            self._strata[pair.group].update([(pair.family,), pair.setting, (pair.setting, pair.length)])
        self._first_of = links.joined()
        for group, first in self._first_of.items():
            if group != first:
                self._strata[first].update(self._strata.pop(group))

    def holding(self, setting: str) -> set[str]:
        """The groups that have a pair of this setting, or are joined to one that has."""
        return {group for group, first in self._first_of.items() if self._strata[first][setting]}

    def deal(self, shares: Mapping[Part, int], seed: int, without: Container[str] = ()) -> dict[str, Part]:
        """The part that each group goes to, in proportion to ``shares``.

        Groups are dealt out, large ones first, each to the part that is furthest behind its share in the
        group's cells, settings and families. No family's count steers another's, so one of the benchmark's
        files splits alone as it does in the whole.
        """
        strata = {group: sizes for group, sizes in self._strata.items() if group not in without}
        whole = sum(shares.values())
        dealt: Counter[Any] = Counter()
        held: dict[Part, Counter[Any]] = {part: Counter() for part in shares}

        def shortfall(part: Part, sizes: Counter[Any]) -> int:
            return sum(n * (shares[part] * dealt[key] - whole * held[part][key]) for key, n in sizes.items())

        homes: dict[str, Part] = {}
        for group in sorted(strata, key=lambda group: (-strata[group].total(), digest(str(seed), group))):
            dealt.update(strata[group])
            homes[group] = max((shortfall(part, strata[group]), shares[part], part) for part in shares)[2]
            held[homes[group]].update(strata[group])
        _fill_empty_parts(homes, shares)
        return {group: homes[first] for group, first in self._first_of.items() if first in homes}


def _fill_empty_parts(homes: dict[str, Part], shares: Mapping[Part, int]) -> None:
    """With few groups a share rounds to none; the fullest part then gives up its smallest group."""
    for part in sorted(shares, key=shares.__getitem__, reverse=True):
        if homes and part not in homes.values():
            fullest, groups = Counter(homes.values()).most_common(1)[0]
            if groups > 1:
                homes[next(group for group in reversed(homes) if homes[group] == fullest)] = part


# Samples


def stratified_sample(pairs: Sequence[Pair], limit: int | None, seed: int = 0) -> list[Pair]:
    """``limit`` pairs, in their given order, with each setting and length in proportion.

    A larger limit keeps the pairs of a smaller one, and scrubbing does not change which are taken.
    """
    if limit is None or limit >= len(pairs):
        return list(pairs)
    cells: dict[str, dict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
    lots = [digest(str(seed), str(pair.extras.get("unscrubbed_id") or pair.id)) for pair in pairs]
    for index in sorted(range(len(pairs)), key=lots.__getitem__):
        cells[pairs[index].setting][pairs[index].length or ""].append(index)
    order = _interleave({name: _interleave(cells[name], f"{seed} {name}") for name in cells}, str(seed))
    return [pairs[index] for index in sorted(order[: max(limit, 0)])]


def _interleave(queues: Mapping[str, list[int]], salt: str) -> list[int]:
    """Merge queues so that every prefix takes from each in proportion. A seeded offset does the rounding."""
    places = []
    for name, queue in queues.items():
        offset = int(digest(salt, name), 16) / 16**16
        places += [((rank + offset) / len(queue), name, index) for rank, index in enumerate(queue)]
    return [index for _, _, index in sorted(places)]


# Writing a data set's splits to a folder: once, or once for each fold

#: For each pair in order, its split; None for a pair that a fold cannot use.
Homes = list[Split | None]
_WITHIN_A_FOLD: dict[Split, int] = {"train": TENTHS["train"], "dev": TENTHS["dev"]}


class _Row(NamedTuple):
    group: str
    setting: str


def write_splits(
    pairs: Iterable[Pair],
    out: Path,
    *,
    data: str,
    inputs: Sequence[Path],
    seed: int = 0,
    folds: int | None = None,
    leave_out_settings: bool = False,
) -> dict[str, dict[str, int]]:
    """Gives the pairs and groups of each file, such as "train" or "fold-1/train".

    The pairs are read once, and wait on disk. ``data`` names them, and ``inputs`` are their files.
    """
    refuse_overwriting(out, *inputs)
    if out.exists() and not out.is_dir():
        raise MemjudgeError(f"{out}: is a file; --out names a folder")
    rows: list[_Row] = []
    with (
        locked(out / ".lock", f"{out}: another split is being written to this folder", remove=True),
        tempfile.TemporaryFile("w+", encoding="ascii", dir=out) as waiting,
    ):

        def read_and_store() -> Iterator[Pair]:
            for pair in pairs:
                waiting.write(pair_line(pair))
                rows.append(_Row(pair.group, pair.setting))
                yield pair

        groups = Groups(read_and_store())
        if folds:
            plans = _equal_folds(groups, rows, folds, seed)
        elif leave_out_settings:
            plans = _folds_by_setting(groups, rows, seed)
        else:
            home_of = groups.deal(TENTHS, seed)
            plans = {"": [home_of[row.group] for row in rows]}

        paths = {name: {split: out / name / f"{split}.jsonl" for split in TENTHS} for name in plans}
        for name, homes in plans.items():
            _require_every_split(data, name, homes)
            for path in paths[name].values():
                refuse_overwriting(path, *inputs)
        for name, homes in plans.items():
            waiting.seek(0)
            lines = zip(homes, waiting, strict=True)
            _replace_together(paths[name], ((split, line) for split, line in lines if split))
    if folds and (stale := sorted(path.name for path in out.glob("fold-*") if path.name not in plans)):
        logger.warning("warning: %s also holds %s, from another split", out, ", ".join(stale))
    return {
        f"{name}/{split}".lstrip("/"): _count(rows, homes, split)
        for name, homes in plans.items()
        for split in TENTHS
    }


def _equal_folds(groups: Groups, rows: Sequence[_Row], folds: int, seed: int) -> dict[str, Homes]:
    """Every group is tested in just one fold."""
    if not 2 <= folds <= len({row.group for row in rows}):
        raise MemjudgeError(f"--folds {folds}: give at least 2, and no more than there are groups")
    names = [f"fold-{number}" for number in range(1, folds + 1)]
    fold_of = groups.deal(dict.fromkeys(names, 1), seed)
    plans: dict[str, Homes] = {}
    for name in names:
        tested = {group for group, fold in fold_of.items() if fold == name}
        home_of = groups.deal(_WITHIN_A_FOLD, seed, without=tested)
        plans[name] = [home_of.get(row.group, "test") for row in rows]
    return plans


def _folds_by_setting(groups: Groups, rows: Sequence[_Row], seed: int) -> dict[str, Homes]:
    """Each setting is tested by a judge that saw neither it nor any other pair of its groups."""
    plans: dict[str, Homes] = {}
    for setting in sorted({row.setting for row in rows}):
        home_of = groups.deal(_WITHIN_A_FOLD, seed, without=groups.holding(setting))
        plans[setting] = ["test" if row.setting == setting else home_of.get(row.group) for row in rows]
        if unused := plans[setting].count(None):
            logger.warning("%s: leaves out %d pairs that share a group with its test pairs", setting, unused)
    return plans


def _require_every_split(data: str, name: str, homes: Homes) -> None:
    if empty := [split for split in TENTHS if split not in homes]:
        cause = f"{name} would have no {empty[0]} pairs"
        if not name:
            cause = f"splitting needs three groups or more, and it has {len(TENTHS) - len(empty)}"
        raise MemjudgeError(f"{data}: {cause}; pairs that share a question or a 'group' are kept together")


def _count(rows: Sequence[_Row], homes: Homes, split: Split) -> dict[str, int]:
    groups = [row.group for row, home in zip(rows, homes, strict=True) if home == split]
    return {"pairs": len(groups), "groups": len(set(groups))}


def _replace_together(paths: Mapping[Split, Path], lines: Iterable[tuple[Split, str]]) -> None:
    """Old and new splits side by side would leak, so every old file goes before any new one comes."""
    with ExitStack() as cleanup:
        partials = {split: cleanup.enter_context(partial_beside(path)) for split, path in paths.items()}
        with ExitStack() as closing:
            files = {split: closing.enter_context(open_synced(partials[split])) for split in paths}
            for split, line in lines:
                files[split].write(line)
        for split, path in paths.items():
            if differs(path, partials[split]):
                set_aside(path)
        for split, path in paths.items():
            partials[split].replace(path)
