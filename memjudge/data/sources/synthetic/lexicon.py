"""The words and sentence frames of one split, and how a frame is filled."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

from memjudge.files.text import read_yaml

# Which items of every four a split gets.
SPLITS = {"train": (0, 1), "dev": (2,), "test": (3,)}


@dataclass(frozen=True)
class Lexicon:
    """One domain's share of ``words.yaml`` in one split."""

    domain: str
    attributes: Mapping[str, str]  # each with the list that its values come from
    synonyms: Mapping[str, str]  # another name for each attribute
    plans: Sequence[Mapping[str, str]]
    lists: Mapping[str, Sequence[str]]

    def draw(self, rng: Random, name: str, /, **slots: str) -> str:
        """An item of the named list, with its slots filled from ``slots`` or else at random."""
        items = self.lists[name]
        item = items[int(rng.random() * len(items))]
        return item.format_map(_Slots(self, rng, slots)) if "{" in item else item


@dataclass(slots=True)
class _Slots:
    lexicon: Lexicon
    rng: Random
    given: Mapping[str, str]

    def __getitem__(self, name: str) -> str:
        return self.given[name] if name in self.given else self.lexicon.draw(self.rng, name)


@cache
def lexicons(split: str) -> list[Lexicon]:
    """A lexicon for each domain."""
    words: dict[str, Any] = read_yaml(Path(__file__).with_name("words.yaml"))
    own = {
        name: [str(item) for i, item in enumerate(items) if i % 4 in SPLITS[split]]
        for name, items in words["held_apart"].items()
    }
    found = []
    for name, domain in words["domains"].items():
        of_domain = {"subject": [domain["subject"]], "object": domain["object"], "spot": domain["spot"]}
        lists = words["shared"] | own | of_domain
        found.append(Lexicon(name, domain["attributes"], words["synonyms"], words["plans"], lists))
    return found


def sentence(clause: str) -> str:
    return f"{clause[0].upper()}{clause[1:]}."


def listed(items: Sequence[str], last: str = "and") -> str:
    return f"{', '.join(items[:-1])} {last} {items[-1]}" if len(items) > 1 else items[0]
