"""A judge in use: which of these trajectories is better, whatever order they come in?"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from math import tanh
from typing import Any

from memjudge.backends.protocol import Backend, BackendOptions, Reply, Sampling
from memjudge.backends.registry import open_backend
from memjudge.errors import MemjudgeError
from memjudge.pairs import Pair, Presentation, Verdict, digest, opposite
from memjudge.prompt import without_positions, write_judgment


@dataclass(frozen=True)
class Comparison:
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
    def __init__(self, backend: Backend) -> None:
        self._backend = backend

    @classmethod
    def from_pretrained(cls, path: Any, **options: Any) -> "Judge":
        """Load a judge, or any chat model. ``options`` are ``memjudge eval``'s, such as ``backend``."""
        return cls(open_backend(str(path), BackendOptions(**options)))

    def compare(
        self, question: str, a: str, b: str, *, explain: bool = True, max_new_tokens: int = 512
    ) -> Comparison:
        """Judge both orders from the verdict's logits, then have the judge explain its winner."""
        if a == b:
            return Comparison(None, 0.5, True, None)
        pair = Pair(question, a, b)
        [(as_given, swapped)] = self._margins([pair])
        log_odds = (as_given - swapped) / 2
        winner: Verdict | None = None if log_odds == 0 else "A" if log_odds > 0 else "B"
        explanation = None
        if explain and winner:
            # The order in which the judge agrees with the result is the one that can explain it.
            agrees = (as_given > 0) == (winner == "A")
            explanation = self._explain(Presentation(pair, "A" if agrees else "B"), winner, max_new_tokens)
        return Comparison(winner, _sigmoid(log_odds), as_given * swapped < 0, explanation)

    def rank(self, question: str, trajectories: Sequence[str]) -> Ranking:
        """Compare every two trajectories in both orders: N(N-1) prefills. Their order changes nothing."""
        if isinstance(trajectories, str) or not trajectories:
            raise MemjudgeError("rank needs a list of at least one trajectory")
        texts = sorted(set(trajectories), key=digest)
        pairs = [Pair(question, a, b) for a, b in combinations(texts, 2)]
        beats = {(text, text): 0.5 for text in texts}
        for pair, (as_given, swapped) in zip(pairs, self._margins(pairs), strict=True):
            beats[pair.better, pair.worse] = _sigmoid((as_given - swapped) / 2)
            beats[pair.worse, pair.better] = 1 - beats[pair.better, pair.worse]
        rivals = sorted(trajectories, key=digest)
        scores = [
            (sum(beats[text, rival] for rival in rivals) - 0.5) / (len(rivals) - 1) if pairs else 0.5
            for text in trajectories
        ]
        return Ranking(
            sorted(range(len(scores)), key=lambda i: (-scores[i], digest(trajectories[i]))), scores
        )

    def close(self) -> None:
        self._backend.close()

    def _margins(self, pairs: Sequence[Pair]) -> list[tuple[float, float]]:
        """For each pair, the log-odds of A with ``better`` first, and with it second."""
        replies = dict(self._backend.score([shown for pair in pairs for shown in pair.twins()]))
        return [(_margin(replies[i]), _margin(replies[i + 1])) for i in range(0, len(replies), 2)]

    def _explain(self, shown: Presentation, winner: Verdict, max_new_tokens: int) -> str | None:
        [(_, reply)] = self._backend.generate([shown], Sampling(max_new_tokens))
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
    if reply.status == "too_long":
        size = f" ({reply.prompt_tokens} tokens)" if reply.prompt_tokens else ""
        raise MemjudgeError(
            f"the question and trajectories{size} do not fit the judge's window; nothing is cut"
        )
    if reply.margin is None:
        raise MemjudgeError(f"the judge failed: {reply.error or 'it gave no probability for its verdict'}")
    return reply.margin


def _sigmoid(log_odds: float) -> float:
    return (1 + tanh(log_odds / 2)) / 2
