"""Scoring the model at step 0 and at every checkpoint."""

import logging
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from transformers import EarlyStoppingCallback, PrinterCallback, ProgressCallback, TrainerCallback

from memjudge.data.columns import Columns
from memjudge.data.loading import load_pairs
from memjudge.data.overlap import Seen
from memjudge.errors import MemjudgeError, first_line
from memjudge.training.run.launch import on_first_rank
from memjudge.training.scoring.history import DevRule, History
from memjudge.training.scoring.judge import JudgeInTraining
from memjudge.training.scoring.suites import Data, Suites, label_for, load_suites

logger = logging.getLogger(__name__)


class BenchmarkCallback(TrainerCallback):
    """Scores ``eval_data`` in both orders, with any transformers ``Trainer``::

        trainer.add_callback(BenchmarkCallback(trainer, "memrewardbench"))

    All ranks share the work. A failure is logged and added to ``failures``, and training goes on.

    Args:
        eval_data: Pairs, or a mapping of names to several suites. The first is scored into ``eval/``, and
            each other into ``eval-NAME/``, as are those of a second callback.
        dev_data: Pairs that choose the best checkpoint. The judge's card then counts them as seen.
        threshold_data: Pairs on which a stepwise judge's thresholds are set; by default the dev pairs.
        eval_limit: Score only a stratified sample of each suite.
        prompt: For a trainer that is not memjudge's: the prompt, if it is not the default.
        train_data: For such a trainer too: its pairs, so that the unseen ones get a score of their own.
        max_new_tokens: Room for a reply, where the judge writes. Other verdicts are read from the logits.
        explanations: On how many pairs of the first suite a pairwise judge writes, for a person to read.
    """

    def __init__(
        self,
        trainer: Any,
        eval_data: Data | Mapping[str, Data] | Suites | None = "memrewardbench",
        *,
        dev_data: Data | None = None,
        threshold_data: Data | None = "auto",
        eval_limit: int | None = None,
        scrub: bool = False,
        columns: Columns = None,
        slice_by: Sequence[str] = (),
        prompt: str | None = None,
        train_data: Data | None = None,
        max_new_tokens: int | None = None,
        explanations: int | None = None,
    ) -> None:
        if isinstance(eval_data, Suites):
            suites = eval_data
        else:
            if not isinstance(eval_data, Mapping):
                eval_data = {} if eval_data is None else {label_for(eval_data): eval_data}
            load = partial(load_pairs, scrub=scrub, columns=columns)
            suites = load_suites(
                eval_data, dev_data, threshold_data, load, limit=eval_limit, scrub=scrub, slice_by=slice_by
            )
        self.failures: list[str] = []
        self._trainer, args = trainer, trainer.args
        self._judge = judge = JudgeInTraining(trainer, prompt, train_data, columns, max_new_tokens)
        self._scored_step: int | None = None
        self._explanations = getattr(args, "eval_explanations", 0) if explanations is None else explanations

        trained = Seen(judge.card.groups, judge.card.questions)
        scored = [suite.without(trained) if suite.folder == "dev" else suite for suite in suites.scored]
        self._histories = [History(Path(args.output_dir), suite) for suite in scored]
        self._thresholds = None
        if suites.thresholds and judge.is_ours and trainer.plan.method.flags_steps:
            self._thresholds = suites.thresholds.without(trained)
        judge.count_as_seen([*suites.dev_pairs, *(self._thresholds.pairs if self._thresholds else ())])

        self._rule = DevRule(patience=getattr(args, "early_stopping_patience", None))
        if judge.is_ours and args.metric_for_best_model:
            self._rule.metric = args.metric_for_best_model
            self._rule.greater_is_better = args.greater_is_better
        # Another trainer that has a metric of its own also has a best checkpoint of its own.
        self._keeps_best = judge.is_ours or not args.metric_for_best_model
        self._take_over_early_stopping()

    def on_train_begin(self, args: Any, state: Any, control: Any, **kwargs: Any) -> None:
        self._avoid_earlier_callbacks_folders()
        self._take_over_early_stopping()  # of a callback that was added after this one
        step = state.global_step
        unscored = self._histories
        if step > 0:
            self._judge.saved_step = step
            self._check_earlier_scores(step)
            # A kill may have cut the scoring of this step short.
            unscored = [history for history in unscored if not on_first_rank(history.scores, step)]
        self._score_step(unscored, state, control)
        if self._dev:
            on_first_rank(self._dev.require_figure, self._rule.metric, step)

    def on_save(self, args: Any, state: Any, control: Any, **kwargs: Any) -> None:
        self._judge.saved_step = state.global_step
        self._score_step(self._histories, state, control)

    def on_train_end(self, args: Any, state: Any, control: Any, **kwargs: Any) -> None:
        if state.global_step != self._scored_step:  # the last step was not a checkpoint
            self._score_step(self._histories, state, control)
        if not self._dev:  # so the last step is the judge
            self._set_thresholds(state.global_step)
            self._judge.forget_replies()

    @property
    def _dev(self) -> History | None:
        """The scores that choose the best checkpoint."""
        return next((history for history in self._histories if history.suite.chooses_best), None)

    def _score_step(self, histories: Sequence[History], state: Any, control: Any) -> None:
        step = self._scored_step = state.global_step
        for history in histories:
            self._score_suite(history, step)
        if dev := self._dev:
            if step > 0:  # any checkpoint may turn out to be the judge
                self._set_thresholds(step)
            with self._noting_failure(f"the choice of the best checkpoint at step {step}"):
                best = on_first_rank(dev.choose_best, self._rule, step)
                if best and self._keeps_best:
                    state.best_model_checkpoint = best  # which rotation then spares
                if not control.should_training_stop:
                    control.should_training_stop = on_first_rank(dev.has_stalled, self._rule, step)
        self._judge.forget_replies()

    def _score_suite(self, history: History, step: int) -> None:
        judge, suite = self._judge, history.suite
        where = f"{suite.folder}/step-{step}"
        dev_is_seen = not suite.chooses_best  # or all of its own pairs would be
        with self._noting_failure(where):
            sampling = judge.sampling if judge.writes_verdicts else None
            figures = judge.run(partial(history.add_scores, step, sampling), dev_is_seen)
            self._log({suite.log_prefix + name: value for name, value in figures.items()})
        if self._explanations and judge.card.method == "pairwise" and history is self._histories[0]:
            with self._noting_failure(f"the explanations of {where}"):
                judge.run(partial(history.add_explanations, step, judge.sampling, self._explanations))

    def _set_thresholds(self, step: int) -> None:
        if suite := self._thresholds:
            with self._noting_failure(f"the thresholds at step {step}"):
                thresholds = self._judge.run(lambda judge: judge.thresholds_from(suite.pairs))
                self._trainer.keep_thresholds(thresholds)
                logger.info("Set the thresholds on %d pairs of %s.", len(suite.pairs), suite.data)

    def _check_earlier_scores(self, step: int) -> None:
        """Before a resumed run adds to them. It cannot score an earlier step again, so a gap is a failure."""
        for history in self._histories:
            on_first_rank(history.require_same_pairs, step)
            for failed in on_first_rank(history.unfinished_before, step):
                self._note_failure(f"{history.suite.folder}/step-{failed}: it was left incomplete")

    def _take_over_early_stopping(self) -> None:
        """transformers' callback cannot stay in the trainer: it insists on transformers' own evaluation."""
        if self._keeps_best and self._dev and (given := self._trainer.pop_callback(EarlyStoppingCallback)):
            self._rule.patience = given.early_stopping_patience
            self._rule.threshold = given.early_stopping_threshold or 0.0

    def _avoid_earlier_callbacks_folders(self) -> None:
        """With several callbacks, the first keeps ``eval/`` and chooses the best checkpoint."""
        callbacks = self._trainer.callback_handler.callbacks
        earlier = [c for c in callbacks[: callbacks.index(self)] if isinstance(c, BenchmarkCallback)]
        taken = [history.suite for callback in earlier for history in callback._histories]
        for history in self._histories:
            history.suite = history.suite.apart_from(taken)
            taken.append(history.suite)

    def _log(self, figures: dict[str, float]) -> None:
        trainer, handler = self._trainer, self._trainer.callback_handler
        was_training, callbacks = trainer.model.training, handler.callbacks
        # In training mode, trl's trainers would add their running means to this line, and reset them.
        trainer.model.training = False
        # The console has already had the scores.
        handler.callbacks = [c for c in callbacks if type(c) not in (PrinterCallback, ProgressCallback)]
        try:
            trainer.log(figures)
        finally:
            trainer.model.training, handler.callbacks = was_training, callbacks

    @contextmanager
    def _noting_failure(self, where: str) -> Iterator[None]:
        try:
            yield
        except MemjudgeError as error:
            self._note_failure(f"{where}: {first_line(error)}")

    def _note_failure(self, failure: str) -> None:
        self.failures.append(failure)
        logger.warning("Scoring failed, and training goes on. %s", failure)
