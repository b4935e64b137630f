"""Does a judge name the step where the fault is?"""

import re
from collections.abc import Sequence

from memjudge.evaluation.predictions import Judged, Prediction
from memjudge.evaluation.score_types import FaultStep
from memjudge.stats import Tally, rate, rate_interval

# A number, or a list of them such as "1, 2 and 3" or "4-6".
_NUMBERS = r"[ _#]{0,2}(\d{1,6}(?:(?:, ?(?:and )?| and | or | to | ?[-\u2013] ?)\d{1,6}){0,40})\b"
_STEP = re.compile(
    rf"\b(?:(?:step|note|section|chapter|hop|floor|block|week|day)s?|entry|entries|conversation){_NUMBERS}",
    re.IGNORECASE,
)
_PART = re.compile(rf"\b(?:parts?|chains?){_NUMBERS}", re.IGNORECASE)


def names_step(explanation: str, step: int, part: int | None) -> tuple[bool, bool]:
    """Whether an explanation cites this step, and whether it cites it before any other."""
    steps = _cited(_STEP, explanation)
    in_part = part is None or part in _cited(_PART, explanation)
    return in_part and step in steps, in_part and steps[:1] == [step]


def fault_step(pairs: Sequence[Judged]) -> FaultStep | None:
    """``named_first`` is there because listing every step would earn ``named``."""
    named: list[Tally] = []
    named_first: list[Tally] = []
    for pair in pairs:
        if found := [hits for prediction in pair if (hits := _names_fault(prediction))]:
            named.append((pair[0].group, sum(anywhere for anywhere, _ in found), len(found)))
            named_first.append((pair[0].group, sum(first for _, first in found), len(found)))
    if not named:
        return None
    return {
        "explanations": int(sum(count for _, _, count in named)),
        "named": rate(named),
        "named_interval": rate_interval(named),
        "named_first": rate(named_first),
    }


def _names_fault(prediction: Prediction) -> tuple[bool, bool] | None:
    """None where the fault's step is not recorded, or the judge gives no reasons."""
    step, part = prediction.fault_step, prediction.fault_part
    if prediction.windows is not None:  # a stepwise judge blames one step, and need not put it in words
        if step is None and prediction.fault_kind != "merge-loss":
            return None
        # After a wrong verdict, the step that it blames is one of the better trajectory's.
        found = prediction.correct and prediction.blamed == [step, part]
        return found, found
    if step is None or prediction.output is None:
        return None
    return names_step(prediction.explanation or "", step, part)


def _cited(pattern: re.Pattern[str], explanation: str) -> list[int]:
    return [int(number) for run in pattern.findall(explanation) for number in re.findall(r"\d+", run)]
