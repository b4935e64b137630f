"""Training options: trl's own, with our defaults, and a few more."""

import os
from dataclasses import dataclass, field
from typing import Any, ClassVar

import torch
from trl import DPOConfig, SFTConfig

from memjudge.errors import MemjudgeError
from memjudge.models.loading import best_device, has_fast_bf16

DEFAULT_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"

# Options of trl's and transformers' that would have no effect here, or a wrong one.
_REFUSED = {
    "assistant_only_loss": "the loss is always on the judgment alone",
    "auto_find_batch_size": "it could part twins; use --dry_run to choose a batch size",
    "chat_template_path": "a judge uses its model's own template",
    "eos_token": "a judgment ends with the template's end-of-turn token",
    "eval_on_start": "--eval_data is always scored at step 0",
    "hub_token": "it would be saved in every checkpoint; set HF_TOKEN instead",
    "label_smoothing_factor": "it needs logits at every position",
    "ld_alpha": "the two judgments are already of like length",
    "load_best_model_at_end": "best.json names the best checkpoint, which is never deleted",
    "metric_for_best_model": "the best checkpoint is the one with the highest accuracy on --dev_data",
    "model_init_kwargs": "use --dtype, --load_in_4bit and --yarn_factor, or pass the trainer a model",
    "neftune_noise_alpha": "its noise depends on how a batch is packed",
    "packing": "batches are already packed without padding",
    "padding_free": "batches are already packed without padding",
    "router_aux_loss_coef": "there is no load-balancing loss",
    "sync_ref_model": "the reference's log-probabilities are computed once",
    "use_liger_kernel": "use --mlp_tiles to save memory",
    "use_weighting": "it is not implemented for the shared-prefix forward pass",
}
# trl would only notice a mistyped one at the first step, after the reference has been computed.
_DPO_LOSSES = (
    "sigmoid", "sft", "hinge", "ipo", "exo_pair", "nca_pair", "robust", "bco_pair", "sppo_hard", "aot",
    "aot_unpaired", "apo_zero", "apo_down", "discopop", "sigmoid_norm", "udpo",
)  # fmt: skip
_POSITIVE = (
    "eval_limit", "gradient_accumulation_steps", "lora_r", "lora_top_layers", "max_length", "mlp_tiles",
    "num_train_epochs", "per_device_train_batch_size",
)  # fmt: skip


def option(default: Any, text: str, **metadata: Any) -> Any:
    return field(default=default, metadata={"help": text, **metadata})


@dataclass
class JudgeOptions:
    """What every recipe adds to trl's options, or defaults differently."""

    #: The files, beside this one, that hold the options of a run without --train_data.
    demo_files: ClassVar[tuple[str, ...]] = ("demo.yaml",)

    model_name_or_path: str = option(DEFAULT_MODEL, "A chat model, or a judge to go on training.")
    train_data: str = option("demo:train", "Pairs to train on. Without it, the built-in demo runs.")
    eval_data: str = option("memrewardbench", "Pairs to score at step 0 and each checkpoint, or 'none'.")
    dev_data: str = option(
        "auto", "Pairs that choose the best checkpoint, or 'none'. By default, --train_data's dev split."
    )
    eval_limit: int | None = option(None, "Score only a fixed, stratified sample of this many pairs.")
    scrub: bool = option(False, "Remove the benchmark's known markers from all pairs on loading.")
    prompt: str | None = option(None, "'default', 'brief' or a template file. A judge keeps its own.")
    max_length: int | None = option(
        None, "Pairs of more tokens are counted and left out, never cut. By default, the model's window."
    )
    yarn_factor: float | None = option(None, "Stretch the model's window this many times with YaRN.")
    dtype: str = option(
        "auto", "Precision of the loaded weights.", choices=["auto", "float32", "bfloat16", "float16"]
    )
    load_in_4bit: bool = option(False, "QLoRA: keep the frozen weights in 4-bit NF4.")
    use_peft: bool = option(True, "Train a LoRA adapter. False trains all weights.")
    lora_r: int = option(16, "LoRA rank.")
    lora_alpha: int = option(32, "LoRA alpha.")
    lora_dropout: float = option(0.0, "LoRA dropout.")
    lora_target_modules: list[str] = field(
        default_factory=lambda: ["all-linear"], metadata={"help": "The modules that get an adapter."}
    )
    lora_top_layers: int | None = option(None, "Adapt only this many layers from the top. By default, all.")
    mlp_tiles: int = option(1, "Compute each MLP in this many tiles along the sequence, to save memory.")
    dry_run: bool = option(False, "Load no weights: print what fits, the tokens and the estimated memory.")

    learning_rate: float = option(1e-4, "The peak learning rate. Use about a tenth of it without LoRA.")
    num_train_epochs: float = option(1.0, "Passes over the training pairs.")
    per_device_train_batch_size: int = option(1, "Presentations in one forward pass.")
    gradient_accumulation_steps: int = option(8, "Forward passes in one optimiser step, on each device.")
    train_sampling_strategy: str = option(
        "group_by_length",
        "group_by_length makes each step of pairs of like length, so that no rank waits for another.",
        choices=["group_by_length", "random", "sequential"],
    )
    save_steps: float = option(100, "Steps between checkpoints, or a fraction of all steps.")

    def __post_init__(self: Any) -> None:
        for name, reason in _REFUSED.items():
            if getattr(self, name, None):
                raise MemjudgeError(f"--{name} is not supported: {reason}")
        for name in _POSITIVE:
            if getattr(self, name) is not None and getattr(self, name) <= 0:
                raise MemjudgeError(f"--{name} must be positive, not {getattr(self, name)}")
        if self.eval_strategy != "no":
            raise MemjudgeError("--eval_strategy is not supported: --eval_data is scored at each checkpoint")
        if self.load_in_4bit and not self.use_peft:
            raise MemjudgeError("--load_in_4bit freezes the weights, so it needs --use_peft true")
        self._choose_precision()
        self.remove_unused_columns = False
        if self.activation_offloading:
            # transformers' offload moves only the layers' inputs, which is all that checkpointing keeps.
            if False in (self.activation_checkpointing, self.gradient_checkpointing):
                raise MemjudgeError("--activation_offloading needs --gradient_checkpointing")
            given = self.activation_checkpointing_kwargs or self.gradient_checkpointing_kwargs or {}
            self.activation_checkpointing_kwargs = {**given, "offload": not self.use_cpu}
        super().__post_init__()  # type: ignore[misc]

    def _choose_precision(self: Any) -> None:
        device = torch.device("cpu") if self.use_cpu else best_device()
        self.use_cpu = device.type == "cpu"
        if self.bf16 is None and not self.fp16:
            asked = os.environ.get("ACCELERATE_MIXED_PRECISION", "no")
            self.fp16 = asked == "fp16" or self.dtype == "float16"
            alone = int(os.environ.get("WORLD_SIZE", "1")) == 1  # gloo has no fast path for bf16
            suits = self.dtype == "auto" and has_fast_bf16(device) and (alone or not self.use_cpu)
            self.bf16 = not self.fp16 and (asked == "bf16" or self.dtype == "bfloat16" or suits)
        if self.dtype == "auto":
            # Weights that are trained stay in fp32, where small updates are not rounded away.
            half = "bfloat16" if self.bf16 else "float16" if self.fp16 else None
            self.dtype = half if half and self.use_peft else "float32"


@dataclass
class PairwiseOptions(JudgeOptions):
    """For a judge that sees both trajectories at once."""

    order: str = option(
        "swap",
        "swap: both orders of a pair in one step. random: one order, drawn anew each epoch. fixed: the "
        "better trajectory always first.",
        choices=["swap", "random", "fixed"],
    )
    verdict_weight: float = option(10.0, "Weight of the verdict's own loss, beside the judgment's mean.")


@dataclass
class JudgeRewardConfig(JudgeOptions, SFTConfig):
    demo_files: ClassVar[tuple[str, ...]] = ("demo.yaml", "demo_reward.yaml")

    output_dir: str = option("runs/reward", "The training folder.")
    method: str | None = option(None, "pointwise or stepwise. By default a judge's own, or else pointwise.")
    label_weight: float | None = option(
        None, "Weight of the yes/no cross-entropy. By default 0.5 for stepwise, and otherwise 0."
    )
    threshold_data: str = option(
        "auto", "Pairs on which a stepwise judge's thresholds are set, or 'none'. By default, the dev pairs."
    )
    loss_type: str = option("nll", "Unused: the loss is Bradley-Terry.", choices=["nll"])
    per_device_train_batch_size: int = option(1, "Pairs in one forward pass.")
    gradient_accumulation_steps: int = option(4, "Forward passes in one optimiser step, on each device.")


@dataclass
class JudgeSFTConfig(PairwiseOptions, SFTConfig):
    output_dir: str = option("runs/sft", "The training folder.")
    loss_type: str = option("nll", "The loss.", choices=["nll"])


@dataclass
class JudgeDPOConfig(PairwiseOptions, DPOConfig):
    output_dir: str = option("runs/dpo", "The training folder.")
    loss_type: list[str] = field(
        default_factory=lambda: ["sigmoid", "sft"],
        metadata={
            "help": "trl's losses to add up. 'sft' keeps the format, and carries --verdict_weight.",
            "choices": _DPO_LOSSES,
        },
    )
    precompute_ref_log_probs: bool = option(True, "Always on: the reference runs once, before training.")
    reference_cache_dir: str | None = option(
        None, "Where reference log-probabilities are kept between runs. By default, under HF_HOME."
    )

    def __post_init__(self) -> None:
        if not self.precompute_ref_log_probs:
            raise MemjudgeError("--precompute_ref_log_probs cannot be switched off: there is no second model")
        super().__post_init__()
