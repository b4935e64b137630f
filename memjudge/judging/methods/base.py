"""A method: how a judge gets from a comparison to a verdict. It asks for choices, and reads their odds."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, Protocol

from memjudge.backends.protocol import Completion, Odds, Reply
from memjudge.models.card import JudgeCard
from memjudge.pairs import OTHER, Comparison, Pair
from memjudge.prompt import Choice, Prompt
from memjudge.prompt.verdicts import read_option

VOTE_LOG_ODDS = 10.0


@dataclass(frozen=True)
class Lesson:
    """What one pair teaches a method that scores. ``recipes/reward.py`` trains on it."""

    good: list[Choice]  # requests whose right answer is Yes
    bad: list[Choice]  # and No
    contrasts: list[tuple[int, int]]  # an index into each: the good one should score above the bad one


class Answering(Protocol):
    """The part of the driver that a method needs to set its thresholds."""

    def log_odds(self, groups: Sequence[list[Choice]]) -> list[list[float]]: ...


class Method:
    #: The prompts that ``--prompt`` can name. A user's prompt file needs the slots of the default one.
    prompts: ClassVar[Mapping[str, Prompt]]

    def __init__(self, prompt: Prompt, card: JudgeCard | None = None) -> None:
        self.prompt = prompt
        self.card = card

    def requests(self, shown: Comparison) -> list[Choice]:
        """What to ask the model. Requests that begin alike should be next to each other."""
        raise NotImplementedError

    def reply(self, shown: Comparison, odds: Sequence[Odds]) -> Reply:
        """The verdict, from the answers to ``requests``. It is called only if all of them were answered."""
        raise NotImplementedError

    def written_reply(self, shown: Comparison, completions: Sequence[Completion]) -> Reply:
        """The verdict when the model wrote its answers, as a server that gives no logits must."""
        odds = list(map(written_odds, self.requests(shown), completions))
        for answer, completion in zip(odds, completions, strict=True):
            if answer.status == "unparsed":
                return Reply("unparsed", text=completion.text)
        return self.reply(shown, odds)


class ScoringMethod(Method):
    """Scores each trajectory alone and prefers the higher score, so the order cannot matter."""

    def requests_about(self, question: str, trajectory: str, family: str = OTHER) -> list[Choice]:
        raise NotImplementedError

    def score(self, log_odds: Sequence[float]) -> float:
        """A trajectory's score, from the answers to ``requests_about``."""
        return sum(log_odds)

    def lesson(self, pair: Pair) -> Lesson:
        """By default, each request about the better side should outscore its like about the worse."""
        good = self.requests_about(pair.question, pair.better, pair.family)
        bad = self.requests_about(pair.question, pair.worse, pair.family)
        return Lesson(good, bad, [(index, index) for index in range(min(len(good), len(bad)))])

    def thresholds_from(self, driver: Answering, dev_pairs: Sequence[Pair]) -> dict[int, float]:
        """The thresholds for a trained judge's card. Only a method that flags steps has any."""
        return {}

    def requests(self, shown: Comparison) -> list[Choice]:
        sides = (shown.a, shown.b)
        return [ask for side in sides for ask in self.requests_about(shown.question, side, shown.family)]

    def reply(self, shown: Comparison, odds: Sequence[Odds]) -> Reply:
        values = log_odds_of(odds)
        split = len(self.requests_about(shown.question, shown.a, shown.family))
        return reply_from_scores(self.score(values[:split]), self.score(values[split:]))


def log_odds_of(odds: Sequence[Odds]) -> list[float]:
    return [answer.log_odds for answer in odds if answer.log_odds is not None]


def reply_from_scores(a: float, b: float) -> Reply:
    if a == b:
        return Reply("tied", margin=0.0)
    return Reply.from_margin(a - b, None)


def written_odds(request: Choice, completion: Completion) -> Odds:
    """A written answer has no probability, so it counts as a vote of fixed weight."""
    if completion.status != "ok":
        return Odds(completion.status, None, completion.prompt_tokens, completion.error)
    assert request.options is not None
    chosen = read_option(
        completion.text, request.options, cut_off=completion.cut_off, in_thought=completion.in_thought
    )
    if chosen is None:
        return Odds("unparsed", None, completion.prompt_tokens, completion.error)
    log_odds = VOTE_LOG_ODDS if chosen == request.options[0] else -VOTE_LOG_ODDS
    return Odds("ok", log_odds, completion.prompt_tokens, completion.error)
