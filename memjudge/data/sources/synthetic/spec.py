"""What is settled about a pair before it is written, so that fitting its length cannot skew its fault."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from memjudge.data.sources.synthetic.lexicon import Lexicon
from memjudge.data.sources.synthetic.world import Style
from memjudge.pairs import SETTINGS, Fault


class PairTexts(NamedTuple):
    question: str
    better: str
    worse: str
    fault: Fault
    explanation: str


# A world and a fault, still to be put in the better agent's style and the worse one's.
Writer = Callable[[Style, Style], PairTexts]


@dataclass(frozen=True)
class PairSpec:
    setting: str
    length: int
    compact: bool
    lexicon: Lexicon
    kinds: Sequence[str]  # of fault, in order of preference
    depth: float  # of the fault, from 0 to 1
    variant: int  # picks among a setting's forms

    @property
    def outcome(self) -> bool:
        return SETTINGS[self.setting][1] == "outcome"

    def place(self, slots: int, fits: Callable[[str, int], bool]) -> tuple[str, int] | None:
        """The fault's kind and slot, or None if none fits.

        The slot comes first, since some kinds need a past or a future and would otherwise crowd the middle.
        """
        usable = [slot for slot in range(slots) if any(fits(kind, slot) for kind in self.kinds)]
        if not usable:
            return None
        slot = usable[int(self.depth * len(usable))]
        return next(kind for kind in self.kinds if fits(kind, slot)), slot
