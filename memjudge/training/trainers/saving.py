"""Saving checkpoints and the judge, on disk and to the Hub."""

import json
import logging
import shutil
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from huggingface_hub import CommitOperationAdd, HfApi
from safetensors import SafetensorError
from transformers import Trainer
from transformers.trainer_utils import rotate_checkpoints

from memjudge.errors import MemjudgeError, first_line
from memjudge.files.output import partial_beside
from memjudge.files.text import read_json
from memjudge.models.card import JudgeCard
from memjudge.models.folders import CARD_FILE, is_whole, last_whole_checkpoint
from memjudge.models.loading import adapter_keys
from memjudge.reporting.export import write_public_files
from memjudge.training.run.launch import on_first_rank
from memjudge.training.run.resuming import require_same_run

logger = logging.getLogger(__name__)

#: What a judge is made of, but for its card.
_JUDGE_FILES = [
    "config.json", "generation_config.json", "adapter_config.json",
    "adapter_model.safetensors", "model*.safetensors", "model.safetensors.index.json", "tokenizer*",
    "chat_template.jinja", "special_tokens_map.json", "added_tokens.json", "vocab.*", "merges.txt",
]  # fmt: skip

Files = dict[str, Path | bytes]  # to upload, by their names on the Hub


class WholeCheckpoints(Trainer):
    """Writes a folder's card last, so that a folder with a card is whole."""

    card: JudgeCard  # the one that is saved, but for its step and thresholds
    thresholds: dict[int, dict[int, float]]  # by the step at whose weights they were set

    def save_model(self, output_dir: str | None = None, _internal_call: bool = False) -> None:
        """Save the present weights. The run's own folder gets those of the checkpoint that dev chose."""
        folder = Path(output_dir or self.args.output_dir)
        if self.args.should_save:
            (folder / CARD_FILE).unlink(missing_ok=True)
        chosen = self.state.best_model_checkpoint
        is_earlier = chosen and Path(chosen).name != f"checkpoint-{self.state.global_step}"
        if is_earlier and folder == Path(self.args.output_dir):
            on_first_rank(_copy_judge, Path(chosen), folder)
        else:
            with _saving(folder):
                super().save_model(str(folder), _internal_call=True)
            if self.args.should_save and hasattr(self.model, "peft_config"):
                adapter_keys(str(folder))
            if not _internal_call:
                self._complete(folder)
        if self.args.push_to_hub and not _internal_call:
            self.push_saved(folder, "End of training")

    def _save_checkpoint(self, model: Any, trial: Any) -> None:
        folder = Path(self.args.output_dir, f"checkpoint-{self.state.global_step}")
        # Older checkpoints go only once this one is whole.
        limit, self.args.save_total_limit = self.args.save_total_limit, None
        try:
            with _saving(folder):
                super()._save_checkpoint(model, trial)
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
        replace(self.card, step=step, thresholds=self.thresholds.get(step, {})).save(folder)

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
        require_same_run(checkpoint, self.card, self.args.training_sets[0])
        return checkpoint


def _copy_judge(checkpoint: Path, folder: Path) -> None:
    with _saving(folder):
        for file in (file for pattern in _JUDGE_FILES for file in checkpoint.glob(pattern)):
            shutil.copyfile(file, folder / file.name)
        with partial_beside(folder / CARD_FILE) as partial:
            shutil.copyfile(checkpoint / CARD_FILE, partial)
            partial.replace(folder / CARD_FILE)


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


class Publishing(Trainer):
    """Uploads the judge's files alone, where transformers would send the whole folder, pairs and all."""

    _uploads: tuple[Future[Any], ...] = ()

    def push_to_hub(self, commit_message: str | None = "End of training", **options: Any) -> Any:
        """Save the judge and upload it. Of transformers' options, these count: token, revision, private."""
        pushes, self.args.push_to_hub = self.args.push_to_hub, False
        try:
            self.save_model()
        finally:
            self.args.push_to_hub = pushes
        return self.push_saved(Path(self.args.output_dir), commit_message, **options)

    def push_saved(self, folder: Path, message: str | None, **options: Any) -> Any:
        """Upload a judge that is already saved, after any checkpoint that is still on its way."""
        if not self.is_world_process_zero():
            return None
        self._await_uploads()
        try:
            if self.hub_model_id is None:
                self.init_hf_repo(token=options.get("token"), private=options.get("private"))
            api = HfApi(token=options.get("token"))
            return self._upload(api, self._public_files(folder), message, options.get("revision")).result()
        except Exception as error:  # the Hub's client has many, with no common base
            raise MemjudgeError(f"{folder}: saved, but not pushed to the Hub: {first_line(error)}") from error

    def _maybe_log_save_evaluate(self, *args: Any, **kwargs: Any) -> None:
        """A checkpoint is pushed only now, when it has its card and its scores."""
        saves = self.control.should_save
        super()._maybe_log_save_evaluate(*args, **kwargs)
        pushes = self.args.push_to_hub and self.args.hub_strategy != "end"
        if saves and pushes and self.is_world_process_zero():
            self._push_checkpoint(Path(self.args.output_dir, f"checkpoint-{self.state.global_step}"))

    def _push_checkpoint(self, checkpoint: Path) -> None:
        if not self.args.hub_always_push and not all(upload.done() for upload in self._uploads):
            return
        self._await_uploads()
        api, message = HfApi(), f"Training in progress, step {self.state.global_step}"
        self._uploads = (self._upload(api, self._public_files(checkpoint), message),)
        places = {"checkpoint": "last-checkpoint", "all_checkpoints": checkpoint.name}
        if place := places.get(self.args.hub_strategy.value):
            files = _resuming_files(checkpoint) | self._public_files(checkpoint)
            placed = {f"{place}/{name}": content for name, content in files.items()}
            self._uploads += (self._upload(api, placed, f"{message}, checkpoint"),)

    def _public_files(self, judge: Path) -> Files:
        """The judge's files, with a model card, and with no path or private name in any."""
        files: Files = {file.name: file for pattern in _JUDGE_FILES for file in judge.glob(pattern)}
        with TemporaryDirectory() as public:
            write_public_files(judge, Path(public), self.args.dtype)
            return files | {file.name: file.read_bytes() for file in Path(public).iterdir()}

    def _upload(self, api: Any, files: Files, message: str | None, revision: str | None = None) -> Any:
        return api.create_commit(
            self.hub_model_id,
            [CommitOperationAdd(name, content) for name, content in files.items()],
            commit_message=message or "Upload the judge",
            revision=revision or self.args.hub_revision,
            run_as_future=True,
        )

    def _await_uploads(self) -> None:
        for upload in self._uploads:
            if error := upload.exception():
                logger.warning("A checkpoint was not pushed to the Hub: %s", first_line(error))
        self._uploads = ()

    def _push_from_checkpoint(self, checkpoint_folder: str) -> None:
        """transformers calls this before the checkpoint has its card."""


def _resuming_files(checkpoint: Path) -> Files:
    """Without the pickled options and the log, which hold paths and the names of the user's slices."""
    paths = filter(Path.is_file, checkpoint.rglob("*"))
    files: Files = {path.relative_to(checkpoint).as_posix(): path for path in paths}
    files.pop("training_args.bin", None)
    state = read_json(checkpoint / "trainer_state.json")
    state |= {"log_history": [], "best_model_checkpoint": None}
    return files | {"trainer_state.json": json.dumps(state).encode()}
