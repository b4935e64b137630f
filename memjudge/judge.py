"""The first release's path to `Judge` and its results. They now live in ``judging.judge``."""

from memjudge.judging.judge import Judge, Ranking
from memjudge.judging.judge import Preference as Comparison

__all__ = ["Comparison", "Judge", "Ranking"]
