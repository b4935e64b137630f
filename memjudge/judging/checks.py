"""Checking one trajectory: each step's score, and where the memory first went wrong."""

from dataclasses import dataclass

from memjudge.errors import MemjudgeError
from memjudge.judging.driver import Driver
from memjudge.judging.methods.stepwise import Stepwise
from memjudge.judging.methods.stepwise.cut import CutTrajectory
from memjudge.judging.methods.stepwise.explanations import describe_fault
from memjudge.judging.methods.stepwise.method import count_windows, in_prefix_order
from memjudge.judging.methods.stepwise.thresholds import threshold_at
from memjudge.pairs import OTHER
from memjudge.trajectory.windows import Window

NEEDS_STEPWISE = "checking steps needs the stepwise method: give a step judge, or a chat model with --method"


@dataclass(frozen=True)
class StepCheck:
    #: The number that the trajectory shows. Where numbers repeat or are missing, steps count from 1.
    number: int
    place: str
    #: The log-odds of its worst window. None for a step that changed nothing and had nothing to keep.
    score: float | None
    faulty: bool
    #: What that window asked, and what it showed.
    aspect: str | None
    evidence: str | None


@dataclass(frozen=True)
class Check:
    score: float
    faulty: bool
    first_fault: int | None  # a step's number
    steps: list[StepCheck]
    threshold: float  # a step that scores under this is faulty
    windows: dict[str, int]  # how many were asked, and how many of those were split or narrowed


def check_trajectory(driver: Driver, cut: CutTrajectory, family: str = OTHER) -> Check:
    method = driver.method
    if not isinstance(method, Stepwise):
        raise MemjudgeError(NEEDS_STEPWISE)
    windows = method.windows_by_request(cut, family)
    requests = in_prefix_order(windows)
    [log_odds] = driver.log_odds([requests])
    answers = dict(zip(requests, log_odds, strict=True))
    threshold = threshold_at(method.card.thresholds if method.card else {}, len(requests))

    worst: dict[int, tuple[float, Window]] = {}
    for window in cut.windows:
        value = answers[method.request(window, family)]
        if window.step not in worst or value < worst[window.step][0]:
            worst[window.step] = value, window

    steps = []
    for index, number in enumerate(_numbers(cut)):
        place = cut.steps[index].place
        if index not in worst:
            steps.append(StepCheck(number, place, None, False, None, None))
            continue
        value, window = worst[index]
        evidence = f"It {describe_fault(window)}" if value < threshold else None
        steps.append(StepCheck(number, place, value, value < threshold, window.aspect, evidence))

    first_fault = next((step.number for step in steps if step.faulty), None)
    counts = count_windows(list(windows.values()))
    return Check(method.score(log_odds), first_fault is not None, first_fault, steps, threshold, counts)


def _numbers(cut: CutTrajectory) -> list[int]:
    shown = [step.number for step in cut.steps if step.number is not None]
    return shown if len(set(shown)) == len(cut.steps) else list(range(1, len(cut.steps) + 1))
