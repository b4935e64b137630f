"""The first release's path to the synthetic pairs. They now live in ``data.sources.synthetic``."""

from memjudge.data.sources.synthetic import FAULT_KINDS, build_pairs

__all__ = ["FAULT_KINDS", "build_pairs"]
