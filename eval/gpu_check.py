"""Checks for a machine with a GPU, on Qwen3-8B's shape with random weights. They need no network.

    python eval/gpu_check.py            # on an 80 GB GPU
    python eval/gpu_check.py --small    # the same code with a small model, on any machine

First the shared-prefix pass must match the stock one on this device's kernels, and every method must train
and be scored. Then it times each attention kernel, a LoRA DPO step beside stock trl's, and ours at each
length, with the presets' memory options. Exits with 1 if any of that fails.
"""

import copy
import random
import string
import sys
import tempfile
import warnings
from functools import partial
from pathlib import Path
from typing import Any
from unittest.mock import patch

import torch
from harness import hardware, now, run, script_parser
from speed.training import Measured, measure
from tokenizers import Tokenizer, decoders, models, pre_tokenizers
from torch.nn.attention import SDPBackend
from transformers import AutoModelForCausalLM, PreTrainedTokenizerFast, Qwen3Config

from memjudge import JudgeDPOTrainer, JudgeRewardTrainer, MemjudgeError, Pair, evaluate
from memjudge.cli.console import output_to_stderr
from memjudge.data.pair_file import write_pairs
from memjudge.data.sources.demo import demo_pairs
from memjudge.models import attention
from memjudge.models.forward import enable_sharing, last_logits, tile_mlps
from memjudge.models.loading import best_device, has_fast_bf16
from memjudge.training.planning.costs import Work, linear_and_attention
from memjudge.training.recipe import run_recipe

QWEN3_8B = {"hidden_size": 4096, "intermediate_size": 12288, "num_hidden_layers": 36, "vocab_size": 151936}
QWEN3_8B |= {"num_attention_heads": 32, "num_key_value_heads": 8, "head_dim": 128}
SMALL = {"hidden_size": 128, "intermediate_size": 384, "num_hidden_layers": 2, "vocab_size": 1000}
SMALL |= {"num_attention_heads": 4, "num_key_value_heads": 1, "head_dim": 32}
# Dense bf16 TFLOP/s, from NVIDIA's data sheets. The first match counts.
PEAK_TFLOPS = {"H100 PCIe": 756, "H100 NVL": 835, "H200 NVL": 835, "H100": 989, "H200": 989, "A100": 312}
RECIPES: dict[str, tuple[Any, list[str]]] = {
    "pairwise": (JudgeDPOTrainer, []),
    "pointwise": (JudgeRewardTrainer, ["--method=pointwise"]),
    "stepwise": (JudgeRewardTrainer, ["--method=stepwise"]),
}
TIMED_CALLS = 4  # of each attention kernel


def random_model(shape: dict[str, int], dtype: torch.dtype | str) -> Any:
    torch.manual_seed(0)
    with best_device():
        return AutoModelForCausalLM.from_config(
            Qwen3Config(**shape, max_position_embeddings=2**17), dtype=dtype
        )


def byte_tokenizer() -> Any:
    alphabet = sorted(pre_tokenizers.ByteLevel.alphabet())
    tokenizer = Tokenizer(models.BPE({byte: i for i, byte in enumerate(alphabet)}, []))
    tokenizer.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    tokenizer.decoder = decoders.ByteLevel()
    template = "{% for m in messages %}{{ m.content }}<|end|>{% endfor %}"
    return PreTrainedTokenizerFast(tokenizer_object=tokenizer, eos_token="<|end|>", chat_template=template)


def check_parity(shape: dict[str, int], dtype: torch.dtype) -> bool:
    """Against the stock path in fp32, ours must be exact in fp32, and in ``dtype`` no worse than stock."""
    rng = random.Random(0)
    question, *twins = ([rng.randrange(256) for _ in range(n)] for n in (1500, 1200, 1200))
    sequences = [question + twin + rng.choices(range(256), k=60) for twin in twins for _ in range(2)]
    exact = random_model(shape | {"num_hidden_layers": 2}, torch.float32)

    def outputs(precision: torch.dtype, ours: bool, rows: list[list[int]] = sequences) -> list[torch.Tensor]:
        model = copy.deepcopy(exact).train()
        for parameter in model.parameters():  # and not the buffers, which hold RoPE's frequencies
            parameter.data = parameter.data.to(precision)
        if ours:
            enable_sharing(model.config)
            tile_mlps(model, 3)
            model.activation_checkpointing_enable(offload=torch.cuda.is_available())
        log_probs = last_logits(model, rows, [60] * 4)[0].float().log_softmax(-1)
        log_probs[:, 7].mean().backward()
        centred = (log_probs - log_probs.mean(-1, keepdim=True)).detach().unflatten(0, (4, 60))
        return [centred, torch.cat([p.grad.flatten().float() for p in model.model.layers.parameters()])]

    truths = outputs(torch.float32, False)
    others = outputs(torch.float32, True), outputs(dtype, False), outputs(dtype, True)
    # Rounding in bf16 could hide a judgment that sees its own future, so that is checked by itself.
    altered = outputs(dtype, True, [row[:-30] + [1] * 30 for row in sequences])[0]
    passed = torch.allclose(altered[:, :30], others[-1][0][:, :30], atol=1e-5)
    print(f"later tokens leave earlier ones unchanged: {passed}")
    for name, truth, *results in zip(("log-probabilities", "gradients"), truths, *others, strict=True):
        full, stock, shared = (((result - truth).norm() / truth.norm()).item() for result in results)
        passed &= full < 1e-4 and shared <= 2 * stock + 1e-4
        print(f"{name}: relative error {full:.1e} in fp32; in {dtype}, {shared:.1e} (stock {stock:.1e})")
    return passed


def check_methods(model: Any, tokenizer: Any, out: Path) -> None:
    """Through the recipes and from files, as a user would. `evaluate` takes every GPU that is visible."""
    model.save_pretrained(out / "base")
    tokenizer.save_pretrained(out / "base")
    pairs = out / "pairs.jsonl"
    write_pairs(pairs, demo_pairs("dev", 4))
    flags = [f"--model_name_or_path={out / 'base'}", f"--train_data={pairs}", f"--eval_data={pairs}"]
    flags += ["--prompt=brief", "--max_steps=2", "--pairs_per_step=2", "--disable_tqdm=true"]
    for method, (trainer, own) in RECIPES.items():
        started = now()
        with output_to_stderr():  # a random model's scores are no result
            run_recipe(trainer, [*flags, *own, f"--output_dir={out / method}"])
        if not evaluate(out / method, pairs, devices=None)["complete"]:
            raise MemjudgeError(f"the {method} judge left some pairs unanswered")
        print(f"{method}: trained and scored in {now() - started:.0f} s", flush=True)


def time_kernels(shape: dict[str, int], dtype: torch.dtype, length: int) -> None:
    """Forward and backward, with a new length at each call, as in training. The first call is not timed."""
    choices = {"our default": attention.KERNELS}
    choices |= {kernel.name: [kernel] for kernel in [*attention.KERNELS, SDPBackend.CUDNN_ATTENTION]}
    for name, kernels in choices.items():
        times = []
        for prefix in (0, length):
            with patch.object(attention, "KERNELS", kernels), warnings.catch_warnings(action="ignore"):
                try:
                    seconds = [
                        attention_seconds(shape, dtype, prefix, length + 8 * call)
                        for call in range(1 + TIMED_CALLS)
                    ]
                    times.append(f"{1000 * sum(seconds[1:]) / TIMED_CALLS:.1f} ms")
                except RuntimeError:  # it does not take these inputs, or runs out of memory
                    times.append("cannot run")
        print(f"{name}: {length} tokens alone, {times[0]}; after a prefix as long, {times[1]}", flush=True)


def attention_seconds(shape: dict[str, int], dtype: torch.dtype, prefix: int, own: int) -> float:
    def states(heads: str, tokens: int) -> torch.Tensor:
        size = 1, shape[heads], tokens, shape["head_dim"]
        return torch.randn(size, dtype=dtype, device=best_device(), requires_grad=True)

    query = states("num_attention_heads", own)
    key, value = (states("num_key_value_heads", prefix + own) for _ in range(2))
    started = now()
    attention._attend(query, key, value, None, None, {}).sum().backward()
    return now() - started


def random_pair(length: int, seed: int) -> Pair:
    rng = random.Random(seed)
    question, better, worse = (
        "".join(rng.choices(string.ascii_lowercase, k=(length - 250) // 3)) for _ in range(3)
    )
    explanation = "{worse} loses at step 3 a fact that {better} keeps to the very end of its work."
    return Pair(question, better, worse, explanation=explanation)


def time_dpo(shape: dict[str, int], length: int, steps: int, stock: bool, **options: Any) -> Measured:
    pairs = [random_pair(length, seed) for seed in range(steps)]
    options |= {"prompt": "brief", "activation_checkpointing": True}
    return measure("dpo", partial(random_model, shape), byte_tokenizer(), pairs, stock, **options)


def time_beside_stock(shape: dict[str, int], length: int, out: str) -> None:
    """A step is one pair in both orders, in one pass."""
    options = {"output_dir": out, "per_device_train_batch_size": 2}
    ours, stock = (time_dpo(shape, length, 3, is_stock, **options).step for is_stock in (False, True))
    print(f"{length} tokens, both orders: {ours:.2f} s a step, stock trl {stock:.2f} s ({stock / ours:.2f}x)")


def time_step(shape: dict[str, int], length: int, out: str, peak_tflops: float | None) -> None:
    options: dict[str, Any] = {"output_dir": out, "order": "fixed", "lora_r": 32}
    if length > 2**15 or not torch.cuda.is_available():
        options |= {"activation_offloading": True, "mlp_tiles": 16}
    result = time_dpo(shape, length, 1 if length > 2**15 else 2, stock=False, **options)

    # Without recomputation, the backward pass costs the forward's again, and twice that in attention.
    config, tokens = Qwen3Config(**shape), result.last_pass
    linear, attending = linear_and_attention(Work.of(tokens), config)
    tflops = (2 * linear + 3 * attending) / result.step / 1e12
    utilisation = f" ({tflops / peak_tflops:.0%} of peak)" if peak_tflops else ""
    print(
        f"{tokens:>7} tokens: {result.step:.2f} s a step, {tflops:.3g} TFLOP/s{utilisation}, peak "
        f"{result.peak / 1e9:.2f} GB, estimated {result.estimate / 1e9:.2f} GB",
        flush=True,
    )


def main() -> None:
    parser = script_parser(__doc__)
    parser.add_argument("--small", action="store_true")
    parser.add_argument("--peak-tflops", type=float, help="the device's, if it is not a known one")
    args = parser.parse_args()
    if not args.small and not torch.cuda.is_available():
        raise MemjudgeError("there is no GPU; add --small to run the same code on the CPU")
    shape, lengths = (SMALL, (1024, 2048, 4096)) if args.small else (QWEN3_8B, (2**13, 2**15, 2**17))
    dtype = torch.bfloat16 if has_fast_bf16(best_device()) else torch.float32
    peak = args.peak_tflops or next(
        (tflops for name, tflops in PEAK_TFLOPS.items() if name in hardware()), None
    )
    print(hardware())
    passed = check_parity(shape, dtype)
    with tempfile.TemporaryDirectory() as out:
        two_layers = random_model(shape | {"num_hidden_layers": 2, "vocab_size": 1000}, dtype)
        check_methods(two_layers, byte_tokenizer(), Path(out))
        del two_layers
        time_kernels(shape, dtype, lengths[0])
        time_beside_stock(shape, lengths[0] // 2, out)
        for length in lengths:
            time_step(shape, length, out, peak)
    if not passed:
        sys.exit("error: the shared-prefix pass does not match the stock one")


if __name__ == "__main__":
    run(main)
