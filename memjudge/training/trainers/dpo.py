"""DPO between the right judgment and one for the other side, with their prompt run once."""

import logging
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any
from unittest.mock import patch

import torch
from accelerate.utils import gather_object
from huggingface_hub.constants import HF_HOME
from torch.nn import functional
from tqdm.auto import tqdm
from trl import DPOTrainer

from memjudge.errors import MemjudgeError
from memjudge.files.log import Log
from memjudge.pairs import digest
from memjudge.training.logits import DPOScores, JudgmentLogits
from memjudge.training.options import JudgeDPOConfig
from memjudge.training.planning.costs import explaining_memory
from memjudge.training.planning.examples import Example
from memjudge.training.run.launch import on_first_rank
from memjudge.training.trainers.base import PairwiseTrainer
from memjudge.training.trainers.model import scoring

logger = logging.getLogger(__name__)

#: A line holds an example's key and its two reference log-probabilities.
REFERENCE_FILE = "reference.jsonl"

LogProbs = tuple[float, float]  # of the chosen and the rejected judgment


class JudgeDPOTrainer(PairwiseTrainer, DPOTrainer):
    """trl's losses on our forward pass. To try another loss, override `loss`.

    The reference is the model as it is before the first step: the base, or the adapter it starts from.
    Its log-probabilities are computed then, so no second model or adapter is held during training.
    """

    recipe = "dpo"
    config_class = JudgeDPOConfig
    has_rejected = True
    has_reference = True

    def _init_trl(self, model: Any, **kwargs: Any) -> None:
        if kwargs.get("ref_model") is not None:
            raise MemjudgeError("there is no ref_model: the reference is the model that training starts from")
        self.reference: dict[str, LogProbs] = {}
        args = kwargs["args"]
        # Told to precompute, trl would hash every weight. Told not to, it would load a second model, and it
        # has no option against that.
        args.precompute_ref_log_probs = False
        try:
            with patch("trl.trainer.dpo_trainer.create_model_from_path", return_value=None):
                super()._init_trl(model, **kwargs)
        finally:
            args.precompute_ref_log_probs = True
        self.precompute_ref_logps = True
        self.aux_loss_enabled = False  # a mixture of experts is trained with no load-balancing loss
        if "ref" in getattr(self.model, "peft_config", ()):
            self.model.delete_adapter("ref")

    def loss(self, scores: DPOScores) -> torch.Tensor:
        """trl's loss, and the verdict's own loss as part of its ``sft`` term. With the default options:

        gain = (chosen - reference_chosen) - (rejected - reference_rejected)
        trl_loss = -mean(log sigmoid(beta * gain)) - sum(chosen) / sum(chosen_length)
        loss = trl_loss - verdict_weight * mean(verdict)
        """
        sft_weight = dict(zip(self.loss_types, self.loss_weights, strict=True)).get("sft", 0.0)
        return scores.trl_loss - sft_weight * self.args.verdict_weight * scores.verdict.mean()

    def compute_loss(
        self, model: Any, inputs: Any, return_outputs: bool = False, num_items_in_batch: Any = None
    ) -> torch.Tensor:
        examples = self.examples_of(inputs)
        logits = self.judgment_logits(model, examples)
        reference = logits.log_probs.new_tensor([self.reference[example.key] for example in examples])
        scores = DPOScores(
            **vars(self.judgment_scores(logits, examples)),
            rejected=logits.log_probs[len(examples) :].sum(1),
            reference_chosen=reference[:, 0],
            reference_rejected=reference[:, 1],
            trl_loss=self._trl_loss(logits, reference),
        )
        return self.loss(scores)

    def _trl_loss(self, logits: JudgmentLogits, reference: torch.Tensor) -> torch.Tensor:
        """trl wants to run a model itself, so it gets one that returns our pass. It logs its metrics."""
        # To trl, each row is a one-token prompt and its judgment.
        mask = functional.pad(logits.mask, (1, 0))
        batch = {
            "input_ids": mask,
            "completion_mask": mask,
            "attention_mask": mask.new_tensor([logits.tokens]),  # only ever summed, to count tokens
            "ref_chosen_logps": reference[:, 0],
            "ref_rejected_logps": reference[:, 1],
        }
        return self._compute_loss(lambda **_: logits, batch, return_outputs=False)

    @property
    def _sharded(self) -> bool:
        return self.is_deepspeed_enabled or self.is_fsdp_enabled

    def _before_training(self, checkpoint: Path | None) -> None:
        if checkpoint:
            self.reference = _read_reference(checkpoint / REFERENCE_FILE, self.plan.examples)
        if not self._sharded:
            self._compute_reference(self._scheduled())
        elif checkpoint and any(example.key not in self.reference for example in self._scheduled()):
            raise MemjudgeError(
                f"{checkpoint / REFERENCE_FILE}: missing or damaged, so this run cannot resume"
            )

    def _on_train_begin(self) -> None:
        super()._on_train_begin()
        # A sharded model cannot run before now, and after a resume it no longer has the reference's weights.
        # So its first run computes the reference for every example, in case the run is extended.
        if self._sharded and self.state.global_step == 0:
            better_first = self.plan.examples[::2]
            self._compute_reference(better_first if self.args.order == "fixed" else self.plan.examples)

    def _scheduled(self) -> list[Example]:
        indices = dict.fromkeys(index for step in self.plan.steps for index in step)
        return [self.plan.examples[index] for index in indices]

    def _compute_reference(self, examples: Sequence[Example]) -> None:
        cache = self._cache_file()
        if cache:
            # The ranks must agree on what is left to do, whatever their own disks hold.
            self.reference = on_first_rank(_read_reference, cache, examples) | self.reference
        missing = [example for example in examples if example.key not in self.reference]
        stored = len(examples) - len(missing)
        logger.info("Reference log-probabilities: %d to compute, %d stored.", len(missing), stored)

        # Longest first, so that running out of memory comes early. Twins stay next to each other.
        missing.sort(key=lambda example: (-example.length, example.pair.id))
        size = self.args.precompute_ref_batch_size or self.args.per_device_train_batch_size
        rank, ranks = self.accelerator.process_index, self.accelerator.num_processes
        starts = range(0, len(missing), size * ranks)
        is_quiet = not missing or rank > 0 or self.args.disable_tqdm
        with scoring(self):
            for start in tqdm(starts, "Reference", disable=is_quiet):
                own = start + size * rank
                # Every rank makes a pass, so one with nothing left computes the last example again.
                batch = missing[own : own + size] or missing[-1:]
                new = dict(gather_object(self._log_probs_by_key(batch)))
                self.reference |= new
                if cache and rank == 0 and not _extend_cache(cache, new):
                    cache = None

    def _log_probs_by_key(self, examples: Sequence[Example]) -> list[tuple[str, LogProbs]]:
        with explaining_memory(self.args, examples):
            sums = self.judgment_logits(self.model, examples).log_probs.sum(1).tolist()
        return [(example.key, (sums[i], sums[len(examples) + i])) for i, example in enumerate(examples)]

    def _cache_file(self) -> Path | None:
        """None for a model that was passed in loaded, whose weights could be anything."""
        weights = self.plan.card.stages[-1]["start"]
        if weights is None:
            return None
        args, card = self.args, self.plan.card
        numerics = (args.dtype, args.mixed_precision, args.device.type, card.load_in_4bit, card.rope)
        folder = Path(args.reference_cache_dir or Path(HF_HOME, "memjudge", "reference"))
        return folder / f"{digest(weights, str(numerics))}.jsonl"

    def _complete(self, folder: Path) -> None:
        if self.args.should_save and folder.name.startswith("checkpoint-"):
            Log(folder / REFERENCE_FILE).replace([key, *both] for key, both in self.reference.items())
        super()._complete(folder)


def _read_reference(path: Path, examples: Sequence[Example]) -> dict[str, LogProbs]:
    """What the file holds of these examples. A damaged line is passed over, and so computed again."""
    wanted, found = {example.key for example in examples}, {}
    for _, line in Log(path, shared=True).read():
        with suppress(ValueError, TypeError):
            key, chosen, rejected = line
            if key in wanted:
                found[key] = (float(chosen), float(rejected))
    return found


def _extend_cache(path: Path, values: Mapping[str, LogProbs]) -> bool:
    """Append to a cache that other runs may share. False if it cannot be written."""
    try:
        Log(path, shared=True).append(*([key, *log_probs] for key, log_probs in values.items()))
    except OSError as error:
        logger.warning("%s: %s; going on without a reference cache.", path, error.strerror)
        return False
    return True
