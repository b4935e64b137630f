"""DPO between the right judgment and one for the other side, with their prompt run once."""

import logging
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch
from accelerate.utils import broadcast_object_list, gather_object
from huggingface_hub.constants import HF_HOME
from torch.nn import functional
from tqdm.auto import tqdm
from trl import DPOTrainer

from memjudge.errors import MemjudgeError
from memjudge.models.card import fingerprint
from memjudge.pairs import digest
from memjudge.training.examples import Example
from memjudge.training.memory import explaining_memory
from memjudge.training.options import JudgeDPOConfig
from memjudge.training.ranks import scoring, shows_progress
from memjudge.training.reference import (
    REFERENCE_FILE,
    LogProbs,
    extend_cache,
    read_reference,
    write_reference,
)
from memjudge.training.trainers.pairwise import PairwiseTrainer

logger = logging.getLogger(__name__)


class JudgeDPOTrainer(PairwiseTrainer, DPOTrainer):
    """trl's losses on our forward pass.

    The reference is the model as it is before the first step: the base, or the adapter it starts from.
    Its log-probabilities are computed then, so no second model or adapter is held during training.
    """

    recipe = "dpo"
    config_class = JudgeDPOConfig
    has_rejected = True

    def __init__(self, model: Any, args: Any, *rest: Any, **kwargs: Any) -> None:
        if kwargs.get("ref_model") is not None:
            raise MemjudgeError("there is no ref_model: the reference is the model that training starts from")
        self.reference: dict[str, LogProbs] = {}
        # Told to precompute, trl hashes every weight; told not to, it loads a second model, except for LoRA.
        args.precompute_ref_log_probs = not args.use_peft
        super().__init__(model, args, *rest, **kwargs)
        args.precompute_ref_log_probs = self.precompute_ref_logps = True
        if "ref" in getattr(self.model, "peft_config", ()):
            self.model.delete_adapter("ref")

    def compute_loss(
        self, model: Any, inputs: Any, return_outputs: bool = False, num_items_in_batch: Any = None
    ) -> torch.Tensor:
        examples = self.examples_of(inputs)
        scored = self.judgment_logits(model, examples)
        reference = scored.log_probs.new_tensor([self.reference[example.key] for example in examples])
        # To trl's loss, each row is a one-token prompt and its judgment, and the model has already run.
        mask = functional.pad(scored.mask, (1, 0))
        batch = {
            "input_ids": mask,
            "completion_mask": mask,
            "attention_mask": mask.new_tensor([scored.tokens]),  # only ever summed, to count tokens
            "ref_chosen_logps": reference[:, 0],
            "ref_rejected_logps": reference[:, 1],
        }
        loss = self._compute_loss(lambda **_: scored, batch, return_outputs=False)
        sft_weight = dict(zip(self.loss_types, self.loss_weights, strict=True)).get("sft", 0.0)
        return loss + sft_weight * self.verdict_loss(scored.log_probs[: len(examples)])

    @property
    def _sharded(self) -> bool:
        return self.is_deepspeed_enabled or self.is_fsdp_enabled

    def _before_training(self, checkpoint: Path | None) -> None:
        if checkpoint:
            self.reference = read_reference(checkpoint / REFERENCE_FILE)
        if not self._sharded:
            self._compute_reference(self._scheduled())
        elif checkpoint and any(example.key not in self.reference for example in self._scheduled()):
            raise MemjudgeError(
                f"{checkpoint / REFERENCE_FILE}: missing or damaged, so this run cannot resume"
            )

    def _on_train_begin(self) -> None:
        super()._on_train_begin()
        # A sharded model can only run once it holds a checkpoint's weights, when the reference is gone.
        # So all that a longer run could need is computed in the first one.
        if self._sharded and self.state.global_step == 0:
            self._compute_reference(self.plan.examples[:: 2 if self.args.order == "fixed" else 1])

    def _scheduled(self) -> list[Example]:
        return [self.plan.examples[i] for i in dict.fromkeys(i for step in self.plan.steps for i in step)]

    def _compute_reference(self, examples: Sequence[Example]) -> None:
        accelerator, cache = self.accelerator, self._cache_file()
        if cache:
            # The ranks must agree on what is left to do, whatever their disks hold.
            cached = read_reference(cache) if accelerator.is_main_process else {}
            [hits] = broadcast_object_list([{e.key: cached[e.key] for e in examples if e.key in cached}])
            self.reference = hits | self.reference
        missing = [example for example in examples if example.key not in self.reference]
        logger.info(
            "Reference log-probabilities: %d to compute, %d stored.",
            len(missing),
            len(examples) - len(missing),
        )
        # Longest first, so that running out of memory comes early.
        missing.sort(key=lambda example: (-example.length, example.shown.pair.id))
        size = self.args.precompute_ref_batch_size or self.args.per_device_train_batch_size
        starts = range(0, len(missing), size * accelerator.num_processes)
        with scoring(self):
            for start in tqdm(starts, "Reference", disable=not (missing and shows_progress(self))):
                batch = missing[start + size * accelerator.process_index :][:size]
                with explaining_memory(self.args, batch or missing[-1:]):
                    scored = self.judgment_logits(self.model, batch or missing[-1:])
                chosen, rejected = scored.log_probs.sum(1).chunk(2)
                values = zip(batch, chosen.tolist(), rejected.tolist(), strict=False)
                new = dict(gather_object([(example.key, (c, r)) for example, c, r in values]))
                self.reference |= new
                if cache and accelerator.is_main_process and not extend_cache(cache, new):
                    cache = None

    def _precompute_ref_logps(self, dataset: Any, *args: Any) -> Any:
        return dataset

    def _cache_file(self) -> Path | None:
        """None for a model that was passed in loaded, whose weights could be anything."""
        if self.model_name is None:
            return None
        args, card = self.args, self.plan.card
        weights = [fingerprint(self.model_name), fingerprint(self.model.config.name_or_path)]
        numerics = (args.dtype, args.mixed_precision, args.device.type, card.load_in_4bit, card.rope)
        folder = Path(args.reference_cache_dir or Path(HF_HOME, "memjudge", "reference"))
        return folder / f"{digest(*weights, str(numerics))}.jsonl"

    def _seal(self, folder: Path) -> None:
        if self.args.should_save and folder.name.startswith("checkpoint-"):
            write_reference(folder / REFERENCE_FILE, self.reference)
        super()._seal(folder)
