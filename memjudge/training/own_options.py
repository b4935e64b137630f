"""The options that we add to trl's, or default differently. `options.py` puts them on trl's classes.

    JudgeOptions                every recipe's
      WritingOptions            for a judge that writes its reasons
        PairwiseOptions         SFTOptions and DPOOptions
        GRPOOptions
      RewardOptions

Nothing here imports torch until a run is set up, so that ``--help`` is quick.
"""

# ruff: noqa: RUF009 (`option` returns a dataclass field)

import os
import textwrap
from dataclasses import MISSING, dataclass, field, fields
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from memjudge.backends.protocol import Sampling
from memjudge.errors import MemjudgeError

if TYPE_CHECKING:
    from transformers import TrainingArguments as _Arguments
else:
    _Arguments = object  # as a real base, its defaults would replace trl's

DEFAULT_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
DEMO_DATA = "demo:train"


class Gpu(NamedTuple):
    memory: float  # bytes
    flops: float  # a second, dense bf16


# From NVIDIA's data sheets, for the SXM versions.
GPUS = {
    "A100-40GB": Gpu(40e9, 312e12),
    "A100": Gpu(80e9, 312e12),
    "H100": Gpu(80e9, 989e12),
    "H200": Gpu(141e9, 989e12),
}

#: How much each of accelerate_configs/ shards, in ZeRO's terms.
ZERO_STAGES = {"ddp": 0, "zero2": 2, "zero3": 3, "fsdp2": 3}

_GRPO_LOSSES = ("dapo", "grpo", "dr_grpo", "bnpo", "cispo", "sapo", "luspo", "vespo")
# trl would only notice a mistyped one at the first step, after the reference has been computed.
_DPO_LOSSES = (
    "sigmoid", "sft", "hinge", "ipo", "exo_pair", "nca_pair", "robust", "bco_pair", "sppo_hard", "aot",
    "aot_unpaired", "apo_zero", "apo_down", "discopop", "sigmoid_norm", "udpo",
)  # fmt: skip


def option(default: Any, text: str, **for_argparse: Any) -> Any:
    """A dataclass field that is also a flag, with ``text`` as its help."""
    metadata = {"help": text, **for_argparse}
    if isinstance(default, list):
        return field(default_factory=default.copy, metadata=metadata)
    return field(default=default, metadata=metadata)


@dataclass
class JudgeOptions(_Arguments):
    """What every recipe adds to trl's options, or defaults differently."""

    #: The file in shipped/demo/ that holds the options of a run without --train_data.
    demo_file: ClassVar[str] = "common.yaml"
    #: What a batch's size counts.
    rows_are: ClassVar[str] = "examples"

    # Data
    train_data: str | list[str] = option(
        DEMO_DATA, "Pairs to train on: one DATA or several. Without it, the demo runs.", action="extend"
    )
    columns: str | None = option(None, "The files' own column names, as in question=query,chosen=good.")
    scrub: bool = option(False, "Remove the benchmark's known markers from all pairs on loading.")
    max_length: int | None = option(
        None, "Pairs of more tokens are counted and left out, never cut. By default, the model's window."
    )

    # Scoring
    eval_data: str | list[str] = option(
        "memrewardbench", "Scored at each checkpoint: DATA, NAME=DATA ..., or 'none'.", action="extend"
    )
    dev_data: str = option(
        "auto", "Pairs that choose the best checkpoint, or 'none'. By default, --train_data's dev split."
    )
    eval_limit: int | None = option(
        None, "Score only a fixed, stratified sample of this many pairs. 'none' scores all."
    )
    slice_by: list[str] = option([], "Columns of your own by which the scores are sliced too.")
    metric_for_best_model: str | None = option(
        None, "The dev score that chooses the best checkpoint, such as process/accuracy. By default accuracy."
    )
    early_stopping_patience: int | None = option(
        None, "Stop after this many checkpoints in a row without a better dev score."
    )
    report_to: str | list[str] = option("none", "Trackers, such as tensorboard or wandb.", action="extend")
    watch_devices: str | None = option(
        None, "Spare GPUs, such as 6,7, or 'cpu', on which memjudge eval --watch scores each checkpoint."
    )
    watch_data: str = option(
        "auto", "What it scores, whole. By default the first --eval_data, or else memrewardbench."
    )

    # The model
    model_name_or_path: str = option(DEFAULT_MODEL, "A chat model, or a judge to go on training.")
    prompt: str | None = option(
        None, "'default', 'reasons-first', 'brief' or a template file. A judge keeps its own."
    )
    compact: bool | None = option(
        None, "The compact view, which says things once. A judge keeps its own.", nargs="?", const=True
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
    lora_target_modules: list[str] = option(["all-linear"], "The modules that get an adapter.")
    lora_target_parameters: list[str] = option(
        [], "Bare weights that get one too, such as fused experts: mlp.experts.down_proj."
    )
    lora_top_layers: int | None = option(None, "Adapt only this many layers from the top. By default, all.")
    mlp_tiles: int = option(1, "Compute each MLP in this many tiles along the sequence, to save memory.")

    # Steps
    learning_rate: float = option(1e-4, "The peak learning rate. Use about a tenth of it without LoRA.")
    num_train_epochs: float = option(1.0, "Passes over the training pairs.")
    pairs_per_step: int | None = option(
        None, "Pairs in an optimiser step, on any number of devices. It sets --gradient_accumulation_steps."
    )
    per_device_train_batch_size: int = option(
        None, "Examples in a forward pass. By default 1, or with --pairs_per_step both orders if they fit."
    )
    gradient_accumulation_steps: int = option(8, "Forward passes in one optimiser step, on each device.")
    train_sampling_strategy: str = option(
        "group_by_length",
        "group_by_length makes each step of pairs of like length, so that no rank waits for another.",
        choices=["group_by_length", "random", "sequential"],
    )
    save_steps: float = option(100, "Steps between checkpoints, or a fraction of all steps.")
    ddp_timeout: int = option(
        7200, "Seconds that a rank waits for another, as while the first sums up the benchmark."
    )

    # Planning
    dry_run: bool = option(False, "Load no weights: print what fits, the tokens and the estimated memory.")
    plan_gpu: str | None = option(
        None, "With --dry_run: estimate memory and hours on this GPU, and not on this machine.", choices=GPUS
    )
    plan_devices: int | None = option(None, "With --dry_run: on this many devices.")
    plan_engine: str | None = option(None, "With --dry_run: under this engine.", choices=ZERO_STAGES)

    def __post_init__(self) -> None:
        self._check()
        self._choose_precision()
        self._choose_batches()
        if self.activation_offloading:
            self._offload_checkpoints()
        if self.greater_is_better is None and self.metric_for_best_model:
            self.greater_is_better: bool | None = self.metric_for_best_model not in ("ece", "brier")
        self.remove_unused_columns = False
        self.pad_to_multiple_of = None
        #: The options that a file or a flag set. `parse_options` fills it in.
        self.given: dict[str, Any] = {}
        super().__post_init__()

    @property
    def training_sets(self) -> list[str]:
        """Each DATA of ``train_data``. The first one's dev split is the run's."""
        return list(map(str, self.train_data if isinstance(self.train_data, list) else [self.train_data]))

    @property
    def examples_per_pair(self) -> int:
        """How many examples of a pair are in one step: for a pairwise judge, usually both orders."""
        return 2 if getattr(self, "order", None) == "swap" else 1

    @property
    def rows_per_example(self) -> int:
        """How much of a batch's size an example takes."""
        return 1

    @property
    def step_size(self) -> int:
        """Examples in an optimiser step, over all devices."""
        rows = self.per_device_train_batch_size * self.gradient_accumulation_steps * self.devices
        return rows // self.rows_per_example

    @property
    def devices(self) -> int:
        """How many train, or would in the run that a dry run plans."""
        return self.plan_devices or int(os.environ.get("WORLD_SIZE", "1"))

    @property
    def on_gpu(self) -> bool:
        """Whether this run, or the one that a dry run plans, is on GPUs."""
        return bool(self.plan_gpu) or not self.use_cpu

    def _check(self) -> None:
        _refuse_unsupported(self)
        for name in ("plan_gpu", "plan_devices", "plan_engine"):
            if getattr(self, name) and not self.dry_run:
                raise MemjudgeError(
                    f"--{name} needs --dry_run; accelerate launch chooses a real run's devices"
                )
        if self.load_in_4bit and not self.use_peft:
            raise MemjudgeError("--load_in_4bit freezes the weights, so it needs --use_peft true")

    def _choose_precision(self) -> None:
        import torch

        from memjudge.models.loading import best_device, has_fast_bf16

        device = torch.device("cpu") if self.use_cpu else best_device()
        self.use_cpu: bool = device.type == "cpu"
        if self.bf16 is None and not self.fp16:
            asked = (self.dtype, os.environ.get("ACCELERATE_MIXED_PRECISION"))
            # Several CPU processes talk through gloo, which is slow in bf16.
            is_fast = has_fast_bf16(device) and (self.devices == 1 or not self.use_cpu)
            self.bf16: bool | None = False
            if "float16" in asked or "fp16" in asked:
                self.fp16: bool = True
            elif "bfloat16" in asked or "bf16" in asked:
                self.bf16 = True
            elif self.dtype == "auto":
                self.bf16 = is_fast or bool(self.plan_gpu)
        if self.dtype == "auto":
            # Weights that are trained stay in fp32, where small updates are not rounded away.
            self.dtype = "float32"
            if self.use_peft and (self.bf16 or self.fp16):
                self.dtype = "bfloat16" if self.bf16 else "float16"

    def _choose_batches(self) -> None:
        #: Whether planning may still put both orders of a pair in one pass.
        self.batch_size_is_open = bool(self.pairs_per_step) and self.per_device_train_batch_size is None
        self.per_device_train_batch_size = self.per_device_train_batch_size or 1
        if not self.pairs_per_step:
            return
        rows = self.pairs_per_step * self.examples_per_pair * self.rows_per_example
        at_once = self.per_device_train_batch_size * self.devices
        if rows % at_once:
            raise MemjudgeError(
                f"--pairs_per_step {self.pairs_per_step} makes {rows} {self.rows_are}, which {self.devices} "
                f"devices cannot share in batches of {self.per_device_train_batch_size}; choose a multiple"
            )
        self.gradient_accumulation_steps = rows // at_once

    def _offload_checkpoints(self) -> None:
        """transformers' offload moves only the layers' inputs, which is all that checkpointing keeps."""
        if False in (self.activation_checkpointing, self.gradient_checkpointing):
            raise MemjudgeError("--activation_offloading needs --gradient_checkpointing")
        given = self.activation_checkpointing_kwargs or self.gradient_checkpointing_kwargs or {}
        self.activation_checkpointing_kwargs: dict[str, Any] | None = {**given, "offload": not self.use_cpu}


@dataclass
class WritingOptions(JudgeOptions):
    """For a judge that writes its reasons."""

    demo_file: ClassVar[str] = "writing.yaml"

    eval_explanations: int = option(
        2, "At each checkpoint, print and keep what it writes on this many pairs."
    )
    eval_max_new_tokens: int | None = option(
        None, "Tokens for a reply at a checkpoint. By default 512, or 16,384 for a judge that thinks."
    )

    def _check(self) -> None:
        super()._check()
        if self.eval_explanations < 0:
            raise MemjudgeError(f"--eval_explanations must be 0 or more, not {self.eval_explanations}")


@dataclass
class PairwiseOptions(WritingOptions):
    """For a judge that sees both trajectories at once. An example is a pair in one order."""

    order: str = option(
        "swap",
        "swap: both orders of a pair in one step. random: one order, drawn anew each epoch. fixed: the "
        "better trajectory always first.",
        choices=["swap", "random", "fixed"],
    )
    verdict_weight: float = option(10.0, "Weight of the verdict's own loss, beside the judgment's mean.")


@dataclass
class SFTOptions(PairwiseOptions):
    output_dir: str = option("runs/sft", "The training folder.")
    loss_type: str = option("nll", "The loss.", choices=["nll"])


@dataclass
class DPOOptions(PairwiseOptions):
    output_dir: str = option("runs/dpo", "The training folder.")
    loss_type: list[str] = option(
        ["sigmoid", "sft"],
        "trl's losses to add up. 'sft' keeps the format, and carries --verdict_weight.",
        choices=_DPO_LOSSES,
    )
    precompute_ref_log_probs: bool = option(True, "Always on: the reference runs once, before training.")
    reference_cache_dir: str | None = option(
        None, "Where reference log-probabilities are kept between runs. By default, under HF_HOME."
    )


@dataclass
class RewardOptions(JudgeOptions):
    """For a judge that scores one trajectory at a time. An example is a whole pair."""

    demo_file: ClassVar[str] = "reward.yaml"

    output_dir: str = option("runs/reward", "The training folder.")
    method: str | None = option(None, "pointwise or stepwise. By default a judge's own, or else pointwise.")
    label_weight: float | None = option(
        None, "Weight of the yes/no cross-entropy. By default 0.5 for stepwise, and otherwise 0."
    )
    threshold_data: str = option(
        "auto", "Pairs on which a stepwise judge's thresholds are set, or 'none'. By default, the dev pairs."
    )
    loss_type: str = option("nll", "Unused: the loss is Bradley-Terry.", choices=["nll"])
    gradient_accumulation_steps: int = option(4, "Forward passes in one optimiser step, on each device.")


@dataclass
class GRPOOptions(WritingOptions):
    """For a pairwise judge that learns from its own judgments."""

    demo_file: ClassVar[str] = "grpo.yaml"
    rows_are: ClassVar[str] = "judgments"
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
    loss_type: str = option("dapo", "trl's loss.", choices=_GRPO_LOSSES)
    use_vllm: bool | None = option(None, "Sample with vLLM. By default, on a GPU where it is installed.")
    activation_offloading: bool = option(False, "Keep the checkpointed activations in the host's memory.")
    shuffle_dataset: bool = option(False, "Unused: --train_sampling_strategy sets the order.")
    # Each step samples its own judgments, so trl derives these from the step's size.
    generation_batch_size: int | None = field(default=None, init=False)
    steps_per_generation: int | None = field(default=None, init=False)

    def __post_init__(self) -> None:
        import torch

        if self.use_vllm is None:
            self.use_vllm = not self.use_cpu and torch.cuda.is_available() and bool(find_spec("vllm"))
        if self.eval_max_new_tokens is None and self.max_completion_length > Sampling.max_new_tokens:
            self.eval_max_new_tokens: int | None = self.max_completion_length
        super().__post_init__()

    @property
    def rows_per_example(self) -> int:
        return self.num_generations

    def _check(self) -> None:
        super()._check()
        if self.num_generations < 2 or self.temperature <= 0:
            raise MemjudgeError(
                "GRPO compares sampled judgments, so it needs --num_generations of 2 or more, and a positive "
                "--temperature"
            )
        if self.beta and not self.use_peft:
            raise MemjudgeError("--beta needs --use_peft true, since no second model is held as a reference")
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
        self.per_device_train_batch_size = self.per_device_train_batch_size or self.num_generations
        super()._choose_batches()
        per_pair = 2 * self.num_generations
        if (self.per_device_train_batch_size * self.gradient_accumulation_steps) % per_pair:
            raise MemjudgeError(
                "each device must hold whole pairs, so per_device_train_batch_size x "
                f"gradient_accumulation_steps must be a multiple of {per_pair}, twice --num_generations; "
                "a --pairs_per_step that the devices can share sees to that"
            )


# Options of trl's and transformers' that would have no effect here, or a wrong one.
_REFUSED = {
    "assistant_only_loss": "the loss is always on the judgment alone",
    "auto_find_batch_size": "it could part twins; use --dry_run to choose a batch size",
    "chat_template_path": "a judge uses its model's own template",
    "eos_token": "a judgment ends with the template's end-of-turn token",
    "eval_on_start": "--eval_data is always scored at step 0",
    "eval_strategy": "--eval_data is scored at each checkpoint",
    "hub_token": "it would be saved in every checkpoint; set HF_TOKEN instead",
    "label_smoothing_factor": "it needs logits at every position",
    "ld_alpha": "the two judgments are already of like length",
    "load_best_model_at_end": "best.json names the best checkpoint, which is never deleted",
    "model_init_kwargs": "use --dtype, --load_in_4bit and --yarn_factor, or pass the trainer a model",
    "neftune_noise_alpha": "its noise depends on how a batch is packed",
    "packing": "batches are already packed without padding",
    "pad_to_multiple_of": "batches are packed without padding",
    "padding_free": "batches are already packed without padding",
    "router_aux_loss_coef": "there is no load-balancing loss",
    "shuffle_dataset": "--train_sampling_strategy sets the order",
    "sync_ref_model": "the reference's log-probabilities are computed once",
    "truncation_mode": "nothing is ever cut; pairs past --max_length are counted and left out",
    "use_liger_kernel": "use --mlp_tiles to save memory",
    "use_weighting": "it is not implemented for the shared-prefix forward pass",
    # GRPO's
    "cache_implementation": "a prompt is read once into a plain cache, which its judgments share",
    "chat_template_kwargs": "the prompt sets these; to let the judge think, put `thinking: true` in its file",
    "max_tool_calling_iterations": "a judge calls no tools",
    "num_generations_eval": "--eval_data is scored with one verdict in each order",
    "num_iterations": "each step samples its own judgments",
    "use_transformers_continuous_batching": "use --use_vllm for faster sampling",
    "use_transformers_paged": "use --use_vllm for faster sampling",
}
_ALWAYS_ON = {
    "completion_only_loss": "the loss is always on the judgment alone",
    "precompute_ref_log_probs": "there is no second model",
}
_POSITIVE = (
    "early_stopping_patience", "eval_limit", "gradient_accumulation_steps", "lora_r", "lora_top_layers",
    "max_length", "mlp_tiles", "num_train_epochs", "pairs_per_step", "per_device_train_batch_size",
    "plan_devices", "eval_max_new_tokens", "max_completion_length", "num_iterations",
)  # fmt: skip


def _refuse_unsupported(args: JudgeOptions) -> None:
    """Each recipe has only some of these options."""
    for name, reason in _REFUSED.items():
        value = getattr(args, name, None)
        if value and value != getattr(type(args), name):  # neither off nor the default
            raise MemjudgeError(f"--{name} is not supported: {reason}")
    for name, reason in _ALWAYS_ON.items():
        if getattr(args, name, None) is False:
            raise MemjudgeError(f"--{name} is not supported as false: {reason}")
    for name in _POSITIVE:
        value = getattr(args, name, None)
        if value is not None and value <= 0:
            raise MemjudgeError(f"--{name} must be positive, not {value}")


def describe_options(options_class: type[JudgeOptions], program: str) -> str:
    """The text of ``--help``: the options that this class and its bases declare, without trl's."""
    own_classes = [base for base in options_class.__mro__ if issubclass(base, JudgeOptions)]
    declared = [name for base in reversed(own_classes) for name in vars(base).get("__annotations__", ())]
    flags = {flag.name: flag for flag in fields(options_class) if flag.init}
    lines = [
        f"usage: {program} [--config YAML] [options]",
        "",
        f"  {'--config':<31}A file of these options, or a preset such as qwen3-4b/dpo_32k.",
    ]
    for name in filter(flags.__contains__, dict.fromkeys(declared)):
        flag = flags[name]
        default = flag.default if flag.default_factory is MISSING else flag.default_factory()
        text = flag.metadata.get("help", "")
        if choices := flag.metadata.get("choices"):
            text += f" Choose from {', '.join(choices)}."
        if default not in (None, []):
            text += f" [{' '.join(map(str, default)) if isinstance(default, list) else default}]"
        lines += textwrap.wrap(text, 110, initial_indent=f"  --{name:<28} ", subsequent_indent=" " * 33)
    return "\n".join([*lines, "", "trl's and transformers' other options work too; --help-all lists them."])
