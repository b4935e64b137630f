"""Sources of pairs. Add an entry to `SOURCES` for one of your own."""

from memjudge.data.sources.registry import SOURCES, Source, build_pairs
from memjudge.data.sources.request import Request

__all__ = ["SOURCES", "Request", "Source", "build_pairs"]
