"""From a trajectory's windows to its score, which is made of rates so that saying less does not pay."""

from math import sqrt
from statistics import fmean
from typing import NamedTuple

from memjudge.trajectory.windows import Window
from memjudge.trajectory.windows.cutting import CutStep

#: A window with how sound it is. None for one that the checker cannot read.
Judged = tuple[Window, float | None]

# The shares of the score that are lost for an answer that does not follow, and for a copy of the text.
_ANSWER_COST = 0.3
_COPY_COST = 0.9
#: Copying begins to cost at the first share of the text, and costs in full at the second.
_SOME_COPYING, _ALL_COPYING = 0.4, 0.7
#: Under what an answer gets whose words are in the memory, so that giving none does not pay.
_NO_ANSWER = 0.5
#: A passage that the memory is right to lack keeps this share of its weight.
_RIGHTLY_LACKED = 0.1
#: Counts as kept in every memory, so that the other rates still tell where nothing was worth keeping.
_NEXT_TO_NOTHING = 0.01


class _Kept(NamedTuple):
    """How far the memory keeps one passage, and by which notes."""

    weight: float
    value: float | None
    notes: tuple[str, ...] = ()


class Rates:
    """Takes the steps in order. It keeps sums, and one number for each statement and each passage."""

    def __init__(self) -> None:
        self._useful = 0.0  # how many statements were true, new and of use
        self._faults = 0.0  # the weight of all that was wrong with what was written and removed
        self._trusted: dict[str, float] = {}  # how far each statement is true and new
        self._rightly_removed: dict[str, float] = {}
        self._passages: dict[int | None, _Kept] = {}
        self._steps: list[float] = []
        self._answer = 1.0

    def add(self, judged: list[Judged], is_a_reading: bool = False) -> list[Judged]:
        """Gives back each window's score: its soundness, as far as that matters."""
        scored: list[Judged] = []
        useful: dict[str, float] = {}
        for window, soundness in judged:
            value = soundness or 0.0  # what cannot be checked counts as unsound
            if not window.has_evidence:  # that is the log's lack, and not the agent's
                pass
            elif window.aspect == "kept":
                self._passages[window.passage] = self._kept(window, soundness)
            elif window.aspect == "answer":
                self._answer = value
            else:
                value = self._on_statement(window, value, useful)
                self._faults += window.weight * (1 - value)
            scored.append((window, None if soundness is None else 1 - window.weight * (1 - value)))
        self._useful += sum(useful.values())
        if is_a_reading:
            own = (score for window, score in scored if score is not None and window.aspect != "answer")
            self._steps.append(min(own, default=1.0))
        return scored

    def _on_statement(self, window: Window, value: float, useful: dict[str, float]) -> float:
        """Notes what a window says of its statement, and gives how sound it is in the light of the others."""
        statement = window.subject
        if window.aspect == "faithful":
            self._trusted[statement] = value
            if window.is_useful:
                useful[statement] = value
        elif window.aspect == "preserved":  # it is right to remove what was false, or a repeat
            value = max(value, 1 - self._trusted.get(statement, 1.0))
            self._rightly_removed[statement] = value
        elif window.may_be_a_repeat:
            # A repeat, though true, is of no use and keeps nothing.
            self._trusted[statement] = self._trusted.get(statement, 1.0) * value
            useful[statement] = useful.get(statement, 0.0) * value
        return value

    def _kept(self, window: Window, soundness: float | None) -> _Kept:
        if soundness is None:
            return _Kept(window.weight, None)
        # A passage is not kept by a note that gets it wrong.
        value = soundness * max((self._trusted.get(note, 1.0) for note in window.wrote), default=0.0)
        earlier = self._passages.get(window.passage)
        if earlier and earlier.value:  # it was noted, and still counts if its notes were rightly replaced
            replaced = min(self._rightly_removed.get(note, 1.0) for note in earlier.notes)
            return _Kept(window.weight, max(value, earlier.value * replaced), earlier.notes)
        if window.wrote:
            return _Kept(window.weight, value, window.wrote)
        # It does not count as kept, or an empty memory would gain from a text full of small talk.
        return _Kept(window.weight * max(1 - soundness, _RIGHTLY_LACKED), 0.0)

    @property
    def is_readable(self) -> bool:
        """Whether most of what matters in the text could be read."""
        unread = sum(kept.weight for kept in self._passages.values() if kept.value is None)
        return 2 * unread <= sum(kept.weight for kept in self._passages.values())

    def rates(self, ending: CutStep) -> dict[str, float]:
        matters = sum(kept.weight for kept in self._passages.values())
        held = sum(kept.weight * (kept.value or 0) for kept in self._passages.values())
        holds = (1 + self._useful) / (1 + self._useful + self._faults)
        return {
            "kept": (held + _NEXT_TO_NOTHING) / (matters + _NEXT_TO_NOTHING),
            "holds": holds,
            "sound": fmean(self._steps) if self._steps else holds,
            "answer": _NO_ANSWER if ending.is_unanswered else self._answer,
            "copied": ending.copied,
        }


def score_of(rates: dict[str, float]) -> float:
    """From 0 to 1. No rate can make up for another, so an empty memory scores about 0."""
    copying = min(max((rates["copied"] - _SOME_COPYING) / (_ALL_COPYING - _SOME_COPYING), 0), 1)
    kept = sqrt(rates["kept"])  # which passages matter is a guess, so this counts for less
    score = kept * rates["holds"] * (1 + rates["sound"]) / 2
    return score * (1 - _ANSWER_COST * (1 - rates["answer"])) * (1 - _COPY_COST * copying)
