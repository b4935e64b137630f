"""Pairs over RHELM's conversations, emails and attachments (github.com/microsoft/RHELM, MIT licence)."""

from memjudge.data.sources.rhelm.building import build_pairs

__all__ = ["build_pairs"]
