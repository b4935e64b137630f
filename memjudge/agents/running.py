"""A whole run: which rollouts there are, running them in batches, and counting how they ended."""

import logging
from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random
from typing import TypedDict

from tqdm import tqdm

from memjudge.agents.answering import Agent, run_rollouts
from memjudge.agents.episode_file import EpisodeFile
from memjudge.agents.model import AgentModel
from memjudge.agents.rollouts import AgentTask, Rollout
from memjudge.errors import MemjudgeError
from memjudge.stats import Tally, rate, rate_interval

logger = logging.getLogger(__name__)


class Outcomes(TypedDict):
    episodes: int
    right: int
    wrong: int
    #: Neither an exact match nor plainly wrong.
    unclear: int
    #: Of the three above together.
    exact_match: float | None
    interval: list[float] | None
    #: The rollouts that stopped, by their status. They are in no other figure.
    unfinished: dict[str, int]
    steps: int
    cut_off: int
    unparsed: int
    #: Steps at which a gate kept another draft than the first.
    overruled: int


def plan_rollouts(
    tasks: Sequence[AgentTask], count: int = 1, *, withhold: bool = False, weak: bool = False
) -> list[Rollout]:
    """``count`` plain rollouts of each task. The two other kinds begin as the first of them does."""
    if withhold and (whole := sum(not (task.evidence and task.without_evidence) for task in tasks)):
        problem = "no marked evidence, or nothing else to read"
        if whole == len(tasks):
            raise MemjudgeError(f"the evidence cannot be withheld: these tasks have {problem}")
        logger.warning("%d tasks are not run without their evidence: they have %s", whole, problem)
    rollouts = []
    for task in tasks:
        rollouts += [Rollout(task, number) for number in range(1, count + 1)]
        if withhold and task.evidence and task.without_evidence:
            rollouts.append(Rollout(task, withheld=True))
        if weak:
            # A step that reads evidence is the likeliest to decide the answer.
            index = Random(task.id).choice(task.evidence or range(len(task.chunks)))
            rollouts.append(Rollout(task, weak_step=index + 1))
    return rollouts


def run_in_batches(
    agent: Agent, model: AgentModel, rollouts: Sequence[Rollout], file: EpisodeFile, batch_size: int
) -> None:
    with tqdm(total=len(rollouts), unit="episode", leave=False, disable=None) as progress:
        for batch in _batches(rollouts, batch_size):
            run_rollouts(agent, model, batch)
            file.add(batch)
            progress.update(len(batch))


def _batches(rollouts: Sequence[Rollout], size: int) -> Iterator[Sequence[Rollout]]:
    for start in range(0, len(rollouts), size):
        yield rollouts[start : start + size]


def match_tallies(rollouts: Sequence[Rollout]) -> list[Tally]:
    """For `memjudge.stats`: the rollouts that answered a question with a known answer."""
    return [
        (one.task.group or one.task.id, float(bool(one.correct)), 1.0)
        for one in rollouts
        if one.task.expected is not None and one.answer is not None
    ]


def outcomes(rollouts: Sequence[Rollout]) -> Outcomes:
    finished = [rollout for rollout in rollouts if not rollout.failure]
    steps = [step for rollout in finished for step in rollout.steps]
    marks = Counter(rollout.correct for rollout in finished)
    tallies = match_tallies(finished)
    return Outcomes(
        episodes=len(finished),
        right=marks[True],
        wrong=marks[False],
        unclear=len(tallies) - marks[True] - marks[False],
        exact_match=rate(tallies),
        interval=rate_interval(tallies),
        unfinished=dict(Counter(str(one.failure.status) for one in rollouts if one.failure)),
        steps=len(steps),
        cut_off=sum(step.cut_off for step in steps),
        unparsed=sum(step.unparsed for step in steps),
        overruled=sum(bool(step.drafts) and not step.drafts[0].kept for step in steps),
    )


def require_finished(rollouts: Sequence[Rollout]) -> None:
    if failures := [rollout.failure for rollout in rollouts if rollout.failure]:
        can_retry = any(failure.status == "failed" for failure in failures)
        raise MemjudgeError(
            f"incomplete: {len(failures)} of {len(rollouts)} episodes stopped and are not written, the first "
            f"because {failures[0].error}" + ("; the same command runs them again" if can_retry else "")
        )
