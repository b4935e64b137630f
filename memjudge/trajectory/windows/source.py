"""The text that an agent worked from, cut into excerpts that are short enough to quote in a window."""

import re
import textwrap
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from memjudge.trajectory.sentences import sentences
from memjudge.trajectory.windows.retrieval import Index

#: In characters. A short turn stays whole; a sentence is cut only past the longest.
TURN_PIECE = 200
LONGEST_PIECE = 600

_TURN = re.compile(r"([^\s:(][^:(\n]{0,30}?)(?: \(([^()\n]{4,40})\))?: +(.*)", re.S)
_NAMES_A_DATE = re.compile(r"\b(?:(?:19|20)\d\d|(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*)\b")


@dataclass(frozen=True)
class Quotation:
    text: str
    passage: int
    speaker: str = ""
    date: str = ""

    def shown(self, dated: bool = False) -> str:
        date = f" ({self.date})" if dated and self.date else ""
        return f"{self.speaker}{date}: {self.text}" if self.speaker else self.text


class ReadText:
    """Get one from `source_of`, which lets the two sides of a pair share it."""

    def __init__(self, passages: Sequence[str], are_turns: bool) -> None:
        self.excerpts: list[Quotation] = []
        self.of_passage: list[range] = []
        for number, passage in enumerate(passages):
            start = len(self.excerpts)
            if turn := are_turns and _TURN.fullmatch(passage):
                texts = pieces(sentences(turn[3]), TURN_PIECE)
                self.excerpts += [Quotation(text, number, turn[1], turn[2] or "") for text in texts]
            else:
                self.excerpts += [Quotation(text, number) for text in pieces(sentences(passage), 0)]
            self.of_passage.append(range(start, len(self.excerpts)))
        self.index = Index([excerpt.shown() for excerpt in self.excerpts])

    def quote(self, places: Iterable[int], beside: Iterable[str] = ()) -> tuple[str, ...]:
        """These excerpts in the text's order. Dates are shown only ``beside`` statements that name one."""
        dated = any(map(_NAMES_A_DATE.search, beside))
        return tuple(self.excerpts[place].shown(dated) for place in sorted(set(places)))

    def shares(self, readers: Sequence["ReadText"]) -> list[range]:
        """The excerpts that fell to each of some steps, which read this text in order.

        What no step read goes to the step that passed it over. That is how evidence that an agent was never
        shown is still asked about.
        """
        places = defaultdict(list)
        for place, excerpt in enumerate(self.excerpts):
            places[excerpt.text].append(place)
        shares, end = [], 0
        for reader in readers:
            start = end
            for excerpt in reader.excerpts:
                found = places.get(excerpt.text, [])
                if (following := bisect_left(found, end)) < len(found):
                    end = found[following] + 1
            shares.append(range(start, end))
        if shares:
            shares[-1] = range(shares[-1].start, len(self.excerpts))
        return shares


@lru_cache(maxsize=64)
def source_of(passages: tuple[str, ...], are_turns: bool = False) -> ReadText:
    return ReadText(passages, are_turns)


def pieces(statements: Iterable[str], size: int) -> list[str]:
    """Neighbouring statements joined up to ``size`` characters, and overlong ones cut. No text is lost."""
    made: list[str] = []
    for statement in statements:
        parts = [statement] if len(statement) <= LONGEST_PIECE else textwrap.wrap(statement, LONGEST_PIECE)
        for part in parts:
            if made and len(made[-1]) + len(part) < size:
                made[-1] += f" {part}"
            else:
                made.append(part)
    return made
