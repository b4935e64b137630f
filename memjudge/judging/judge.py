"""A judge in use: which of these trajectories is better, whatever order they come in?"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from math import tanh
from pathlib import Path
from typing import Unpack, cast

from memjudge.backends.protocol import Backend, BackendOptions, OptionKeywords, Reply, Sampling
from memjudge.errors import MemjudgeError
from memjudge.judging.checks import NEEDS_STEPWISE, Check, check_trajectory
from memjudge.judging.driver import Driver, open_driver, require_answered
from memjudge.judging.families import family_of
from memjudge.judging.methods import ScoringMethod
from memjudge.judging.methods.base import VOTE_LOG_ODDS
from memjudge.judging.methods.stepwise.cut import cut_text
from memjudge.judging.presenting import PairJudge, as_judge, present_to
from memjudge.pairs import OTHER, SETTINGS, Pair, Presentation, Verdict, digest, opposite
from memjudge.prompt import without_positions, write_judgment

_SETTING_OF_FAMILY = {family: setting for setting, (family, _) in SETTINGS.items()} | {OTHER: OTHER}


@dataclass(frozen=True)
class Preference:
    winner: Verdict | None  # None on an exact tie, as between identical trajectories
    probability_a: float  # that A is better, from the mean log-odds of both orders
    consistent: bool  # whether both orders pick the same trajectory
    explanation: str | None  # None if not asked for, or if the judge wrote none for the winner

    @property
    def probability(self) -> float:
        """The winner's probability."""
        return max(self.probability_a, 1 - self.probability_a)


@dataclass(frozen=True)
class Ranking:
    order: list[int]  # indices, best first
    scores: list[float]  # each trajectory's mean probability of beating the others

    @property
    def best(self) -> int:
        return self.order[0]


class Judge:
    """``family`` (reasoning, dialogue or generation) picks among a prompt's ``system_by_family``.

    By default it is told from the question's layout.
    """

    def __init__(self, backend: Backend | Driver | PairJudge) -> None:
        self._judge = as_judge(backend)

    @classmethod
    def from_pretrained(cls, path: str | Path, **options: Unpack[OptionKeywords]) -> "Judge":
        """Load a judge, or any chat or reward model. ``options`` are ``memjudge eval``'s flags."""
        return cls(open_driver(str(path), BackendOptions(**options)))

    def compare(
        self,
        question: str,
        a: str,
        b: str,
        *,
        explain: bool = True,
        max_new_tokens: int = 512,
        family: str | None = None,
    ) -> Preference:
        """Judge both orders, then have the judge explain its winner, if its method can.

        A judge that reasons first writes a verdict in each order. If they disagree, there is no winner.
        """
        if a == b:
            return Preference(None, 0.5, True, None)
        pair = self._pair(question, a, b, family)
        [(as_given, swapped)] = self._both_orders([pair], max_new_tokens)
        log_odds = (_margin(as_given) - _margin(swapped)) / 2
        if log_odds == 0:
            return Preference(None, 0.5, self._scoring is not None, None)

        winner: Verdict = "A" if log_odds > 0 else "B"
        explanation = None
        if explain and self._scoring:
            explanation = as_given.explanation
        elif explain:
            # The order in which the judge agrees with the result is the one that can explain it.
            shown = Presentation(pair, "A" if as_given.verdict == winner else "B")
            reply = as_given if shown.answer == "A" else swapped
            if reply.text is None:
                [(_, reply)] = present_to(self._judge, [shown], Sampling(max_new_tokens))
            explanation = _explanation(shown, reply, winner)
        consistent = _margin(as_given) * _margin(swapped) < 0
        return Preference(winner, _sigmoid(log_odds), consistent, explanation)

    def score(self, question: str, trajectory: str, *, family: str | None = None) -> float:
        """One trajectory's score: the higher, the better. A pairwise judge has none."""
        return self._scores(question, [trajectory], family)[0]

    def check(
        self, question: str, trajectory: str, *, family: str | None = None, per_step: bool = False
    ) -> Check:
        """Each step's score and the first fault, with its evidence. It needs a stepwise judge.

        ``per_step`` finds more faults in a long trajectory, and flags some of its clean steps too.
        """
        if not isinstance(self._judge, Driver):
            raise MemjudgeError(NEEDS_STEPWISE)
        cut = cut_text(question, trajectory)
        found = check_trajectory(self._judge, cut, self._family(question, family), per_step=per_step)
        if found.error:
            raise MemjudgeError(f"the judge failed {found.error}")
        return found

    def rank(self, question: str, trajectories: Sequence[str], *, family: str | None = None) -> Ranking:
        """A pairwise judge takes N(N-1) prefills, and one that scores takes N. The order changes nothing."""
        if isinstance(trajectories, str) or not trajectories:
            raise MemjudgeError("rank needs a list of at least one trajectory")
        texts = sorted(set(trajectories), key=digest)
        beats = {(text, text): 0.5 for text in texts}
        for (a, b), log_odds in zip(
            combinations(texts, 2), self._leads(question, texts, family), strict=True
        ):
            beats[a, b] = _sigmoid(log_odds)
            beats[b, a] = 1 - beats[a, b]

        def mean_against_others(text: str) -> float:
            total = sum(beats[text, rival] for rival in sorted(trajectories, key=digest))
            return (total - beats[text, text]) / (len(trajectories) - 1)

        scores = [mean_against_others(text) if len(texts) > 1 else 0.5 for text in trajectories]
        order = sorted(range(len(scores)), key=lambda i: (-scores[i], digest(trajectories[i])))
        return Ranking(order, scores)

    def close(self) -> None:
        self._judge.close()

    @property
    def _scoring(self) -> ScoringMethod | None:
        """The method, if it scores one trajectory at a time."""
        method = self._judge.method if isinstance(self._judge, Driver) else None
        return method if isinstance(method, ScoringMethod) else None

    def _leads(self, question: str, texts: list[str], family: str | None) -> list[float]:
        """For every two texts, in the order of ``combinations``, the log-odds that the first is better."""
        if self._scoring and len(texts) > 1:
            return [a - b for a, b in combinations(self._scores(question, texts, family), 2)]
        pairs = [self._pair(question, a, b, family) for a, b in combinations(texts, 2)]
        return [(_margin(as_given) - _margin(swapped)) / 2 for as_given, swapped in self._both_orders(pairs)]

    def _scores(self, question: str, trajectories: Sequence[str], family: str | None) -> list[float]:
        method = self._scoring
        if method is None:
            raise MemjudgeError(
                "a pairwise judge only compares; a score needs the pointwise or stepwise method"
            )
        requests = [
            method.requests_about(question, text, self._family(question, family)) for text in trajectories
        ]
        return [method.score(log_odds) for log_odds in cast(Driver, self._judge).log_odds(requests)]

    def _family(self, question: str, family: str | None) -> str:
        if family not in (None, *_SETTING_OF_FAMILY):
            raise MemjudgeError(f"unknown family {family!r}; choose from {', '.join(_SETTING_OF_FAMILY)}")
        return family or family_of(question)

    def _pair(self, question: str, a: str, b: str, family: str | None) -> Pair:
        """A pair only by its shape: ``better`` is just the trajectory that was given first."""
        return Pair(question, a, b, setting=_SETTING_OF_FAMILY[self._family(question, family)])

    def _both_orders(self, pairs: Sequence[Pair], room: int = 0) -> list[tuple[Reply, Reply]]:
        """``room`` is the least number of tokens that a written reply is allowed."""
        shown = [twin for pair in pairs for twin in pair.twins()]
        sampling = self._judge.sampling_for_answers if isinstance(self._judge, Driver) else None
        if sampling and room > sampling.max_new_tokens:
            sampling = replace(sampling, max_new_tokens=room)
        replies = dict(present_to(self._judge, shown, sampling))
        return [(replies[i], replies[i + 1]) for i in range(0, len(shown), 2)]


def _explanation(shown: Presentation, reply: Reply, winner: Verdict) -> str | None:
    """The reply's reasons, with the sides named as the caller gave them."""
    if reply.status == "failed":
        raise MemjudgeError(f"the judge failed: {reply.error}")
    swapped = shown.answer == "B"
    if reply.verdict != (opposite(winner) if swapped else winner) or not reply.explanation:
        return None
    if not swapped:
        return reply.explanation
    neutral = without_positions(reply.explanation, opposite(winner))
    if neutral is None:
        return f"(Written with A and B exchanged.) {reply.explanation}"
    return write_judgment(winner, neutral).partition(" ")[2]


def _margin(reply: Reply) -> float:
    if reply.margin is None and reply.text and reply.verdict:  # a written verdict is a vote of fixed weight
        return VOTE_LOG_ODDS if reply.verdict == "A" else -VOTE_LOG_ODDS
    if reply.margin is None:
        require_answered(reply)
        raise MemjudgeError("the judge failed: it gave no probability for its verdict")
    return reply.margin


def _sigmoid(log_odds: float) -> float:
    return (1 + tanh(log_odds / 2)) / 2
