"""The one interface of whatever judges. It is never given a label."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import combinations
from math import tanh
from pathlib import Path
from typing import Any, cast

from memjudge.backends.protocol import BackendOptions, Sampling
from memjudge.errors import MemjudgeError
from memjudge.judging.methods.base import VOTE_LOG_ODDS
from memjudge.judging.records import Record
from memjudge.judging.results import Check, JudgeInfo, Preference, Ranking, Reply, StepCheck, why_unanswered
from memjudge.logs.episode import Episode
from memjudge.pairs import Comparison, Pair, Verdict, digest, opposite
from memjudge.prompt.explanations import without_positions
from memjudge.prompt.verdicts import write_judgment

#: For two of a group's texts, the log-odds that the first is the better.
Margins = dict[tuple[tuple[str, str], tuple[str, str]], float]


class Judge:
    """Compares, ranks, scores and checks trajectories. Get one from `from_pretrained`.

    A judge of your own is a subclass with an ``info`` and a `compare_each`. The calls that end in ``_each``
    take many items, and report an item that got no answer. The others take one, and raise `MemjudgeError`.
    """

    info: JudgeInfo
    #: Whether it can answer from logits, and how it has to write where it must. None means from logits.
    gives_odds = True
    sampling: Sampling | None = None
    can_score = False  # it scores one trajectory alone
    can_find_fault = False  # and can call it faulty
    can_check = False  # and can say at which step
    #: Turns the difference of two scores into the log-odds that the first trajectory is the better.
    score_scale = 1.0

    @staticmethod
    def from_pretrained(path: str | Path, **options: Any) -> "Judge":
        """Load a judge, or any chat, reward or entailment model. ``options`` are ``memjudge eval``'s."""
        from memjudge.judging.driver import open_driver  # which imports this module

        return open_driver(str(path), BackendOptions(**options))

    def compare_each(
        self, comparisons: Sequence[Comparison], sampling: Sampling | None = None
    ) -> Iterator[tuple[int, Reply]]:
        """``(index, reply)`` for each comparison, as it finishes. With ``sampling``, the model writes."""
        raise NotImplementedError

    def check_each(self, records: Iterable[Record]) -> Iterator[StepCheck | Check]:
        """For each record in turn: its steps as they are checked, if the judge can, and then the whole."""
        raise MemjudgeError("a pairwise judge only compares; a score needs the pointwise or stepwise method")

    def score_each(self, records: Iterable[Record]) -> Iterator[Check]:
        return (found for found in self.check_each(records) if isinstance(found, Check))

    def rank_each(self, groups: Sequence[Sequence[Record]]) -> list[Ranking | Reply]:
        """Each group's ranking, or the reply that says why it has none. A group shares one question."""
        # In an order of their own, so that the order given cannot matter even to rounding.
        distinct = [
            sorted({record.texts: record for record in group}.values(), key=_digest) for group in groups
        ]
        margins = self._margins_by_score(distinct) if self.can_score else self._margins_by_comparing(distinct)
        return [
            found if isinstance(found, Reply) else _ranking(group, found)
            for group, found in zip(groups, margins, strict=True)
        ]

    def thresholds_from(self, pairs: Sequence[Pair]) -> dict[int, float]:
        """For a trained judge's card, from dev pairs. Only a judge that flags steps has any."""
        return {}

    def close(self) -> None:
        """Free the model or the connections."""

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
        orders = _both_orders(Record(question, a, family), Record(question, b, family))
        sampling = self.sampling
        if sampling and max_new_tokens > sampling.max_new_tokens:
            sampling = replace(sampling, max_new_tokens=max_new_tokens)
        replies = dict(self.compare_each(orders, sampling))
        as_given, swapped = _margin(replies[0]), _margin(replies[1])
        if as_given is None or swapped is None:
            raise MemjudgeError(why_unanswered(replies[0] if as_given is None else replies[1]))
        log_odds = (as_given - swapped) / 2
        if log_odds == 0:
            return Preference(None, 0.5, self.info.order_free, None)

        winner: Verdict = "A" if log_odds > 0 else "B"
        explanation = None
        if explain and self.info.order_free:
            explanation = replies[0].explanation
        elif explain:
            # The order in which the judge agrees with the result is the one that can explain it.
            order = 0 if replies[0].verdict == winner else 1
            reply = replies[order]
            if reply.text is None:
                [(_, reply)] = self.compare_each([orders[order]], Sampling(max_new_tokens))
            explanation = _explanation(reply, winner, swapped=order == 1)
        return Preference(winner, _sigmoid(log_odds), as_given * swapped < 0, explanation)

    def rank(self, question: str, trajectories: Sequence[str], *, family: str | None = None) -> Ranking:
        """A pairwise judge takes N(N-1) prefills, and one that scores takes N. The order changes nothing."""
        if isinstance(trajectories, str) or not trajectories:
            raise MemjudgeError("rank needs a list of at least one trajectory")
        [found] = self.rank_each([[Record(question, text, family) for text in trajectories]])
        if isinstance(found, Reply):
            raise MemjudgeError(why_unanswered(found))
        return found

    def score(
        self, question: str | Episode, trajectory: str | Episode | None = None, *, family: str | None = None
    ) -> float:
        """The score of a question and a trajectory, or of an episode. The higher, the better."""
        found = self._one(question, trajectory, family)
        if found.score is None:
            raise MemjudgeError(f"the trajectory has no score: {found.not_checked}")
        return found.score

    def check(
        self,
        question: str | Episode,
        trajectory: str | Episode | None = None,
        *,
        family: str | None = None,
        per_step: bool = True,
    ) -> Check:
        """Each step's score and faults, with their evidence. Steps are always flagged ``per_step``."""
        if not self.can_check:
            raise MemjudgeError("checking steps needs a step judge, or a chat model with the stepwise method")
        return self._one(question, trajectory, family)

    def _one(self, question: str | Episode, trajectory: str | Episode | None, family: str | None) -> Check:
        if isinstance(question, Episode) and trajectory is None:
            question, trajectory = "", question
        if not isinstance(question, str) or trajectory is None:
            raise MemjudgeError("give a question and a trajectory, or an episode")
        [found] = self.score_each([Record(question, trajectory, family)])
        if found.error:
            raise MemjudgeError(found.error)
        return found

    def _margins_by_score(self, groups: list[list[Record]]) -> Iterator[Margins | Reply]:
        checks = self.score_each(record for group in groups if len(group) > 1 for record in group)
        for group in groups:
            own = {record.texts: next(checks) for record in group if len(group) > 1}
            if unscored := [check for check in own.values() if check.score is None]:
                first = unscored[0]
                yield Reply(
                    first.status if first.error else "unparsed", error=first.error or first.not_checked
                )
                continue
            scores = {texts: cast(float, check.score) for texts, check in own.items()}
            yield {(a, b): self.score_scale * (scores[a] - scores[b]) for a, b in combinations(scores, 2)}

    def _margins_by_comparing(self, groups: list[list[Record]]) -> Iterator[Margins | Reply]:
        shown = [one for group in groups for a, b in combinations(group, 2) for one in _both_orders(a, b)]
        replies = dict(zip(shown, _in_order(self.compare_each(shown, self.sampling)), strict=True))
        for group in groups:
            own = {
                (a.texts, b.texts): [replies[order] for order in _both_orders(a, b)]
                for a, b in combinations(group, 2)
            }
            if unanswered := [reply for both in own.values() for reply in both if _margin(reply) is None]:
                yield unanswered[0]
            else:
                yield {
                    texts: (cast(float, _margin(as_given)) - cast(float, _margin(swapped))) / 2
                    for texts, (as_given, swapped) in own.items()
                }


def _both_orders(a: Record, b: Record) -> list[Comparison]:
    (question, first), (_, second) = a.texts, b.texts
    return [Comparison(question, *sides, a.kind_of_task) for sides in ((first, second), (second, first))]


def _in_order(replies: Iterable[tuple[int, Reply]]) -> list[Reply]:
    return [reply for _, reply in sorted(replies, key=lambda numbered: numbered[0])]


def _digest(record: Record) -> str:
    return digest(record.texts[1])


def _ranking(group: Sequence[Record], margins: Margins) -> Ranking:
    beats = {(record.texts, record.texts): 0.5 for record in group}
    for (a, b), log_odds in margins.items():
        beats[a, b] = _sigmoid(log_odds)
        beats[b, a] = 1 - beats[a, b]
    rivals = sorted(group, key=_digest)

    def mean_against_others(record: Record) -> float:
        return (sum(beats[record.texts, rival.texts] for rival in rivals) - 0.5) / (len(group) - 1)

    scores = [mean_against_others(record) if margins else 0.5 for record in group]
    return Ranking(sorted(range(len(group)), key=lambda i: (-scores[i], _digest(group[i]))), scores)


def _explanation(reply: Reply, winner: Verdict, swapped: bool) -> str | None:
    """The reply's reasons, with the sides named as the caller gave them."""
    if reply.status == "failed":
        raise MemjudgeError(why_unanswered(reply))
    if reply.verdict != (opposite(winner) if swapped else winner) or not reply.explanation:
        return None
    if not swapped:
        return reply.explanation
    neutral = without_positions(reply.explanation, opposite(winner))
    if neutral is None:
        return f"(Written with A and B exchanged.) {reply.explanation}"
    return write_judgment(winner, neutral).partition(" ")[2]


def _margin(reply: Reply) -> float | None:
    if reply.margin is None and reply.verdict:  # a written verdict is a vote of fixed weight
        return VOTE_LOG_ODDS if reply.verdict == "A" else -VOTE_LOG_ODDS
    return reply.margin


def _sigmoid(log_odds: float) -> float:
    return (1 + tanh(log_odds / 2)) / 2
