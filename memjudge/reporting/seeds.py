"""Grouping the runs that differ only in seed."""

import os
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import fmean, stdev

from memjudge.reporting.entries import Entry
from memjudge.tables import Spread

# What several names still share of the part that numbers their seeds, such as "-seed" or "_s1".
_START_OF_SEED = re.compile(r"[-_./ ]*(seed[-_=]?|[-_./ ]s?)\d*$")


@dataclass(frozen=True)
class SeedGroup:
    """One run, or several with the same settings and test pairs, each with its own seed."""

    entries: list[Entry]
    judge: str

    @property
    def name(self) -> str:
        first = self.entries[0]
        if len(self.entries) == 1:
            return first.name
        return f"{self.judge}, {first.suite}" if first.suite else self.judge


def group_by_seed(entries: Sequence[Entry]) -> list[SeedGroup]:
    groups: list[list[Entry]] = []
    for entry in entries:
        home = next((group for group in groups if _belongs(entry, group)), None)
        if home is None:
            groups.append([entry])
        else:
            home.append(entry)
    short = [SeedGroup(group, _shared_name(group)) for group in groups]
    uses = Counter(group.name for group in short)
    return [
        group if uses[group.name] == 1 else replace(group, judge=" + ".join(e.judge for e in group.entries))
        for group in short
    ]


def over_seeds(rates: Sequence[float | None]) -> float | Spread | None:
    """A lone rate as it is, and several as their mean and standard deviation. None if any is missing."""
    known = [rate for rate in rates if rate is not None]
    if len(known) < len(rates):
        return None
    return known[0] if len(known) == 1 else Spread(fmean(known), stdev(known))


def _shared_name(group: list[Entry]) -> str:
    """``dpo (2 seeds)`` for ``dpo-seed1`` and ``dpo-seed2``."""
    judges = [entry.judge for entry in group]
    if len(judges) == 1:
        return judges[0]
    shared = os.path.commonprefix(judges)  # noqa: RUF071  (these are names, not paths)
    shared = _START_OF_SEED.sub("", shared.partition(" (")[0])
    return f"{shared or judges[0]} ({len(judges)} seeds)"


def _belongs(entry: Entry, group: list[Entry]) -> bool:
    """An incomplete run stays apart, since its figure is on fewer pairs."""
    first = group[0]
    return (
        entry.settings is not None
        and (entry.settings, entry.pairs) == (first.settings, first.pairs)
        and entry.seed not in [other.seed for other in group]
        and entry.scores["complete"]
        and first.scores["complete"]
    )
