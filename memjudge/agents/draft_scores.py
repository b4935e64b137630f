"""What a judge of any method makes of an update's drafts. It sees only what the agent saw at that step."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import permutations
from statistics import fmean

from scipy.special import expit

from memjudge.agents.rollouts import Failure
from memjudge.agents.writing import Draft, Update
from memjudge.backends.protocol import Odds, Reply, Sampling
from memjudge.data.sources.simulation.replay import NO_ANSWER, NO_QUESTION
from memjudge.judging.driver import Driver
from memjudge.judging.methods import ScoringMethod
from memjudge.judging.methods.base import log_odds_of
from memjudge.judging.methods.stepwise import Stepwise
from memjudge.judging.methods.stepwise.cut import cut_view
from memjudge.judging.methods.stepwise.explanations import describe_fault
from memjudge.judging.methods.stepwise.thresholds import threshold_at
from memjudge.pairs import Comparison
from memjudge.prompt import Choice
from memjudge.trajectory.layouts import chain
from memjudge.trajectory.sentences import sentences
from memjudge.trajectory.view import Step, Task, Trajectory
from memjudge.trajectory.windows import Window

_FAMILY = "reasoning"
_UNREADABLE = "It is not the JSON that was asked for."
_UNEXPLAINED = "It loses or changes something that matters, or adds something that was not read."

#: An update, and the drafts that compete for it.
Contest = tuple[Update, Sequence[Draft]]


@dataclass(frozen=True)
class DraftScore:
    score: float
    #: None if the judge passes the draft, or has no way to fail one.
    fault: str | None = None


def can_find_fault(judge: Driver) -> bool:
    """A reward model's score has no zero, and a pairwise judge needs a rival."""
    return judge.info.method in ("stepwise", "pointwise")


def score_drafts(judge: Driver, contests: Sequence[Contest]) -> list[list[DraftScore] | Failure]:
    """For each contest, its drafts' scores. All of them go to the judge together."""
    method = judge.method
    if not isinstance(method, ScoringMethod):
        return _by_comparing(judge, contests)
    asked = [[_requests(method, update, draft) for draft in drafts] for update, drafts in contests]
    answers = iter(judge.answers([requests for own in asked for requests, _ in own]))
    results: list[list[DraftScore] | Failure] = []
    for (_, drafts), own in zip(contests, asked, strict=True):
        odds = [next(answers) for _ in drafts]
        if unanswered := [answer for group in odds for answer in group if answer.status != "ok"]:
            results.append(_failure(unanswered[0]))
            continue
        scores = []
        for draft, (_, windows), values in zip(drafts, own, map(log_odds_of, odds), strict=True):
            fault = _UNREADABLE if draft.unparsed else _fault(judge, windows, values)
            scores.append(DraftScore(method.score(values), fault))
        results.append(scores)
    return results


def _requests(method: ScoringMethod, update: Update, draft: Draft) -> tuple[list[Choice], list[Window]]:
    """What to ask about a draft, and for a stepwise judge the window of each request."""
    if not isinstance(method, Stepwise):
        return method.requests_about(_question_text(update), _trajectory_text(update, draft), _FAMILY), []
    place = "step 1" if update.input else chain.MERGE
    step = Step(place, (0, 0), _statements(draft.memory), update.input or None, _statements(update.before))
    windows = cut_view(Task(update.question, ()), Trajectory("chain", (step,))).windows
    return [method.request(window, _FAMILY) for window in windows], windows


def _statements(memory: Sequence[str]) -> tuple[str, ...]:
    return tuple(statement for text in memory for statement in sentences(text))


def _fault(judge: Driver, windows: Sequence[Window], log_odds: Sequence[float]) -> str | None:
    if not can_find_fault(judge) or not log_odds:
        return None
    card = judge.method.card
    if min(log_odds) >= threshold_at(card.thresholds if card else {}, len(log_odds)):
        return None
    return f"It {describe_fault(windows[log_odds.index(min(log_odds))])}" if windows else _UNEXPLAINED


def _by_comparing(judge: Driver, contests: Sequence[Contest]) -> list[list[DraftScore] | Failure]:
    """A draft's score is its mean probability of beating the others, over both orders."""
    texts = [[_trajectory_text(update, draft) for draft in drafts] for update, drafts in contests]
    matches = [
        (number, Comparison(_question_text(update), a, b, _FAMILY))
        for number, (update, _) in enumerate(contests)
        for a, b in permutations(dict.fromkeys(texts[number]), 2)
    ]
    prompt = judge.info.prompt
    has_odds = judge.backend.info.gives_odds and prompt.verdict_first and not prompt.thinking
    sampling = None if has_odds else Sampling(16384 if prompt.thinking else 512)
    failures: dict[int, Failure] = {}
    wins: dict[tuple[int, str], list[float]] = {}
    for index, reply in sorted(
        judge.judge([shown for _, shown in matches], sampling), key=lambda found: found[0]
    ):
        number, shown = matches[index]
        if reply.margin is None and reply.verdict is None:
            failures[number] = _failure(reply)
            continue
        a_wins = float(reply.verdict == "A" if reply.margin is None else expit(reply.margin))
        wins.setdefault((number, shown.a), []).append(a_wins)
        wins.setdefault((number, shown.b), []).append(1 - a_wins)
    return [
        failures.get(number) or [DraftScore(fmean(wins.get((number, text), [0.5]))) for text in own]
        for number, own in enumerate(texts)
    ]


def _question_text(update: Update) -> str:
    context = "\n\n".join(filter(None, [*update.before, update.input]))
    return chain.reading_question(context, update.question or NO_QUESTION)


def _trajectory_text(update: Update, draft: Draft) -> str:
    """The draft in the benchmark's layout. The memory before it is shown as a first section, kept whole."""
    before = "\n".join(update.before)
    steps = [chain.Update(before, before)] if before and update.input else []
    steps.append(chain.Update(update.input or before, "\n".join(draft.memory)))
    return chain.sequential_reading(update.question or NO_QUESTION, steps, NO_ANSWER)


def _failure(answer: Odds | Reply) -> Failure:
    causes = {"too_long": "the update does not fit its window", "unparsed": "its reply holds no verdict"}
    return Failure(answer.status, f"the judge failed: {causes.get(answer.status, answer.error)}")
