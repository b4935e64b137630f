"""A method: how a judge gets from a comparison to a verdict. It asks for choices, and reads their odds."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from memjudge.backends.protocol import Completion, Odds, Reply
from memjudge.models.card import JudgeCard
from memjudge.pairs import OTHER, Comparison
from memjudge.prompt import Choice, Prompt
from memjudge.prompt.verdicts import read_option

VOTE_LOG_ODDS = 10.0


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

    def requests(self, shown: Comparison) -> list[Choice]:
        about_a, about_b = self._both(shown)
        return about_a + about_b

    def reply(self, shown: Comparison, odds: Sequence[Odds]) -> Reply:
        values = log_odds_of(odds)
        split = len(self.requests_about(shown.question, shown.a, shown.family))
        return reply_from_scores(self.score(values[:split]), self.score(values[split:]))

    def _both(self, shown: Comparison) -> tuple[list[Choice], list[Choice]]:
        question, family = shown.question, shown.family
        return self.requests_about(question, shown.a, family), self.requests_about(question, shown.b, family)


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
    chosen = read_option(completion.text, request.options, in_thought=completion.in_thought)
    if chosen is None:
        return Odds("unparsed", None, completion.prompt_tokens, completion.error)
    log_odds = VOTE_LOG_ODDS if chosen == request.options[0] else -VOTE_LOG_ODDS
    return Odds("ok", log_odds, completion.prompt_tokens, completion.error)
