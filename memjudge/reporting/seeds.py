"""Grouping the runs that differ only in seed."""

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean, stdev

from memjudge.reporting.entries import Entry
from memjudge.tables import Spread


@dataclass(frozen=True)
class SeedGroup:
    """One run, or several with the same settings and test pairs, each with its own seed."""

    entries: list[Entry]

    @property
    def judge(self) -> str:
        """For several, what their names share: ``dpo`` for ``dpo-seed1`` and ``dpo-seed2``."""
        judges = [entry.judge for entry in self.entries]
        if len(judges) == 1:
            return judges[0]
        shared = os.path.commonprefix(judges)  # noqa: RUF071  (these are names, not paths)
        shared = shared.partition(" (")[0]
        # Without what is left of the seed's own part, such as "-seed" or "_s".
        shared = re.sub(r"[-_./ ]*(seed[-_=]?|[-_./ ]s?)\d*$", "", shared)
        return f"{shared or judges[0]} ({len(judges)} seeds)"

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
    return [SeedGroup(group) for group in groups]


def over_seeds(rates: Sequence[float | None]) -> float | Spread | None:
    """A lone rate as it is, and several as their mean and standard deviation. None if any is missing."""
    known = [rate for rate in rates if rate is not None]
    if len(known) < len(rates):
        return None
    return known[0] if len(known) == 1 else Spread(fmean(known), stdev(known))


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
