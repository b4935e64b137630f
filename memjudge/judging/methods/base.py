"""A method: how a judge gets from a comparison to a verdict. It asks for choices, and reads their odds."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Protocol, TypeVar

from memjudge.backends.protocol import Completion, Odds
from memjudge.judging.records import Record
from memjudge.judging.results import Check, Reply, StepCheck, first_unanswered, why_unanswered
from memjudge.models.card import JudgeCard
from memjudge.pairs import OTHER, Comparison, Pair
from memjudge.prompt import Choice, Prompt
from memjudge.prompt.verdicts import read_option

VOTE_LOG_ODDS = 10.0
_UNEXPLAINED = "It loses or changes something that matters, or adds something that was not read."

Part = TypeVar("Part")


@dataclass(frozen=True)
class LabelledRequests:
    """The requests of one pair whose right answers are known. ``recipes/reward.py`` trains on them."""

    good: list[Choice]  # requests whose right answer is Yes
    bad: list[Choice]  # and No
    contrasts: list[tuple[int, int]]  # an index into each: the good one should score above the bad one


class Answering(Protocol):
    """Takes the parts of a job, each with its requests, and gives them back in order with their answers."""

    def __call__(self, parts: Iterable[tuple[Part, list[Choice]]]) -> Iterator[tuple[Part, list[Odds]]]: ...


class Method:
    #: The prompts that ``--prompt`` can name. A user's prompt file needs the slots of the default one.
    prompts: ClassVar[Mapping[str, Prompt]]
    # What a judge with this method can do. `Judge` describes each.
    scores_alone = False
    finds_fault = False
    flags_steps = False
    score_scale = 1.0
    #: For a method that keeps much between a comparison's requests and its reply.
    comparisons_at_once: int | None = None
    #: Whatever else changes its verdicts. A run is resumed only if these are the same.
    settings: ClassVar[Mapping[str, Any]] = {}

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

    def check_each(self, records: Iterable[Record], answer: Answering) -> Iterator[StepCheck | Check]:
        raise NotImplementedError

    def fit_thresholds(self, pairs: Sequence[Pair], answer: Answering) -> dict[int, float]:
        return {}


class ScoringMethod(Method):
    """Scores each trajectory alone and prefers the higher score, so the order cannot matter."""

    scores_alone = True

    def requests_about(self, question: str, trajectory: str, family: str = OTHER) -> list[Choice]:
        raise NotImplementedError

    def score(self, log_odds: Sequence[float]) -> float:
        """A trajectory's score, from the answers to ``requests_about``."""
        return sum(log_odds)

    def labelled_requests(self, pair: Pair) -> LabelledRequests:
        """By default, each request about the better side should outscore its like about the worse."""
        good = self.requests_about(pair.question, pair.better, pair.family)
        bad = self.requests_about(pair.question, pair.worse, pair.family)
        return LabelledRequests(good, bad, [(index, index) for index in range(min(len(good), len(bad)))])

    def check_each(self, records: Iterable[Record], answer: Answering) -> Iterator[StepCheck | Check]:
        parts = ((None, self.requests_about(*record.texts, record.kind_of_task)) for record in records)
        for _, odds in answer(parts):
            if failed := first_unanswered(odds):
                yield Check(None, status=failed.status, error=why_unanswered(failed))
                continue
            score = self.score(log_odds_of(odds))
            faulty = self.finds_fault and score < 0
            yield Check(score, faulty, reason=_UNEXPLAINED if faulty else None)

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
    """A written answer whose server gave no probability counts as a vote of fixed weight."""
    if completion.status != "ok":
        return Odds(completion.status, None, completion.prompt_tokens, completion.error)
    assert request.options is not None
    chosen = read_option(
        completion.text, request.options, cut_off=completion.cut_off, in_thought=completion.in_thought
    )
    if chosen is None:
        return Odds("unparsed", None, completion.prompt_tokens, completion.error)
    vote = VOTE_LOG_ODDS if chosen == request.options[0] else -VOTE_LOG_ODDS
    known = completion.first_word_odds(request.options)
    log_odds = known if known and known * vote > 0 else vote  # a reply can change its mind after a word
    return Odds("ok", log_odds, completion.prompt_tokens, completion.error)
