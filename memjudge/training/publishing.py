"""``--push_to_hub``: the judge, its card and our model card, and nothing that holds anyone's pairs."""

import logging
from concurrent.futures import Future
from pathlib import Path
from typing import Any

from huggingface_hub import HfApi

from memjudge.errors import MemjudgeError, first_line
from memjudge.models.card import CARD_FILE, read_card
from memjudge.reporting.model_card import write_readme

logger = logging.getLogger(__name__)

_JUDGE_FILES = [
    CARD_FILE, "README.md", "config.json", "generation_config.json", "adapter_config.json",
    "adapter_model.safetensors", "model*.safetensors", "model.safetensors.index.json", "tokenizer*",
    "chat_template.jinja", "special_tokens_map.json", "added_tokens.json", "vocab.*", "merges.txt",
]  # fmt: skip


class Publishing:
    """Goes before a transformers ``Trainer`` in a class's bases, whose own push sends the whole folder."""

    # The trainer's.
    args: Any
    control: Any
    state: Any
    hub_model_id: Any
    init_hf_repo: Any
    is_world_process_zero: Any
    save_model: Any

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
            return self._upload_judge(HfApi(token=options.get("token")), folder, message, options).result()
        except Exception as error:  # the Hub's client has many, with no common base
            raise MemjudgeError(f"{folder}: saved, but not pushed to the Hub: {first_line(error)}") from error

    def _maybe_log_save_evaluate(self, *args: Any, **kwargs: Any) -> None:
        """A checkpoint is pushed only now, when it has its card and its scores."""
        saves = self.control.should_save
        super()._maybe_log_save_evaluate(*args, **kwargs)  # type: ignore[misc]
        if (
            saves
            and self.args.push_to_hub
            and self.args.hub_strategy != "end"
            and self.is_world_process_zero()
        ):
            self._push_checkpoint(Path(self.args.output_dir, f"checkpoint-{self.state.global_step}"))

    def _push_checkpoint(self, checkpoint: Path) -> None:
        if not self.args.hub_always_push and not all(upload.done() for upload in self._uploads):
            return
        self._await_uploads()
        api, message = HfApi(), f"Training in progress, step {self.state.global_step}"
        self._uploads = (self._upload_judge(api, checkpoint, message, {}),)
        places = {"checkpoint": "last-checkpoint", "all_checkpoints": checkpoint.name}
        if place := places.get(self.args.hub_strategy.value):
            whole = api.upload_folder(
                repo_id=self.hub_model_id,
                folder_path=checkpoint,
                path_in_repo=place,
                commit_message=f"{message}, checkpoint",
                revision=self.args.hub_revision,
                run_as_future=True,
            )
            self._uploads += (whole,)

    def _upload_judge(self, api: Any, folder: Path, message: str | None, options: dict[str, Any]) -> Any:
        card = read_card(str(folder))
        assert card is not None
        write_readme(folder / "README.md", str(folder), card, self.args.dtype)
        return api.upload_folder(
            repo_id=self.hub_model_id,
            folder_path=folder,
            allow_patterns=_JUDGE_FILES,
            ignore_patterns="*/*",
            commit_message=message,
            revision=options.get("revision") or self.args.hub_revision,
            run_as_future=True,
        )

    def _await_uploads(self) -> None:
        for upload in self._uploads:
            if error := upload.exception():
                logger.warning("A checkpoint was not pushed to the Hub: %s", first_line(error))
        self._uploads = ()

    def _push_from_checkpoint(self, checkpoint_folder: str) -> None:
        """transformers calls this before the checkpoint has its card."""
