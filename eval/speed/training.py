"""memjudge's trainers beside stock trl's: the same model, pairs, batch and precision, a process each.

    python eval/speed/training.py                     # DPO and SFT, from 1K to 4K tokens
    python eval/speed/training.py --vocabulary 1000   # the same, with an output layer too small to matter
    python eval/speed/training.py --data pairs.jsonl --compact   # trl reads the plain view

A step is one pair in both orders. Stock DPO precomputes its reference, which is timed apart, as ours is.
Memory is the peak above what the imports take; "estimate" is what --dry_run would print.
"""

import argparse
import sys
import tempfile
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from statistics import mean
from typing import Any, NamedTuple

sys.path.insert(0, str(Path(__file__).parents[1]))

import torch
from datasets import Dataset
from harness import hardware, in_own_process, memory, now, reset_peak, run, script_parser, settled_memory
from peft import LoraConfig
from transformers import (
    AutoConfig,
    AutoModelForCausalLM,
    AutoTokenizer,
    LlamaConfig,
    MistralConfig,
    PrinterCallback,
    TrainerCallback,
)
from trl import DPOConfig, DPOTrainer, SFTConfig, SFTTrainer

from memjudge import JudgeDPOTrainer, JudgeSFTTrainer, Pair, load_pairs
from memjudge.cli.console import positive_int
from memjudge.data.labels import parse_length
from memjudge.data.synthetic import build_pairs
from memjudge.training.own_options import DEFAULT_MODEL
from memjudge.training.planning.dry_run import peak_memory
from memjudge.training.planning.plan import make_plan

_SMALL = {"hidden_size": 64, "intermediate_size": 256, "num_attention_heads": 2, "num_key_value_heads": 1}
#: Small random models, for long pairs.
TWO_LAYERS: dict[str, Any] = {
    "two-layer": partial(LlamaConfig, **_SMALL, num_hidden_layers=2),
    "two-layer-sliding": partial(MistralConfig, **_SMALL, num_hidden_layers=2, sliding_window=1024),
}
TRAINERS: dict[str, Any] = {"dpo": JudgeDPOTrainer, "sft": JudgeSFTTrainer}
# Those of our options that stock trl is given too.
_SHARED_OPTIONS = (
    "output_dir", "max_steps", "per_device_train_batch_size", "gradient_accumulation_steps",
    "activation_checkpointing", "save_strategy", "disable_tqdm", "bf16", "use_cpu",
)  # fmt: skip


class Measured(NamedTuple):
    """Tokens and seconds are for one step, and memory is in bytes."""

    tokens: float  # with the reference's
    last_pass: int  # its tokens
    step: float
    reference: float
    peak: int  # above the imports
    weights: int
    process: int
    estimate: float | None
    dtype: str


class StepTimer(TrainerCallback):
    def __init__(self) -> None:
        self.starts: list[float] = []
        self.seconds: list[float] = []

    def on_step_begin(self, *args: Any, **kwargs: Any) -> None:
        self.starts.append(now())

    def on_step_end(self, *args: Any, **kwargs: Any) -> None:
        self.seconds.append(now() - self.starts[-1])


def prepare_model(args: argparse.Namespace, sample: Sequence[Pair], folder: Path) -> str:
    """The model itself, or a random one of the shape asked for. ``sample`` gives any new vocabulary."""
    is_small = args.model in TWO_LAYERS
    if not (is_small or args.vocabulary or args.layers):
        return args.model
    tokenizer = AutoTokenizer.from_pretrained(DEFAULT_MODEL if is_small else args.model)
    if args.vocabulary:
        tokenizer = tokenizer.train_new_from_iterator(
            (p.question + p.better for p in sample), args.vocabulary
        )
    config = TWO_LAYERS[args.model]() if is_small else AutoConfig.from_pretrained(args.model)
    config.vocab_size, config.max_position_embeddings = len(tokenizer), 2**17 + 1024
    config.num_hidden_layers = args.layers or config.num_hidden_layers
    for token in ("bos_token_id", "eos_token_id", "pad_token_id"):
        setattr(config, token, getattr(tokenizer, token))
    AutoModelForCausalLM.from_config(config).save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return str(folder)


def stock_trainer(recipe: str, model: Any, args: Any, pairs: list[Pair], tokenizer: Any) -> Any:
    """trl's own trainer on the very text that ours trains on."""
    plan = make_plan(TRAINERS[recipe], model, args, pairs, tokenizer)
    names = ("chosen", "rejected") if recipe == "dpo" else ("completion",)
    rows = [
        {"prompt": tokenizer.decode(example.prompt.tolist())}
        | {name: tokenizer.decode(ids) for name, ids in zip(names, example.judgments, strict=True)}
        for example in (plan.examples[i] for step in plan.steps for i in step)
    ]
    shared = {name: getattr(args, name) for name in _SHARED_OPTIONS} | {"max_length": None}
    lora = LoraConfig(
        task_type="CAUSAL_LM", r=args.lora_r, lora_alpha=args.lora_alpha, target_modules="all-linear"
    )
    parts = {"train_dataset": Dataset.from_list(rows), "processing_class": tokenizer, "peft_config": lora}
    if recipe == "sft":
        return SFTTrainer(model, args=SFTConfig(**shared), **parts)
    return DPOTrainer(
        model, args=DPOConfig(**shared, loss_type=args.loss_type, precompute_ref_log_probs=True), **parts
    )


def measure(
    recipe: str, load: Callable[..., Any], tokenizer: Any, pairs: list[Pair], stock: bool, **options: Any
) -> Measured:
    """Train on each pair for one step. ``load(dtype=...)`` gives the model."""
    options |= {"max_steps": len(pairs), "pairs_per_step": 1, "save_strategy": "no", "disable_tqdm": True}
    args, timer = TRAINERS[recipe].config_class(**options), StepTimer()
    before = settled_memory()
    model = load(dtype=args.dtype).to(args.device)
    for parameter in model.parameters():
        parameter.sum()  # weights that are mapped from a file only count once they are read
    weights = memory() - before

    passes: list[tuple[int, float]] = []  # the tokens of each, and when it began
    embeddings = model.get_input_embeddings()
    embeddings.register_forward_pre_hook(lambda _, ids: passes.append((ids[0].numel(), now())))
    trainer = (partial(stock_trainer, recipe) if stock else TRAINERS[recipe])(model, args, pairs, tokenizer)
    trainer.add_callback(timer)
    trainer.remove_callback(PrinterCallback)
    reset_peak()
    trainer.train()
    return Measured(
        tokens=sum(count for count, _ in passes) / len(pairs),
        last_pass=passes[-1][0],
        step=mean(timer.seconds[1:] or timer.seconds),  # the first step warms up
        reference=max(0.0, timer.starts[0] - passes[0][1]) / len(pairs),
        peak=memory(peak=True) - before,
        weights=weights,
        process=memory(peak=True),
        estimate=None if stock else peak_memory(trainer.plan, args).total,
        dtype=args.dtype,
    )


def report(label: str, result: Measured) -> None:
    sizes = result.peak, result.peak - result.weights, result.process, result.estimate
    gigabytes = "".join(f"{size / 1e9:>10.2f}" if size else " " * 10 for size in sizes)
    times = f"{result.step:>9.2f}{result.reference:>9.2f}"
    print(f"{label:<20}{result.tokens:>9.0f}{times}{gigabytes}  {result.dtype}", flush=True)


def compare(label: str, recipe: str, model: str, pairs: list[Pair], args: argparse.Namespace) -> None:
    load, tokenizer = (
        partial(AutoModelForCausalLM.from_pretrained, model),
        AutoTokenizer.from_pretrained(model),
    )
    options = {name: getattr(args, name) for name in ("output_dir", "dtype", "order", "mlp_tiles")}
    options |= {"per_device_train_batch_size": args.batch, "activation_checkpointing": args.checkpointing}
    job = partial(measure, recipe, load, tokenizer, pairs, **options)
    ours = in_own_process(partial(job, stock=False, compact=args.compact))
    report(f"{label} memjudge", ours)
    if args.stock:
        stock = in_own_process(partial(job, stock=True))
        report(f"{label} trl", stock)
        tokens, speed, peak = ours.tokens / stock.tokens, stock.step / ours.step, ours.peak / stock.peak
        print(f"  {tokens:.2f} of the tokens, {speed:.2f}x as fast, {peak:.2f} of the memory", flush=True)


def main() -> None:
    parser = script_parser(__doc__)
    add = parser.add_argument
    add("--model", default=DEFAULT_MODEL, help=f"a model, or {' or '.join(TWO_LAYERS)}")
    add("--vocabulary", type=positive_int, help="random weights, with this many tokens")
    add("--layers", type=positive_int, help="random weights, with this many layers")
    add("--lengths", nargs="+", type=parse_length, default=[1000, 2000, 4000], help="of synthetic pairs")
    add("--data", help="time these pairs instead")
    add("--setting", default="sequential-drop", help="of the pairs (default: %(default)s)")
    add("--compact", action="store_true")
    add("--recipes", nargs="+", choices=list(TRAINERS), default=list(TRAINERS))
    add("--steps", type=positive_int, default=4 if torch.cuda.is_available() else 1)
    add("--order", choices=["swap", "fixed"], default="swap")
    add("--batch", type=int, choices=[1, 2], help="presentations in a pass (default: the step)")
    add("--dtype", default="auto")
    add("--mlp-tiles", type=positive_int, default=1)
    add("--checkpointing", action=argparse.BooleanOptionalAction, default=True)
    add("--stock", action=argparse.BooleanOptionalAction, default=True)
    args = parser.parse_args()
    args.batch = min(args.batch or 2, 2 if args.order == "swap" else 1)

    # Only the texts are taken, since no judge comes of this: pairs that are for testing only may be timed.
    given = load_pairs(args.data) if args.data else []
    given = [Pair(p.question, p.better, p.worse) for p in given if p.setting == args.setting][: args.steps]
    if args.data and not given:
        parser.error(f"{args.data} has no pair of the setting {args.setting}")
    with tempfile.TemporaryDirectory() as scratch:
        args.output_dir = scratch
        model = prepare_model(args, given or list(build_pairs(pairs=20, length=4000)), Path(scratch, "model"))
        print(f"{args.model} on {hardware()}; {args.steps} step(s); memory in GB")
        columns = "".join(f"{name:>10}" for name in ("peak", "-weights", "process", "estimate"))
        print(f"{'':<20}{'tokens':>9}{'s/step':>9}{'s/ref':>9}{columns}", flush=True)
        build = partial(build_pairs, pairs=args.steps, settings=[args.setting], tokenizer=model)
        sets = {"given": given} if given else {str(n): list(build(length=n)) for n in args.lengths}
        for name, pairs in sets.items():
            for recipe in args.recipes:
                compare(f"{recipe} {name}", recipe, model, pairs, args)


if __name__ == "__main__":
    run(main)
