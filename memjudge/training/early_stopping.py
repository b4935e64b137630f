"""Early stopping on the dev score, decided by transformers' own ``EarlyStoppingCallback``."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass
from types import SimpleNamespace
from typing import Any

from transformers import EarlyStoppingCallback, TrainerControl, TrainerState

from memjudge.training.history import DevMetric

logger = logging.getLogger(__name__)


@dataclass
class EarlyStopping:
    """The callback cannot stay in the trainer. It insists on transformers' own evaluation loop, and its
    count would be saved before a checkpoint is scored. So a new one is shown all the scores so far.
    """

    patience: int | None
    threshold: float = 0.0

    def take_from(self, trainer: Any) -> None:
        """Take over the settings of a callback that the user gave the trainer."""
        if given := trainer.pop_callback(EarlyStoppingCallback):
            self.patience = given.early_stopping_patience
            self.threshold = given.early_stopping_threshold or 0.0

    def is_due(self, metric: DevMetric, curve: Sequence[float]) -> bool:
        """``curve`` is the metric at each checkpoint so far."""
        assert self.patience
        callback = EarlyStoppingCallback(self.patience, self.threshold)
        options: Any = SimpleNamespace(metric_for_best_model="eval_merit", greater_is_better=True)
        state, control = TrainerState(), TrainerControl()
        for merit in map(metric.merit, curve):
            control = TrainerControl()  # only the last checkpoint's decision counts
            callback.on_evaluate(options, state, control, {"eval_merit": merit})
            state.best_metric = merit if state.best_metric is None else max(merit, state.best_metric)
        if control.should_training_stop:
            waited = callback.early_stopping_patience_counter
            logger.info("Stopping: dev %s has not improved for %d checkpoints.", metric.name, waited)
        return control.should_training_stop
