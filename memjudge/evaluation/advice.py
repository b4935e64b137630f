"""What to tell the user when replies hold no verdict, and when a run is not worth finishing."""

import re
from collections.abc import Collection, Sequence

from memjudge.backends.protocol import OVER_RATE_LIMIT, JudgeInfo
from memjudge.evaluation.predictions import Prediction
from memjudge.prompt.verdicts import no_verdict_advice
from memjudge.tables import count

#: If this many replies at the start of a run all go wrong in one way, the rest would too.
TRIAL_REPLIES = 36


def is_telling(prediction: Prediction) -> bool:
    """A request that was refused for its size says nothing about the shorter ones."""
    return prediction.status != "too_long" and not (prediction.error or "").startswith(OVER_RATE_LIMIT)


def reason_to_stop(first: Sequence[Prediction]) -> str | None:
    """Why a run should end after its first replies, if it should."""
    if len(first) != TRIAL_REPLIES:
        return None
    if all(p.status == "unparsed" and p.cut_off for p in first):
        return f"the first {len(first)} replies were all cut off before a verdict"
    # Errors often differ only in a count of tokens or a request's id.
    errors = {re.sub(r"\S*\d\S*", "", p.error or "") for p in first}
    if all(p.status == "failed" for p in first) and len(errors) == 1:
        return f"the first {len(first)} requests all failed alike"
    return None


def advice(predictions: Collection[Prediction], judge: JudgeInfo) -> list[str]:
    notes = []
    if error := next((p.error for p in predictions if p.status == "failed"), None):
        notes.append(f"the first failure was: {error}")
    if too_long := sum(p.status == "too_long" for p in predictions):
        notes.append(
            f"{count(too_long, 'presentation')} did not fit the model's window. {_for_a_wider_window(judge)}"
        )

    # A few replies without a verdict are the judge's own fault. Many point to a setting.
    many = len(predictions) / 10
    no_verdict = [p for p in predictions if p.status == "unparsed" and p.output is not None]
    cut_off = [p for p in no_verdict if p.cut_off]
    whole = [p for p in no_verdict if not p.cut_off]
    if len(cut_off) > many:
        notes.append(
            f"Replies cut off before a verdict: {len(cut_off):,}. Raise --max-new-tokens, with a new --out."
        )
    if len(whole) > many:
        hint = no_verdict_advice(whole[0].output or "")
        notes.append(f"Whole replies with no verdict that could be read: {len(whole):,}; {hint}.")
    return notes


def _for_a_wider_window(judge: JudgeInfo) -> str:
    if judge.backend == "openai":
        return "To judge them, serve the model with a wider one, and use a new --out."
    if judge.card:
        return (
            "A trained judge keeps the window that it was trained with: drop any --max-length and use a "
            "new --out, or train with a higher --yarn_factor."
        )
    return "To judge them, drop any --max-length or raise --yarn-factor, and use a new --out."
