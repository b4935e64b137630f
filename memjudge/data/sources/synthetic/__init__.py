"""Pairs from a simulated memory agent in a world whose facts are known. Needs no model and no network."""

from memjudge.data.sources.synthetic.build import FAULT_KINDS, build_pairs

__all__ = ["FAULT_KINDS", "build_pairs"]
