"""Cutting a trajectory into short windows, each of which lets one thing be asked about one step."""

from memjudge.trajectory.windows.cutting import cut_windows
from memjudge.trajectory.windows.window import Window

__all__ = ["Window", "cut_windows"]
