"""What training costs in memory and operations, estimated from the model's shape."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, NamedTuple

import psutil
import torch
from transformers.modeling_utils import set_zero3_state

from memjudge.errors import MemjudgeError
from memjudge.models.forward import SCORING_TILE, can_share
from memjudge.models.loading import language_model_class
from memjudge.models.tokens import shared_length
from memjudge.training.own_options import GPUS, JudgeOptions
from memjudge.training.planning.examples import AnyExample
from memjudge.training.run.launch import uses_fsdp, zero_stage

NF4_BYTES = 0.5625  # four bits, and an fp32 scale for every 64 weights
USABLE_SHARE = 0.75  # of a device's memory; the rest is for its allocator, and the estimate's error


class Weights(NamedTuple):
    """How they are held. A run that starts from an adapter goes on with its rank and quantisation."""

    lora_rank: int
    load_in_4bit: bool


class ModelSize(NamedTuple):
    parameters: int
    linear: int  # those in the decoder's linear layers, which QLoRA quantises
    lora_per_rank: int  # what an adapter of rank 1 on all of those layers adds
    used_per_token: float  # those that a token is multiplied by: no embeddings, and only its own experts


class Widths(NamedTuple):
    query: int
    key: int
    mlp: int


@dataclass(frozen=True)
class MemoryEstimate:
    """In bytes. ``host`` is offloaded to the CPU's memory, and is not part of the total."""

    weights: float
    optimiser: float
    activations: float
    host: float

    @property
    def total(self) -> float:
        return self.weights + self.optimiser + self.activations


def estimate_memory(
    config: Any, args: JudgeOptions, held: Weights, tokens: int, logit_positions: int
) -> MemoryEstimate:
    """For a forward pass over this many tokens, with logits at some of them."""
    model, text = model_size(config, args.lora_target_parameters), config.get_text_config()
    layers = trained_layers(config, args)
    weight_bytes = getattr(torch, args.dtype).itemsize
    value_bytes = 2 if args.bf16 or args.fp16 else weight_bytes

    weights = float(model.parameters * weight_bytes)
    if held.load_in_4bit:
        weights -= model.linear * (weight_bytes - NF4_BYTES)
    trained = float(model.parameters)
    if args.use_peft:
        trained = held.lora_rank * model.lora_per_rank * layers / text.num_hidden_layers
        weights += 4 * trained
    gradients, moments = 4 * trained, 8 * trained
    stage = zero_stage(args)
    moments /= args.devices if stage >= 1 else 1
    gradients /= args.devices if stage >= 2 else 1
    weights /= args.devices if stage >= 3 else 1
    if uses_fsdp(args) and args.gradient_accumulation_steps > 1:
        gradients += value_bytes * trained  # they stay whole until a step's last pass reduces them

    kept, working = _layer_bytes(text, value_bytes, args.mlp_tiles)
    if args.activation_checkpointing:
        # Only the layers' inputs are held, and the backward pass computes one layer at a time again.
        held_activations = tokens * text.hidden_size * weight_bytes * layers
        backward = tokens * (kept + working)
    else:
        held_activations = tokens * kept * layers
        backward = tokens * working
    # The logits are gone by the time a layer's backward pass runs.
    logits = logit_positions * text.vocab_size * (value_bytes + 12)
    host = held_activations if args.activation_offloading and args.on_gpu else 0
    activations = held_activations - host + max(logits, backward)
    return MemoryEstimate(weights, gradients + moments, activations, host)


def scoring_bytes(config: Any, args: JudgeOptions, tokens: int) -> float:
    """The activations of a pass without gradients, which peak in the first half of a layer or in its MLP."""
    text = config.get_text_config()
    value_bytes = 2 if args.bf16 or args.fp16 else 4
    width = widths(text)
    tile = tokens / args.mlp_tiles if args.mlp_tiles > 1 else min(tokens, SCORING_TILE)
    attention = tokens * (value_bytes * (3 * width.query + 4 * width.key) + 8 * width.query)
    mlp = tile * value_bytes * 4 * width.mlp
    return tokens * value_bytes * 4 * text.hidden_size + max(attention, mlp)


def usable_memory(args: JudgeOptions) -> float:
    """How many bytes an estimate may reach on one device."""
    if args.plan_gpu:
        total = GPUS[args.plan_gpu].memory
    elif args.device.type == "cuda":
        total = torch.cuda.get_device_properties(args.device).total_memory
    else:
        total = psutil.virtual_memory().total / int(os.environ.get("LOCAL_WORLD_SIZE", "1"))
    return USABLE_SHARE * total


def model_size(config: Any, adapted_weights: Sequence[str] = ()) -> ModelSize:
    """``adapted_weights`` is ``--lora_target_parameters``."""
    # Under ZeRO-3, transformers would allocate the model in shards, and wait for every rank to do the same.
    with torch.device("meta"), set_zero3_state():
        model = language_model_class(config).from_config(config)
    decoder, text = model.get_decoder(), config.get_text_config()
    linear = [module for module in decoder.modules() if isinstance(module, torch.nn.Linear)]
    # A mixture of experts stacks its experts' weights along a first, third dimension.
    experts = [weight for weight in decoder.parameters() if weight.ndim == 3]
    chosen_experts = getattr(text, "num_experts_per_tok", 0)
    in_linear = sum(module.weight.numel() for module in linear)
    adapted = [weight for name, weight in model.named_parameters() if name.endswith(tuple(adapted_weights))]
    # Each expert's matrix gets an adapter of its own.
    on_experts = sum(weight.shape[:-2].numel() * sum(weight.shape[-2:]) for weight in adapted)
    return ModelSize(
        parameters=sum(weight.numel() for weight in model.parameters()),
        linear=in_linear,
        lora_per_rank=sum(module.in_features + module.out_features for module in linear) + on_experts,
        used_per_token=in_linear + chosen_experts * sum(weight[0].numel() for weight in experts),
    )


def trained_layers(config: Any, args: JudgeOptions) -> int:
    layers = config.get_text_config().num_hidden_layers
    return min(args.lora_top_layers or layers, layers) if args.use_peft else layers


@contextmanager
def explaining_memory(args: JudgeOptions, examples: Sequence[AnyExample]) -> Iterator[None]:
    """Turn running out of memory on these examples into one line, with the options that would help."""
    try:
        yield
    except (RuntimeError, MemoryError) as error:
        if not (isinstance(error, torch.OutOfMemoryError | MemoryError) or "allocate memory" in str(error)):
            raise
        longest = max(examples, key=lambda example: example.length)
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
            f"out of memory on a {longest.pair.setting} pair of {longest.length} tokens; try "
            + ", ".join(fix for fix, helps in fixes.items() if helps)
            + "; --dry_run estimates the peak"
        ) from None


def widths(config: Any) -> Widths:
    hidden, heads = config.hidden_size, config.num_attention_heads
    head = getattr(config, "head_dim", None) or hidden // heads
    key_heads = getattr(config, "num_key_value_heads", None) or heads
    return Widths(heads * head, key_heads * head, getattr(config, "intermediate_size", None) or 4 * hidden)


def _layer_bytes(config: Any, value_bytes: int, tiles: int) -> tuple[float, float]:
    """Bytes for each token that a layer keeps for its backward pass, and that the pass needs besides."""
    hidden, width = config.hidden_size, widths(config)
    is_autocast = value_bytes < 4

    # Norms keep their input in fp32. Qwen3 normalises its queries and keys too.
    normalised = 2 * hidden
    if config.model_type.startswith("qwen3"):
        normalised += width.query + width.key
    # Under autocast, each adapter keeps its own copy of its input.
    inputs = 5 * hidden + width.query if is_autocast else 2 * hidden
    attention = 2 * width.query + 4 * width.key
    # A tiled MLP keeps nothing, and computes one tile at a time again.
    mlp_kept, mlp_working = (4 * width.mlp, 2 * width.mlp) if tiles == 1 else (0, 6 * width.mlp / tiles)

    kept = 4 * normalised + value_bytes * (inputs + attention + mlp_kept)
    working = value_bytes * (3 * hidden + mlp_working)
    if is_autocast:
        working += 8 * hidden  # adapters cast their input, and its gradient, to fp32
    return kept, working


@dataclass(frozen=True)
class Work:
    tokens: int = 0
    attended: int = 0  # how many times one token looks at another

    def __add__(self, other: "Work") -> "Work":
        return Work(self.tokens + other.tokens, self.attended + other.attended)

    @classmethod
    def of(cls, length: int, shared: int = 0) -> "Work":
        """A sequence whose first ``shared`` tokens have been computed already."""
        return cls(length - shared, (length * (length + 1) - shared * (shared + 1)) // 2)


def work_of(sequences: Sequence[list[int]], config: Any) -> Work:
    """One forward pass over these."""
    if not can_share(config):
        return sum((Work.of(max(map(len, sequences))) for _ in sequences), Work())
    neighbours = pairwise([[], *sorted(sequences)])
    return sum((Work.of(len(own), shared_length(before, own)) for before, own in neighbours), Work())


def forward_flops(work: Work, config: Any) -> float:
    return sum(linear_and_attention(work, config))


def training_flops(work: Work, config: Any, args: JudgeOptions) -> float:
    """The forward pass, any recomputation of it, and the backward pass down to the lowest trained layer."""
    linear, attention = linear_and_attention(work, config)
    backward = (1 if args.use_peft else 2) * linear + 2 * attention  # frozen weights need no gradient
    recomputed = linear + attention if args.activation_checkpointing else 0
    trained_share = trained_layers(config, args) / config.get_text_config().num_hidden_layers
    return linear + attention + trained_share * (backward + recomputed)


def linear_and_attention(work: Work, config: Any) -> tuple[float, float]:
    """The operations of a forward pass in the linear layers, and in attention."""
    text = config.get_text_config()
    attention = 4 * work.attended * widths(text).query * text.num_hidden_layers
    return 2 * work.tokens * model_size(config).used_per_token, attention
