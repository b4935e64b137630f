"""Cutting a trajectory into short windows, each of which lets one thing be asked about one step."""

from dataclasses import replace

from memjudge.trajectory.view import Task, Trajectory
from memjudge.trajectory.windows.appended import AppendedMemory
from memjudge.trajectory.windows.rewritten import RewrittenMemory
from memjudge.trajectory.windows.window import Window

__all__ = ["Window", "cut_windows"]


def cut_windows(task: Task, trajectory: Trajectory) -> list[Window]:
    """In the order of the steps. Every statement that a step adds is the subject of at least one window."""
    if not trajectory.steps:
        raise ValueError("a trajectory needs a step for its windows to be about")
    cutter = (RewrittenMemory if trajectory.layout == "chain" else AppendedMemory)(task, trajectory)
    windows = sorted(cutter.windows(), key=lambda window: window.step)
    if cutter.question != cutter.ask:
        return [replace(window, narrowed=True) for window in windows]
    return windows
