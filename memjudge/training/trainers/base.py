"""What the trainers share: their examples, in our order, on trl's training loop."""

import logging
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, ClassVar, Generic

import torch
from datasets import Dataset
from transformers import TrainerCallback

from memjudge.errors import MemjudgeError, first_line
from memjudge.files.text import read_json
from memjudge.judging.methods import Method
from memjudge.models.card import JudgeCard
from memjudge.models.folders import BEST_FILE
from memjudge.models.forward import last_logits
from memjudge.models.tokens import Encoder
from memjudge.pairs import Pair
from memjudge.training.logits import JudgmentLogits, JudgmentScores
from memjudge.training.own_options import JudgeOptions
from memjudge.training.planning.costs import explaining_memory
from memjudge.training.planning.examples import Example, ExampleT, TrainingSet, build_examples
from memjudge.training.planning.plan import Plan, make_plan
from memjudge.training.planning.schedule import ScheduleSampler
from memjudge.training.run.launch import (
    check_engine,
    check_launch,
    missing_extras,
    on_first_rank,
    refuse_missing,
    zero_stage,
)
from memjudge.training.run.resuming import set_later_steps_aside
from memjudge.training.trainers.model import prepare_model
from memjudge.training.trainers.saving import Publishing, WholeCheckpoints

logger = logging.getLogger(__name__)


class JudgeTrainer(WholeCheckpoints, Publishing, Generic[ExampleT]):
    """Goes before one of trl's trainers in a class's bases.

    The data set that trl sees holds only the examples' indices. Their tokens stay in ``plan.examples``,
    out of reach of trl's truncation.
    """

    recipe: ClassVar[str]  # its name on the judge's card
    config_class: ClassVar[type[JudgeOptions]]
    #: Set this in a class whose loss compares the two orders of a pair. They then share every forward pass.
    needs_twins: ClassVar[bool] = False
    has_reference: ClassVar[bool] = False
    plan: Plan[ExampleT]

    def __init__(
        self,
        model: str | Path | torch.nn.Module,
        args: JudgeOptions,
        train_dataset: Sequence[Pair],
        processing_class: Any = None,
        peft_config: Any = None,
        **kwargs: Any,
    ) -> None:
        """``model`` is a name or a loaded model. ``train_dataset`` is pairs, as from ``load_pairs``."""
        check_launch(args)
        refuse_missing(missing_extras(args))
        model = str(model) if isinstance(model, Path) else model
        self.plan = make_plan(type(self), model, args, train_dataset, processing_class)
        self.card = self.plan.card
        self.thresholds = {}
        self.model_name: str | None = model if isinstance(model, str) else None
        #: Whether the model answers as the files of ``model_name`` do, so that their cached replies hold.
        #: A user's own adapter may not start at 0, and their own tokenizer may have another template.
        self.starts_as_saved = isinstance(model, str) and peft_config is None and processing_class is None
        model, peft_config = prepare_model(model, args, self.plan.card.load_in_4bit, peft_config)
        # The offloading is transformers' (see JudgeOptions), so trl must not add its own.
        offloading, args.activation_offloading = args.activation_offloading, False
        try:
            self._init_trl(
                model,
                args=args,
                train_dataset=Dataset.from_dict({"index": range(len(self.plan.examples))}),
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
        self.add_callback(_OnTrainBegin(self._on_train_begin))

    def train(self, resume_from_checkpoint: str | Path | bool | None = None, **kwargs: Any) -> Any:
        """As trl's, but ``resume_from_checkpoint=True`` passes over half-written checkpoints."""
        checkpoint = self.checkpoint_to_resume(resume_from_checkpoint)
        if checkpoint:
            self.starts_as_saved = False
            logger.info("Resuming from %s.", checkpoint)
            step = read_json(checkpoint / "trainer_state.json")["global_step"]
            on_first_rank(set_later_steps_aside, Path(self.args.output_dir), step)
        self._before_training(checkpoint)
        return super().train(checkpoint and str(checkpoint), **kwargs)

    def training_step(self, model: Any, inputs: Any, *args: Any, **kwargs: Any) -> Any:
        self.starts_as_saved = False  # a second call of `train` counts its steps from 0 again
        with explaining_memory(self.args, self.examples_of(inputs)):
            loss = super().training_step(model, inputs, *args, **kwargs)
        self.state.num_input_tokens_seen = self._total_train_tokens  # the state is saved in checkpoints
        # transformers would log the other steps' mean in place of such a loss, and carry on.
        if not self.args.fp16 and not torch.isfinite(loss):
            raise MemjudgeError(
                f"the loss is {loss} at step {self.state.global_step + 1}; lower --learning_rate"
            )
        return loss

    @classmethod
    def method_to_train(cls, args: JudgeOptions, earlier: JudgeCard | None) -> str:
        """How the trained judge will judge. ``earlier`` is the card of the judge that it starts from."""
        return "pairwise"

    @classmethod
    def examples_from(
        cls, pairs: Sequence[Pair], method: Method, encoder: Encoder, max_length: int, args: JudgeOptions
    ) -> TrainingSet[ExampleT]:
        raise NotImplementedError

    def examples_of(self, inputs: dict[str, torch.Tensor]) -> list[ExampleT]:
        return [self.plan.examples[i] for i in inputs["index"].tolist()]

    def log_metric(self, name: str, values: torch.Tensor) -> None:
        """Log the mean of these values, over all devices, beside the loss. Every rank must call it."""
        values = values.detach().float()
        own = torch.stack([values.sum(), values.new_tensor(values.numel())])
        total, count = self.accelerator.reduce(own, "sum").tolist()
        if count:
            self._metrics["train"][name].append(total / count)

    def count_tokens(self, tokens: int) -> None:
        own = torch.tensor(tokens, device=self.args.device)
        self._total_train_tokens += self.accelerator.reduce(own, "sum").item()
        self._metrics["train"]["num_tokens"] = [self._total_train_tokens]

    def _init_trl(self, model: Any, **kwargs: Any) -> None:
        """Runs trl's constructor, once the plan is made and the model is loaded."""
        super().__init__(model, data_collator=_collate, **kwargs)

    def _before_training(self, checkpoint: Path | None) -> None:
        """Runs while the model still has its first weights."""

    def _on_train_begin(self) -> None:
        """Runs once the model is sharded, and holds any checkpoint's weights."""
        # Checkpointing makes the embeddings need gradients, which would send the backward pass through
        # the frozen layers too.
        if not (self.args.activation_checkpointing_kwargs or {}).get("use_reentrant"):
            self.model.disable_input_require_grads()
        # Only dev pairs that are still scored may choose the judge, and they choose again after a resume.
        self.state.best_model_checkpoint = None
        if self.args.should_save:
            Path(self.args.output_dir, BEST_FILE).unlink(missing_ok=True)
        # trl would count a resumed run's tokens from zero.
        self._total_train_tokens = self.state.num_input_tokens_seen

    def _run_epoch(self, **kwargs: Any) -> None:
        """Resumed from its last checkpoint, as after a kill during scoring, transformers would add a step."""
        if self.state.global_step < self.state.max_steps and not self.control.should_training_stop:
            super()._run_epoch(**kwargs)

    def _prepare_dataset(self, dataset: Any, *args: Any, **kwargs: Any) -> Any:
        return dataset

    def _get_train_sampler(self, train_dataset: Any = None) -> ScheduleSampler:
        return ScheduleSampler(self.plan.schedule, lambda: self.state.global_step)


class PairwiseTrainer(JudgeTrainer[Example]):
    """For SFT and DPO: presentations of a pair, and the judgments that follow them."""

    has_rejected = False  # whether an example has a rejected judgment beside the right one

    @classmethod
    def examples_from(
        cls, pairs: Sequence[Pair], method: Method, encoder: Encoder, max_length: int, args: JudgeOptions
    ) -> TrainingSet[Example]:
        return build_examples(pairs, encoder, max_length, rejected=cls.has_rejected)

    def judgment_logits(self, model: Any, examples: Sequence[Example]) -> JudgmentLogits:
        """One forward pass. Rows are the examples' right judgments, then their rejected ones."""
        sides, inputs = range(len(examples[0].judgments)), [example.sequences for example in examples]
        sequences = [own[side] for side in sides for own in inputs]
        judgments = [example.judgments[side] for side in sides for example in examples]
        return JudgmentLogits(*last_logits(model, sequences, list(map(len, judgments))), judgments)

    def judgment_scores(self, logits: JudgmentLogits, examples: Sequence[Example]) -> JudgmentScores:
        """What a loss reads from that pass."""
        right = logits.log_probs[: len(examples)]
        positions = [example.verdict_at for example in examples]
        verdict = right[range(len(examples)), positions]
        wrong_verdict = logits.log_probs_of([example.wrong_verdict for example in examples], positions)
        # Reasons that come first take a side before the verdict does, which then only has to follow them.
        deciding = [
            row[sorted({example.first_side_at, example.verdict_at})].sum()
            for row, example in zip(right, examples, strict=True)
        ]
        scores = JudgmentScores(
            chosen=right.sum(1),
            chosen_length=logits.mask[: len(examples)].sum(1),
            verdict=torch.stack(deciding),
            margin=verdict - wrong_verdict,
            has_twins=self.needs_twins,
        )
        self.log_metric("verdict_loss", -scores.verdict)
        given = "" if self.plan.card.prompt.verdict_first else "_given_reasons"
        self.log_metric(f"verdict_accuracy{given}", scores.margin > 0)
        return scores


class _OnTrainBegin(TrainerCallback):
    def __init__(self, action: Callable[[], None]) -> None:
        self.action = action

    def on_train_begin(self, *args: Any, **kwargs: Any) -> None:
        self.action()


def _collate(rows: list[dict[str, int]]) -> dict[str, torch.Tensor]:
    return {"index": torch.tensor([row["index"] for row in rows])}
