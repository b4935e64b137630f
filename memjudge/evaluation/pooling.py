"""Joining the folds' test scores into one run, in which no pair was scored by a judge that had seen it."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from memjudge.data import benchmark
from memjudge.errors import MemjudgeError
from memjudge.evaluation.predictions import (
    RUN_FORMAT,
    Run,
    by_pair,
    count_sources,
    data_id,
    restricted_sources_of,
)
from memjudge.evaluation.scores import Scores
from memjudge.files.run_store import hold
from memjudge.pairs import digest
from memjudge.tables import count

# The folds have other judges and other pairs. All else must be equal, or the score would be of no method.
_ALIKE = ("protocol", "mode", "method", "votes", "scrub", "sampling", "thinking", "compact", "prompt_id")


def pool_runs(folds: Mapping[str, Run], name: str | None = None) -> Run:
    """``folds`` has each run by what a message should call it. ``name`` is what tables call the whole."""
    if len(folds) < 2:
        raise MemjudgeError("--pool takes the runs of two folds or more")
    _refuse_seen_pairs(folds)
    _refuse_overlap(folds)
    _refuse_other_methods(folds)

    infos = [run.info for run in folds.values()]
    predictions = [prediction for run in folds.values() for prediction in run.predictions]
    pairs = [pair[0] for pair in by_pair(predictions)]
    pooled = replace(
        infos[0],
        model=name or " + ".join(folds),
        folds=[info.model for info in infos],
        fingerprint=digest(*sorted(info.fingerprint or info.model for info in infos)),
        trained=any(info.trained for info in infos),
        step=None,
        restricted_sources=restricted_sources_of(map(vars, infos)),
        data=" + ".join(info.data for info in infos),
        data_id=data_id((p.pair, p.answer, p) for p in predictions),
        labels_id=None,
        presentations=sum(info.presentations for info in infos),
        sources=count_sources(pairs),
        whole_benchmark=benchmark.is_whole_benchmark(pairs),  # type: ignore[arg-type]
        limit=len(pairs) if any(info.limit for info in infos) else None,
    )
    return Run(pooled, predictions)


def save_pooled(run: Run, scores: Scores, out: Path) -> None:
    """As a folder that ``compare`` and ``report`` take like any other."""
    with hold(out, RUN_FORMAT) as folder:
        if folder.saved and not folder.saved[0][1].folds:
            raise MemjudgeError(f"{out} holds a run of its own, which would be lost; choose another --out")
        folder.start((prediction, run.info) for prediction in run.predictions)
        folder.finish(scores)


def _refuse_seen_pairs(folds: Mapping[str, Run]) -> None:
    for name, run in folds.items():
        pairs = by_pair(run.predictions)
        if seen := sum(pair[0].seen for pair in pairs):
            raise MemjudgeError(
                f"{name}: its judge saw {seen:,} of these {count(len(pairs), 'pair')} in training or in the "
                "choice of its checkpoint; score each fold's judge on that fold's test pairs alone"
            )


def _refuse_overlap(folds: Mapping[str, Run]) -> None:
    """By pair and not by group: where a setting is left out, one text can be in several folds' tests."""
    homes: dict[str, str] = {}
    for name, run in folds.items():
        pairs = {prediction.pair for prediction in run.predictions}
        if shared := Counter(homes[pair] for pair in pairs if pair in homes):
            [(other, number)] = shared.most_common(1)
            raise MemjudgeError(
                f"{other} and {name} overlap in {count(number, 'pair')}; --pool takes one run for each fold "
                "of one split, and memjudge compare --arm takes seeds"
            )
        homes |= dict.fromkeys(pairs, name)


def _refuse_other_methods(folds: Mapping[str, Run]) -> None:
    (first_name, first), *others = folds.items()
    for name, run in others:
        manner = {key: getattr(run.info, key) for key in (*_ALIKE, "prompt")}
        if cause := RUN_FORMAT.mismatch(first.info, manner):
            raise MemjudgeError(f"{name} cannot be pooled with {first_name}, which has {cause}")
