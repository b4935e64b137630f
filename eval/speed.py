"""memjudge's trainers beside stock trl's: the same model, pairs, batch and precision, a process each.

    python eval/speed.py                          # DPO and SFT, from 1K to 4K tokens
    python eval/speed.py --vocabulary 1000        # the same, with an output layer too small to matter
    python eval/speed.py --model two-layer --recipes dpo --no-stock --order fixed --lengths 8k 64k 146k

A step is one pair in both orders. Stock DPO precomputes its reference, which is timed apart, as ours is.
Memory is the peak above what the imports take; "estimate" is what --dry_run would print.
"""

import argparse
import json
import tempfile
from functools import partial
from pathlib import Path
from typing import Any

import torch
from datasets import Dataset
from measuring import StepTimer, hardware, in_own_process, memory, now, reset_peak, settled_memory
from peft import LoraConfig
from transformers import AutoConfig, AutoModelForCausalLM, AutoTokenizer, LlamaConfig, MistralConfig
from trl import DPOConfig, DPOTrainer, SFTConfig, SFTTrainer

from memjudge import JudgeDPOTrainer, JudgeSFTTrainer, load_pairs
from memjudge.cli.console import Parser, console, positive_int
from memjudge.data.labels import parse_length
from memjudge.data.sources.synthetic import build_pairs
from memjudge.data.writing import write_pairs
from memjudge.training.dry_run import peak_memory
from memjudge.training.options import DEFAULT_MODEL
from memjudge.training.plan import make_plan

SETTING = "sequential-drop"
#: Small random models, for long pairs.
TWO_LAYERS: dict[str, Any] = {
    "two-layer": LlamaConfig,
    "two-layer-sliding": partial(MistralConfig, sliding_window=1024),
}


def prepare_model(name: str, vocabulary: int | None, folder: Path) -> str:
    """The model itself, or a random one of the shape asked for."""
    if name not in TWO_LAYERS and not vocabulary:
        return name
    tokenizer = AutoTokenizer.from_pretrained(DEFAULT_MODEL if name in TWO_LAYERS else name)
    if vocabulary:
        pairs = build_pairs(pairs=20, length=4000)
        tokenizer = tokenizer.train_new_from_iterator((p.question + p.better for p in pairs), vocabulary)
    if name in TWO_LAYERS:
        shape = {
            "hidden_size": 64,
            "intermediate_size": 256,
            "num_attention_heads": 2,
            "num_key_value_heads": 1,
        }
        config = TWO_LAYERS[name](**shape, num_hidden_layers=2, max_position_embeddings=2**17 + 1024)
    else:
        config = AutoConfig.from_pretrained(name)
    config.vocab_size = len(tokenizer)
    for token in ("bos_token_id", "eos_token_id", "pad_token_id"):
        setattr(config, token, getattr(tokenizer, token))
    AutoModelForCausalLM.from_config(config).save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return str(folder)


def stock_trainer(
    recipe: str, model: Any, args: Any, pairs: Any, shared: dict[str, Any], tokenizer: Any = None
) -> Any:
    """trl's own trainer on the very text that ours trains on."""
    plan = make_plan(JudgeDPOTrainer if recipe == "dpo" else JudgeSFTTrainer, model, args, pairs, tokenizer)
    tokenizer, names = plan.encoder.tokenizer, ("chosen", "rejected") if recipe == "dpo" else ("completion",)
    rows = [
        {"prompt": tokenizer.decode(example.prompt.tolist())}
        | {name: tokenizer.decode(ids) for name, ids in zip(names, example.judgments, strict=True)}
        for example in (plan.examples[i] for step in plan.steps for i in step)
    ]
    shared = shared | {"max_length": None, "bf16": args.bf16, "use_cpu": args.use_cpu}
    lora = LoraConfig(
        task_type="CAUSAL_LM", r=args.lora_r, lora_alpha=args.lora_alpha, target_modules="all-linear"
    )
    parts = {"train_dataset": Dataset.from_list(rows), "processing_class": tokenizer, "peft_config": lora}
    if recipe == "sft":
        return SFTTrainer(model, args=SFTConfig(**shared), **parts)
    return DPOTrainer(
        model, args=DPOConfig(**shared, loss_type=args.loss_type, precompute_ref_log_probs=True), **parts
    )


def measure(job: dict[str, Any]) -> dict[str, Any]:
    recipe, pairs, timer = job["recipe"], load_pairs(job["pairs"]), StepTimer()
    trainer_class: Any = JudgeDPOTrainer if recipe == "dpo" else JudgeSFTTrainer
    shared = {
        "output_dir": job["out"],
        "max_steps": len(pairs),
        "per_device_train_batch_size": job["batch"],
        "gradient_accumulation_steps": (2 if job["order"] == "swap" else 1) // job["batch"],
        "activation_checkpointing": job["checkpointing"],
        "save_strategy": "no",
    }
    args = trainer_class.config_class(
        **shared, dtype=job["dtype"], order=job["order"], mlp_tiles=job["mlp_tiles"]
    )
    tokenizer = AutoTokenizer.from_pretrained(job["model"])
    before = settled_memory()
    model = AutoModelForCausalLM.from_pretrained(job["model"], dtype=args.dtype).to(args.device)
    for parameter in model.parameters():
        parameter.sum()  # weights that are mapped from a file only count once they are read
    weights = memory() - before

    passes: list[tuple[int, float]] = []
    model.get_input_embeddings().register_forward_pre_hook(
        lambda _, ids: passes.append((ids[0].numel(), now()))
    )
    if job["stock"]:
        trainer = stock_trainer(recipe, model, args, pairs, shared)
    else:
        trainer = trainer_class(model, args, pairs, tokenizer)
    begun: list[float] = []
    timer.on_train_begin = lambda *_, **__: begun.append(now())
    trainer.add_callback(timer)
    reset_peak()
    trainer.train()
    return {
        "tokens": sum(count for count, _ in passes) / len(pairs),
        "step": timer.seconds,
        "reference": max(0.0, begun[0] - passes[0][1]) / len(pairs),
        "peak": memory(peak=True) - before,
        "weights": weights,
        "process": memory(peak=True),
        "estimate": None if job["stock"] else peak_memory(trainer.plan, args).total,
        "dtype": args.dtype,
    }


def report(label: str, result: dict[str, Any]) -> None:
    if "error" in result:
        print(f"{label:<20} failed: {result['error']}", flush=True)
        return
    sizes = result["peak"], result["peak"] - result["weights"], result["process"], result["estimate"]
    gigabytes = "".join(f"{size / 1e9:>10.2f}" if size else " " * 10 for size in sizes)
    times = f"{result['step']:>9.2f}{result['reference']:>9.2f}"
    print(f"{label:<20}{result['tokens']:>9.0f}{times}{gigabytes}  {result['dtype']}", flush=True)


def main() -> None:
    parser = Parser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--model", default=DEFAULT_MODEL, help=f"a model, or {' or '.join(TWO_LAYERS)}")
    parser.add_argument("--vocabulary", type=positive_int, help="random weights, with this many tokens")
    parser.add_argument("--lengths", nargs="+", type=parse_length, default=[1000, 2000, 4000])
    parser.add_argument("--recipes", nargs="+", choices=["dpo", "sft"], default=["dpo", "sft"])
    parser.add_argument("--steps", type=positive_int, default=4 if torch.cuda.is_available() else 1)
    parser.add_argument("--order", choices=["swap", "fixed"], default="swap")
    parser.add_argument(
        "--batch", type=int, choices=[1, 2], help="presentations in a pass (default: the step)"
    )
    parser.add_argument("--dtype", default="auto")
    parser.add_argument("--mlp-tiles", type=positive_int, default=1)
    parser.add_argument("--checkpointing", action=argparse.BooleanOptionalAction, default=True)
    parser.add_argument("--stock", action=argparse.BooleanOptionalAction, default=True)
    parser.add_argument("--job", type=json.loads, help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.job:
        print("\n" + json.dumps(measure(args.job)))
        return
    args.batch = min(args.batch or 2, 2 if args.order == "swap" else 1)

    with tempfile.TemporaryDirectory() as scratch:
        model = prepare_model(args.model, args.vocabulary, Path(scratch, "model"))
        print(f"{args.model} on {hardware()}; {args.steps} step(s); memory in GB")
        columns = "".join(f"{name:>10}" for name in ("peak", "-weights", "process", "estimate"))
        print(f"{'':<20}{'tokens':>9}{'s/step':>9}{'s/ref':>9}{columns}")
        for length in args.lengths:
            pairs = Path(scratch, f"{length}.jsonl")
            write_pairs(
                pairs, build_pairs(pairs=args.steps, length=length, settings=[SETTING], tokenizer=model)
            )
            for recipe in args.recipes:
                job = vars(args) | {"model": model, "pairs": str(pairs), "recipe": recipe, "out": scratch}
                ours = in_own_process(__file__, job | {"stock": False})
                report(f"{recipe} {length} memjudge", ours)
                if not args.stock:
                    continue
                stock = in_own_process(__file__, job | {"stock": True})
                report(f"{recipe} {length} trl", stock)
                if "error" not in ours | stock:
                    tokens, step, peak = (ours[key] / stock[key] for key in ("tokens", "step", "peak"))
                    print(f"  {tokens:.2f} of the tokens, {1 / step:.2f}x as fast, {peak:.2f} of the memory")


if __name__ == "__main__":
    with console():
        main()
