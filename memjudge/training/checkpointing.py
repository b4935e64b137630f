"""Saving a checkpoint so that it is whole or known not to be, and resuming only from one that fits."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from safetensors import SafetensorError
from transformers.trainer_utils import rotate_checkpoints

from memjudge.errors import MemjudgeError, first_line
from memjudge.models.card import CARD_FILE
from memjudge.models.checkpoints import is_whole, last_whole_checkpoint
from memjudge.models.loading import adapter_keys
from memjudge.training.plan import Plan
from memjudge.training.resuming import require_same_run


class WholeCheckpoints:
    """Goes before a transformers ``Trainer`` in a class's bases. A folder's card is written last."""

    plan: Plan[Any]
    thresholds: dict[int, dict[int, float]]  # by the step at whose weights they were set
    # The trainer's.
    accelerator: Any
    args: Any
    model: Any
    state: Any

    def save_model(self, output_dir: str | None = None, _internal_call: bool = False) -> None:
        folder = Path(output_dir or self.args.output_dir)
        if self.args.should_save:
            (folder / CARD_FILE).unlink(missing_ok=True)
        with _saving(folder):
            super().save_model(str(folder), _internal_call=True)  # type: ignore[misc]
        if self.args.should_save and hasattr(self.model, "peft_config"):
            adapter_keys(str(folder))
        if not _internal_call:
            self._complete(folder)
            if self.args.push_to_hub:
                self.push_saved(folder, "End of training")  # type: ignore[attr-defined]

    def _save_checkpoint(self, model: Any, trial: Any) -> None:
        folder = Path(self.args.output_dir, f"checkpoint-{self.state.global_step}")
        # Older checkpoints go only once this one is whole.
        limit, self.args.save_total_limit = self.args.save_total_limit, None
        try:
            with _saving(folder):
                super()._save_checkpoint(model, trial)  # type: ignore[misc]
        finally:
            self.args.save_total_limit = limit
        self._complete(folder)
        if self.args.should_save:
            rotate_checkpoints(self.args.output_dir, limit, self.state.best_model_checkpoint)

    def _complete(self, folder: Path) -> None:
        """Write the card, once every rank has saved its share."""
        self.accelerator.wait_for_everyone()
        if self.args.should_save:
            self._save_card(folder)
        self.accelerator.wait_for_everyone()

    def _save_card(self, folder: Path) -> None:
        step = self.state.global_step
        replace(self.plan.card, step=step, thresholds=self.thresholds.get(step, {})).save(folder)

    def keep_thresholds(self, thresholds: dict[int, float]) -> None:
        """Put these on the card of the present weights: in their checkpoint, and when they are saved."""
        self.thresholds[self.state.global_step] = thresholds
        checkpoint = Path(self.args.output_dir, f"checkpoint-{self.state.global_step}")
        if self.args.should_save and is_whole(checkpoint):
            self._save_card(checkpoint)

    def checkpoint_to_resume(self, asked: Any) -> Path | None:
        """``asked`` is a checkpoint, True for the last whole one, or nothing."""
        if not asked:
            return None
        checkpoint = last_whole_checkpoint(self.args.output_dir) if asked is True else Path(asked)
        if checkpoint is None:
            raise MemjudgeError(f"{self.args.output_dir}: there is no whole checkpoint to resume from")
        require_same_run(checkpoint, self.plan.card)
        return checkpoint


@contextmanager
def _saving(folder: Path) -> Iterator[None]:
    """A full disk reaches us as one of three libraries' errors."""
    try:
        yield
    except (OSError, SafetensorError, RuntimeError) as error:
        if isinstance(error, RuntimeError) and "inline_container" not in str(error):
            raise
        raise MemjudgeError(
            f"{folder}: could not be saved ({first_line(error)}); earlier checkpoints are safe, so free some "
            "disk space and run the same command again"
        ) from None
