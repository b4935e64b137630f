"""A training step's memory on one device: an estimate from the model's shape, and advice when it runs out."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

import torch
from transformers import AutoModelForCausalLM

from memjudge.errors import MemjudgeError
from memjudge.models.tiling import SCORING_TILE
from memjudge.training.examples import AnyExample
from memjudge.training.launch import zero_stage

NF4_BYTES = 0.5625  # four bits, and an fp32 scale for every 64 weights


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


def estimate_memory(config: Any, args: Any, tokens: int, logit_positions: int) -> MemoryEstimate:
    """For a forward pass over this many tokens, with logits at some of them."""
    with torch.device("meta"):
        model = AutoModelForCausalLM.from_config(config)
    config = config.get_text_config()
    layers = config.num_hidden_layers
    trained_layers = min(args.lora_top_layers or layers, layers) if args.use_peft else layers
    linear = [m for m in model.base_model.modules() if isinstance(m, torch.nn.Linear)]
    parameters = sum(p.numel() for p in model.parameters())
    size = getattr(torch, args.dtype).itemsize

    weights = float(parameters * size)
    if args.load_in_4bit:
        weights -= sum(m.weight.numel() for m in linear) * (size - NF4_BYTES)
    trained = float(parameters)
    if args.use_peft:
        trained = (
            sum(args.lora_r * (m.in_features + m.out_features) for m in linear) * trained_layers / layers
        )
        weights += 4 * trained
    stage = zero_stage(args)
    gradients, moments = 4 * trained, 8 * trained
    weights /= args.world_size if stage >= 3 else 1
    gradients /= args.world_size if stage >= 2 else 1
    moments /= args.world_size if stage >= 1 else 1

    act = 2 if args.bf16 or args.fp16 else size
    kept, working = _layer_bytes(config, act, args.mlp_tiles)
    checkpoints = tokens * config.hidden_size * size * trained_layers if args.activation_checkpointing else 0
    held = tokens * kept * (0 if args.activation_checkpointing else trained_layers)
    recomputed = tokens * kept * bool(args.activation_checkpointing)
    # The logits are gone by the time a layer's backward pass runs.
    logits = logit_positions * config.vocab_size * (act + 12)
    activations = held + max(logits, recomputed + tokens * working)
    host = checkpoints if args.activation_offloading and not args.use_cpu else 0
    return MemoryEstimate(weights, gradients + moments, activations + checkpoints - host, host)


def scoring_bytes(config: Any, args: Any, tokens: int) -> float:
    """The activations of a pass without gradients, which peak in the first half of a layer or in its MLP."""
    config, act = config.get_text_config(), 2 if args.bf16 or args.fp16 else 4
    query, key, wide = _widths(config)
    tile = (
        tokens / args.mlp_tiles if args.mlp_tiles > 1 or zero_stage(args) == 3 else min(tokens, SCORING_TILE)
    )
    attention = tokens * (act * (3 * query + 4 * key) + 8 * query)
    return tokens * act * 4 * config.hidden_size + max(attention, tile * act * 4 * wide)


@contextmanager
def explaining_memory(args: Any, examples: Sequence[AnyExample]) -> Iterator[None]:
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


def _widths(config: Any) -> tuple[int, int, int]:
    """Of the queries, the keys and the MLP."""
    hidden, heads = config.hidden_size, config.num_attention_heads
    head = getattr(config, "head_dim", None) or hidden // heads
    key_heads = getattr(config, "num_key_value_heads", None) or heads
    return heads * head, key_heads * head, getattr(config, "intermediate_size", None) or 4 * hidden


def _layer_bytes(config: Any, act: int, tiles: int) -> tuple[float, float]:
    """Bytes for each token that a layer keeps for its backward pass, and that the pass needs besides."""
    hidden, (query, key, wide) = config.hidden_size, _widths(config)
    # Norms keep their input in fp32. Under autocast, each adapter keeps its own copy of its input.
    norms = 4 * (2 * hidden + (query + key) * config.model_type.startswith("qwen3"))
    inputs = (2 if act == 4 else 5) * hidden + (act < 4) * query
    attention = 2 * query + 4 * key
    mlp = 4 * wide / tiles
    kept = norms + act * (inputs + attention + mlp * (tiles == 1))
    working = act * (3 * hidden + (2 * wide if tiles == 1 else 1.5 * mlp))
    return kept, working + (act < 4) * 8 * hidden  # adapters cast their input, and its gradient, to fp32
