"""What is settled about a pair before it is written, so that fitting its length cannot skew its fault."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from memjudge.data.sources.synthetic.lexicon import Lexicon
from memjudge.data.sources.synthetic.world import Style
from memjudge.pairs import SETTINGS, Fault, FaultyStep


class PairTexts(NamedTuple):
    question: str
    better: str
    worse: str
    fault: Fault
    explanation: str
    faulty_steps: Sequence[FaultyStep]  # the worse side's; the better side has none


# Writes a prepared pair in the better agent's style and the worse one's. None if the fault cannot be made.
Writer = Callable[[Style, Style], PairTexts | None]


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

    def place(self, steps: int, fits: Callable[[str, int], bool]) -> tuple[str, int] | None:
        """The fault's kind and the index of its step, or None if no kind fits any step.

        The step is chosen first. Some kinds need a step before or after them, so choosing the kind first
        would put too many faults in the middle.
        """
        usable = [step for step in range(steps) if any(fits(kind, step) for kind in self.kinds)]
        if not usable:
            return None
        step = usable[int(self.depth * len(usable))]
        return next(kind for kind in self.kinds if fits(kind, step)), step
