"""A suite's scores at each checkpoint: saving them, which checkpoint is the best, and whether to stop."""

import logging
import shutil
from collections.abc import Sequence
from dataclasses import dataclass
from math import inf
from pathlib import Path
from typing import cast

from tqdm.auto import tqdm

from memjudge.backends.protocol import Sampling
from memjudge.errors import MemjudgeError
from memjudge.evaluation.excerpts import shorten
from memjudge.evaluation.predictions import pair_name
from memjudge.evaluation.run import run_judge, scored_on
from memjudge.evaluation.saved_runs import read_run
from memjudge.evaluation.scores import Scores, headline, score_run
from memjudge.files.log import Log
from memjudge.files.output import write_json
from memjudge.files.run_store import SCORES_FILE
from memjudge.files.text import read_json
from memjudge.judging.judge import Judge
from memjudge.models.folders import BEST_FILE, numbered
from memjudge.reporting.cases import EXPLANATIONS_FILE
from memjudge.reporting.rows import logged_figures
from memjudge.reporting.terminal import format_checkpoint
from memjudge.tables import one_line
from memjudge.training.run.resuming import supersede
from memjudge.training.scoring.suites import Suite

logger = logging.getLogger(__name__)

_PRINTED_CHARACTERS = 300


@dataclass
class DevRule:
    """How dev scores rank the checkpoints, and when they stop the run."""

    metric: str = "accuracy"  # one of the logged figures
    greater_is_better: bool = True
    patience: int | None = None
    threshold: float = 0.0

    def value(self, scores: Scores) -> float | None:
        """On the pairs that were not trained on. None if there are none, or they do not give this figure."""
        return logged_figures(scores).get(f"unseen/{self.metric}" if scores["seen_pairs"] else self.metric)

    def merit(self, value: float) -> float:
        return value if self.greater_is_better else -value

    def waited(self, curve: Sequence[float]) -> int:
        """For how many checkpoints the metric has not improved, as ``EarlyStoppingCallback`` counts them."""
        best, waited = -inf, 0
        for merit in map(self.merit, curve):
            waited = 0 if merit > best + self.threshold else waited + 1
            best = max(best, merit)
        return waited


class History:
    """One suite's ``step-N`` folders. All is read from disk, so that it survives a resume."""

    def __init__(self, run: Path, suite: Suite) -> None:
        self.run = run
        self.suite = suite

    def folder(self, step: int) -> Path:
        return self.run / self.suite.folder / f"step-{step}"

    def add_scores(self, step: int, sampling: Sampling | None, judge: Judge) -> dict[str, float]:
        """Gives the figures to log. With no ``sampling``, verdicts are read from the logits."""
        suite, folder = self.suite, self.folder(step)
        shutil.rmtree(folder, ignore_errors=True)  # the replies of a killed pass are in the cache
        scores = run_judge(
            judge,
            suite.pairs,
            folder,
            data=suite.data,
            limit=suite.limit,
            scrub=suite.scrub,
            sampling=sampling,
            slice_by=suite.slice_by,
        )
        tqdm.write(format_checkpoint(scores))
        if not scores["complete"]:
            raise MemjudgeError(next(p.error for p in read_run(folder).predictions if p.status == "failed"))
        return logged_figures(scores)

    def add_explanations(self, step: int, sampling: Sampling, count: int, judge: Judge) -> None:
        """Keep what the judge writes on both orders of the shortest pairs, whose key-value cache is small."""
        by_size = sorted(self.suite.pairs, key=lambda p: len(p.question) + len(p.better) + len(p.worse))
        shown = [twin for pair in by_size[:count] for twin in pair.twins()]
        replies = dict(judge.compare_each([twin.unlabelled for twin in shown], sampling))
        lines = []
        for index, twin in enumerate(shown):
            reply = replies[index]
            lines.append(
                {
                    "pair": pair_name(twin.pair),
                    "answer": twin.answer,
                    "status": reply.status,
                    "verdict": reply.verdict,
                    "output": reply.text,
                    "cut_off": reply.cut_off,
                    "error": reply.error,
                }
            )
            if index < 2:
                said = shorten(reply.text or f"({reply.error or reply.status})", _PRINTED_CHARACTERS)
                tqdm.write(one_line(f"  On one pair, where {twin.answer} is better: {said}"))
        Log(self.folder(step) / EXPLANATIONS_FILE).replace(lines)

    def scores(self, step: int) -> Scores | None:
        """None unless they are complete."""
        try:
            scores = read_json(self.folder(step) / SCORES_FILE)
        except MemjudgeError:
            return None
        if not scores.get("complete"):
            return None
        if Scores.__required_keys__ - scores.keys():  # an earlier release had fewer figures
            return score_run(read_run(self.folder(step)))
        return cast(Scores, scores)

    def require_same_pairs(self, last: int) -> None:
        """Before a resumed run adds to the curve. A sample of another size starts a new curve."""
        suite, folder = self.suite, self.run / self.suite.folder
        saved = list(self._saved(last).values())
        if not saved or scored_on(saved[-1], suite.pairs):
            return
        size = saved[-1]["pairs"]
        if size == len(suite.pairs) or not (suite.limit or saved[-1]["run"]["limit"]):
            raise MemjudgeError(
                f"{folder}: was scored on other pairs than {suite.data} holds now; put them back, or move "
                "that folder away to start its scores again"
            )
        aside = supersede(self.run, [folder])
        logger.warning("%s now has another sample, so its earlier scores are moved to %s.", suite.data, aside)
        if suite.chooses_best:
            logger.warning("The best checkpoint will be chosen from step %d on.", last)

    def unfinished_before(self, last: int) -> list[int]:
        """The earlier steps whose scoring failed."""
        steps = numbered(self.run / self.suite.folder, "step")
        return [step for step in steps if step < last and not self.scores(step)]

    def require_figure(self, metric: str, step: int) -> None:
        scores = self.scores(step)
        if scores and metric not in (figures := logged_figures(scores)):
            raise MemjudgeError(
                f"--metric_for_best_model {metric}: {self.suite.data} gives no such score; "
                f"choose from {', '.join(figures)}"
            )

    def choose_best(self, rule: DevRule, last: int) -> str | None:
        """The kept checkpoint with the best dev score; of equals, the latest. ``best.json`` records it."""
        kept, curve = numbered(self.run, "checkpoint"), self._curve(rule, last)
        step = max(curve.keys() & kept, key=lambda step: (rule.merit(curve[step]), step), default=None)
        if step is None:
            return None
        figures = headline(cast(Scores, self.scores(step)))
        best = {
            "format_version": 1,
            "step": step,
            "checkpoint": kept[step].name,
            "data": self.suite.data,
            "metric": rule.metric,
            "value": curve[step],
            "pairs": figures["pairs"],
            "accuracy": figures["accuracy"],
            "interval": figures["interval"],
        }
        write_json(self.run / BEST_FILE, best)
        return str(kept[step])

    def has_stalled(self, rule: DevRule, last: int) -> bool:
        """Whether the rule's patience has run out."""
        if not rule.patience:
            return False
        waited = rule.waited(list(self._curve(rule, last).values()))
        if waited >= rule.patience:
            logger.info("Stopping: dev %s has not improved for %d checkpoints.", rule.metric, waited)
        return waited >= rule.patience

    def _curve(self, rule: DevRule, last: int) -> dict[int, float]:
        """The metric by step, without step 0, which is no checkpoint."""
        values = {step: rule.value(scores) for step, scores in self._saved(last).items()}
        return {step: value for step, value in values.items() if step > 0 and value is not None}

    def _saved(self, last: int) -> dict[int, Scores]:
        steps = numbered(self.run / self.suite.folder, "step")
        return {step: scores for step in steps if step <= last and (scores := self.scores(step))}
