"""A metric of your own: how often the judge is right, where it is at least 80% sure.

    python examples/custom_metric.py score runs/demo

This file takes any command of memjudge's. The metric then stands in its scores and tables, for every slice
and with an interval, and in the figures that training logs.
"""

from math import log

from memjudge.cli.main import main
from memjudge.evaluation.metrics import METRICS, Metric
from memjudge.evaluation.predictions import Judged

SURE = log(0.8 / 0.2)  # a margin is the log-odds of the verdict


def right_when_sure(pair: Judged) -> tuple[float, float]:
    """What one pair, in both its orders, adds to the rate's numerator and denominator."""
    sure = [prediction for prediction in pair if abs(prediction.margin or 0) >= SURE]
    return sum(prediction.correct for prediction in sure), len(sure)


METRICS["right_when_sure"] = Metric("Right when sure", right_when_sure)

if __name__ == "__main__":
    main()
