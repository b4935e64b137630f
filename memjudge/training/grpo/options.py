"""The GRPO recipe's options. As in trl, a batch's size counts sampled judgments."""

# ruff: noqa: RUF009 (`option` returns a dataclass field)

from dataclasses import dataclass, field
from importlib.util import find_spec
from typing import ClassVar

import torch
from trl import GRPOConfig

from memjudge.backends.protocol import Sampling
from memjudge.errors import MemjudgeError, require_extra
from memjudge.training.options import WritingOptions, option

_REFUSED = {
    "cache_implementation": "a prompt is read once into a plain cache, which its judgments share",
    "chat_template_kwargs": "the prompt sets these; to let the judge think, put `thinking: true` in its file",
    "max_tool_calling_iterations": "a judge calls no tools",
    "num_generations_eval": "--eval_data is scored with one verdict in each order",
    "use_transformers_continuous_batching": "use --use_vllm for faster sampling",
    "use_transformers_paged": "use --use_vllm for faster sampling",
}
_LOSSES = ("dapo", "grpo", "dr_grpo", "bnpo", "cispo", "sapo", "luspo", "vespo")


@dataclass
class JudgeGRPOConfig(WritingOptions, GRPOConfig):
    """For a pairwise judge that learns from its own judgments."""

    demo_files: ClassVar[tuple[str, ...]] = (*WritingOptions.demo_files, "demo_grpo.yaml")
    order: ClassVar[str] = "swap"  # the agreement reward needs both orders

    output_dir: str = option("runs/grpo", "The training folder.")
    learning_rate: float = option(1e-5, "The peak learning rate. Use about a tenth of it without LoRA.")
    num_generations: int = option(8, "Judgments sampled for each order of a pair.")
    max_completion_length: int = option(512, "Tokens for a sampled judgment. They count in --max_length.")
    per_device_train_batch_size: int = option(
        None, "Judgments in a forward pass. By default --num_generations, which share one prompt."
    )
    reward_weights: list[float] = option(
        [1.0, 0.5, 1.0], "Of the right verdict, the right step named, and agreement across the two orders."
    )
    scale_rewards: str = option(
        "none",
        "What advantages are divided by. 'group' needs an agreement weight of 0.",
        choices=["none", "batch", "group"],
    )
    loss_type: str = option("dapo", "trl's loss.", choices=_LOSSES)
    use_vllm: bool | None = option(None, "Sample with vLLM. By default, on a GPU where it is installed.")
    activation_offloading: bool = option(False, "Keep the checkpointed activations in the host's memory.")
    shuffle_dataset: bool = option(False, "Unused: --train_sampling_strategy sets the order.")
    # Each step samples its own judgments, so trl derives these from the step's size.
    generation_batch_size: int | None = field(default=None, init=False)
    steps_per_generation: int | None = field(default=None, init=False)

    def __post_init__(self) -> None:
        if self.use_vllm is None:
            self.use_vllm = not self.use_cpu and torch.cuda.is_available() and bool(find_spec("vllm"))
        elif self.use_vllm and not self.dry_run:
            require_extra("vllm", "vllm")
        if self.eval_max_new_tokens is None and self.max_completion_length > Sampling.max_new_tokens:
            self.eval_max_new_tokens: int | None = self.max_completion_length
        super().__post_init__()

    @property
    def examples_per_pair(self) -> int:
        return 2

    @property
    def rows_per_example(self) -> int:
        return self.num_generations

    def _check(self) -> None:
        super()._check()
        for name, reason in _REFUSED.items():
            if getattr(self, name):
                raise MemjudgeError(f"--{name} is not supported: {reason}")
        if self.num_iterations != 1:
            raise MemjudgeError("--num_iterations is not supported: each step samples its own judgments")
        if self.num_generations < 2 or self.max_completion_length < 1 or self.temperature <= 0:
            raise MemjudgeError(
                "GRPO compares sampled judgments, so it needs --num_generations of 2 or more, and a positive "
                "--max_completion_length and --temperature"
            )
        if self.beta and not self.use_peft:
            raise MemjudgeError("--beta needs --use_peft true, since no second model is held as a reference")
        self._check_rewards()

    def _check_rewards(self) -> None:
        if len(self.reward_weights) < 3 or not any(self.reward_weights):
            raise MemjudgeError(
                "--reward_weights takes three numbers, not all 0: for the verdict, the step and agreement"
            )
        scales_each_group = (
            self.scale_rewards in ("group", True) or self.multi_objective_aggregation == "normalize_then_sum"
        )
        if scales_each_group and self.reward_weights[2]:
            raise MemjudgeError(
                "the other order's share of right verdicts is one factor for a whole group, so "
                "--scale_rewards group and normalize_then_sum divide it out again; leave them out, or give "
                "agreement the weight 0, as in --reward_weights 1 0.5 0"
            )

    def _choose_batches(self) -> None:
        """Each device gets whole pairs, so that it has both orders' judgments when it rewards them."""
        self.batch_size_is_open = False
        size = self.per_device_train_batch_size = self.per_device_train_batch_size or self.num_generations
        per_pair = 2 * self.num_generations
        if self.pairs_per_step:
            pairs, left_over = divmod(self.pairs_per_step, self.devices)
            if left_over or (pairs * per_pair) % size:
                raise MemjudgeError(
                    f"--pairs_per_step {self.pairs_per_step} does not give each of {self.devices} devices "
                    f"whole pairs, of {per_pair} judgments each, in batches of {size}; choose a multiple"
                )
            self.gradient_accumulation_steps = pairs * per_pair // size
        if (size * self.gradient_accumulation_steps) % per_pair:
            raise MemjudgeError(
                "a device must hold both orders of a pair, so per_device_train_batch_size x "
                f"gradient_accumulation_steps must be a multiple of {per_pair}, twice --num_generations; "
                "--pairs_per_step sees to that"
            )
