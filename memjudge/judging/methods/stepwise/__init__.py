"""Judging each step in a short window, so that neither length nor position can matter."""

from memjudge.judging.methods.stepwise.method import Stepwise

__all__ = ["Stepwise"]
