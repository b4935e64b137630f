"""What the SFT and DPO trainers share: the model, the order of examples, the forward pass and saving."""

import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

import torch
from datasets import Dataset
from peft import LoraConfig
from safetensors import SafetensorError
from torch.nn.utils.rnn import pad_sequence
from transformers import TrainerCallback
from transformers.trainer_utils import rotate_checkpoints

from memjudge.errors import MemjudgeError, first_line
from memjudge.models.card import CARD_FILE, adapter_config, read_card
from memjudge.models.checkpoints import is_whole, last_whole_checkpoint
from memjudge.models.forward import enable_sharing, last_logits
from memjudge.models.loading import adapter_keys, load_weights
from memjudge.models.tiling import tile_mlps
from memjudge.pairs import Pair
from memjudge.training.examples import Example, rows_of
from memjudge.training.launch import check_engine, check_launch, zero_stage
from memjudge.training.plan import Plan, make_plan
from memjudge.training.schedule import ScheduleSampler

logger = logging.getLogger(__name__)


class JudgeTrainer:
    """Goes before one of trl's trainers in a class's bases.

    The data set that trl sees holds only the examples' indices. Their tokens stay in ``plan.examples``,
    out of reach of trl's truncation.
    """

    recipe: str
    # The trl trainer's.
    accelerator: Any
    args: Any
    model: Any
    state: Any
    _metrics: Any

    def __init__(
        self,
        model: Any,
        args: Any,
        train_dataset: Sequence[Pair],
        processing_class: Any = None,
        peft_config: Any = None,
        **kwargs: Any,
    ) -> None:
        """``model`` is a name or a loaded model. ``train_dataset`` is pairs, as from ``load_pairs``."""
        check_launch(args)
        model = str(model) if isinstance(model, Path) else model
        self.plan: Plan = make_plan(self.recipe, model, args, train_dataset, processing_class)
        self.model_name: str | None = model if isinstance(model, str) else None
        if isinstance(model, str):
            model = _load(model, args, self.plan.card.load_in_4bit)
        if hasattr(model, "peft_config"):
            logger.info("Training the adapter further, at its own rank and layers.")
        elif peft_config is None and args.use_peft:
            peft_config = _lora(args, model.config)
        enable_sharing(model.config)
        if args.mlp_tiles > 1:
            tile_mlps(model, args.mlp_tiles)
        elif zero_stage(args) < 3:
            tile_mlps(model)
        # The offloading is transformers' (see JudgeOptions), so trl must not add its own.
        offloading, args.activation_offloading = args.activation_offloading, False
        try:
            super().__init__(  # type: ignore[call-arg]
                model=model,
                args=args,
                train_dataset=Dataset.from_dict({"index": range(len(self.plan.examples))}),
                data_collator=_collate,
                processing_class=self.plan.encoder.tokenizer,
                peft_config=peft_config,
                **kwargs,
            )
        except ValueError as error:  # how trl and peft refuse an option
            raise MemjudgeError(f"bad options: {first_line(error)}") from error
        finally:
            args.activation_offloading = offloading
        check_engine(self.accelerator)
        if self.plan.card.load_in_4bit and args.bf16 and not zero_stage(args):
            # trl has cast the adapter to bf16, where much of each small update would be rounded away.
            for parameter in self.model.parameters():
                if parameter.requires_grad:
                    parameter.data = parameter.data.float()
        self.add_callback(_OnTrainBegin(self._on_train_begin))  # type: ignore[attr-defined]

    def train(self, resume_from_checkpoint: Any = None, **kwargs: Any) -> Any:
        """As trl's, but ``resume_from_checkpoint=True`` passes over half-written checkpoints."""
        checkpoint = None
        if resume_from_checkpoint is True:
            checkpoint = last_whole_checkpoint(self.args.output_dir)
            if checkpoint is None:
                raise MemjudgeError(f"{self.args.output_dir}: there is no whole checkpoint to resume from")
        elif resume_from_checkpoint:
            checkpoint = Path(resume_from_checkpoint)
        if checkpoint:
            card = read_card(str(checkpoint)) if is_whole(checkpoint) else None
            if card is None:
                raise MemjudgeError(f"{checkpoint}: not a whole checkpoint")
            if card.stages[-1]["digest"] != self.plan.card.stages[-1]["digest"]:
                raise MemjudgeError(f"{checkpoint}: trained on other pairs, or with another prompt or recipe")
            if (size := card.stages[-1]["step_size"]) != self.plan.schedule.step_size:
                raise MemjudgeError(
                    f"{checkpoint}: its steps had {size} presentations, not {self.plan.schedule.step_size}; "
                    "resume it on the same number of processes"
                )
            logger.info("Resuming from %s.", checkpoint)
        self._before_training(checkpoint)
        return super().train(checkpoint and str(checkpoint), **kwargs)  # type: ignore[misc]

    def training_step(self, model: Any, inputs: Any, *args: Any, **kwargs: Any) -> Any:
        with self.explaining_memory(self.examples_of(inputs)):
            loss = super().training_step(model, inputs, *args, **kwargs)  # type: ignore[misc]
        # transformers would log the mean of the other steps in its place, and carry on.
        if not self.args.fp16 and not torch.isfinite(loss):
            raise MemjudgeError(
                f"the loss is {loss} at step {self.state.global_step + 1}; lower --learning_rate"
            )
        return loss

    def save_model(self, output_dir: str | None = None, _internal_call: bool = False) -> None:
        folder = Path(output_dir or self.args.output_dir)
        if self.args.should_save:
            (folder / CARD_FILE).unlink(missing_ok=True)
        with _saving(folder):
            super().save_model(str(folder), _internal_call=True)  # type: ignore[misc]
        if self.args.should_save and hasattr(self.model, "peft_config"):
            adapter_keys(str(folder))
        if not _internal_call:
            self._seal(folder)
            if self.args.push_to_hub:
                self.push_to_hub()  # type: ignore[attr-defined]

    def examples_of(self, inputs: dict[str, torch.Tensor]) -> list[Example]:
        return [self.plan.examples[i] for i in inputs["index"].tolist()]

    def judgment_logits(self, model: Any, examples: Sequence[Example]) -> "JudgmentLogits":
        """One forward pass. Rows are the examples' right judgments, then their rejected ones."""
        sequences, judgments = rows_of(examples)
        return JudgmentLogits(*last_logits(model, sequences, list(map(len, judgments))), judgments)

    def verdict_loss(self, log_probs: torch.Tensor) -> torch.Tensor:
        """The verdict's own term, from the right judgments' log-probabilities."""
        loss = -log_probs[:, len(self.plan.encoder.verdict_prefix)].mean()
        self._metrics["train"]["verdict_loss"].append(self.accelerator.gather(loss.detach()).mean().item())
        return self.args.verdict_weight * loss

    @contextmanager
    def explaining_memory(self, examples: Sequence[Example]) -> Iterator[None]:
        try:
            yield
        except (RuntimeError, MemoryError) as error:
            if not isinstance(error, torch.OutOfMemoryError | MemoryError) and "allocate memory" not in str(
                error
            ):
                raise
            args, longest = self.args, max(examples, key=lambda example: example.length)
            fixes = {
                "--per_device_train_batch_size 1": args.per_device_train_batch_size > 1,
                "--gradient_checkpointing": not args.activation_checkpointing,
                "--activation_offloading": not args.activation_offloading and not args.use_cpu,
                f"--mlp_tiles {max(8, 2 * args.mlp_tiles)}": True,
                "--use_peft": not args.use_peft,
                "--load_in_4bit": not args.load_in_4bit,
                f"a --max_length under {longest.length}": True,
            }
            raise MemjudgeError(
                f"out of memory on a {longest.shown.pair.setting} pair of {longest.length} tokens; try "
                + ", ".join(fix for fix, helps in fixes.items() if helps)
                + "; --dry_run estimates the peak"
            ) from None

    def _before_training(self, checkpoint: Path | None) -> None:
        """Runs while the model still has its first weights."""

    def _on_train_begin(self) -> None:
        """Runs once the model is sharded, and holds any checkpoint's weights."""
        # Checkpointing makes the embeddings need gradients, and so the backward pass cross frozen layers.
        if not (self.args.activation_checkpointing_kwargs or {}).get("use_reentrant"):
            self.model.disable_input_require_grads()
        # trl would count a resumed run's tokens from zero.
        self._total_train_tokens = int(
            max([0, *(line.get("num_tokens", 0) for line in self.state.log_history)])
        )

    def _prepare_dataset(self, dataset: Any, *args: Any, **kwargs: Any) -> Any:
        return dataset

    def _get_train_sampler(self, train_dataset: Any = None) -> ScheduleSampler:
        return ScheduleSampler(self.plan.schedule, lambda: self.state.global_step)

    def _save_checkpoint(self, model: Any, trial: Any) -> None:
        folder = Path(self.args.output_dir, f"checkpoint-{self.state.global_step}")
        # Older checkpoints go only once this one is whole.
        limit, self.args.save_total_limit = self.args.save_total_limit, None
        try:
            with _saving(folder):
                super()._save_checkpoint(model, trial)  # type: ignore[misc]
        finally:
            self.args.save_total_limit = limit
        self._seal(folder)
        if self.args.should_save:
            rotate_checkpoints(self.args.output_dir, limit, self.state.best_model_checkpoint)

    def _seal(self, folder: Path) -> None:
        self.accelerator.wait_for_everyone()
        if self.args.should_save:
            replace(self.plan.card, step=self.state.global_step).save(folder)
        self.accelerator.wait_for_everyone()


class JudgmentLogits:
    """Per-token figures of some judgments, one padded row each, under the names of trl's fused LM head."""

    def __init__(self, logits: torch.Tensor, tokens: int, judgments: Sequence[list[int]]) -> None:
        def rows(values: torch.Tensor) -> torch.Tensor:
            return pad_sequence(values.split(list(map(len, judgments))), batch_first=True)

        targets = torch.tensor([token for judgment in judgments for token in judgment], device=logits.device)
        all_log_probs = logits.float().log_softmax(-1)
        self.tokens = tokens
        self.mask = rows(torch.ones_like(targets))
        self.log_probs = rows(all_log_probs.gather(1, targets[:, None]).squeeze(1))
        with torch.no_grad():
            self.entropy = rows(-all_log_probs.exp().mul_(all_log_probs).sum(-1))
            self.mean_logits = rows(logits.mean(-1, dtype=torch.float32))
            self.is_top1 = rows(logits.argmax(-1) == targets)


class _OnTrainBegin(TrainerCallback):
    def __init__(self, action: Callable[[], None]) -> None:
        self.action = action

    def on_train_begin(self, *args: Any, **kwargs: Any) -> None:
        self.action()


def _collate(rows: list[dict[str, int]]) -> dict[str, torch.Tensor]:
    return {"index": torch.tensor([row["index"] for row in rows])}


def _load(name: str, args: Any, load_in_4bit: bool) -> Any:
    merges = adapter_config(name) and not args.use_peft
    if args.deepspeed_plugin and zero_stage(args) == 3 and (merges or load_in_4bit):
        raise MemjudgeError(
            "ZeRO-3 cannot merge an adapter for full fine-tuning; start from its memjudge export"
            if merges
            else "ZeRO-3 cannot load 4-bit weights; use the ddp or zero2 config"
        )
    model = load_weights(
        name,
        dtype=args.dtype,
        yarn_factor=args.yarn_factor,
        load_in_4bit=load_in_4bit,
        device_map={"": args.device} if load_in_4bit else None,
        trainable=True,
    )
    if merges:
        model = model.merge_and_unload().requires_grad_(True)
        vars(model).pop("peft_config", None)
    return model


def _lora(args: Any, config: Any) -> LoraConfig:
    targets, frozen = args.lora_target_modules, None
    if (
        args.lora_top_layers
        and (below := config.get_text_config().num_hidden_layers - args.lora_top_layers) > 0
    ):
        frozen = rf".*\.(layers|h)\.({'|'.join(map(str, range(below)))})\..*"
    return LoraConfig(
        task_type="CAUSAL_LM",
        r=args.lora_r,
        lora_alpha=args.lora_alpha,
        lora_dropout=args.lora_dropout,
        target_modules="all-linear" if targets in ("all-linear", ["all-linear"]) else targets,
        exclude_modules=frozen,
    )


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
