"""A run's figures, pooled over its personas."""

import fnmatch
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict
from difflib import SequenceMatcher
from statistics import fmean
from typing import Any, TypedDict

from memjudge.qa.history import TYPES
from memjudge.qa.predictions import Prediction, Run, RunInfo
from memjudge.stats import Tally, rate, rate_interval
from memjudge.text.words import overlap, terms

PAPER_KS = (5, 10, 20, 50)
_SETTLED = ("ok", "too_long", "filtered", "ungraded")


class Figures(TypedDict):
    questions: int
    graded: int
    #: Of all questions that have had their turn. One with no grade is not right.
    accuracy: float | None
    accuracy_of_graded: float | None
    interval: list[float] | None
    quality: float | None
    recall_questions: int
    recall: dict[str, float | None]  # by k
    recall_interval: dict[str, list[float] | None]


class Scores(Figures):
    run: dict[str, Any]
    complete: bool
    missing: int
    failed: int
    too_long: int
    filtered: int
    ungraded: int
    cut_off: int
    right: int
    right_but_unlike: int
    citations: int
    unreachable: int
    cut_documents: int
    cut_updates: int
    unparsed_updates: int
    errors: dict[str, int]
    exact_match: float | None
    contains_answer: float | None
    fuzzy_match: float | None
    by_type: dict[str, Figures]
    by_characteristic: dict[str, Figures]
    by_persona: dict[str, Figures]


def score_run(run: Run) -> Scores:
    info, predictions = run.info, run.predictions
    statuses = Counter(prediction.status for prediction in predictions)
    unfinished = 0 if info.recall_only else statuses["retrieved"] + statuses["answered"]
    missing = info.questions - len(predictions) + unfinished
    ks = _ks(info)

    def by(labels: Callable[[Prediction], Iterable[str]]) -> dict[str, Figures]:
        slices = defaultdict(list)
        for prediction in predictions:
            for label in set(labels(prediction)):
                slices[label].append(prediction)
        known_first = [*(label for label in TYPES if label in slices), *sorted(slices)]
        return {label: _figures(slices[label], ks) for label in dict.fromkeys(known_first)}

    texts = [
        (p.answer.lower().strip(), p.reference.lower().strip()) for p in predictions if p.answer is not None
    ]
    return {
        "run": asdict(info),
        "complete": not (missing or statuses["failed"] or statuses["ungraded"]),
        **_figures(predictions, ks),
        "missing": missing,
        "failed": statuses["failed"],
        "too_long": statuses["too_long"],
        "filtered": statuses["filtered"],
        "ungraded": statuses["ungraded"],
        "cut_off": sum(prediction.cut_off for prediction in predictions),
        "right": sum(bool(prediction.correct) for prediction in predictions),
        "right_but_unlike": sum(bool(p.correct) and _is_unlike_its_reference(p) for p in predictions),
        "citations": sum(len(prediction.cited) for prediction in predictions),
        "unreachable": sum(prediction.unreachable for prediction in predictions),
        "cut_documents": _sum_over_personas(predictions, lambda prediction: prediction.cut_documents),
        "cut_updates": _sum_over_personas(predictions, lambda prediction: prediction.cut_updates),
        "unparsed_updates": _sum_over_personas(predictions, lambda prediction: prediction.unparsed_updates),
        "errors": dict(Counter(p.error for p in predictions if p.error).most_common(3)),
        "exact_match": _mean([answer == reference for answer, reference in texts]),
        "contains_answer": _mean([reference in answer for answer, reference in texts]),
        "fuzzy_match": _mean([SequenceMatcher(None, *both).ratio() for both in texts]),
        "by_type": by(lambda prediction: [prediction.type]),
        "by_characteristic": by(lambda prediction: prediction.characteristics),
        "by_persona": by(lambda prediction: [prediction.persona]),
    }


def recall_tallies(predictions: Iterable[Prediction], k: int) -> list[Tally]:
    """For each question, the share of its cited turns and files that its top k documents touch."""
    tallies: list[Tally] = []
    for prediction in filter(_has_recall, predictions):
        names = [name.lower() for name in (prediction.retrieved or [])[:k]]
        found = [bool(fnmatch.filter(names, pattern)) for pattern in prediction.cited]
        tallies.append((question_group(prediction), fmean(found), 1))
    return tallies


def _is_unlike_its_reference(prediction: Prediction) -> bool:
    """A weak grader passes every answer. This check on it needs no model."""
    reference = prediction.reference
    return bool(terms(reference)) and overlap(reference, [prediction.answer or ""]) < 0.5


def _has_recall(prediction: Prediction) -> bool:
    return bool(prediction.cited) and prediction.retrieved is not None


def _ks(info: RunInfo) -> list[int]:
    return [*(k for k in PAPER_KS if k < info.k), info.k] if info.k else []


def _figures(predictions: Sequence[Prediction], ks: Sequence[int]) -> Figures:
    grades: list[Tally] = [(question_group(p), p.correct, 1) for p in predictions if p.correct is not None]
    settled: list[Tally] = [
        (question_group(p), bool(p.correct), 1) for p in predictions if p.status in _SETTLED
    ]
    recalls = {str(k): recall_tallies(predictions, k) for k in ks}
    return {
        "questions": len(predictions),
        "graded": len(grades),
        "accuracy": rate(settled),
        "accuracy_of_graded": rate(grades),
        "interval": rate_interval(settled),
        "quality": _mean([p.quality for p in predictions if p.quality is not None]),
        "recall_questions": sum(map(_has_recall, predictions)) if ks else 0,
        "recall": {k: rate(tallies) for k, tallies in recalls.items()},
        "recall_interval": {k: rate_interval(tallies) for k, tallies in recalls.items()},
    }


def question_group(prediction: Prediction) -> str:
    """Questions whose evidence starts on one day, or in one file, tend to be right or wrong together."""
    source = prediction.cited[0].partition(":")[0] if prediction.cited else prediction.id
    return f"{prediction.persona} {source}"


def _sum_over_personas(predictions: Sequence[Prediction], count: Callable[[Prediction], int]) -> int:
    """For a count that the questions of a persona share. Its last question has seen the most."""
    return sum({p.persona: count(p) for p in sorted(predictions, key=count)}.values())


def _mean(values: Sequence[float]) -> float | None:
    return fmean(values) if values else None
