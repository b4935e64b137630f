"""Splits and samples: stratified by setting and length, and the same whatever the order of rows."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal

from memjudge.data.overlap import GroupLinks
from memjudge.pairs import Pair, digest

Split = Literal["train", "dev", "test"]

TENTHS: dict[Split, int] = {"train": 7, "dev": 1, "test": 2}


def split_pairs(pairs: Sequence[Pair], seed: int = 0) -> dict[Split, list[Pair]]:
    homes = assign_groups(pairs, seed)
    return {split: [pair for pair in pairs if homes[pair.group] == split] for split in TENTHS}


def assign_groups(pairs: Iterable[Pair], seed: int = 0) -> dict[str, Split]:
    """The split of each group. Only labels are kept, so the pairs can stream.

    Groups that share a question go together. They are dealt out, large ones first, each to the split that
    is furthest behind its share in the group's cells, settings and families. No family's count steers
    another's, so one of the benchmark's files splits alone as it does in the whole.
    """
    links = GroupLinks()
    strata: dict[str, Counter[Any]] = defaultdict(Counter)
    for pair in pairs:
        links.add(pair)
        strata[pair.group].update([(pair.family,), pair.setting, (pair.setting, pair.length)])
    joined = links.joined()
    for group, first in joined.items():
        if group != first:
            strata[first].update(strata.pop(group))
    homes = _deal(strata, seed)
    return {group: homes[first] for group, first in joined.items()}


def _deal(strata: Mapping[str, Counter[Any]], seed: int) -> dict[str, Split]:
    dealt: Counter[Any] = Counter()
    held: dict[Split, Counter[Any]] = {split: Counter() for split in TENTHS}

    def shortfall(split: Split, sizes: Counter[Any]) -> int:
        return sum(n * (TENTHS[split] * dealt[key] - 10 * held[split][key]) for key, n in sizes.items())

    homes: dict[str, Split] = {}
    for group in sorted(strata, key=lambda group: (-strata[group].total(), digest(str(seed), group))):
        dealt.update(strata[group])
        homes[group] = max((shortfall(split, strata[group]), TENTHS[split], split) for split in TENTHS)[2]
        held[homes[group]].update(strata[group])
    _fill_empty_splits(homes)
    return homes


def _fill_empty_splits(homes: dict[str, Split]) -> None:
    """With few groups a share rounds to none; the fullest split then gives up its smallest group."""
    for split in sorted(TENTHS, key=TENTHS.__getitem__, reverse=True):
        if homes and split not in homes.values():
            fullest, groups = Counter(homes.values()).most_common(1)[0]
            if groups > 1:
                homes[next(group for group in reversed(homes) if homes[group] == fullest)] = split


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
