"""The pairs that a judge missed, as the page's script takes them."""

from pathlib import Path
from typing import Any

from memjudge.evaluation.excerpts import shorten
from memjudge.evaluation.metrics import margins_for_better
from memjudge.evaluation.predictions import Judged, Prediction, by_pair
from memjudge.evaluation.scores import UNLABELLED
from memjudge.files.log import Log
from memjudge.reporting.runs import Entry

#: Beside a checkpoint's predictions: what it wrote about a few pairs whose verdicts were read from logits.
EXPLANATIONS_FILE = "explanations.jsonl"
REPLY_CHARS = 1500

Written = dict[tuple[str, str], str]  # by a pair's id and the right verdict


def written_explanations(folder: Path) -> Written:
    lines = [line for _, line in Log(folder / EXPLANATIONS_FILE).read() if line.get("output")]
    return {(line["pair"], line["answer"]): shorten(line["output"], REPLY_CHARS) for line in lines}


def cases(entry: Entry) -> list[dict[str, Any]]:
    """The pairs that the judge did not get right in every order, those it was surest about first."""
    missed = [pair for pair in by_pair(entry.run.predictions) if not all(p.correct for p in pair)]
    missed.sort(key=lambda pair: sum(margins_for_better(pair)))
    written = written_explanations(entry.folder)
    return [_case(pair, entry.run.info.order_free, written) for pair in missed]


def _case(pair: Judged, order_free: bool, written: Written) -> dict[str, Any]:
    first = pair[0]
    differences = next((p.differences for p in pair if p.differences), None)
    # Where the order cannot matter, the second order only repeats the first.
    orders = pair[:1] if order_free and len({(p.status, p.correct) for p in pair}) == 1 else pair
    return {
        "id": first.pair,
        "kind": _kind(pair),
        "setting": first.setting,
        "length": first.length or UNLABELLED,
        "fault": first.fault_kind,
        "step": first.fault_step,
        "seen": "seen in training" if first.seen else "unseen",
        **next((p.excerpts for p in pair if p.excerpts), {}),
        "differences": differences and vars(differences),
        "stepScores": _step_scores(pair),
        "orders": [
            {
                "answer": p.answer,
                "status": p.status,
                "verdict": p.verdict,
                "margin": p.margin,
                "votes": p.votes,
                "text": _said(p) or written.get((p.pair, p.answer), ""),
            }
            for p in orders
        ],
    }


def _kind(pair: Judged) -> str:
    if any(p.status not in ("ok", "tied") for p in pair):
        return "no verdict"
    if any(p.status == "tied" for p in pair):
        return "tied"
    return "flipped" if any(p.correct for p in pair) else "wrong"


def _step_scores(pair: Judged) -> list[dict[str, Any]]:
    scored = next((p for p in pair if p.steps), pair[0])
    return [
        {**vars(step), "side": "better" if step.side == scored.answer else "worse"}
        for step in scored.steps or ()
    ]


def _said(prediction: Prediction) -> str:
    reply = shorten(prediction.explanation or prediction.output or "", REPLY_CHARS)
    if prediction.error and reply:
        return f"({prediction.error}) {reply}"
    return shorten(prediction.error or "", REPLY_CHARS) or reply
