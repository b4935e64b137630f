"""Scoring the model at step 0 and at every checkpoint."""

import logging
from dataclasses import replace
from pathlib import Path
from typing import Any

from accelerate.utils import broadcast_object_list
from tqdm.auto import tqdm
from transformers import PrinterCallback, ProgressCallback, TrainerCallback

from memjudge.backends.protocol import JudgeInfo, ModelInfo, Reply
from memjudge.backends.transformers_backend import TransformersBackend, settings_of
from memjudge.data.loading import load_pairs
from memjudge.errors import MemjudgeError, first_line
from memjudge.evaluation.run import save_run
from memjudge.judging.driver import Driver
from memjudge.judging.methods import ScoringMethod, choose_method, method_name
from memjudge.judging.presenting import present_to
from memjudge.models.card import JudgeCard, fingerprint, read_card
from memjudge.models.config import token_limit
from memjudge.models.forward import sharing
from memjudge.models.tokens import Encoder
from memjudge.pairs import Presentation
from memjudge.reporting.score_tables import format_scores, logged_figures
from memjudge.training.ranks import scoring, shows_progress
from memjudge.training.sharded_backend import ShardedBackend
from memjudge.training.suites import Data, Suite, load_suites

logger = logging.getLogger(__name__)


class BenchmarkCallback(TrainerCallback):
    """Scores ``eval_data`` in both orders from the verdict's logits, with any transformers ``Trainer``::

        trainer.add_callback(BenchmarkCallback(trainer, "memrewardbench", eval_limit=400))

    Each rank scores its share, and all make the same number of forward passes. A failure is logged and
    added to ``failures``, and training goes on.

    memjudge's trainers supply the prompt and the pairs trained on. With another trainer, give ``prompt``
    if it is not the default, and ``train_data`` for a score on unseen groups.

    A stepwise judge's thresholds are set after the last step, on ``threshold_data``. By default that is the
    dev pairs, and then every checkpoint gets thresholds too, from the passes that scored it.
    """

    def __init__(
        self,
        trainer: Any,
        eval_data: Data | None = "memrewardbench",
        *,
        dev_data: Data | None = None,
        eval_limit: int | None = None,
        scrub: bool = False,
        prompt: str | None = None,
        train_data: Data | None = None,
        threshold_data: Data | None = "auto",
    ) -> None:
        self._trainer = trainer
        self._limit, self._scrub = eval_limit, scrub
        self._suites = load_suites(eval_data, dev_data, eval_limit, scrub)
        self._folder = Path(trainer.args.output_dir)
        self.failures: list[str] = []

        if plan := getattr(trainer, "plan", None):
            choose_method(plan.card.method, plan.card, prompt)
            self._card, self._encoder = plan.card, plan.encoder
        elif trainer.processing_class is None:
            raise MemjudgeError("BenchmarkCallback needs a trainer that was given its processing_class")
        else:
            name = trainer.model.config.name_or_path
            earlier = read_card(name) if name else None
            trained = load_pairs(train_data) if isinstance(train_data, str | Path) else train_data or ()
            groups = sorted({pair.group for pair in trained}.union(earlier.groups if earlier else ()))
            method = choose_method(method_name(None, earlier), earlier, prompt)
            card = earlier or JudgeCard(method.prompt, name)
            self._card = replace(card, groups=groups)
            self._encoder = Encoder(trainer.processing_class, method.prompt)
        self._encoder.require_verdict_first()
        self._suites = [suite.without_trained(self._card.groups) for suite in self._suites]

        dev = next((suite for suite in self._suites if suite.chooses_best), None)
        self._threshold_suite, self._thresholds_step = None, None
        if plan and isinstance(plan.method, ScoringMethod) and threshold_data is not None:
            if threshold_data == "auto" or (dev and threshold_data == dev.name):
                self._threshold_suite = dev
            else:
                [own] = load_suites(None, threshold_data, None, scrub)
                self._threshold_suite = own.without_trained(self._card.groups)

    def on_train_begin(self, args: Any, state: Any, control: Any, **kwargs: Any) -> None:
        # After a resume, this is the step whose scoring a kill may have cut short.
        self._score_step(state, redo=state.global_step == 0)

    def on_save(self, args: Any, state: Any, control: Any, **kwargs: Any) -> None:
        self._score_step(state, redo=True)

    def on_train_end(self, args: Any, state: Any, control: Any, **kwargs: Any) -> None:
        if state.global_step != self._scored_step:  # the last step was not a checkpoint
            self._score_step(state, redo=True)
        if self._threshold_suite and state.global_step != self._thresholds_step:
            self._set_thresholds(self._threshold_suite, self._driver(state.global_step), state.global_step)

    def _set_thresholds(self, suite: Suite, driver: Driver, step: int) -> None:
        """Every rank gets the same answers, and so the same thresholds or the same failure."""
        assert isinstance(driver.method, ScoringMethod)
        self._thresholds_step = step
        try:
            with scoring(self._trainer), sharing(self._trainer.model.config):
                thresholds = driver.method.thresholds_from(driver, suite.pairs)
        except Exception as error:  # the weights are still to be saved
            self.failures.append(f"the thresholds at step {step}: {first_line(error)}")
            logger.warning("Scoring failed, and training goes on. %s", self.failures[-1])
            return
        if thresholds:
            logger.info("Set the thresholds on %d pairs of %s.", len(suite.pairs), suite.name)
            self._trainer.keep_thresholds(thresholds)

    def _score_step(self, state: Any, redo: bool) -> None:
        step = self._scored_step = state.global_step
        main = self._trainer.is_world_process_zero()
        for suite in self._suites:
            [done] = broadcast_object_list(
                [main and not redo and suite.saved_scores(self._folder, step) is not None]
            )
            sets_thresholds = suite is self._threshold_suite and step > 0 and not done
            driver = self._driver(step, remember=sets_thresholds)
            replies = None if done else self._judge(suite, driver)
            if sets_thresholds:
                self._set_thresholds(suite, driver, step)
            figures, best, failure = None, None, None
            if main:
                try:
                    if replies is not None:
                        figures, failure = self._record(suite, driver.info, replies, step)
                    best = suite.choose_best(self._folder, step) if suite.chooses_best else None
                except Exception as error:  # nothing here is worth the training run
                    failure = first_line(error)
            figures, best, failure = broadcast_object_list([figures, best, failure])
            if failure:
                self.failures.append(f"{suite.folder}/step-{step}: {failure}")
                logger.warning("Scoring failed, and training goes on. %s", self.failures[-1])
            if figures:
                prefix = "eval_" if suite.folder == "eval" else f"eval_{suite.folder}/"
                self._log({prefix + name: value for name, value in figures.items()})
            if best and not self._trainer.args.metric_for_best_model:
                state.best_model_checkpoint = best  # which rotation then spares

    def _driver(self, step: int, remember: bool = False) -> Driver:
        model, checkpoint = self._trainer.model, self._folder / f"checkpoint-{step}"
        name = (
            str(checkpoint)
            if step
            else getattr(self._trainer, "model_name", None) or model.config.name_or_path
        )
        settings = settings_of(model, token_limit(model.config, None), self._card.rope)
        settings["mixed_precision"] = self._trainer.accelerator.mixed_precision
        identity = fingerprint(name) if self._trainer.is_world_process_zero() else ""
        info = ModelInfo(name, identity, "transformers", replace(self._card, step=step), settings)
        local = TransformersBackend(model, self._encoder, info)
        return Driver(ShardedBackend(local, self._trainer.accelerator, remember))

    def _judge(self, suite: Suite, driver: Driver) -> list[tuple[Presentation, Reply]]:
        trainer = self._trainer
        shown = [twin for pair in suite.pairs for twin in pair.twins()]
        with scoring(trainer), sharing(trainer.model.config):
            replies = tqdm(
                present_to(driver, shown),
                f"Scoring {suite.name}",
                len(shown),
                leave=False,
                disable=not shows_progress(trainer),
            )
            return [(shown[index], reply) for index, reply in replies]

    def _record(
        self, suite: Suite, info: JudgeInfo, replies: list[tuple[Presentation, Reply]], step: int
    ) -> tuple[dict[str, float] | None, str | None]:
        """Save and print the scores. Gives the figures to log, or else why they are incomplete."""
        out = suite.step_folder(self._folder, step)
        scores = save_run(
            out, info, suite.pairs, replies, data=suite.name, limit=self._limit, scrub=self._scrub, step=step
        )
        tqdm.write(f"\n{format_scores(scores)}\n")
        if not scores["complete"]:
            return None, next(reply.error for _, reply in replies if reply.status == "failed")
        return logged_figures(scores), None

    def _log(self, figures: dict[str, float]) -> None:
        trainer = self._trainer
        # In training mode, trl's trainers would add their running means to this line, and reset them.
        mode, trainer.model.training = trainer.model.training, False
        # The console has already had the table.
        handler, callbacks = trainer.callback_handler, trainer.callback_handler.callbacks
        handler.callbacks = [c for c in callbacks if type(c) not in (PrinterCallback, ProgressCallback)]
        try:
            trainer.log(figures)
        finally:
            trainer.model.training, handler.callbacks = mode, callbacks
