"""Judging each step in short windows, so that neither length nor position can matter."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import islice

import numpy as np
from scipy.special import expit, logit

from memjudge.backends.protocol import Odds
from memjudge.checkers import Checker
from memjudge.checkers.chat import ChatChecker
from memjudge.judging.flagging import OTHER_LANGUAGE, Report, count_windows, describe
from memjudge.judging.labels import labelled_windows
from memjudge.judging.methods.base import (
    Answering,
    LabelledRequests,
    ScoringMethod,
    log_odds_of,
    reply_from_scores,
)
from memjudge.judging.rates import Judged, Rates, score_of
from memjudge.judging.records import Record
from memjudge.judging.results import Check, Reply, StepCheck, StepScore, first_unanswered
from memjudge.models.card import JudgeCard
from memjudge.pairs import OTHER, Comparison, Pair, Verdict, opposite
from memjudge.prompt import Choice, Prompt
from memjudge.prompt.builtin import STEPWISE_PROMPTS
from memjudge.trajectory.windows import Window
from memjudge.trajectory.windows.cutting import CutStep, cut_steps

#: The share of clean dev steps that a trained judge may flag.
FALSE_ALARMS = 0.04
#: A stored card can have a threshold for each number of windows. A step has about this many.
_WINDOWS_IN_A_STEP = 4
#: Of windows that score within this of the worst, the earliest is blamed: later ones tend to be its echoes.
_NEARLY_AS_BAD = 0.1
_STEPS_KEPT = 5
#: No repeat or omission scores much under this, so a lower threshold would never flag one.
_LOWEST_THRESHOLD = 0.4
_COMPARISONS_AT_ONCE = 64


class Stepwise(ScoringMethod):
    prompts = STEPWISE_PROMPTS
    finds_fault = flags_steps = True
    score_scale = 10.0
    comparisons_at_once = _COMPARISONS_AT_ONCE
    settings = {"step_score": "rates"}  # noqa: RUF012

    def __init__(self, prompt: Prompt, card: JudgeCard | None = None, checker: Checker | None = None) -> None:
        super().__init__(prompt, card)
        self.checker = checker or ChatChecker(prompt)
        self.threshold = _threshold(card.thresholds if card else {})

    def requests_about(self, question: str, trajectory: str, family: str = OTHER) -> list[Choice]:
        return self._requests(_windows(cut_steps(*Record(question, trajectory).parse())), family)

    def labelled_requests(self, pair: Pair) -> LabelledRequests:
        def answers(window: Window, is_sound: bool) -> list[tuple[Choice, bool]]:
            is_asked = self._needs_the_model(window)
            return self.checker.right_answers(window, pair.family, is_sound) if is_asked else []

        sound, faulty, contrasts = labelled_windows(pair, lambda *labelled: bool(answers(*labelled)))
        on_sound = [answers(window, True) for window in sound]
        on_faulty = [answers(window, False) for window in faulty]
        right = dict(answer for own in (*on_sound, *on_faulty) for answer in own)
        yes = [request for request, is_yes in right.items() if is_yes]
        no = [request for request, is_yes in right.items() if not is_yes]
        opposed = []
        for of_sound, of_faulty in contrasts:
            # A window's last request is the one that its counterpart has too. Either can be the Yes.
            (first, _), (second, _) = on_sound[of_sound][-1], on_faulty[of_faulty][-1]
            if right[first] != right[second]:
                high, low = (first, second) if right[first] else (second, first)
                opposed.append((yes.index(high), no.index(low)))
        return LabelledRequests(yes, no, opposed)

    def check_each(self, records: Iterable[Record], answer: Answering) -> Iterator[StepCheck | Check]:
        parts = (
            (cut, self._requests(cut.windows, record.kind_of_task))
            for record in records
            for cut in cut_steps(*record.parse())
        )
        report = Report(self.threshold)
        for cut, odds in answer(parts):
            judged = self._judged(cut.windows, iter(odds))
            if cut.step:
                yield report.step(cut, judged, odds)
            else:
                yield report.whole(cut, judged, odds)
                report = Report(self.threshold)

    def fit_thresholds(self, pairs: Sequence[Pair], answer: Answering) -> dict[int, float]:
        clean = [pair for pair in pairs if not (pair.step_labels and pair.step_labels.better)]
        found = self.check_each((Record(pair.question, pair.better, pair.family) for pair in clean), answer)
        scores = [step.score for step in found if isinstance(step, StepCheck) and step.score is not None]
        if not scores:
            return {}
        # A step that the model thinks more likely right than wrong is never flagged.
        return {1: float(logit(np.clip(np.quantile(scores, FALSE_ALARMS), _LOWEST_THRESHOLD, 0.5)))}

    def requests(self, shown: Comparison) -> list[Choice]:
        """A window that both sides have cannot tell them apart. It is not asked, and counts as sound."""
        return self._requests(_unshared(shown), shown.family)

    def reply(self, shown: Comparison, odds: Sequence[Odds]) -> Reply:
        unshared = _unshared(shown)
        soundness = dict(self._judged(unshared, iter(odds)))
        scores: dict[Verdict, float] = {}
        doubts: dict[Verdict, list[tuple[CutStep, Window, float]]] = {"A": [], "B": []}
        for side, cuts in _sides(shown).items():
            rates = Rates()
            for cut in cuts:
                judged = [(w, soundness[w] if w in soundness else self._unasked(w)) for w in cut.windows]
                scored = rates.add(judged, cut.is_a_reading)
                doubts[side] += [
                    (cut, w, score) for w, score in scored if w in soundness and score is not None
                ]
            if not rates.is_readable:
                return Reply("unparsed", error=f"the text was not checked: {OTHER_LANGUAGE}")
            scores[side] = self.score_scale * score_of(rates.rates(cuts[-1]))
        counts = dict(count_windows(list(soundness.items())))
        reply = replace(
            reply_from_scores(scores["A"], scores["B"]), windows=counts, steps=_lowest_steps(doubts)
        )
        return self._blaming(reply, shown, doubts[opposite(reply.verdict)]) if reply.verdict else reply

    def _requests(self, windows: Iterable[Window], family: str) -> list[Choice]:
        return [ask for w in windows if self._needs_the_model(w) for ask in self.checker.requests(w, family)]

    def _needs_the_model(self, window: Window) -> bool:
        return window.known_soundness is None and window.has_evidence and self.checker.can_read(window)

    def _judged(self, windows: Iterable[Window], odds: Iterator[Odds]) -> list[Judged]:
        """``odds`` answers `_requests`. A window that lacks an answer, or cannot be read, gets None."""
        judged: list[Judged] = []
        for window in windows:
            if self._needs_the_model(window):
                own = list(islice(odds, len(self.checker.requests(window, OTHER))))
                failed = first_unanswered(own)
                judged.append((window, None if failed else self.checker.soundness(window, log_odds_of(own))))
            else:
                judged.append((window, self._unasked(window)))
        return judged

    def _unasked(self, window: Window) -> float | None:
        if not (window.has_evidence and self.checker.can_read(window)):
            return None
        return 1.0 if window.known_soundness is None else window.known_soundness

    def _blaming(self, reply: Reply, shown: Comparison, doubts: list[tuple[CutStep, Window, float]]) -> Reply:
        """With an explanation that is put together from the loser's worst window. No model writes it."""
        loser: Verdict = "B" if reply.verdict == "A" else "A"
        worst = min((score for _, _, score in doubts), default=1.0)
        if worst == 1:
            return replace(
                reply, explanation=f"No step is plainly wrong. Agent {loser} keeps less, or copies more."
            )
        cut, window, _ = next(
            doubt
            for doubt in doubts
            if doubt[2] == worst or doubt[2] < min(self.threshold, worst + _NEARLY_AS_BAD)
        )
        step = cut.step
        if step is None:  # an entry that is missing has a number only on the side that has it
            winner = _sides(shown)[opposite(loser)]
            notes = {note for w in winner[-1].windows if w.passage == window.passage for note in w.wrote[:1]}
            step = next((other.step for other in winner if notes.intersection(other.added)), None)
        where = f"At {cut.step.place}" if cut.step else "In the end"
        explanation = f"{where}, Agent {loser} {describe(window)}"
        if worst >= self.threshold:
            explanation = (
                f"No step is plainly wrong. The largest doubt: {explanation[0].lower()}{explanation[1:]}"
            )
        return replace(reply, explanation=explanation, blamed=(step.number, step.part) if step else None)


def _threshold(by_windows: dict[int, float]) -> float:
    """A judge that has none of its own flags whatever it thinks more likely wrong than right."""
    if not by_windows:
        return 0.5
    counts = sorted(by_windows)
    log_odds = np.interp(np.log(_WINDOWS_IN_A_STEP), np.log(counts), [by_windows[n] for n in counts])
    return max(float(expit(log_odds)), _LOWEST_THRESHOLD)


def _sides(shown: Comparison) -> dict[Verdict, list[CutStep]]:
    return {"A": _cut(shown.question, shown.a, shown.b), "B": _cut(shown.question, shown.b, shown.a)}


@lru_cache(maxsize=2 * _COMPARISONS_AT_ONCE + 2)  # a round needs each for its requests, and for its replies
def _cut(question: str, trajectory: str, rival: str) -> list[CutStep]:
    return list(cut_steps(*Record(question, trajectory).parse(), Record(question, rival).parse()[1]))


def _windows(cuts: Iterable[CutStep]) -> list[Window]:
    return [window for cut in cuts for window in cut.windows]


def _unshared(shown: Comparison) -> list[Window]:
    """The windows that one side has more often than the other."""
    a, b = (Counter(_windows(cuts)) for cuts in _sides(shown).values())
    return list((a - b) + (b - a))


def _lowest_steps(doubts: dict[Verdict, list[tuple[CutStep, Window, float]]]) -> list[StepScore]:
    lowest: dict[tuple[Verdict, str], StepScore] = {}
    for side, own in doubts.items():
        for cut, window, score in sorted(own, key=lambda doubt: doubt[2]):
            place = cut.step.place if cut.step else "the end"
            lowest.setdefault(
                (side, place), StepScore(side=side, place=place, score=score, aspect=window.aspect)
            )
    return sorted(lowest.values(), key=lambda step: step["score"])[:_STEPS_KEPT]
