"""Does an explanation name the step where the fault is?"""

import re
from collections.abc import Sequence
from typing import Any

from memjudge.evaluation.predictions import Prediction
from memjudge.stats import Tally, rate, rate_interval

_NUMBERS = r"[ _#]{0,2}(\d{1,6}(?:(?:, ?(?:and )?| and | or | to | ?[-\u2013] ?)\d{1,6}){0,40})\b"
_STEP = re.compile(
    rf"\b(?:(?:step|note|section|chapter|hop|floor|block|week|day)s?|entry|entries|conversation){_NUMBERS}",
    re.IGNORECASE,
)
_PART = re.compile(rf"\b(?:parts?|chains?){_NUMBERS}", re.IGNORECASE)


def _cited(pattern: re.Pattern[str], explanation: str) -> list[int]:
    return [int(number) for run in pattern.findall(explanation) for number in re.findall(r"\d+", run)]


def fault_step(shown: Sequence[Prediction]) -> dict[str, Any] | None:
    """``named_first`` is there because listing every step would earn ``named``."""
    named: list[Tally] = []
    first: list[Tally] = []
    for p in shown:
        if p.fault_step is not None and p.output is not None:
            steps, parts = _cited(_STEP, p.explanation or ""), _cited(_PART, p.explanation or "")
            in_part = p.fault_part is None or p.fault_part in parts
            named.append((p.group, in_part and p.fault_step in steps, 1))
            first.append((p.group, in_part and steps[:1] == [p.fault_step], 1))
    if not named:
        return None
    return {
        "explanations": len(named),
        "named": rate(named),
        "named_interval": rate_interval(named),
        "named_first": rate(first),
    }
