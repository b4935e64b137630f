"""A trajectory as the stepwise method reads it: its steps, and the windows on them."""

from dataclasses import dataclass, replace
from functools import lru_cache

from memjudge.trajectory.parsing import parse_task, parse_trajectory
from memjudge.trajectory.view import Step, Task, Trajectory
from memjudge.trajectory.windows import Window, cut_windows


@dataclass(frozen=True)
class CutTrajectory:
    steps: tuple[Step, ...]
    windows: list[Window]


def cut_view(task: Task, trajectory: Trajectory) -> CutTrajectory:
    if not trajectory.steps:  # an empty memory can still lack what it should have kept
        trajectory = replace(trajectory, steps=(Step("the memory", (0, 0), ()),))
    return CutTrajectory(trajectory.steps, cut_windows(task, trajectory))


@lru_cache(maxsize=8)  # both orders of a pair need the same two, for their requests and their replies
def cut_text(question: str, trajectory: str) -> CutTrajectory:
    task = parse_task(question)
    return cut_view(task, parse_trajectory(trajectory, task))
