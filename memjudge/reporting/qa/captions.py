"""The words that go with a run's figures: what was run, on what, and what the figures leave out."""

from memjudge.qa.best.retriever import TUNED_ON
from memjudge.qa.scores import Scores, harness_accuracy
from memjudge.tables import count, show

RECALL = (
    "Recall at k is the share of a question's cited turns and files that its top k documents touch, averaged "
    "over questions."
)
_USUAL_SHARE_UNLIKE = 1 / 3  # a right answer can be in other words, but most are not
_LEFT_OUT = {
    "too_long": "too long for the model",
    "filtered": "blocked by a content filter",
    "ungraded": "answered, with no grade that could be read",
    "failed": "failed",
    "missing": "not yet done",
}


def name_data(scores: Scores) -> str:
    run = scores["run"]
    size = f"{count(run['questions'], 'question')} of {count(len(scores['by_persona']), 'persona')}"
    parts = ["all of RHELM" if run["whole_benchmark"] else "a part of RHELM", size]
    for key, name in (("external", "emails and attachments"), ("date_filter", "the date filter")):
        if run[key] is not None:
            parts.append(f"{'with' if run[key] else 'without'} {name}")
    return ", ".join(parts)


def name_method(scores: Scores) -> str:
    run = scores["run"]
    parts = ["RHELM's own harness"] if run["from_harness"] else []
    if run["context"]:
        parts.append(f"context {run['context']}")
    if run["memory"] and run["context"] == "agent":
        parts.append(f"the {run['memory']['agent']} agent")
    if run["memory"] and "judge" in run["memory"]:
        parts.append(f"updates picked by {run['memory']['judge']}")
    if run["k"] and run["context"] != "oracle":
        parts.append(f"k={run['k']}")
    for key, name in (("embedder", "embedded by"), ("model", "answered by"), ("grader", "graded by")):
        if run[key]:
            parts.append(f"{name} {run[key]['name']}")
    if run["answer_prompt"] == "false-premise":
        parts.append("the false-premise answer prompt")
    if run["rubric"]:
        parts.append(f"the {run['rubric']} rubric")
    return ", ".join(parts)


def cautions(scores: Scores) -> list[str]:
    run = scores["run"]
    notes = []
    if scores["right_but_unlike"] > _USUAL_SHARE_UNLIKE * scores["right"]:
        notes.append(
            f"Read the grades before you trust this accuracy: {scores['right_but_unlike']} of the "
            f"{scores['right']} answers graded right lack most of the reference's words."
        )
    counts: dict[str, object] = dict(scores)
    if left_out := [f"{counts[key]} {words}" for key, words in _LEFT_OUT.items() if counts[key]]:
        notes.append(f"Left out of the accuracy: {'; '.join(left_out)}.")
        if scores["accuracy"] is not None:
            notes.append(
                f"RHELM's harness would score these 0, which gives {show(harness_accuracy(scores))}%."
            )
    notes += [f"{count(times, 'question')}: {error}" for error, times in scores["errors"].items()]
    if scores["cut_off"]:
        notes.append(
            f"{count(scores['cut_off'], 'answer')} reached the token limit, and went to the grader so."
        )
    if scores["unreachable"]:
        notes.append(
            f"{scores['unreachable']} of the {scores['citations']} citations name nothing that the question "
            "may see. In recall they count as missed."
        )
    if scores["cut_documents"]:
        notes.append(
            f"The embedder read only the start of {count(scores['cut_documents'], 'long document')}."
        )
    if scores["cut_updates"]:
        notes.append(f"{count(scores['cut_updates'], 'memory update')} reached --memory-tokens.")
    if scores["unparsed_updates"]:
        notes.append(f"{count(scores['unparsed_updates'], 'update')} stored nothing, not being Mem0's JSON.")
    if run["context"] == "best" and TUNED_ON in scores["by_persona"]:
        notes.append(f"This retriever was tuned on {TUNED_ON}'s questions, which flatter it.")
    if run["from_harness"]:
        notes.append(
            "The harness records a grade that it could not read as 0, so those cannot be told apart."
        )
    return notes


def caption(scores: Scores) -> str:
    notes = [f"Data: {name_data(scores)}.", f"Method: {name_method(scores)}."]
    return " ".join([*notes, *([RECALL] if scores["recall"] else []), *cautions(scores)])
